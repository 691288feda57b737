import { marginedGridsIn } from '../kit/files/grids.ts';
import { idOnLine } from '../kit/files/ids.ts';
import type { Finder } from '../kit/puzzle.ts';
import { CELL, readGrid } from './grid.ts';
import { puzzLink } from './puzz-link.ts';
import { type Clues, LARGEST, readClues } from './text.ts';

/** An id, but not a title such as "8x8: by a friend", which has a space after its colon, and no counts. */
const ID = /^\d+[x×]\d+[a-z]* ?[:#](?:\S|.*\d ?, ?\d)/i;

export const finder: Finder<Clues> = {
  tatham: 'tents',
  puzzLink,
  advice: 'Give a Tents id such as 6x6:bd_ga…,1,0,2,…, or rows of T and dots with the counts beside and above them.',
  inLines: (lines) =>
    marginedGridsIn(lines, {
      cell: CELL,
      sides: [3, LARGEST],
      isSquare: false,
      read: readGrid,
      onOneLine: idOnLine(ID, readClues),
    }),
};
