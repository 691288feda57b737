import { startState } from '../kit/positions.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import type { LatinClues } from '../latin/square.ts';
import { figure } from './figure.ts';
import { kind } from './kind.ts';
import { readSudoku, SIZE, SIZES, sudokuOf } from './text.ts';

export const blank: Blank<LatinClues> = {
  sides: SIZES.toReversed(),
  usualSide: SIZE,
  isSquare: true,
  symbolsOf: ({ rows }) => numbersTo(rows),
  guide: 'Type the digits row by row, with a space for each blank. Or click a cell, and then its digit.',
  frameOf: ({ rows }) => figure(startState(kind, sudokuOf(new Uint8Array(rows * rows)), new Uint8Array())),
  cellOf: printedNumber,
  read: ({ cells }) => readSudoku(cells.flat().reduce((text, cell) => text + (cell || '.'), '')),
};
