import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { cellName, columnOf, rowOf } from '../../logic/cells.ts';
import type { LatinClues, Sign } from '../../logic/latin/square.ts';
import type { Found, Grid } from '../../logic/puzzle.ts';

const [SMALLEST, LARGEST] = [3, 9];
/** In the order that Tatham's ids list them. */
export const DIRECTIONS = ['U', 'R', 'D', 'L'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** A size and then a cell, a seed, nothing or a list, but not a title such as "1: my puzzles". */
const ID_START = /^"?\d+[a-z]*(#\d|\s*:\s*(\d[URDL]*\s*[,;]|$|([^,]*,){8}))/i;
const RUN_OF_CELLS = /(\d[URDL]*\s*,\s*){6}/i;

export function greaterOf(size: number, givens: Uint8Array, signs: readonly Sign[]): LatinClues {
  return { rows: size, columns: size, boxed: false, givens, signs };
}

export function neighborOf(grid: Grid, cell: number, direction: Direction): number | undefined {
  if (direction === 'U') return cell >= grid.columns ? cell - grid.columns : undefined;
  if (direction === 'D') return rowOf(grid, cell) < grid.rows - 1 ? cell + grid.columns : undefined;
  if (direction === 'L') return columnOf(grid, cell) > 0 ? cell - 1 : undefined;
  return columnOf(grid, cell) < grid.columns - 1 ? cell + 1 : undefined;
}

export function writeGreater(clues: LatinClues): string {
  const cells = Array.from(clues.givens, String);
  for (const direction of DIRECTIONS) {
    for (const { greater, lesser } of clues.signs) {
      if (lesser === neighborOf(clues, greater, direction)) cells[greater] += direction;
    }
  }
  return `${clues.rows}:${cells.join(',')},`;
}

function readHeading(text: string): { size: number; body: string } {
  const [, digits, variant = '', mark, body = ''] = /^(\d+)([A-Z]*)([:#])(.*)$/.exec(text) ?? [];
  if (!digits) throw new Refusal('A Greater Than puzzle starts with its size and a colon, as in "4:0R,0,2D,...".');
  if (mark === '#')
    throw new Refusal(`That is a seed for Unequal, not a puzzle. Use its game ID, which starts "${Number(digits)}:".`);
  if (variant.startsWith('A'))
    throw new Refusal('That is an Adjacent puzzle. Only those with greater-than signs are played here.');
  const size = Number(digits);
  if (size < SMALLEST || size > LARGEST) {
    throw new Refusal(
      `The size ${quoted(digits)} is out of range. It can be from ${SMALLEST} to ${LARGEST}.`,
      'out-of-range',
    );
  }
  return { size, body };
}

export function readGreater(text: string): LatinClues {
  const { size, body } = readHeading(text.normalize('NFKC').replace(/[\s"]/g, '').toUpperCase());
  const cells = body.replace(/,+$/, '').split(',');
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

/** A line is meant as a puzzle if it starts like an id or has a run of cells. One that is all cells goes on from the last. */
export function* findGreaters(lines: readonly string[]): Iterable<Found> {
  let found: Found | undefined;
  for (const [index, text] of lines.entries()) {
    if (text === '' || /^(#|\/\/)/.test(text)) continue;
    const isCells = /^(\d[URDL]*\s*(,\s*|$))+$/i.test(text);
    if (found && isCells && /[,:]$/.test(found.text) && !isWhole(found.text)) {
      found.text += text;
      continue;
    }
    if (found) yield found;
    found = ID_START.test(text) || RUN_OF_CELLS.test(text) ? { line: index + 1, text } : undefined;
  }
  if (found) yield found;
}

function isWhole(text: string): boolean {
  return text.split(',').length > Number.parseInt(text, 10) ** 2;
}
