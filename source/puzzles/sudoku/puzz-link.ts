import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import type { LatinClues } from '../latin/square.ts';
import { readSudoku, SIZE, SIZES } from './text.ts';

export const puzzLink: PuzzLink<LatinClues> = {
  types: ['sudoku'],
  sides: [Math.min(...SIZES), SIZE],
  isSquare: true,
  read: (data, { rows }) => readSudoku(Uint8Array.from(data.numbers(rows * rows, rows)).join('')),
  write: ({ givens }) => writeNumbers(givens),
};
