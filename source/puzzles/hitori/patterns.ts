// What the numbers show before any cell is marked, and the one way out of a cell.
import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, lineName } from '../../engine/grid.ts';
import { EITHER, type Explain, type Rule, type Why } from '../../engine/model.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
import { lineThrough, numbersIn, twinsOf } from './twins.ts';
import { besideOf, type Lists } from './walls.ts';

/** One part that reads no site, and so is looked at once. */
export const ONCE: Rule['parts'] = [[]];

/** What every pattern is found from. */
interface Board {
  numbers: readonly number[];
  beside: Lists;
  twins: Lists;
}

/** `find` is asked about each cell that is not decided, and gives the cells that prove its mark, if there are any. */
function pattern<Proof>(
  technique: string,
  mark: number,
  find: (board: Board, cell: number) => Proof | undefined,
  why: (clues: Clues, cell: number, proof: Proof) => Omit<Why, 'facts'>,
): (clues: Clues) => Rule {
  const explaining =
    (clues: Clues, cell: number, proof: Proof): Explain =>
    () => ({ facts: [], ...why(clues, cell, proof) });
  return (clues) => ({
    technique,
    parts: ONCE,
    look(_, options, found) {
      const board = { numbers: clues.numbers, beside: besideOf(spaceOf(clues)), twins: twinsOf(clues) };
      for (let cell = 0; cell < options.length; cell++) {
        const proof = options[cell] === EITHER && find(board, cell);
        if (!proof) continue;
        found.enter(cell, mark);
        found.step(explaining(clues, cell, proof));
      }
    },
  });
}

function lookingAlong(clues: Clues, one: number, other: number): { nudge: string; area: number[] } {
  const line = lineThrough(clues, one, other);
  return { nudge: `Look at the ${clues.numbers[one]}s in ${lineName(line)}.`, area: cellsOf(clues, line) };
}

/** The first of some cells that comes after `cell` and is among the others. */
function sharedAfter(cell: number, some: readonly number[], others: readonly number[]): number | undefined {
  for (let at = 0; at < some.length; at++) {
    const each = some[at] as number;
    if (each > cell && others.includes(each)) return each;
  }
  return undefined;
}

type Two = readonly [one: number, other: number];
type Four = readonly [one: number, other: number, near: number, far: number];

export const sandwich = pattern(
  'sandwich',
  KEPT,
  ({ numbers, beside, twins }, cell): Two | undefined => {
    for (const one of beside[cell] as readonly number[]) {
      const other = 2 * cell - one;
      if (other > one && other < numbers.length && numbers[one] === numbers[other] && twins[one]?.includes(other))
        return [one, other];
    }
    return undefined;
  },
  (clues, _, [one, other]) => ({
    clues: [one, other],
    because: `one of ${numbersIn(clues, one, other)} must be shaded, and the cell between them is beside both`,
    ...lookingAlong(clues, one, other),
  }),
);

/** Two twins of a cell, if they are side by side. */
export const pair = pattern(
  'pair',
  SHADED,
  ({ beside, twins }, cell): Two | undefined => {
    const own = twins[cell] as readonly number[];
    if (own.length < 2) return undefined;
    for (const one of own) {
      const other = sharedAfter(one, own, beside[one] as readonly number[]);
      if (other !== undefined) return [one, other];
    }
    return undefined;
  },
  (clues, cell, [one, other]) => ({
    clues: [one, other, cell],
    because: `${numbersIn(clues, one, other)} are side by side, and cannot both be shaded. The one that is kept may not repeat in ${lineName(lineThrough(clues, one, other))}`,
    ...lookingAlong(clues, one, other),
  }),
);

/**
 * A ring of five cells: two that are joined to `cell` by the `first` relation, and from each by the `second` to
 * `near` and `far`, which the `first` joins again.
 */
function ringFrom(cell: number, first: Lists, second: Lists): Four | undefined {
  const ends = first[cell] as readonly number[];
  for (let at = 0; at < ends.length && ends.length > 1; at++) {
    const one = ends[at] as number;
    for (const near of second[one] as readonly number[]) {
      for (const far of first[near] as readonly number[]) {
        const other = sharedAfter(one, second[far] as readonly number[], ends);
        if (other !== undefined && near !== cell && far !== cell) return [one, other, near, far];
      }
    }
  }
  return undefined;
}

/** Each of two cells has a twin, and those are side by side. */
export const offsetPair = pattern(
  'offset pair',
  KEPT,
  ({ beside, twins }, cell) => ringFrom(cell, beside, twins),
  (clues, cell, [one, other, near, far]) => ({
    clues: [one, other, near, far],
    because: `shading ${cellName(clues, cell)} would keep ${numbersIn(clues, one)} and ${numbersIn(clues, other)}. Their repeats in ${cellName(clues, near)} and ${cellName(clues, far)} would then be shaded side by side`,
    nudge: `Find the repeats of ${cellsInWords(clues, [one, other])}.`,
    area: [one, other],
  }),
);

/** Two twins of a cell each have a neighbor, and those are twins of each other. */
export const doublePair = pattern(
  'double pair',
  SHADED,
  ({ beside, twins }, cell) => ringFrom(cell, twins, beside),
  (clues, cell, [one, other, near, far]) => ({
    clues: [cell, one, other, near, far],
    because: `keeping ${numbersIn(clues, cell)} would shade its repeats in ${cellsInWords(clues, [one, other])}. Beside them, ${numbersIn(clues, near, far)} would then both be kept`,
    nudge: `Look at what is beside ${numbersIn(clues, one, other)}.`,
    area: [one, other],
  }),
);

export const wayOut = rememberedWeakly((space: Space): Rule => {
  const beside = besideOf(space);
  const why =
    (cell: number, others: readonly number[], exit: number): Explain =>
    () => ({
      facts: [cell, ...others.filter((other) => other !== exit)],
      because: `${cellName(space, cell)} must stay joined to the other unshaded cells, and has only one way out`,
      nudge: 'Look for a kept cell that is nearly shut in.',
      area: [cell, ...others],
    });
  return {
    technique: 'way out',
    isQuick: true,
    isIdleAtFirst: true,
    parts: beside.map((others, cell) => [cell, ...others]),
    look(cell, options, found) {
      if (options[cell] !== KEPT) return;
      const others = beside[cell] as readonly number[];
      let exit = OUTSIDE;
      for (let at = 0; at < others.length; at++) {
        if (options[others[at] as number] === SHADED) continue;
        if (exit !== OUTSIDE) return;
        exit = others[at] as number;
      }
      if (exit === OUTSIDE || options[exit] === KEPT) return;
      found.enter(exit, KEPT);
      found.step(why(cell, others, exit));
    },
  };
});
