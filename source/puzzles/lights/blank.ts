import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo } from '../kit/typing/sheet.ts';
import { reader } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 7,
  symbolsOf: () => [...numbersTo(4, 0), '#'],
  guide: "Set the size. Type each wall's number, # for a wall without one, and a space for an open cell.",
  frameOf: () => ({ lattice: 'ruled', holds: 'marks' }),
  cellOf: (symbol) => (symbol ? { ground: 'block', number: symbol === '#' ? undefined : Number(symbol) } : {}),
};
