// A pearl is a choice between two ways: a white one runs across or up and down, and each leg of a black one goes one
// way or the opposite. So most techniques only say what bars one way, and the other is then drawn.
import { remembered, rememberedLately, rememberedWeakly } from '../../core/remembered.ts';
import { type Explain, type Findings, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import {
  type Arm,
  armsIn,
  axisOf,
  isOpen,
  isShut,
  linksRound,
  type Obstacle,
  pearlIn,
  pearlName,
  pearlSite,
  wayOf,
} from './arms.ts';
import { BLACK, type Clues } from './text.ts';

export type Bar = (arm: Arm, options: Options) => Obstacle | undefined;

/** For each link, the cells whose pearls would have a say in it. */
export const readersIn = rememberedWeakly((space: Space) => {
  const readers = Array.from({ length: space.size }, (): number[] => []);
  for (const [cell, links] of linksRound(space).entries()) for (const link of links) readers[link]?.push(cell);
  return readers;
});

/** For each cell, what a rule there may go by besides its own pearl: the links at it, all round it, or other pearls. */
const readsIn = rememberedWeakly((space: Space) =>
  armsIn(space).map((arms, cell) => {
    const sitesOf = (cells: readonly number[]): number[] =>
      [...new Set([cell, ...cells])].filter((at) => at !== OUTSIDE).map((at) => pearlSite(space, at));
    return {
      ends: [...arms.map(({ near }) => near), pearlSite(space, cell)],
      round: [...(linksRound(space)[cell] as number[]), ...sitesOf(arms.map(({ ahead }) => ahead[0]))],
      pearls: sitesOf(arms.flatMap(({ ahead, flanks }) => [...ahead, ...flanks])),
    };
  }),
);

export type Reach = 'ends' | 'round' | 'pearls';

/** The pearls of one color, or with 0 of both, and the parts of rules that look at each. */
export const pearlsOf = rememberedLately((clues: Clues) =>
  remembered((color: number) => {
    const space = spaceOf(clues);
    const reads = readsIn(space);
    const cells = space.cells.filter((cell) => (color ? clues.pearls[cell] === color : clues.pearls[cell]));
    return { cells, partsBy: remembered((reach: Reach) => cells.map((cell) => reads[cell]?.[reach] as number[])) };
  }),
);

/** A rule that looks at each pearl of a color, or with 0 at all. */
export function atPearls(
  clues: Clues,
  technique: string | undefined,
  color: number,
  reach: Reach,
  look: (arms: readonly Arm[], color: number, options: Options, found: Findings) => void,
): Rule {
  const space = spaceOf(clues);
  const { cells, partsBy } = pearlsOf(clues)(color);
  const arms = armsIn(space);
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    parts: partsBy(reach),
    look(part, options, found) {
      const cell = cells[part] as number;
      const own = pearlIn(space, options, cell);
      if (own) look(arms[cell] as Arm[], own, options, found);
    },
  };
}

/** A reason about a pearl, whose name comes first. */
export function aboutPearl({ space, cell }: Arm, options: Options, words: string, rest: Omit<Why, 'because'>): Why {
  const name = pearlName(space, options, cell);
  return {
    nudge: `Look at ${name}.`,
    area: [cell],
    ...rest,
    clues: [cell, ...(rest.clues ?? [])],
    because: `${name} ${words}`,
  };
}

/** An obstacle in two links leaves the subject of the first to whoever pictured it. */
export function withSubject(why: Why, subject: string, site: number): Why {
  const lead = why.lead?.map(({ because, clues = [] }) => ({
    because: `${subject} ${because}`,
    clues: [site, ...clues],
  }));
  return { ...why, lead };
}

/** The link that comes with an arm's first: the rest of a black pearl's leg, or of the way through a white one. */
export function onwardFrom(arm: Arm, color: number): number {
  return color === BLACK ? arm.far : arm.back.near;
}

function whyBarred(barred: Arm, taken: Arm, color: number, options: Options, obstacle: Obstacle): Explain {
  return () => {
    const [why, { space, cell }, isBlack] = [obstacle(), barred, color === BLACK];
    const words = isBlack ? `cannot send a leg ${wayOf(barred)}` : `cannot be passed ${axisOf(barred)}`;
    const so = isBlack ? `that leg runs two cells ${wayOf(taken)}` : `the loop runs ${axisOf(taken)} through it`;
    const told = aboutPearl(barred, options, `${words}, as ${why.because}`, { ...why, so });
    if (!why.lead) return told;
    const name = pearlName(space, options, cell);
    const subject = isBlack ? `a leg going ${wayOf(barred)} from ${name}` : `a line ${axisOf(barred)} through ${name}`;
    return withSubject({ ...told, because: why.because, so: so.replace(/it$/, space.nameOf(cell)) }, subject, cell);
  };
}

/** Draws the other way where one is barred. Where both are, the pearl's own rule says so. */
export function chooseAt(arms: readonly Arm[], color: number, options: Options, found: Findings, bar: Bar): void {
  const isBlack = color === BLACK;
  for (let way = 0; way < (isBlack ? 4 : 2); way++) {
    const barred = arms[way] as Arm;
    const taken = arms[way ^ (isBlack ? 2 : 1)] as Arm;
    if (!isOpen(options, taken.near) || found.isRight(barred.near, YES)) continue;
    const onward = onwardFrom(taken, color);
    const obstacle = isShut(options, onward) ? undefined : bar(barred, options);
    if (!obstacle) continue;
    found.enter(taken.near, YES);
    found.enter(onward, YES);
    found.step(whyBarred(barred, taken, color, options, obstacle));
  }
}

export function choosing(clues: Clues, technique: string, color: number, reach: Reach, bar: Bar): Rule {
  return atPearls(clues, technique, color, reach, (arms, _, options, found) =>
    chooseAt(arms, color, options, found, bar),
  );
}
