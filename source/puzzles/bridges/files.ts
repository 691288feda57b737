import { quoted } from '../../core/text.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { idsOnLine } from '../kit/files/ids.ts';
import type { Finder } from '../kit/puzzle.ts';
import type { Clues } from './chart.ts';
import { puzzLink } from './puzz-link.ts';
import { cluesOf, LARGEST, readClues } from './text.ts';

const SMALLEST = 3;
const CELL = /^[0-8._·-]?$/;
/** An id, but not a title such as "7x7: by a friend", which has a space after its colon, and no limit on bridges. */
const ID = /\b\d+[x×]\d+(?:(?:[iemd]\d+|L)+\s*[:#]\s*[^\s",;]*|:[^\s",;]+)/gi;

export const reader: GridReader<Clues> = {
  cell: CELL,
  sides: [SMALLEST, LARGEST],
  isSquare: false,
  ignoresMargins: true,
  faultIn: (cell, row) =>
    CELL.test(cell) ? undefined : `Row ${row + 1} has ${quoted(cell)}. Write 1 to 8, or a dot for water.`,
  read: (cells) =>
    cluesOf(
      { rows: cells.length, columns: cells[0]?.length ?? 0 },
      cells.flat().map((cell) => Number(cell) || 0),
    ),
  // In ASCII, an H is a double bridge.
  onScreen: ({ cells }, read) => read(cells.map((row) => row.map((cell) => cell.replace('H', '')))),
  onOneLine: idsOnLine(ID, readClues),
};

export const finder: Finder<Clues> = {
  tatham: 'bridges',
  puzzLink,
  advice: 'Give a Bridges id such as 7x7m2:4a5c3…, or rows of numbers with a dot for each cell of water.',
  inLines: (lines) => gridsIn(lines, reader),
};
