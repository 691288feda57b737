import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import type { Clues } from './chart.ts';
import { cluesOf, LARGEST } from './text.ts';

export const puzzLink: PuzzLink<Clues> = {
  types: ['hashi', 'hashikake', 'bridges'],
  sides: [2, LARGEST],
  read: (data, grid) => cluesOf(grid, data.numbers(grid.rows * grid.columns, 8)),
  write: ({ numbers }) => writeNumbers(numbers),
};
