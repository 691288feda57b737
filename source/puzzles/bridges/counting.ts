// What an island's number says about its links, and that bridges do not cross.
import { clauses, countWord } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { type Explain, lacking, type Options, type Rule, type Telling, type Why } from '../../engine/model.ts';
import { ANY, type Clues, fewerThan, leastOn, linksOf, moreThan, mostOn, NONE, needOf, type Way } from './chart.ts';
import { bridges, builtOn, islandName, limitsOn, linkName, offers, whyShut } from './words.ts';

export const COUNTS = ['one neighbor', 'just enough', 'few neighbors', 'leftovers'] as const;

function whyCrossed(clues: Clues, link: number, other?: number): Explain {
  return () => ({
    facts: lacking(other === undefined ? [link] : [link, other], fewerThan(1)),
    because:
      other === undefined
        ? `nothing may cross the bridge ${linkName(clues, link)}`
        : `the bridges ${linkName(clues, link)} and ${linkName(clues, other)} cross`,
  });
}

/** `parts` are each link that crosses any, alone. */
export function noCrossing(clues: Clues, parts: Rule['parts']): Rule {
  return {
    wakesOn: fewerThan(1),
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const link = parts[part]?.[0] as number;
      if (leastOn(options, link) === 0) return;
      const { crossing } = clues.chart.linkAt(link);
      for (let at = 0; at < crossing.length; at++) {
        const other = crossing[at] as number;
        if (leastOn(options, other) === 0) found.enter(other, NONE);
        else found.broken(whyCrossed(clues, link, other));
      }
      found.step(whyCrossed(clues, link));
    },
  };
}

function whyNoRoom(clues: Clues, options: Options, island: number, need: number): Explain {
  return () => {
    const has = bridges((clues.numbers[island] as number) - need);
    const state = need < 0 ? `has ${has}` : need === 0 ? 'is full' : 'has room for only one more bridge';
    const facts = builtOn(options, clues.chart.linksAt(island));
    return { facts, clues: [island], because: `${islandName(clues, island)} ${state}` };
  };
}

/** No link takes more than its island has room for. `parts` are the links of each island, here and below. */
export function roomLeft(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  return {
    wakesOn: fewerThan(2),
    parts,
    look(part, options, found) {
      const island = chart.islands[part] as number;
      const links = parts[part] as number[];
      const need = needOf(clues, options, island);
      if (need > 1) return;
      if (need < 0) return found.broken(whyNoRoom(clues, options, island, need));
      for (let at = 0; at < links.length; at++)
        found.ruleOut(links[at] as number, moreThan(leastOn(options, links[at] as number) + need));
      found.step(whyNoRoom(clues, options, island, need));
    },
  };
}

/** Which of COUNTS gives an island's bridges, when its links have room for `slack` more than it needs. */
function countFor(options: Options, links: readonly number[], slack: number): number {
  let [open, isUneven] = [0, false];
  for (const link of links) {
    open += Number(mostOn(options, link) > leastOn(options, link));
    isUneven ||= mostOn(options, link) === 1 && leastOn(options, link) === 0;
  }
  return open === 1 ? 0 : slack === 0 ? 1 : isUneven ? 3 : 2;
}

/** Says why some of an island's ways take no more, if there are any. */
function shutAt(clues: Clues, options: Options, island: number, ways: readonly Way[]): Telling[] {
  const because = `from ${cellName(clues, island)}, ${clauses(ways.map((way) => whyShut(clues, options, way)))}`;
  return ways.length > 0 ? [{ because, clues: [island, ...ways.flatMap(({ far, link }) => [far, link])] }] : [];
}

function lastWayWhy(clues: Clues, options: Options, island: number): Why {
  const [ways, links] = [clues.chart.waysFrom(island), clues.chart.linksAt(island)];
  const shut = ways.filter(
    ({ link }) => mostOn(options, link) === leastOn(options, link) && leastOn(options, link) < 2,
  );
  const need = needOf(clues, options, island);
  const needs = need < (clues.numbers[island] as number) ? `needs ${need} more and ` : '';
  return {
    facts: [...limitsOn(options, linksOf(shut)), ...builtOn(options, links)],
    lead: shutAt(clues, options, island, shut),
    because: `${islandName(clues, island)} ${needs}has ${ways.length > 1 ? 'one way left' : 'only one neighbor'}`,
  };
}

function totalWhy(clues: Clues, options: Options, island: number, slack: number): Why {
  const ways = clues.chart.waysFrom(island);
  const usable = ways.filter(({ link }) => mostOn(options, link) > 0);
  const lead = shutAt(
    clues,
    options,
    island,
    ways.filter((way) => !usable.includes(way)),
  );
  const isEven = usable.every(({ link }) => mostOn(options, link) === 2);
  const neighbors = `${countWord(usable.length)} ${lead.length > 0 ? 'other ' : ''}neighbors`;
  const can = `${islandName(clues, island)} can get at most ${isEven ? `2 from each of its ${neighbors}` : offers(clues, options, usable)}`;
  const verdict = slack === 0 ? 'That is just enough' : 'That is only one to spare';
  const facts = limitsOn(options, linksOf(ways));
  if (usable.length === 2) return { facts, lead, because: `${can}. ${verdict}` };
  return { facts, lead: [...lead, { because: can, clues: [island, ...linksOf(usable)] }], because: verdict };
}

function whyShort(clues: Clues, options: Options, island: number, slack: number): Explain {
  return () => {
    const most = (clues.numbers[island] as number) + slack;
    const because = `${islandName(clues, island)} can get ${most > 0 ? `only ${bridges(most)}` : 'no bridge'}`;
    return { facts: limitsOn(options, clues.chart.linksAt(island)), clues: [island], because };
  };
}

function whyNeeded(clues: Clues, options: Options, island: number, slack: number): Explain {
  return () => {
    const isLastWay = countFor(options, clues.chart.linksAt(island), slack) === 0;
    return {
      ...(isLastWay ? lastWayWhy(clues, options, island) : totalWhy(clues, options, island, slack)),
      clues: [island, ...(isLastWay ? [] : clues.chart.waysFrom(island).map(({ far }) => far))],
      nudge: `Count the bridges that ${islandName(clues, island)} can still get.`,
      area: [island],
    };
  };
}

/**
 * A link takes what its island's other links have no room for. Each of COUNTS is one case of that, and the last takes
 * whatever the others have left.
 */
export function enoughBridges(clues: Clues, parts: Rule['parts'], count: number): Rule {
  const isLast = count === COUNTS.length - 1;
  return {
    technique: COUNTS[count],
    isQuick: true,
    coveredBy: isLast ? undefined : COUNTS.at(-1),
    wakesOn: isLast ? moreThan(0) : ANY,
    parts,
    look(part, options, found) {
      const island = clues.chart.islands[part] as number;
      const links = parts[part] as number[];
      let slack = -(clues.numbers[island] as number);
      let widest = 0;
      for (let at = 0; at < links.length; at++) {
        const most = mostOn(options, links[at] as number);
        slack += most;
        widest = Math.max(widest, most - leastOn(options, links[at] as number));
      }
      if (slack >= widest) return;
      if (slack < 0 && count === 0) found.broken(whyShort(clues, options, island, slack));
      if (slack < 0 || !(isLast || countFor(options, links, slack) === count)) return;
      for (let at = 0; at < links.length; at++)
        found.ruleOut(links[at] as number, fewerThan(mostOn(options, links[at] as number) - slack));
      found.step(whyNeeded(clues, options, island, slack));
    },
  };
}
