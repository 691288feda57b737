import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { aDigit } from '../../core/words.ts';
import type { LatinClues } from '../latin/square.ts';

export const SIZE = 9;
export const BOX_SIZE = 3;
export const CELLS = SIZE * SIZE;
/** The usual one first. */
export const SIZES = [SIZE, 6, 4];
export const NOT_A_CELL = /[^-\d._*x·]/giu;

export function boxHeightOf(size: number): number {
  return Math.floor(Math.sqrt(size));
}

export function sudokuOf(givens: Uint8Array): LatinClues {
  const size = Math.sqrt(givens.length);
  return { rows: size, columns: size, givens };
}

export function writeSudoku({ givens }: LatinClues): string {
  return givens.reduce((text, digit) => text + (digit || '.'), '');
}

export function readSudoku(text: string): LatinClues {
  const cells = text.replace(/\s/g, '');
  const stray = cells.match(NOT_A_CELL)?.[0];
  if (stray) throw new Refusal(`${quoted(stray)} cannot be in a Sudoku. Use 1 to 9, and "." or 0 for a blank.`);
  const size = Math.sqrt(cells.length);
  if (!SIZES.includes(size)) {
    throw new Refusal(
      `A Sudoku has ${CELLS} cells, and this has ${cells.length}. Write "." or 0 for each blank. Small ones have 36 or 16.`,
    );
  }
  const large = [...cells].find((cell) => Number(cell) > size);
  if (large)
    throw new Refusal(
      `This has ${cells.length} cells, as a ${size}×${size} Sudoku does, so it cannot hold ${aDigit(Number(large))}.`,
    );
  return sudokuOf(Uint8Array.from(cells, (cell) => Number(cell) || 0));
}
