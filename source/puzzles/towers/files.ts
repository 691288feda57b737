import { marginedGridsIn } from '../kit/files/grids.ts';
import { idOnLine } from '../kit/files/ids.ts';
import type { Finder } from '../kit/puzzle.ts';
import { CELL, readGrid } from './grid.ts';
import { puzzLink } from './puzz-link.ts';
import { type Clues, readClues } from './text.ts';

/** A size and then a seed or at least three slashes, but not a title such as "1: from 3/4/2024". */
const ID_START = /^\d+[a-z]*(#\d| ?:( ?\d* ?\/){3})/i;

export const finder: Finder<Clues> = {
  tatham: 'towers',
  puzzLink,
  advice: 'Give a game ID of Towers, or the grid with its clues all round it and a dot for each blank.',
  inLines: (lines) =>
    marginedGridsIn(lines, {
      cell: CELL,
      sides: [3, 9],
      isSquare: true,
      read: readGrid,
      onOneLine: idOnLine(ID_START, readClues),
    }),
};
