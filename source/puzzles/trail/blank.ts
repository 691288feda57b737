import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo } from '../kit/typing/sheet.ts';
import { reader, withWalls } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 6,
  symbolsOf: ({ rows, columns }) => numbersTo(Math.min(rows * columns, 999)),
  signs: [{ across: '|', down: '-', edge: { stroke: 'wall' } }],
  guide:
    'Type the numbers, each ended by a space. Click between two cells for a wall, or press | or _ for one left of or above the cursor.',
  frameOf: () => ({ lattice: 'centers', holds: 'numbers' }),
  cellOf: (symbol) => ({ band: 'gray', ...(symbol && { number: Number(symbol), disc: 'white' }) }),
  read: (drawing) => withWalls(drawing, reader.read),
};
