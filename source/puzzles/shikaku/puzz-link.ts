import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import { type Clues, HIGHEST, LARGEST } from './text.ts';

export const puzzLink: PuzzLink<Clues> = {
  types: ['shikaku'],
  sides: [2, LARGEST],
  read: (data, grid) => ({ ...grid, numbers: data.numbers(grid.rows * grid.columns, HIGHEST) }),
  write: ({ numbers }) => writeNumbers(numbers),
};
