import { readLike } from '../kit/typing/plain.ts';
import type { Blank } from '../kit/typing/sheet.ts';
import { reader } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 8,
  symbolsOf: () => ['B', 'W'],
  guide: 'Set the size. Type B for a black pearl, W for a white one, and a space for each blank.',
  frameOf: () => ({ lattice: 'centers', holds: 'marks' }),
  cellOf: (symbol) => (symbol ? { disc: symbol === 'B' ? 'black' : 'white' } : {}),
};
