import { spaceOf } from '../../engine/space.ts';
import { type Cells, type Drawing, pairsAt } from '../kit/files/drawing.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { idsOnLine } from '../kit/files/ids.ts';
import { numberGridReader } from '../kit/files/numbers.ts';
import type { Finder } from '../kit/puzzle.ts';
import { type Clues, checked, LARGEST, readClues } from './text.ts';

/** An id, but not a title such as "7x7: by a friend", which has a space after its colon. The walls run to the end of the line. */
const ID = /\b\d+[x×]\d+:[^\s",;]+(?:\s*(?:;|,\s*r\d)[^"#]*)?/gi;

export function withWalls(drawing: Drawing, read: (cells: Cells) => Clues): Clues {
  const clues = read(drawing.cells);
  const walls = pairsAt(drawing, /[┃▓#|]/, /[━▓#-]/).map((pair) => spaceOf(clues).between(...pair));
  return { ...clues, walls: walls.sort((one, other) => one - other) };
}

export const reader: GridReader<Clues> = {
  ...numberGridReader(4, LARGEST, (grid) => checked({ ...grid, walls: [] }), idsOnLine(ID, readClues)),
  onScreen: withWalls,
};

export const finder: Finder<Clues> = {
  advice: 'Give a trail such as 5x5:1k2k3;r1c1|r1c2, or rows of numbers with a dot for each cell that has none.',
  inLines: (lines) => gridsIn(lines, reader),
};
