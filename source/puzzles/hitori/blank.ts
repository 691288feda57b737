import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import { readLike } from '../kit/typing/plain.ts';
import { type Blank, numbersTo, printedNumber } from '../kit/typing/sheet.ts';
import { reader } from './files.ts';
import type { Clues } from './text.ts';

export const blank: Blank<Clues> = {
  ...readLike(reader),
  usualSide: 8,
  symbolsOf: ({ rows, columns }) => numbersTo(Math.max(rows, columns)),
  guide:
    'Set the size, and type the numbers row by row. On a large grid, a space parts a 1 from a digit that could follow it.',
  frameOf: () => ({ lattice: 'ruled', holds: 'numbers' }),
  cellOf: printedNumber,
  read({ cells }) {
    const left = cells.flat().filter((cell) => !cell).length;
    if (left > 0) throw new Refusal(`${counted(left, 'cell has', 'cells have')} no number yet.`);
    return reader.read(cells);
  },
};
