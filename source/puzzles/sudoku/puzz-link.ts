import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import type { LatinClues } from '../latin/square.ts';
import { CELLS, SIZE, sudokuOf } from './text.ts';

export const puzzLink: PuzzLink<LatinClues> = {
  types: ['sudoku'],
  sides: [SIZE, SIZE],
  read: (data) => sudokuOf(Uint8Array.from(data.numbers(CELLS, SIZE))),
  write: ({ givens }) => writeNumbers(givens),
};
