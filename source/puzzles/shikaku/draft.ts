// A draft cuts the grid into boxes, and puts each number somewhere in its own. A change moves numbers within their boxes.
import { sum } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { areaOf, type Box, cellsIn, edgesOf } from '../../engine/box.ts';
import type { Draft } from '../../engine/deal.ts';
import { columnOf, type Grid, rowOf } from '../../engine/grid.ts';
import { mended } from '../../engine/mend.ts';
import { EITHER } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';

interface LevelSpec extends Grid {
  largest: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { rows: 6, columns: 6, largest: 6, ownSteps: 1 },
  normal: { rows: 8, columns: 8, largest: 9, ownSteps: 3 },
  hard: { rows: 10, columns: 10, largest: 10, ownSteps: 2 },
  expert: { rows: 10, columns: 12, largest: 12, ownSteps: 2 },
};

/** After so many changes the boxes themselves are taken to be at fault. */
const MOST_CHANGES = 100;

const STRIP_WEIGHTS = [0, 0, 0.15, 0.4, 0.7, 0.2, 0.4];

/** Numbers that can take several shapes make the puzzle, so strips are fewer, and long ones rare. */
function weightOf({ top, left, bottom, right }: Box): number {
  return bottom > top && right > left ? 1 : (STRIP_WEIGHTS[bottom - top + right - left + 1] ?? 0.08);
}

/** Fills the first gap with a box, again and again. It gives nothing if that leaves a gap of one cell. */
function cutUp(spec: LevelSpec, random: Random): Box[] | undefined {
  const { rows, columns, largest } = spec;
  const taken = new Uint8Array(rows * columns);
  const boxes: Box[] = [];
  for (let first = 0; first >= 0; first = taken.indexOf(0, first)) {
    const [top, left] = [rowOf(spec, first), columnOf(spec, first)];
    const fitting: Box[] = [];
    for (let right = left; right < columns && !taken[top * columns + right]; right++) {
      for (let bottom = top; bottom < rows && areaOf({ top, left, bottom, right }) <= largest; bottom++)
        fitting.push({ top, left, bottom, right });
    }
    let lot = random() * sum(fitting.map(weightOf));
    const box = fitting.find((each) => {
      lot -= weightOf(each);
      return lot < 0;
    });
    if (!box) return undefined;
    for (const cell of cellsIn(spec, box)) taken[cell] = 1;
    boxes.push(box);
  }
  // The small boxes come last, and should not always be at the bottom right.
  const [flipsDown, flipsAcross] = [random() < 0.5, random() < 0.5];
  return boxes.map((box) => ({
    ...box,
    ...(flipsDown && { top: rows - 1 - box.bottom, bottom: rows - 1 - box.top }),
    ...(flipsAcross && { left: columns - 1 - box.right, right: columns - 1 - box.left }),
  }));
}

export function* draft(level: string, random: Random): Work<Draft<Clues>> {
  const spec = LEVEL_SPECS[level] as LevelSpec;
  const { rows, columns, ownSteps } = spec;
  let cut: Box[] | undefined;
  while (!cut) cut = cutUp(spec, random);
  const space = spaceOf(spec);
  const boxes = cut.map((box) => ({ cells: cellsIn(spec, box), rim: edgesOf(space, box).rim }));

  function numbered(before: readonly number[], moved: typeof boxes): number[] {
    const numbers = [...before];
    for (const { cells } of moved) {
      const place = pick(
        random,
        cells.filter((cell) => !numbers[cell]),
      );
      for (const cell of cells) numbers[cell] = cell === place ? cells.length : 0;
    }
    return numbers;
  }
  return mended(numbered(Array(rows * columns).fill(0), boxes), {
    ownSteps,
    mostChanges: MOST_CHANGES,
    cluesOf: (numbers) => ({ rows, columns, numbers }),
    changed(numbers, stuck) {
      const open = boxes.filter(({ rim }) => !stuck || rim.some((edge) => stuck[edge] === EITHER));
      return numbered(numbers, shuffle(random, open).slice(0, stuck ? 1 : 1 + (open.length >> 2)));
    },
  });
}
