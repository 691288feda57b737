// Two islands at opposite corners of a rectangle are rivals at its other two corners. At each, their ways either cross
// or end at one neighbor. What the rival must take there, the island has to find elsewhere.
import { rememberedWeakly } from '../../core/remembered.ts';
import { capitalized, clauses } from '../../core/words.ts';
import type { Options, Rule, Why } from '../../engine/model.ts';
import { type Chart, type Clues, fewerThan, leastOn, linksOf, mostOn, needOf, type Way } from './chart.ts';
import { bridges, builtOn, islandName, limitsOn, linkName, neighborName, offers } from './words.ts';

interface Corner {
  rival: number;
  own: Way;
  theirs: Way;
}

interface Rivalry {
  island: number;
  corners: readonly [Corner, Corner];
  /** The other ways of the island, and of its rival. */
  own: readonly Way[];
  theirs: readonly Way[];
}

const isShared = ({ own, theirs }: Corner): boolean => own.far === theirs.far;

/** Where a way meets the ways that come toward it from one side. */
function cornersOn(chart: Chart, own: Way, side: number): Corner[] {
  const back = (side + 2) % 4;
  const crossers = chart
    .linkAt(own.link)
    .crossing.map((link) => chart.linkAt(link).ends[Number(side === 1 || side === 2)]);
  const rivals = [...crossers, chart.wayFrom(own.far, side)?.far].filter((rival) => rival !== undefined);
  return rivals.map((rival) => ({ rival, own, theirs: chart.wayFrom(rival, back) as Way }));
}

const rivalriesOn = rememberedWeakly((chart: Chart) => {
  const rivalries: Rivalry[] = [];
  for (const island of chart.islands) {
    for (const one of chart.waysFrom(island).length > 2 ? chart.waysFrom(island) : []) {
      const other = chart.wayFrom(island, (one.way + 1) % 4);
      const seconds = other ? cornersOn(chart, other, one.way) : [];
      for (const first of other ? cornersOn(chart, one, other.way) : []) {
        const second = seconds.find(({ rival }) => rival === first.rival);
        if (!second) continue;
        const own = chart.waysFrom(island).filter((way) => way !== one && way !== other);
        const theirs = chart.waysFrom(first.rival).filter((way) => way !== first.theirs && way !== second.theirs);
        rivalries.push({ island, corners: [first, second], own, theirs });
      }
    }
  }
  const sitesOf = ({ island, corners }: Rivalry): number[] => {
    const links = chart.linksAt(island).concat(chart.linksAt(corners[0].rival));
    for (const corner of corners) if (isShared(corner)) links.push(...chart.linksAt(corner.own.far));
    return links;
  };
  return [true, false].map((sharesBoth) => {
    const some = rivalries.filter(({ corners }) => corners.every(isShared) === sharesBoth);
    return { rivalries: some, parts: some.map(sitesOf) };
  });
});

function mostFrom(options: Options, ways: readonly Way[]): number {
  let most = 0;
  for (let at = 0; at < ways.length; at++) most += mostOn(options, (ways[at] as Way).link);
  return most;
}

/** The bridges that a shared neighbor has for the two together. */
function roomAt(clues: Clues, options: Options, { own, theirs }: Corner): number {
  return needOf(clues, options, own.far) + leastOn(options, own.link) + leastOn(options, theirs.link);
}

/** So far below any count that it leaves no slack. */
const IMPOSSIBLE = -99;

/** The most that the island can have at a corner where so many are gone to its rival. */
function leftAt(clues: Clues, options: Options, corner: Corner, gone: number): number {
  if (gone > mostOn(options, corner.theirs.link)) return IMPOSSIBLE;
  const room = isShared(corner) ? roomAt(clues, options, corner) - gone : gone ? 0 : 2;
  return Math.min(mostOn(options, corner.own.link), room);
}

/** The most that the island can have at the two corners, if its rival is to get so many there. */
function mostLeft(clues: Clues, options: Options, corners: Rivalry['corners'], taken: number): number {
  let most = IMPOSSIBLE;
  for (let gone = 0; gone <= taken; gone++)
    most = Math.max(most, leftAt(clues, options, corners[0], gone) + leftAt(clues, options, corners[1], taken - gone));
  return most;
}

function rivalWhy(
  clues: Clues,
  options: Options,
  { island, corners, own, theirs }: Rivalry,
  taken: number,
  left: number,
): Why {
  const { rival } = corners[0];
  const [name, rivalName] = [islandName(clues, island), islandName(clues, rival)];
  const shared = corners.filter(isShared).map((corner) => corner.own.far);
  const [ring, given] = [
    corners.flatMap((corner) => linksOf([corner.own, corner.theirs])),
    shared.flatMap((each) => clues.chart.linksAt(each)),
  ];
  const built = builtOn(
    options,
    given.filter((link) => !ring.includes(link)),
  );
  const besides =
    theirs.length > 0
      ? `can get ${mostFrom(options, theirs) > 0 ? 'at most ' : ''}${offers(clues, options, theirs)}, so it `
      : '';
  const [one, other] = corners.map((corner) => neighborName(clues, corner.theirs));
  const clashes = corners.map((corner) =>
    isShared(corner)
      ? `${islandName(clues, corner.own.far)} has ${bridges(roomAt(clues, options, corner))} for both`
      : `${linkName(clues, corner.own.link)} crosses ${linkName(clues, corner.theirs.link)}`,
  );
  const elsewhere =
    own.length > 1 ? `Otherwise it can get at most ${offers(clues, options, own)}` : 'It has one other way';
  return {
    facts: [...limitsOn(options, [...ring, ...linksOf([...own, ...theirs])]), ...built],
    clues: [island, rival, ...shared, ...ring],
    lead: [
      {
        because: `${rivalName} ${besides}needs at least ${bridges(taken)} from ${one} and ${other} together`,
        clues: [rival, ...clues.chart.linksAt(rival)],
      },
      {
        because: `there it competes with ${name}: ${clauses(clashes)}`,
        clues: [island, rival, ...shared, ...ring, ...built.map(({ site }) => site)],
      },
      {
        because: `that leaves ${name} ${left > 0 ? `at most ${left}` : 'none'} from those two ways`,
        clues: [island, ...ring],
      },
    ],
    because: elsewhere,
    nudge: `${capitalized(name)} and ${rivalName} compete for their bridges.`,
    area: [island, rival],
  };
}

export function rivals(clues: Clues): Rule[] {
  const explaining = (options: Options, rivalry: Rivalry, taken: number, left: number) => (): Why =>
    rivalWhy(clues, options, rivalry, taken, left);
  return rivalriesOn(clues.chart).map(({ rivalries, parts }, at) => ({
    technique: at === 0 ? 'shared neighbors' : 'crossed ways',
    parts,
    look(part, options, found) {
      const rivalry = rivalries[part] as Rivalry;
      const { island, corners, own, theirs } = rivalry;
      const taken = (clues.numbers[corners[0].rival] as number) - mostFrom(options, theirs);
      if (taken <= 0 || needOf(clues, options, island) === 0) return;
      const left = mostLeft(clues, options, corners, taken);
      const slack = left + mostFrom(options, own) - (clues.numbers[island] as number);
      if (slack < 0 || left >= mostOn(options, corners[0].own.link) + mostOn(options, corners[1].own.link)) return;
      for (const { link } of own) found.ruleOut(link, fewerThan(mostOn(options, link) - slack));
      found.step(explaining(options, rivalry, taken, left));
    },
  }));
}
