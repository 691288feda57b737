import { EMPTY, type PuzzLink, QUESTION, writeSmallNumbers } from '../kit/files/pzpr.ts';
import { type Clues, LARGEST, OPEN, WALL } from './text.ts';

export const puzzLink: PuzzLink<Clues> = {
  types: ['akari', 'lightup', 'bijutsukan'],
  sides: [2, LARGEST],
  read: (data, grid) => ({
    ...grid,
    cells: data
      .smallNumbers(grid.rows * grid.columns)
      .map((code) => (code === EMPTY ? OPEN : code === QUESTION ? WALL : code)),
  }),
  write: ({ cells }) =>
    writeSmallNumbers(cells.map((cell) => (cell === OPEN ? EMPTY : cell === WALL ? QUESTION : cell))),
};
