// Twins are cells of one row or column that hold the same number.
import { rememberedLately } from '../../core/remembered.ts';
import { cellName, columnOf, type Grid, type Line, rowOf } from '../../engine/grid.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { Clues } from './text.ts';

const NO_TWINS: readonly number[] = [];

/** For each cell, those in its row and then those in its column. */
export const twinsOf = rememberedLately(({ rows, columns, numbers }: Clues): readonly (readonly number[])[] => {
  const twins = numbers.map(() => NO_TWINS);
  /** For each number, the last cell of the line so far that held it. */
  const lastWith: number[] = [];
  const pairUp = (first: number, stride: number, length: number): void => {
    lastWith.fill(-1);
    for (let cell = first; cell < first + stride * length; cell += stride) {
      const number = numbers[cell] as number;
      const last = lastWith[number] ?? -1;
      lastWith[number] = cell;
      for (let other = first; other <= last; other += stride) {
        if (numbers[other] !== number) continue;
        twins[cell] = [...(twins[cell] as number[]), other];
        twins[other] = [...(twins[other] as number[]), cell];
      }
    }
  };
  for (let row = 0; row < rows; row++) pairUp(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) pairUp(column, columns, rows);
  return twins;
});

export function lineThrough(grid: Grid, one: number, other: number): Line {
  const index = rowOf(grid, one);
  return index === rowOf(grid, other) ? { axis: 'row', index } : { axis: 'column', index: columnOf(grid, one) };
}

/** "the 4 in r1c2", or "the 4s in r1c2 and r1c5". */
export function numbersIn(clues: Clues, ...cells: readonly number[]): string {
  const [first = 0] = cells;
  const number = clues.numbers[first];
  return cells.length > 1
    ? `the ${number}s in ${cellsInWords(clues, cells)}`
    : `the ${number} in ${cellName(clues, first)}`;
}
