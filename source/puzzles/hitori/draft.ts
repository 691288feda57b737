// A draft shades cells until no other could be, so that the solution cannot be added to. The rest take their numbers from
// a Latin square, and each shaded cell repeats one of those.
//
// Changes are aimed by the order in which the ladder decided the cells. If it finished too easily, a few cells that it
// shaded early repeat a cell that it kept later, which closes those ways in. If it stuck, one open cell repeats the last
// cell kept that it can. That opens one way on, and it begins with whatever hard step came last.
import { range } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { type Draft, grade } from '../../engine/deal.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { type Aim, mended, NEVER, someEarly, timesIn } from '../../engine/mend.ts';
import { EITHER, type Options } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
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
const MOST_REPAIRS = 5;
const AIM: Aim = { changed: 0.1, early: 0.7 };

function shading(space: Space, random: Random): number[] {
  const walls = new Walls(space);
  return shuffle(random, [...space.cells]).filter((cell) => {
    const fits = walls.isClear(cell) && !walls.closes(cell);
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

/** A number that a shaded cell could take, and the kept cells of its lines that have it. Those may be one and the same. */
interface Repeat {
  cell: number;
  number: number;
  one: number;
  other: number;
}

/** Leaves out a lone twin that could be shaded in the cell's place, which is how most second solutions come about. */
function repeatsAt(space: Space, square: readonly number[], solution: Int32Array, cell: number): Repeat[] {
  const [row, column, side] = [rowOf(space, cell), columnOf(space, cell), space.rows];
  const repeats: Repeat[] = [];
  const byNumber = new Array<Repeat | undefined>(side + 1);
  for (let at = 0; at < 2 * side; at++) {
    const other = at < side ? row * side + at : (at - side) * side + column;
    if (solution[other] === SHADED) continue;
    const number = square[other] as number;
    const repeat = byNumber[number] ?? { cell, number, one: other, other };
    if (repeat.one === other) repeats.push(repeat);
    repeat.other = other;
    byNumber[number] = repeat;
  }
  solution[cell] = KEPT;
  const walls = new Walls(space, solution);
  solution[cell] = SHADED;
  const firm = repeats.filter(({ one, other }) => one !== other || !walls.isClear(one) || walls.closes(one));
  return firm.length > 0 ? firm : repeats;
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { side, loneShare, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const space = spaceOf({ rows: side, columns: side });
  const [shaded, square] = [shading(space, random), latinSquare(space, random)];
  const solution = new Int32Array(square.length).fill(KEPT);
  for (const cell of shaded) solution[cell] = SHADED;
  const choices = new Map(shaded.map((cell) => [cell, repeatsAt(space, square, solution, cell)]));

  function renumbered(
    numbers: readonly number[],
    cells: readonly number[],
    isFit?: (repeat: Repeat) => boolean,
  ): number[] {
    const next = numbers.slice();
    for (const cell of cells) {
      const [all, isLone] = [choices.get(cell) as Repeat[], random() < loneShare];
      const fit = all.filter((repeat) => (!isLone || repeat.one === repeat.other) && (isFit?.(repeat) ?? true));
      next[cell] = pick(random, fit.length > 0 ? fit : all).number;
    }
    return next;
  }
  const isLeftIn = (options: Options): number[] => shaded.filter((cell) => options[cell] === EITHER);
  // The hints stop at the last shaded cell. Showing that the rest are kept does not make a puzzle harder.
  const isGood = (clues: Clues): boolean =>
    level !== 'normal' || isLeftIn(grade(ladderOf(clues), 'easy').state.options).length > side;

  return mended(renumbered(square, shaded), {
    ownSteps,
    isGood,
    mostChanges: MOST_CHANGES,
    mostRepairs: MOST_REPAIRS,
    cluesOf: (numbers) => ({ rows: side, columns: side, numbers }),
    changed(numbers, stuck, state) {
      const times = timesIn(state);
      const keptAt = ({ one, other }: Repeat): number => Math.min(times[one] as number, times[other] as number);
      if (!stuck) {
        const some = someEarly(random, shaded, (cell) => times[cell] as number, AIM);
        return renumbered(numbers, some, (repeat) => keptAt(repeat) > (times[repeat.cell] as number));
      }
      let latest: Repeat | undefined;
      for (const cell of shuffle(random, isLeftIn(stuck)))
        for (const repeat of choices.get(cell) as Repeat[])
          if (keptAt(repeat) < NEVER && (!latest || keptAt(repeat) > keptAt(latest))) latest = repeat;
      return latest && numbers.with(latest.cell, latest.number);
    },
  });
}
