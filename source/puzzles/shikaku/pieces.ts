// Every box that a number could have on the empty board.
import { rememberedLately } from '../../core/remembered.ts';
import { cellName, columnOf, rowOf } from '../../engine/grid.ts';
import { Cover, type Piece } from '../../engine/rules/cover.ts';
import { spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';

/** For each corner of the grid, how many numbers are above it and to its left. */
function countsOf({ rows, columns, numbers }: Clues): (row: number, column: number) => number {
  const counts = new Array<number>((rows + 1) * (columns + 1)).fill(0);
  const before = (row: number, column: number): number => counts[row * (columns + 1) + column] as number;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, inRow = 0; column < columns; column++) {
      if (numbers[row * columns + column]) inRow++;
      counts[(row + 1) * (columns + 1) + column + 1] = before(row, column + 1) + inRow;
    }
  }
  return before;
}

export const choicesOf = rememberedLately((clues: Clues): { count: number; cover: Cover } => {
  const [space, before] = [spaceOf(clues), countsOf(clues)];
  const choices: Piece[] = [];
  clues.numbers.forEach((area, owner) => {
    if (area === 0) return;
    const row = rowOf(clues, owner);
    const column = columnOf(clues, owner);
    for (let height = 1; height <= Math.min(area, clues.rows); height++) {
      if (area % height > 0) continue;
      const width = area / height;
      for (let top = Math.max(0, row - height + 1); top <= Math.min(row, clues.rows - height); top++) {
        for (let left = Math.max(0, column - width + 1); left <= Math.min(column, clues.columns - width); left++) {
          const below = top + height;
          const beyond = left + width;
          if (before(below, beyond) - before(top, beyond) - before(below, left) + before(top, left) > 1) continue;
          choices.push({ top, left, bottom: below - 1, right: beyond - 1, owner, site: space.size + choices.length });
        }
      }
    }
  });
  return { count: choices.length, cover: new Cover(space, choices) };
});

/** "the 6 in r3c4". */
export function numberIn(clues: Clues, cell: number): string {
  return `the ${clues.numbers[cell]} in ${cellName(clues, cell)}`;
}
