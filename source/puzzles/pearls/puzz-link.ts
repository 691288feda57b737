import { type PuzzLink, writePacked } from '../kit/files/pzpr.ts';
import { BLACK, type Clues, LARGEST, WHITE } from './text.ts';

const PEARLS = [0, WHITE, BLACK];

export const puzzLink: PuzzLink<Clues> = {
  types: ['mashu', 'masyu', 'pearl'],
  sides: [2, LARGEST],
  read: (data, grid) => ({
    ...grid,
    pearls: data.packed(grid.rows * grid.columns, 3, 3).map((code) => PEARLS[code] as number),
  }),
  write: ({ pearls }) =>
    writePacked(
      pearls.map((pearl) => PEARLS.indexOf(pearl)),
      3,
      3,
    ),
};
