import { EMPTY, type PuzzLink, writeSmallNumbers } from '../kit/files/pzpr.ts';
import { BLANK, type Clues, LARGEST } from './text.ts';

export const puzzLink: PuzzLink<Clues> = {
  types: ['slither', 'slitherlink'],
  sides: [2, LARGEST],
  // A question mark allows any number, as a blank does.
  read: (data, grid) => ({
    ...grid,
    numbers: data.smallNumbers(grid.rows * grid.columns).map((number) => (number < 0 ? BLANK : number)),
  }),
  write: ({ numbers }) => writeSmallNumbers(numbers.map((number) => (number === BLANK ? EMPTY : number))),
};
