import { quoted } from '../../core/text.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { idsOnLine } from '../kit/files/ids.ts';
import type { Finder } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { type Clues, HIGHEST, LARGEST, readClues } from './text.ts';

const SMALLEST = 3;
const CELL = /^\d\d?$/;
/** An id, but not a title such as "8x8: by a friend", which has a space after its colon. */
const ID = /\b\d+[x×]\d+(?:d[a-z])?[:#][^\s",;]+/gi;

export const reader: GridReader<Clues> = {
  cell: CELL,
  sides: [SMALLEST, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    CELL.test(cell) && Number(cell) >= 1 && Number(cell) <= HIGHEST
      ? undefined
      : `Row ${row + 1} has ${quoted(cell)}. Every cell takes a number from 1 to ${HIGHEST}.`,
  read: (cells) => ({ rows: cells.length, columns: cells[0]?.length ?? 0, numbers: cells.flat().map(Number) }),
  onOneLine: idsOnLine(ID, readClues),
};

export const finder: Finder<Clues> = {
  tatham: 'singles',
  puzzLink,
  advice: 'Give an id of Singles such as 3x3:112231323, or rows of numbers.',
  inLines: (lines) => gridsIn(lines, reader),
};
