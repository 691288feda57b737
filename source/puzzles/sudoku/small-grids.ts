// Finding 6×6 and 4×4 puzzles. A reader for all sizes at once could take a 9×9 that has lost rows for something smaller.
import { attempt, Refusal } from '../../core/refusal.ts';
import type { Cells } from '../kit/files/drawing.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import type { LatinClues } from '../latin/square.ts';
import { SIZES, sudokuOf } from './text.ts';

/** A given tells a 4×4 from a row of dots. The finder takes a 6×6 for a long line anyway. */
export function isSmallestOnALine(text: string): boolean {
  return /^[.0-4x]{16}$/i.test(text) && /[1-4]/.test(text);
}

/** Takes any cells, faulty or not, but for an empty grid: scraps of some other drawing can look like a small one. */
function anyGivenIn(grid: Cells): LatinClues {
  if (!grid.flat().some((cell) => /[1-9]/.test(cell))) throw new Refusal('The grid is empty.');
  return sudokuOf(new Uint8Array(grid.length ** 2));
}

/** The reader for the largest size of which a file has a puzzle. */
export function fittedTo(lines: readonly string[], usual: GridReader<LatinClues>): GridReader<LatinClues> {
  const readerOf = (size: number): GridReader<LatinClues> => ({ ...usual, sides: [size, size] });
  const size = SIZES.find((size) => {
    const lenient = { ...readerOf(size), faultIn: () => undefined, read: anyGivenIn };
    for (const { read } of gridsIn(lines, lenient)) if (attempt(read).value?.rows === size) return true;
    return false;
  });
  return size ? readerOf(size) : usual;
}
