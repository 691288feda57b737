import { range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import type { Blank } from '../kit/typing/sheet.ts';
import { LARGEST, MOST_STARS, type Regions, readRegions, SMALLEST } from './text.ts';

const LETTERS = range(LARGEST, 65).map((code) => String.fromCharCode(code));

export const blank: Blank<Regions> = {
  sides: range(LARGEST - SMALLEST + 1, SMALLEST),
  usualSide: 8,
  isSquare: true,
  symbolsOf: ({ rows }) => LETTERS.slice(0, rows),
  hasRegions: true,
  count: { noun: 'star', most: MOST_STARS },
  guide:
    "Set the size, and type each cell's region as a letter. Or drag: from a blank cell for a new region, or from a region to spread it.",
  frameOf: ({ rows }) => ({ lattice: 'ruled', holds: 'marks', regionNames: LETTERS.slice(0, rows) }),
  cellOf: (symbol) => (symbol ? { region: LETTERS.indexOf(symbol) } : {}),
  read({ cells }, stars) {
    const left = cells.flat().filter((cell) => !cell).length;
    if (left > 0) throw new Refusal(`${counted(left, 'cell has', 'cells have')} no region yet.`);
    return readRegions(`${stars}:${cells.map((row) => row.join('')).join('/')}`);
  },
};
