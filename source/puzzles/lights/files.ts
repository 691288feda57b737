import { quoted } from '../../core/text.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { idOnLine } from '../kit/files/ids.ts';
import { unreadableScreen } from '../kit/files/screens.ts';
import type { Finder } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { type Clues, checked, LARGEST, OPEN, readClues, WALL } from './text.ts';

const SMALLEST = 3;
const BARE_WALL = /^[#xXB█■]$/;
const CELL = /^[0-4#xXB█■._·-]?$/;
/** An id, but not a title such as "7x7: by a friend", which has a space after its colon. */
const ID = /^\d+[x×]\d+[a-z\d]*[:#]\S/i;

export const reader: GridReader<Clues> = {
  cell: CELL,
  sides: [SMALLEST, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    CELL.test(cell)
      ? undefined
      : `Row ${row + 1} has ${quoted(cell)}. Write 0 to 4 or # for a wall, and a dot for an open cell.`,
  read: (cells) =>
    checked({
      rows: cells.length,
      columns: cells[0]?.length ?? 0,
      cells: cells.flat().map((cell) => (/\d/.test(cell) ? Number(cell) : BARE_WALL.test(cell) ? WALL : OPEN)),
    }),
  // On screen a wall without a number is only a color, which copied text has lost.
  onScreen: () => unreadableScreen(),
  onOneLine: idOnLine(ID, readClues),
};

export const finder: Finder<Clues> = {
  tatham: 'lightup',
  puzzLink,
  advice:
    'Give a Light Up id such as 7x7:b0m2aB…, or rows with 0 to 4 or # for each wall and a dot for each open cell.',
  inLines: (lines) => gridsIn(lines, reader),
};
