import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import type { Clues } from './chart.ts';
import { reader } from './files.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 7,
  symbolsOf: () => numbersTo(8),
  guide: "Set the size. Type each island's number, and a space for each cell of water.",
  frameOf: () => ({ lattice: 'centers', holds: 'numbers' }),
  cellOf: (symbol) => ({ ...printedNumber(symbol), isIsland: symbol !== '' }),
};
