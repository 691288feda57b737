// A draft is a camp with its tents. No clue is ever taken away, so one that is not of the level has a few tents moved:
// those that the ladder found soonest if it was too easy, and else those that it did not reach.
import { between, pick, type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import { type Aim, mended, someEarly, timesIn } from '../../engine/mend.ts';
import { EITHER } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { groundOf } from './camp.ts';
import type { Clues } from './text.ts';

interface LevelSpec {
  side: number;
  tents: number;
  /** Lines without a tent give much away. */
  mostEmptyLines: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 6, tents: 8, mostEmptyLines: 2, ownSteps: 1 },
  normal: { side: 8, tents: 13, mostEmptyLines: 2, ownSteps: 2 },
  hard: { side: 10, tents: 20, mostEmptyLines: 1, ownSteps: 2 },
  expert: { side: 15, tents: 45, mostEmptyLines: 1, ownSteps: 2 },
};
const MOST_CHANGES = 30;
/** Of the tents that the techniques do not reach, so many move. */
const SHARE_MOVED = 0.3;
const AIM: Aim = { changed: 0.15, early: 0.35 };

type Pair = readonly [tent: number, tree: number];

/** Adds tents with their trees until there are enough, or no more fit. */
function filled(space: Space, kept: readonly Pair[], count: number, random: Random): Pair[] {
  const { beside, touching } = groundOf(space);
  const [pairs, isTaken, isTouched] = [
    [] as Pair[],
    new Uint8Array(space.cells.length),
    new Uint8Array(space.cells.length),
  ];
  const add = (pair: Pair): void => {
    pairs.push(pair);
    for (const cell of pair) isTaken[cell] = 1;
    for (const cell of touching[pair[0]] as number[]) isTouched[cell] = 1;
  };
  kept.forEach(add);
  // A change needs only a few cells, so they are drawn one by one.
  for (const left = space.cells.slice(); left.length > 0 && pairs.length < count; ) {
    const at = between(random, 0, left.length - 1);
    const tent = left[at] as number;
    left[at] = left[left.length - 1] as number;
    left.pop();
    if (isTaken[tent] || isTouched[tent]) continue;
    const free = (beside[tent] as number[]).filter((cell) => !isTaken[cell]);
    if (free.length > 0) add([tent, pick(random, free)]);
  }
  return pairs;
}

export function* draft(level: string, random: Random): Work<Draft<Clues>> {
  const { side, tents, mostEmptyLines, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const grid = { rows: side, columns: side };
  const space = spaceOf(grid);

  const countsOf = (pairs: readonly Pair[]): number[] => {
    const counts = new Array<number>(2 * side).fill(0);
    for (const [tent] of pairs) {
      (counts[rowOf(grid, tent)] as number)++;
      (counts[side + columnOf(grid, tent)] as number)++;
    }
    return counts;
  };
  function around(kept: readonly Pair[]): Pair[] {
    const pairs = filled(space, kept, tents, random);
    const isGood = pairs.length === tents && countsOf(pairs).filter((count) => count === 0).length <= mostEmptyLines;
    return isGood ? pairs : around(kept.filter(() => random() > SHARE_MOVED));
  }
  return mended(around([]), {
    ownSteps,
    mostChanges: MOST_CHANGES,
    cluesOf: (pairs) => ({
      rows: side,
      columns: side,
      counts: countsOf(pairs),
      trees: new Set(pairs.map(([, tree]) => tree).sort((one, other) => one - other)),
    }),
    changed(pairs, stuck, state) {
      const times = timesIn(state);
      const open = pairs.filter((pair) => stuck?.[pair[0]] === EITHER);
      const moved = stuck
        ? shuffle(random, open).slice(0, Math.ceil(SHARE_MOVED * open.length))
        : someEarly(random, pairs, (pair) => times[pair[0]] as number, AIM);
      return around(pairs.filter((pair) => !moved.includes(pair)));
    },
  });
}
