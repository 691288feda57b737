// Twins are cells of one row or column that hold the same number.
import { rememberedLately } from '../../core/remembered.ts';
import { cellName, columnOf, type Grid, type Line, rowOf } from '../../engine/grid.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Clues, HIGHEST } from './text.ts';

const NO_TWINS: readonly number[] = [];

/** For each cell, those in its row and then those in its column. */
export const twinsOf = rememberedLately(({ rows, columns, numbers }: Clues): readonly (readonly number[])[] => {
  const twins = new Array<readonly number[]>(numbers.length).fill(NO_TWINS);
  const add = (cell: number, twin: number): void => {
    const own = twins[cell] as number[];
    if (own === NO_TWINS) twins[cell] = [twin];
    else own.push(twin);
  };
  /** For each number, the last line that held it. */
  const lineWith = new Array<number>(HIGHEST + 1).fill(-1);
  const pairUp = (line: number, first: number, stride: number, length: number): void => {
    for (let cell = first; cell < first + stride * length; cell += stride) {
      const number = numbers[cell] as number;
      if (lineWith[number] === line) {
        for (let other = first; other < cell; other += stride) {
          if (numbers[other] !== number) continue;
          add(cell, other);
          add(other, cell);
        }
      }
      lineWith[number] = line;
    }
  };
  for (let row = 0; row < rows; row++) pairUp(row, row * columns, 1, columns);
  for (let column = 0; column < columns; column++) pairUp(rows + column, column, columns, rows);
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
