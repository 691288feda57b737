import { range } from '../../core/lists.ts';
import type { Blank } from '../kit/typing/sheet.ts';
import { readDrawing } from './files.ts';
import { type Clues, LARGEST, readClues } from './text.ts';

export const blank: Blank<Clues> = {
  sides: range(LARGEST / 2 - 1, 2).map((half) => 2 * half),
  usualSide: 6,
  symbolsOf: () => ['S', 'M'],
  signs: [...'=×'].map((sign) => ({ across: sign, down: sign, edge: { sign } })),
  guide:
    'Type S for a sun and M for a moon. Click between two cells for a sign, or press | or _ for one left of or above the cursor.',
  frameOf: () => ({ lattice: 'ruled', holds: 'marks' }),
  cellOf: (symbol) => (symbol ? { emblem: symbol === 'S' ? 'sun' : 'moon', isGiven: true } : {}),
  read: (drawing) => readClues(readDrawing(drawing)),
};
