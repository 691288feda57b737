// Finding 6×6 and 4×4 puzzles. A reader for all sizes at once could take a 9×9 that has lost rows for something smaller.
import { attempt } from '../../core/refusal.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import type { LatinClues } from '../latin/square.ts';
import { SIZES, sudokuOf } from './text.ts';

/** A 4×4 has at least four givens, which tells it from a rule. The finder takes a 6×6 for a long line anyway. */
export function isSmallestOnALine(text: string): boolean {
  return /^[.0-4x]{16}$/i.test(text) && text.replace(/[^1-4]/g, '').length >= 4;
}

/** The reader for the largest size of which a file has a puzzle, faulty or not. */
export function fittedTo(lines: readonly string[], usual: GridReader<LatinClues>): GridReader<LatinClues> {
  const readerOf = (size: number): GridReader<LatinClues> => ({ ...usual, sides: [size, size] });
  const size = SIZES.find((size) => {
    const lenient = { ...readerOf(size), faultIn: () => undefined, read: () => sudokuOf(new Uint8Array(size * size)) };
    for (const { read } of gridsIn(lines, lenient)) if (attempt(read).value?.rows === size) return true;
    return false;
  });
  return size ? readerOf(size) : usual;
}
