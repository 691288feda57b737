// What lies in each direction from a pearl, and what plainly stops the loop from leaving it that way.
import { rememberedWeakly } from '../../core/remembered.ts';
import { EITHER, type Explain, NO, type Options, valueIn, YES } from '../../engine/model.ts';
import { having } from '../../engine/rules/degree.ts';
import { OUTSIDE, type Space, TOWARD } from '../../engine/space.ts';
import { WAYS } from '../kit/centers.ts';
import { BLACK } from './text.ts';

/** One direction from a cell. A link that would leave the board is an edge of the frame, which has no options. */
export interface Arm {
  space: Space;
  cell: number;
  /** Its place in WAYS, and the arm that points the other way. */
  way: number;
  back: Arm;
  /** The links to the next cell and from there straight on. */
  near: number;
  far: number;
  /** The next three cells, and the two on either side of the first, with its links to those. Any cell may be OUTSIDE. */
  ahead: readonly [number, number, number];
  flanks: readonly [number, number];
  sides: readonly [number, number];
}

/** What stands in the way, as a clause, and what that rests on. It is worded only if it is shown. */
export type Obstacle = Explain;

export const armsIn = rememberedWeakly((space: Space): readonly (readonly Arm[])[] =>
  space.cells.map((cell) => {
    const arms = TOWARD.map(([x, y], way) => {
      const at = (on: number, aside = 0): number => space.beside(cell, on * x - aside * y, on * y + aside * x);
      const link = (on: number, aside = 0): number => (at(on, aside) === OUTSIDE ? space.cells.length : at(on, aside));
      const around = { ahead: [at(2), at(4), at(6)], flanks: [at(2, -2), at(2, 2)], sides: [link(2, -1), link(2, 1)] };
      return { space, cell, way, near: link(1), far: link(3), ...around } as unknown as Arm;
    });
    for (const arm of arms) arm.back = arms[arm.way ^ 2] as Arm;
    return arms;
  }),
);

/** For each cell, the links that a pearl there has a say in. */
export const linksRound = rememberedWeakly((space: Space) =>
  armsIn(space).map((arms) => arms.flatMap(({ near, far, sides }) => [near, far, ...sides])),
);

/** The site that holds a cell's pearl. It is undecided where none is printed. */
export function pearlSite(space: Space, cell: number): number {
  return space.size + cell;
}

export function pearlIn(space: Space, options: Options, cell: number): number {
  return cell === OUTSIDE ? 0 : valueIn(options[pearlSite(space, cell)] as number);
}

export function pearlName(space: Space, options: Options, cell: number): string {
  return `the ${pearlIn(space, options, cell) === BLACK ? 'black' : 'white'} pearl in ${space.nameOf(cell)}`;
}

export function isShut(options: Options, link: number): boolean {
  return ((options[link] as number) & YES) === 0;
}

export function isOpen(options: Options, link: number): boolean {
  return options[link] === EITHER;
}

export function wayOf({ way }: Arm): string {
  return WAYS[way] as string;
}

export function axisOf({ way }: Arm): string {
  return way % 2 === 0 ? 'up and down' : 'across';
}

export function nextName({ space, ahead }: Arm): string {
  return space.nameOf(ahead[0]);
}

/** A link may be shut at a glance, with no cross on the board. So a full cell or a black pearl that shuts it is named. */
function closed(arm: Arm, link: number, options: Options): Obstacle {
  return (inBrief) => {
    const { space } = arm;
    const because = `the way ${link === arm.near ? 'to' : 'on from'} ${nextName(arm)} is closed`;
    for (const cell of inBrief ? [] : space.cellsBeside(link)) {
      const lines = having(space.around(cell), options, YES);
      if (lines.length === 2)
        return { facts: lines, clues: [cell], because: `${because} (${space.nameOf(cell)} already has two lines)` };
      const opposite = space.around(cell)[space.around(cell).indexOf(link) ^ 2] as number;
      if (pearlIn(space, options, cell) === BLACK && lines.includes(opposite))
        return {
          facts: [opposite],
          clues: [cell],
          because: `${because} (the line must turn in ${space.nameOf(cell)})`,
        };
    }
    return { facts: [link], because };
  };
}

function turnedBy(arm: Arm, side: number): Obstacle {
  return () => ({ facts: [side], because: `it would have to turn in ${nextName(arm)}, along the line there` });
}

const NEAR_THE_EDGE: Obstacle = () => ({ facts: [], because: 'the edge is too near' });
const OFF_THE_BOARD: Obstacle = () => ({ facts: [], because: 'it would run off the board' });

/** Why a black pearl's leg cannot run two cells this way. */
export function barToLeg(arm: Arm, options: Options): Obstacle | undefined {
  const { near, far, sides, ahead } = arm;
  if (ahead[1] === OUTSIDE) return NEAR_THE_EDGE;
  if (options[near] === NO) return closed(arm, near, options);
  if (options[far] === NO) return closed(arm, far, options);
  if (options[sides[0]] !== YES && options[sides[1]] !== YES) return undefined;
  return turnedBy(arm, options[sides[0]] === YES ? sides[0] : sides[1]);
}

/** A line cannot turn in the next cell. */
export function isKeptStraight({ far, sides }: Arm, options: Options): boolean {
  return options[far] === YES || (isShut(options, sides[0]) && isShut(options, sides[1]));
}

/** The links that make it so. */
export function keepingStraight({ far, sides }: Arm, options: Options): number[] {
  return options[far] === YES ? [far] : having(sides, options, NO);
}

function unturned(arm: Arm, options: Options): Obstacle {
  const facts = keepingStraight(arm, options).concat(keepingStraight(arm.back, options));
  return () => ({ facts, because: `it could turn in neither ${nextName(arm)} nor ${nextName(arm.back)}` });
}

/** Why the loop cannot pass a white pearl along this arm and the opposite one. */
export function barToPassage(arm: Arm, options: Options): Obstacle | undefined {
  const { back } = arm;
  if (arm.ahead[0] === OUTSIDE || back.ahead[0] === OUTSIDE) return OFF_THE_BOARD;
  const shut = options[arm.near] === NO ? arm : options[back.near] === NO ? back : undefined;
  if (shut) return closed(shut, shut.near, options);
  return isKeptStraight(arm, options) && isKeptStraight(back, options) ? unturned(arm, options) : undefined;
}

function fault({ space, cell }: Arm, options: Options, words: string, facts: readonly (Obstacle | number)[]): Obstacle {
  return () => ({
    facts: facts.flatMap((fact) => (typeof fact === 'number' ? fact : fact(true).facts)),
    clues: [cell],
    because: `${pearlName(space, options, cell)} ${words}`,
  });
}

/** How a pearl's own rule is broken, if it is. */
export function faultAt(arms: readonly Arm[], options: Options): Obstacle | undefined {
  const first = arms[0] as Arm;
  const second = arms[1] as Arm;
  const isBlack = pearlIn(first.space, options, first.cell) === BLACK;
  for (let way = 0; way < arms.length; way++) {
    const arm = arms[way] as Arm;
    if (options[arm.near] !== YES) continue;
    const wrong = isBlack ? arm.back : (arms[(arm.way + 1) % 4] as Arm);
    if (options[wrong.near] === YES)
      return fault(first, options, isBlack ? 'is passed without a turn' : 'has a turn on it', [arm.near, wrong.near]);
    const bar = isBlack ? barToLeg(arm, options) : barToPassage(arm, options);
    if (!bar) continue;
    const isUnturned = !isBlack && !isShut(options, arm.back.near);
    const words = isUnturned ? 'has no turn on either side' : 'cannot be passed straight through';
    return fault(first, options, isBlack ? `has a leg going ${wayOf(arm)} that cannot run two cells` : words, [
      arm.near,
      bar,
    ]);
  }
  if (!isBlack) {
    const one = barToPassage(first, options);
    const other = one && barToPassage(second, options);
    return one && other && fault(first, options, 'can be passed neither across nor up and down', [one, other]);
  }
  for (let way = 0; way < 2; way++) {
    const arm = arms[way] as Arm;
    const one = barToLeg(arm, options);
    const other = one && barToLeg(arm.back, options);
    if (one && other)
      return fault(first, options, `has no room for a leg ${wayOf(arm)} or ${wayOf(arm.back)}`, [one, other]);
  }
  return undefined;
}
