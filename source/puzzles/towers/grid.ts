// Skyscrapers as a grid with its clues all round it.
import { itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import type { Cells } from '../kit/files/drawing.ts';
import { writeRuns } from '../kit/runs.ts';
import { type Clues, readClues } from './text.ts';

export const CELL = /^[\d._·-]?$/;

/** Every place is written out, but for the corners. Otherwise a clue could be taken for a height, or for another line's. */
export function readGrid(written: Cells): Clues {
  const stray = written.flat().find((cell) => !CELL.test(cell));
  if (stray) throw new Refusal(`${quoted(stray)} cannot be in the grid. Write a digit, or a dot for none.`);
  const numbers = written.map((row) => row.map((cell) => Number(cell) || 0));
  const rows = numbers.slice(1, -1);
  const size = rows.length;
  const ends = [itemAt(numbers, 0), itemAt(numbers, -1)].map((row) =>
    row.length === size + 2 && !row[0] && !row.at(-1) ? row.slice(1, -1) : row,
  );
  const seen = [...ends.flat(), ...rows.map((row) => row[0]), ...rows.map((row) => row.at(-1))];
  if (
    ends.some(({ length }) => length !== size) ||
    rows.some(({ length }) => length !== size + 2) ||
    !seen.some(Boolean)
  )
    throw new Refusal('The grid must be square, with a clue or a dot at both ends of every row and column.');
  const heights = rows.flatMap((row) => row.slice(1, -1));
  return readClues(`${size}:${seen.map((clue) => clue || '').join('/')},${writeRuns(heights)}`);
}
