import { quoted } from '../../core/text.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { isComment } from '../kit/files/lines.ts';
import type { Finder } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { BLANK, type Clues, LARGEST, readClues } from './text.ts';

const SMALLEST = 3;
const CELL = /^[0-4._·-]?$/;
/** An id, but not a title such as "7x7: by a friend", which has a space after its colon, and no grid type. */
const ID = /\b\d+[x×]\d+(?:t\d+(?:d[a-z])?\s*[:#]\s*|(?:d[a-z])?:)[^\s",;]*/gi;

export const reader: GridReader<Clues> = {
  cell: CELL,
  sides: [SMALLEST, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    CELL.test(cell) ? undefined : `Row ${row + 1} has ${quoted(cell)}. Write 0 to 4, or a dot for no number.`,
  read: (cells) => ({
    rows: cells.length,
    columns: cells[0]?.length ?? 0,
    numbers: cells.flat().map((cell) => (/\d/.test(cell) ? Number(cell) : BLANK)),
  }),
  onOneLine: (text, line) =>
    (isComment(text.trim()) ? [] : (text.match(ID) ?? []))
      .filter((id) => !/^\d+.\d+:$/.test(id))
      .map((id) => ({ line, read: () => readClues(id) })),
};

export const finder: Finder<Clues> = {
  tatham: 'loopy',
  puzzLink,
  advice: 'Give a Loopy id such as 5x5t0:a32b1…, or rows of numbers with a dot for each cell that has none.',
  inLines: (lines) => gridsIn(lines, reader),
};
