import { quoted } from '../../core/text.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { idsOnLine } from '../kit/files/ids.ts';
import { unreadableScreen } from '../kit/files/screens.ts';
import type { Finder } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { BLACK, type Clues, LARGEST, readClues, WHITE } from './text.ts';

const SMALLEST = 3;
const CELL = /^(?:[BW●○._·-]|[⚫⚪⬜]\p{M}?)?$/iu;
/** An id, but not a title such as "7x7: by a friend", which has a space after its colon. */
const ID = /\b\d+[x×]\d+(?:d[a-z])?n?[:#][^\s",;]+/gi;

export const reader: GridReader<Clues> = {
  cell: CELL,
  sides: [SMALLEST, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    CELL.test(cell) ? undefined : `Row ${row + 1} has ${quoted(cell)}. Write B or W, or a dot for no pearl.`,
  read: (cells) => ({
    rows: cells.length,
    columns: cells[0]?.length ?? 0,
    pearls: cells.flat().map((cell) => (/[B●⚫]/i.test(cell) ? BLACK : /[W○⚪]/i.test(cell) ? WHITE : 0)),
  }),
  onScreen: ({ cells, text }, read) =>
    /[●○▟▞]/.test(text)
      ? unreadableScreen('could be read in two ways, as its background tells which pearls are black')
      : read(cells),
  onOneLine: idsOnLine(ID, readClues),
};

export const finder: Finder<Clues> = {
  tatham: 'pearl',
  puzzLink,
  advice: 'Give a Pearl id such as 6x6:kWaB…, or rows of B and W with a dot for each cell that has no pearl.',
  inLines: (lines) => gridsIn(lines, reader),
};
