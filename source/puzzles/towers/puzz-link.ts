import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import { type Clues, SIDES } from './text.ts';

export const puzzLink: PuzzLink<Clues> = {
  types: ['skyscrapers', 'skyscraper', 'building'],
  sides: [3, 9],
  isSquare: true,
  read: (data, grid) => ({
    ...grid,
    seen: data.numbers(SIDES.length * grid.rows, grid.rows),
    givens: new Uint8Array(grid.rows * grid.columns),
  }),
  write: ({ seen, givens }) => (givens.some(Boolean) ? undefined : writeNumbers(seen)),
};
