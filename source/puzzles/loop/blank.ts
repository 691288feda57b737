import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import { reader } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 7,
  symbolsOf: () => numbersTo(4, 0),
  guide: 'Set the size, and type the numbers row by row, with a space for each blank.',
  frameOf: () => ({ lattice: 'dots', holds: 'numbers' }),
  cellOf: printedNumber,
};
