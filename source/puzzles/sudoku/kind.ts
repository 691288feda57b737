import { DIGIT_MARKS } from '../kit/marks.ts';
import type { Kind } from '../kit/puzzle.ts';
import { type Square, squareOf } from '../latin/houses.ts';
import { latinModel } from '../latin/model.ts';
import type { LatinClues } from '../latin/square.ts';
import { boxHeightOf, readSudoku, SIZE, writeSudoku } from './text.ts';

export function sudokuSquare(size = SIZE): Square {
  return squareOf(size, boxHeightOf(size));
}

export const kind: Kind<LatinClues> = {
  name: 'sudoku',
  levels: [
    { name: 'easy', summary: 'singles' },
    { name: 'normal', summary: 'locked candidates and pairs' },
    { name: 'hard', summary: 'triples, quads, fish and wings' },
    { name: 'expert', summary: 'chains' },
  ],
  options: [{ name: 'size', label: 'Size', help: 'cells on a side', choices: ['9', '6', '4'], isUnasked: true }],
  lacks: (level, { size }) => (size === '4' && level !== 'easy' ? 'singles solve every 4×4' : undefined),
  optionsOf: ({ rows }) => ({ size: String(rows) }),
  marks: DIGIT_MARKS,
  goal: ({ rows }) => `Put 1 to ${rows} once in each row, column and box.`,
  read: readSudoku,
  write: writeSudoku,
  finder: async () => (await import('./files.ts')).finder,
  model: ({ rows, givens }) => latinModel(sudokuSquare(rows), { givens }),
  boxes: ({ rows }) => sudokuSquare(rows).boxes,
};
