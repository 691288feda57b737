// Each column and then each row has room for the most runs that it could hold, and lists them from the grid outward.
import { chunks, range } from '../../core/lists.ts';
import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import { type Clues, LONGEST_SIDE, type Runs } from './clues.ts';

const roomIn = (length: number): number => Math.ceil(length / 2);

function padded(lines: readonly Runs[], length: number): number[] {
  return lines.flatMap((runs) => range(roomIn(length)).map((place) => runs.at(-1 - place) ?? 0));
}

export const puzzLink: PuzzLink<Clues> = {
  types: ['nonogram'],
  sides: [1, LONGEST_SIDE],
  read(data, grid) {
    const { rows, columns } = grid;
    const above = columns * roomIn(rows);
    const numbers = data.numbers(above + rows * roomIn(columns), LONGEST_SIDE, 0);
    const lines = [...chunks(numbers.slice(above), roomIn(columns)), ...chunks(numbers.slice(0, above), roomIn(rows))];
    return { ...grid, runs: lines.map((line) => line.filter((run) => run > 0).reverse()) };
  },
  write: ({ rows, columns, runs, givens }) =>
    givens ? undefined : writeNumbers([...padded(runs.slice(rows), rows), ...padded(runs.slice(0, rows), columns)]),
};
