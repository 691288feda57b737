import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import { reader } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 7,
  symbolsOf: ({ rows, columns }) => numbersTo(Math.min(rows * columns, 999)),
  guide: 'Set the size, and type the numbers in their cells. A space ends a number, or leaves a blank.',
  frameOf: () => ({ lattice: 'ruled', holds: 'numbers' }),
  cellOf: printedNumber,
};
