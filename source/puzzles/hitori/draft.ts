// A draft shades cells until no other could be, so that the solution cannot be added to. The rest take their numbers from
// a Latin square, and each shaded cell repeats one of those. A change gives a few shaded cells other numbers.
import { range } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import { remembered } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import { type Draft, grade } from '../../engine/deal.ts';
import { cellsOf, columnOf, rowOf } from '../../engine/grid.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { mended } from '../../engine/mend.ts';
import { EITHER, type Options } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';
import { Walls } from './walls.ts';

interface LevelSpec {
  side: number;
  /** How many shaded cells repeat a number in only one of their lines. The others give more away. */
  loneShare: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 5, loneShare: 0.5, ownSteps: 1 },
  normal: { side: 8, loneShare: 0.8, ownSteps: 2 },
  hard: { side: 10, loneShare: 0.9, ownSteps: 2 },
  expert: { side: 12, loneShare: 0.9, ownSteps: 2 },
};

/** After so many changes the shading itself is taken to be at fault. */
const MOST_CHANGES = 200;
const SHARE_CHANGED = { ifStuck: 0.3, ifEasy: 0.15 };

function shading(space: Space, random: Random): number[] {
  const walls = new Walls(space);
  return shuffle(random, [...space.cells]).filter((cell) => {
    const fits = walls.isClear(cell) && !walls.closedBy([cell]);
    if (fits) walls.shade(cell);
    return fits;
  });
}

function latinSquare(space: Space, random: Random): number[] {
  const side = space.rows;
  const [down = [], across = [], numbers = []] = [0, 0, 1].map((first) => shuffle(random, range(side, first)));
  const placeOf = (cell: number): number => Number(down[rowOf(space, cell)]) + Number(across[columnOf(space, cell)]);
  return space.cells.map((cell) => numbers[placeOf(cell) % side] as number);
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { side, loneShare, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const space = spaceOf({ rows: side, columns: side });
  const [shaded, square] = [shading(space, random), latinSquare(space, random)];
  const isShaded = new Set(shaded);
  const choicesFor = remembered((cell: number) => {
    const lines = [
      ...cellsOf(space, { axis: 'row', index: rowOf(space, cell) }),
      ...cellsOf(space, { axis: 'column', index: columnOf(space, cell) }),
    ];
    const kept = lines.filter((other) => !isShaded.has(other));
    const numbers = kept.map((other) => square[other] as number);
    const lone = numbers.filter((number) => numbers.indexOf(number) === numbers.lastIndexOf(number));
    return { numbers, lone };
  });
  const repeatFor = (cell: number): number => {
    const { numbers, lone } = choicesFor(cell);
    return pick(random, lone.length > 0 && random() < loneShare ? lone : numbers);
  };
  const isLeftIn = (options: Options): number[] => shaded.filter((cell) => options[cell] === EITHER);
  // The hints stop at the last shaded cell. Showing that the rest are kept does not make a puzzle harder.
  const isGood = (clues: Clues): boolean =>
    level !== 'normal' || isLeftIn(grade(ladderOf(clues), 'easy').state.options).length > side;

  return mended(
    square.map((number, cell) => (isShaded.has(cell) ? repeatFor(cell) : number)),
    {
      ownSteps,
      isGood,
      mostChanges: MOST_CHANGES,
      cluesOf: (numbers) => ({ rows: side, columns: side, numbers }),
      changed(numbers, stuck) {
        const left = stuck ? isLeftIn(stuck) : [...shaded];
        if (left.length === 0) return undefined;
        const next = [...numbers];
        const count = 1 + left.length * (stuck ? SHARE_CHANGED.ifStuck : SHARE_CHANGED.ifEasy);
        for (const cell of shuffle(random, left).slice(0, count)) next[cell] = repeatFor(cell);
        return next;
      },
    },
  );
}
