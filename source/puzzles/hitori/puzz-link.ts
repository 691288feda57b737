import { Refusal } from '../../core/refusal.ts';
import { checkRange } from '../../core/whole-number.ts';
import type { PuzzLink } from '../kit/files/pzpr.ts';
import { type Clues, HIGHEST, LARGEST } from './text.ts';

/** Base 36, after a minus for two digits. */
function numberOf(token: string): number {
  if (token === '.' || token === '%') throw new Refusal('A cell has no number, and here every cell needs one.');
  return checkRange(Number.parseInt(token.replace('-', ''), 36), 'A number in the address', 1, HIGHEST);
}

export const puzzLink: PuzzLink<Clues> = {
  types: ['hitori'],
  sides: [2, LARGEST],
  read: (data, grid) => ({
    ...grid,
    numbers: data.values(grid.rows * grid.columns, /[\da-z.%]|-[\da-z]{2}/, numberOf),
  }),
  write: ({ numbers }) => numbers.map((number) => (number < 36 ? '' : '-') + number.toString(36)).join(''),
};
