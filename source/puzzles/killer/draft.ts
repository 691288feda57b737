// A draft is a filled grid cut into cages that look the same upside down, as setters' do. Where the ladder sticks, a few
// neighboring cages are cut afresh to have fewer combinations, and where it is too easy, to have more.
import { minBy, range, sum } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { mended } from '../../engine/mend.ts';
import { isDecided, type Options } from '../../engine/model.ts';
import type { CageClue } from '../../engine/rules/cage/cage.ts';
import { filled } from '../../engine/search.ts';
import { spaceOf } from '../../engine/space.ts';
import { byFirstCell, cut, swapCounter } from '../latin/drafting.ts';
import { sudokuSquare } from '../sudoku/kind.ts';
import { CELLS, SIZE } from '../sudoku/text.ts';
import { type Clues, cageOf, GRID } from './text.ts';

interface LevelSpec {
  /** A cage's size is drawn from these. */
  sizes: readonly number[];
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { sizes: [2, 2, 2, 2, 3, 3], ownSteps: 1 },
  normal: { sizes: [2, 2, 2, 3, 3, 4], ownSteps: 10 },
  hard: { sizes: [2, 2, 3, 3, 3, 4, 4], ownSteps: 3 },
  expert: { sizes: [2, 3, 3, 3, 4, 4, 4, 5, 5], ownSteps: 2 },
};
/** The cages round the center, which are their own mirror images. */
const CENTERS = [
  [39, 40, 41],
  [31, 40, 49],
  [31, 39, 40, 41, 49],
  [30, 31, 40, 49, 50],
  [32, 39, 40, 41, 48],
];
const MOST_CHANGES = 60;
const TRIES = { atFirst: 30, again: 2, toChange: 30 };
const COMPARED = 3;
const SMALL_KNOT = 20;

const twinOf = (cell: number): number => CELLS - 1 - cell;

/** How far the cages' sums are from the middling ones, which tell least. */
function tightnessOf(cages: readonly CageClue[]): number {
  return sum(cages.map(({ cells, target }) => Math.abs(target - 5 * cells.length)));
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { sizes, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const [space, blank] = [spaceOf(GRID), { ...GRID, givens: new Uint8Array(CELLS), cages: [] }];
  const solution = yield* filled(ladderOf(blank), random);
  const digitAt = (cell: number): number => solution[cell] as number;
  const caged = (cells: readonly number[]): CageClue => cageOf(cells, sum(cells.map(digitAt)));
  const admits = (group: readonly number[], cell: number): boolean =>
    group.every((other) => digitAt(other) !== digitAt(cell) && digitAt(twinOf(other)) !== digitAt(twinOf(cell)));

  const swapsLeftBy = swapCounter(sudokuSquare(), solution);

  /** Cuts all the cells that some cages leave. Nothing, if each try leaves a cell alone or allows a swap. */
  const cutRound = (kept: readonly CageClue[], mostTries: number): CageClue[] | undefined => {
    const isCaught = new Array<boolean>(CELLS).fill(false);
    for (const cage of kept) for (const cell of cage.cells) isCaught[cell] = true;
    const cells = space.cells.filter((cell) => !isCaught[cell]);
    for (let tries = 0; tries < mostTries; tries++) {
      const groups = cut(space, cells, { sizes, twinOf, admits }, random);
      if (groups.some(({ length }) => length === 1)) continue;
      const cages = kept.slice();
      for (const group of groups) cages.push(caged(group), caged(group.map(twinOf).reverse()));
      if (swapsLeftBy(cages) === 0) return cages.sort(byFirstCell);
    }
    return undefined;
  };

  const changed = (cages: readonly CageClue[], stuck: Options | undefined): CageClue[] | undefined => {
    const open = space.cells.filter((cell) => !stuck || !isDecided(stuck[cell] as number));
    const cell = pick(random, open);
    const near = [cell, ...shuffle(random, space.neighborsOf(cell)).slice(0, 3)];
    const touches = (each: number): boolean => near.includes(each) || near.includes(twinOf(each));
    const kept = cages.filter(({ cells }) => cells.includes(CELLS >> 1) || !cells.some(touches));
    const cuts = range(COMPARED).flatMap(() => [cutRound(kept, TRIES.again)].filter((some) => some !== undefined));
    // A small knot is a second solution, which any other cut may undo.
    if (open.length <= SMALL_KNOT) return cuts[0];
    const gainOf = (some: readonly CageClue[]): number => (stuck ? 1 : -1) * (tightnessOf(some) - tightnessOf(cages));
    const best = cuts.length > 0 ? minBy(cuts, (some) => -gainOf(some)) : undefined;
    return best && gainOf(best) > 0 ? best : undefined;
  };

  const isAllowed = (cells: readonly number[]): boolean =>
    sizes.includes(cells.length) && new Set(cells.map(digitAt)).size === cells.length;
  const cages = cutRound([caged(pick(random, CENTERS.filter(isAllowed)))], TRIES.atFirst);
  if (!cages) return yield* draft(level, random, ladderOf);
  return mended(cages, {
    ownSteps,
    mostChanges: MOST_CHANGES,
    cluesOf: (some) => ({ rows: SIZE, columns: SIZE, givens: blank.givens, cages: some }),
    changed(some, stuck) {
      let fresh: CageClue[] | undefined;
      for (let tries = 0; !fresh && tries < TRIES.toChange; tries++) fresh = changed(some, stuck);
      return fresh;
    },
  });
}
