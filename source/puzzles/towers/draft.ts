// A draft is a Latin square with every clue and every height printed. The heights go first, so that few are left.
import { type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { filled } from '../../engine/search.ts';
import { squareOf } from '../latin/houses.ts';
import { viewpointsOf } from './model.ts';
import type { Clues } from './text.ts';

interface LevelSpec {
  size: number;
  /** So many clues stay, whether they are needed or not. */
  kept: number;
  mostGivens: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  // With all sixteen clues there are too few boards, and most dailies would repeat.
  easy: { size: 4, kept: 12, mostGivens: 0, ownSteps: 1 },
  normal: { size: 5, kept: 8, mostGivens: 0, ownSteps: 3 },
  hard: { size: 6, kept: 4, mostGivens: 3, ownSteps: 3 },
  expert: { size: 7, kept: 0, mostGivens: 6, ownSteps: 1 },
};

function seenAlong(heights: readonly number[]): number {
  return heights.filter((height, place) => heights.slice(0, place).every((nearer) => nearer < height)).length;
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { size, kept, mostGivens, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const [grid, viewpoints, { cells }] = [{ rows: size, columns: size }, viewpointsOf(size), squareOf(size)];
  const solution = yield* filled(ladderOf({ ...grid, seen: [], givens: new Uint8Array(cells.length) }), random);
  const seen = viewpoints.map((viewpoint) => seenAlong(viewpoint.cells.map((cell) => solution[cell] as number)));
  const outside = shuffle(
    random,
    viewpoints.map(({ site }) => site),
  ).slice(kept);
  return {
    clues: { ...grid, seen, givens: solution },
    spare: {
      groups: [...shuffle(random, [...cells]), ...outside].map((site) => [site]),
      subjectOf: (site) => viewpoints[site - cells.length]?.cells ?? [site],
      without: (gone) => ({
        ...grid,
        seen: seen.map((count, at) => (gone.has(cells.length + at) ? 0 : count)),
        givens: solution.map((height, cell) => (gone.has(cell) ? 0 : height)),
      }),
    },
    isGood: ({ givens }) => givens.filter(Boolean).length <= mostGivens,
    ownSteps,
  };
}
