// A draft is a Latin square cut into cages. Where the ladder sticks, or finds it too easy, two neighboring cages are cut
// afresh or one takes another operation, so that nearly all the work on a draft is kept.
import { minBy, range, sum } from '../../core/lists.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { mended } from '../../engine/mend.ts';
import { isDecided, type Options } from '../../engine/model.ts';
import { Cage, type CageClue, type Operation, resultOf } from '../../engine/rules/cage/cage.ts';
import { filled } from '../../engine/search.ts';
import { spaceOf } from '../../engine/space.ts';
import { byFirstCell, cut, insert } from '../latin/cutting.ts';
import { squareOf } from '../latin/houses.ts';
import { swapLeftBy, swapsIn } from '../latin/swaps.ts';
import type { Clues } from './text.ts';

interface LevelSpec {
  side: number;
  /** A cage's size is drawn from these. */
  sizes: readonly number[];
  mostSingles: number;
  ownSteps: number;
  /** A fresh draft is mostly too easy, so it has this many changes before it is first solved. */
  headStart: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 4, sizes: [1, 2, 2, 2, 2, 2, 2, 3, 3], mostSingles: 2, ownSteps: 1, headStart: 0 },
  normal: { side: 5, sizes: [2, 2, 2, 2, 3, 3], mostSingles: 1, ownSteps: 4, headStart: 4 },
  hard: { side: 6, sizes: [2, 2, 2, 2, 2, 3, 3, 3, 4], mostSingles: 1, ownSteps: 2, headStart: 2 },
  expert: { side: 7, sizes: [2, 2, 2, 2, 2, 3, 3, 3, 4], mostSingles: 1, ownSteps: 2, headStart: 4 },
};
/** Each is as likely as it is frequent here, among those that suit the cage. Few pairs divide, so those that do mostly get ÷. */
const OPERATIONS: Readonly<Record<'pair' | 'more', readonly Operation[]>> = {
  pair: ['÷', '÷', '÷', '÷', '÷', '÷', '−', '−', '−', '−', '+', '+', '×'],
  more: ['+', '×'],
};
const LARGEST_NUMBER = 999;
/** No operation may have more than this share of the cages. */
const COMMONEST = 0.4;
const MOST_CHANGES = 60;
const MOST_TRIES = 20;
const COMPARED = 6;

function cageOf(cells: readonly number[], solution: Uint8Array, random: Random): CageClue {
  const digits: number[] = [];
  for (const cell of cells) insert(digits, solution[cell] as number);
  for (;;) {
    const operation = cells.length === 1 ? '+' : pick(random, cells.length === 2 ? OPERATIONS.pair : OPERATIONS.more);
    const target = resultOf(operation, digits);
    if (Number.isInteger(target) && target <= LARGEST_NUMBER) return { cells, operation, target };
  }
}

function isWellMixed(cages: readonly CageClue[], { mostSingles }: LevelSpec): boolean {
  const counts = [0, 0, 0, 0];
  for (const { cells, operation } of cages) if (cells.length > 1) (counts['+−×÷'.indexOf(operation)] as number)++;
  const areFair = counts.every((count) => count >= Math.max(1, cages.length >> 3) && count <= COMMONEST * cages.length);
  return areFair && cages.length - sum(counts) <= mostSingles;
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const spec = LEVEL_SPECS[level] as LevelSpec;
  const grid = { rows: spec.side, columns: spec.side };
  const [space, square] = [spaceOf(grid), squareOf(spec.side)];
  const solution = yield* filled(ladderOf({ ...grid, cages: [] }), random);

  const caged = (groups: readonly (readonly number[])[]): CageClue[] =>
    groups.map((cells) => cageOf(cells, solution, random));

  const changed = (cages: readonly CageClue[], stuck: Options | undefined): CageClue[] => {
    // A cage with many combinations tells little, so it is the one to change where the ladder sticks, and else the last.
    const ways = stuck ? cages.filter(({ cells }) => cells.some((each) => !isDecided(stuck[each] as number))) : cages;
    const drawn = range(COMPARED).map(() => pick(random, ways));
    const cell = pick(
      random,
      minBy(drawn, (cage) => (stuck ? -1 : 1) * new Cage(cage, square).combinations.length).cells,
    );
    const isRecut = random() < 0.5;
    const near = isRecut ? [cell, pick(random, space.neighborsOf(cell))] : [cell];
    const old = cages.filter(({ cells }) => near.some((each) => cells.includes(each)));
    const cells = ([] as number[]).concat(...old.map((cage) => cage.cells));
    const fresh = caged(isRecut ? cut(space, cells, spec, random) : [cells]);
    const isSame = fresh.every((cage) =>
      old.some(
        (was) =>
          was.operation === cage.operation &&
          was.cells.length === cage.cells.length &&
          was.cells.every((each, at) => each === cage.cells[at]),
      ),
    );
    if (isSame) return [];
    return [...cages.filter((cage) => !old.includes(cage)), ...fresh].sort(byFirstCell);
  };
  const swaps = swapsIn(square, solution);
  /** The first of a few tries that is well mixed, and leaves no swap. */
  const firstGood = (make: () => CageClue[]): CageClue[] | undefined => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const cages = make();
      if (isWellMixed(cages, spec) && !swapLeftBy(cages, swaps, solution)) return cages;
    }
    return undefined;
  };
  const first = firstGood(() => caged(cut(space, space.cells, spec, random)))?.sort(byFirstCell);
  if (!first) return yield* draft(level, random, ladderOf);
  const harder = (cages: CageClue[], times: number): CageClue[] =>
    times === 0 ? cages : harder(firstGood(() => changed(cages, undefined)) ?? cages, times - 1);
  return mended(harder(first, spec.headStart), {
    ownSteps: spec.ownSteps,
    mostChanges: MOST_CHANGES,
    cluesOf: (cages) => ({ rows: spec.side, columns: spec.side, cages }),
    changed(cages, stuck) {
      const next = firstGood(() => changed(cages, stuck));
      // One change seldom makes an easy draft much harder.
      return next && !stuck ? harder(next, 2) : next;
    },
  });
}
