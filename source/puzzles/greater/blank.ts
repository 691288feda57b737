import { range } from '../../core/lists.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import { readDrawing } from './drawn.ts';
import type { GreaterClues } from './text.ts';

export const blank: Blank<GreaterClues> = {
  sides: range(7, 3),
  usualSide: 5,
  isSquare: true,
  symbolsOf: ({ rows }) => numbersTo(rows),
  signs: [
    { across: '<', down: '^', edge: { sign: '<' } },
    { across: '>', down: 'v', edge: { sign: '>' } },
  ],
  guide:
    'Set the size, and type the digits. Click between two cells for a sign, or press | or _ for one left of or above the cursor.',
  frameOf: () => ({ lattice: 'open', holds: 'digits' }),
  cellOf: printedNumber,
  read: readDrawing,
};
