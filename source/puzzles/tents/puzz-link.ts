import { Refusal } from '../../core/refusal.ts';
import { everyCell } from '../../engine/grid.ts';
import { type PuzzLink, writeNumbers } from '../kit/files/pzpr.ts';
import { type Clues, LARGEST } from './text.ts';

/** Up to h, a character is a tree and so many empty cells. From i, it is one empty cell and so many more. */
const STRETCHES = /[T.]\.{0,17}/g;
const NO_TREE = 18;

function treesOf(token: string): number[] {
  const code = Number.parseInt(token, 36);
  return [Number(code < NO_TREE), ...Array(code % NO_TREE).fill(0)];
}

export const puzzLink: PuzzLink<Clues> = {
  types: ['tents'],
  sides: [2, LARGEST],
  read(data, grid) {
    const { rows, columns } = grid;
    const counts = data.numbers(columns + rows, LARGEST, 0);
    if (counts.includes(-1)) throw new Refusal('A row or a column has no count, and here every line needs one.');
    const trees = data.values(rows * columns, /[\da-z]/, treesOf);
    return {
      ...grid,
      trees: new Set(everyCell(grid).filter((cell) => trees[cell])),
      counts: [...counts.slice(columns), ...counts.slice(0, columns)],
    };
  },
  write(clues) {
    const { rows, counts, trees } = clues;
    const cells = everyCell(clues)
      .map((cell) => (trees.has(cell) ? 'T' : '.'))
      .join('');
    return (
      writeNumbers([...counts.slice(rows), ...counts.slice(0, rows)], 0) +
      cells.replace(STRETCHES, (stretch) => (stretch.length - 1 + (stretch[0] === 'T' ? 0 : NO_TREE)).toString(36))
    );
  },
};
