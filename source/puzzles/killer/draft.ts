// A draft is a filled grid, cut into cages, with its digits named to suit the level. If the ladder cannot get started,
// they are named again to tell more, and if it is too easy, to tell less. Where it sticks only late in a draft that is
// hard enough, there is mostly a second solution, and the cages there are cut afresh.
import type { Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft, Grade } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { isDecided } from '../../engine/model.ts';
import { filled } from '../../engine/search.ts';
import { swapsIn } from '../latin/swaps.ts';
import { sudokuSquare } from '../sudoku/kind.ts';
import { CELLS, SIZE } from '../sudoku/text.ts';
import { type Layout, recut, type Style } from './layout.ts';
import { renumbered } from './numbering.ts';
import type { Clues } from './text.ts';

interface LevelSpec extends Style {
  ownSteps: number;
  /** How telling the sums are at first. */
  aim: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { sizes: [2, 2, 2, 2, 3, 3], ownSteps: 1, aim: 14 },
  normal: { sizes: [2, 2, 2, 3, 3, 4], ownSteps: 10, aim: 5 },
  hard: { sizes: [2, 2, 3, 3, 3, 4, 4], ownSteps: 3, aim: 3.5 },
  expert: { sizes: [2, 3, 3, 3, 4, 4, 4, 5, 5], ownSteps: 2, aim: 2.5, isGuarded: true },
};
/** After so many, the cut is taken to be at fault. */
const MOST_CHANGES = 2;
const AIM_STEP = 1;
/** With so many cells open, the ladder has not got started. */
const BARELY_BEGUN = 60;
const NO_GIVENS = new Uint8Array(CELLS);

function cluesOf(cages: Clues['cages']): Clues {
  return { rows: SIZE, columns: SIZE, givens: NO_GIVENS, cages };
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const spec = LEVEL_SPECS[level] as LevelSpec;
  const { ownSteps } = spec;
  const square = sudokuSquare();
  const solution = yield* filled(ladderOf(cluesOf([])), random);
  const filling = { solution, swaps: swapsIn(square, solution), cages: [] };
  const aimed = (layout: Layout | undefined, aim: number, changes: number): Draft<Clues> | undefined =>
    layout && drafted(renumbered(layout, aim, spec.isGuarded ?? false, random), aim, changes);
  const fresh = (): Draft<Clues> | undefined => aimed(recut(filling, square.cells, spec, random), spec.aim, 0);
  const drafted = (layout: Layout, aim: number, changes: number): Draft<Clues> => ({
    clues: cluesOf(layout.cages),
    ownSteps,
    changed({ stuck, ownSteps: steps }: Grade) {
      const open = stuck ? square.cells.filter((cell) => !isDecided(stuck[cell] as number)) : [];
      const isBegun = open.length < BARELY_BEGUN;
      if (changes === MOST_CHANGES) return fresh();
      if (!isBegun || steps < ownSteps) return aimed(layout, aim + (isBegun ? -AIM_STEP : AIM_STEP), changes + 1);
      const mended = recut(layout, open, spec, random);
      return mended && drafted(mended, aim, changes + 1);
    },
  });
  return fresh() ?? (yield* draft(level, random, ladderOf));
}
