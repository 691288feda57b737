import { sum } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { cellName, columnOf, rowOf } from '../../engine/grid.ts';
import type { Grid } from '../kit/puzzle.ts';
import type { LatinClues } from '../latin/square.ts';

/** Two neighboring cells, of which the first holds the larger digit. */
export interface Sign {
  greater: number;
  lesser: number;
}

export interface GreaterClues extends LatinClues {
  signs: readonly Sign[];
}

const [SMALLEST, LARGEST] = [3, 9];
/** In the order that Tatham's ids list them. */
export const DIRECTIONS = ['U', 'R', 'D', 'L'] as const;
type Direction = (typeof DIRECTIONS)[number];

export function greaterOf(size: number, givens: Uint8Array, signs: readonly Sign[]): GreaterClues {
  return { rows: size, columns: size, givens, signs };
}

export function neighborOf(grid: Grid, cell: number, direction: Direction): number | undefined {
  if (direction === 'U') return cell >= grid.columns ? cell - grid.columns : undefined;
  if (direction === 'D') return rowOf(grid, cell) < grid.rows - 1 ? cell + grid.columns : undefined;
  if (direction === 'L') return columnOf(grid, cell) > 0 ? cell - 1 : undefined;
  return columnOf(grid, cell) < grid.columns - 1 ? cell + 1 : undefined;
}

export function writeGreater(clues: GreaterClues): string {
  const cells = Array.from(clues.givens, String);
  for (const direction of DIRECTIONS) {
    for (const { greater, lesser } of clues.signs) {
      if (lesser === neighborOf(clues, greater, direction)) cells[greater] += direction;
    }
  }
  return `${clues.rows}:${cells.join(',')},`;
}

function readHeading(text: string): { size: number; body: string } {
  const [, digits, variant = '', mark, body = ''] = /^(\d+)([A-Z]*)([:#])(.*)$/i.exec(text) ?? [];
  if (!digits) throw new Refusal('A Greater Than puzzle starts with its size and a colon, as in "4:0R,0,2D,...".');
  if (mark === '#')
    throw new Refusal(`That is a seed for Unequal, not a puzzle. Use its game ID, which starts "${Number(digits)}:".`);
  if (/^a/i.test(variant))
    throw new Refusal('That is an Adjacent puzzle. Only those with greater-than signs are played here.', 'not-allowed');
  const size = Number(digits);
  if (size < SMALLEST || size > LARGEST) {
    throw new Refusal(
      `The size ${quoted(digits)} is out of range. It can be from ${SMALLEST} to ${LARGEST}.`,
      'out-of-range',
    );
  }
  return { size, body };
}

/** Small letters before a cell stand for blank cells without signs: a for one, b for two. */
export function cellsIn(body: string): string[] {
  const fields = body.replace(/\s/g, '').split(',');
  return fields.slice(0, fields.findLastIndex(Boolean) + 1).flatMap((field) => {
    const skips = /^[a-z]{1,4}(?=\d)/.exec(field)?.[0] ?? '';
    const blanks = sum(Array.from(skips, (letter) => letter.charCodeAt(0) - 96));
    return [...new Array<string>(blanks).fill('0'), field.slice(skips.length).toUpperCase()];
  });
}

export function readGreater(text: string): GreaterClues {
  const { size, body } = readHeading(text.replace(/\s/g, ''));
  const cells = cellsIn(body);
  if (cells.length !== size * size) {
    throw new Refusal(
      `A puzzle of size ${size} has ${size * size} cells between commas, and this has ${cells.length}.`,
    );
  }
  const signs: Sign[] = [];
  const clues = greaterOf(size, new Uint8Array(cells.length), signs);
  for (const [cell, written] of cells.entries()) {
    const subject = `${cellName(clues, cell)} is ${quoted(written)}`;
    const [, digit, letters = ''] = /^(\d)([URDL]*)$/.exec(written) ?? [];
    if (!digit || Number(digit) > size) {
      throw new Refusal(`${subject}. A cell is a digit from 0 to ${size}, then any of U, D, L and R.`);
    }
    clues.givens[cell] = Number(digit);
    for (const direction of DIRECTIONS.filter((letter) => letters.includes(letter))) {
      const lesser = neighborOf(clues, cell, direction);
      if (lesser === undefined) throw new Refusal(`${subject}, but its ${direction} points off the grid.`);
      signs.push({ greater: cell, lesser });
    }
  }
  return clues;
}
