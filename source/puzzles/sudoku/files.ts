import { range } from '../../core/lists.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { cellName } from '../../engine/grid.ts';
import type { Cells } from '../kit/files/drawing.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { isComment, wordsOf } from '../kit/files/lines.ts';
import { elementsIn } from '../kit/files/xml.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import type { LatinClues } from '../latin/square.ts';
import { puzzLink } from './puzz-link.ts';
import { fittedTo, isSmallestOnALine } from './small-grids.ts';
import { CELLS, NOT_A_CELL, readSudoku, SIZE } from './text.ts';

/** A line with this many cells is meant as a whole puzzle, not as a row. */
const LONG_LINE = 30;
/** A digit, a blank, or a cell's candidates. */
const CELL = /^(?:1?2?3?4?5?6?7?8?9?|[-0._*x·?])$/i;
/** Forums point at a cell's candidates with a letter or a sign: "*1256", "24#", "a1256". */
const MARKED = /(?<=^|[\s|])(?:[*#@^%&a-z]{1,2}([1-9]{2,9})[*#@^%&a-z]{0,2}|([1-9]{2,9})[*#@^%&a-z]{1,2})(?=$|[\s|])/gi;
/** A bare size is Solo's too, but only with a description that no numbered grid or title has. */
const SOLO_ID = /^(\d+[xj][a-z\d]*|\d+(?:[a-z][a-z\d]*)?(?=#\d{3}|:(?=\w{17})\d*[a-z_]))([:#])(\S+)$/i;
/** Symmetry and difficulty say only how Solo dealt the puzzle. */
const CLASSIC = /^(3|3x3|2x3|2x2)(r\d*|md?\d*|a|d[tbiaeu])*$/i;

/** Solo writes a run of blanks as a letter: a for one, b for two. */
function readId(parameters: string, mark: string, description: string): LatinClues {
  if (mark === '#') throw new Refusal('That is a seed for Solo, not a puzzle. Use its game ID, which starts "3x3:".');
  if (parameters.length > 20 || !CLASSIC.test(parameters)) {
    throw new Refusal(
      `${quoted(parameters)} is another kind of Sudoku. Only the classic ones, "3x3:", "2x3:" and "2x2:", are played here.`,
    );
  }
  const runs = wordsOf(description).join('').toLowerCase().replaceAll('_', '');
  return readSudoku(runs.replace(/[a-z]/g, (run) => '.'.repeat(run.charCodeAt(0) - 96)));
}

/** A rule is made of dashes or underscores too, but has no digit. */
function isMostlyCells(text: string): boolean {
  if (text.length < LONG_LINE || !/\d|^\.+$/.test(text)) return false;
  const strays = text.length - text.replace(NOT_A_CELL, '').length;
  return text.length - strays >= LONG_LINE && (text.length === CELLS || strays < text.length / 4);
}

/** The puzzles on a line, without whatever else is there: separators, or an id and a rating. */
function puzzlesOn(line: string): string[] {
  if (line.length < LONG_LINE) return isSmallestOnALine(line) ? [line] : [];
  const fields = line.split(/[\s,;:"'=&<>]+/).filter((field) => !/[|+]/.test(field) && isMostlyCells(field));
  // Beside a whole puzzle, a much shorter field is its id.
  if (fields.some(({ length }) => length === CELLS)) return fields.filter(({ length }) => length > CELLS - SIZE);
  const words = wordsOf(fields[0] ?? line.replace(/[-=]{3,}/g, ' '));
  const cells = words.join('');
  const isRow = words.length === SIZE && words.every((word) => CELL.test(word));
  return !isRow && isMostlyCells(cells) ? [cells] : [];
}

/** Among blanks, several digits in a cell are more likely a slip, and a lone one could be a candidate too. */
function isPenciled(grid: Cells): boolean {
  const cells = grid.flat();
  return cells.every((cell) => /^[1-9]/.test(cell)) && cells.filter(({ length }) => length > 1).length > 1;
}

function faultIn(cell: string, row: number, column: number, grid: Cells): string | undefined {
  if (CELL.test(cell) && (cell.length <= 1 || isPenciled(grid))) return undefined;
  const advice = CELL.test(cell) ? 'Candidates are read only if every unsolved cell has them.' : 'A cell is one digit.';
  const name = cellName({ rows: SIZE, columns: SIZE }, row * SIZE + column);
  return `${name} holds ${quoted(cell)}. ${advice} Write "." or 0 for a blank.`;
}

function readGrid(grid: Cells): LatinClues {
  return readSudoku(grid.flatMap((row) => row.map((cell) => (/^\d$/.test(cell) ? cell : '.'))).join(''));
}

/** The candidates are penciled in. The other digits are ruled out, so that hints go on from there. */
function candidatesIn(grid: Cells): string {
  const size = grid.length;
  const moves = grid.flat().flatMap((written, cell) => {
    if (written.length <= 1) return [];
    const struck = range(size, 1).filter((digit) => !written.includes(String(digit)));
    const name = cellName({ rows: size, columns: size }, cell);
    return [`${name} note ${written}`, ...(struck.length > 0 ? [`${name} not ${struck.join('')}`] : [])];
  });
  return moves.join('; ');
}

const reader: GridReader<LatinClues> = {
  cell: CELL,
  sides: [SIZE, SIZE],
  isSquare: true,
  faultIn,
  read: readGrid,
  marksIn: candidatesIn,
  onOneLine(written, line) {
    const text = written.normalize('NFKC').trim();
    if (isComment(text)) return [];
    const [, parameters, mark = '', description = ''] = SOLO_ID.exec(text.replace(/^"/, '')) ?? [];
    if (parameters) return [{ line, read: () => readId(parameters, mark, description) }];
    return puzzlesOn(text).map((cells) => ({ line, read: () => readSudoku(cells) }));
  },
};

function unmarked(line: string): string {
  const bare = line.replace(MARKED, '$1$2');
  return bare !== line && wordsOf(bare).length >= SIZE ? bare : line;
}

function isAnswerTo(asked: Uint8Array | undefined, answer: Uint8Array | undefined): boolean {
  if (!asked?.includes(0) || !answer || answer.includes(0)) return false;
  return asked.every((digit, cell) => digit === 0 || digit === answer[cell]);
}

/** Programs such as qqwing may print a puzzle's solution after it. That is not a second puzzle. */
function* inLines(written: readonly string[]): Iterable<Found<LatinClues>> {
  const lines = written.map(unmarked);
  let previous: Uint8Array | undefined;
  for (const found of gridsIn(lines, fittedTo(lines, reader))) {
    const clues = attempt(found.read).value;
    if (!isAnswerTo(previous, clues?.givens)) yield clues ? { ...found, read: () => clues } : found;
    previous = clues?.givens;
  }
}

export const finder: Finder<LatinClues> = {
  tatham: 'solo',
  puzzLink,
  advice: 'Give 81 cells on a line, or nine rows of nine, with "." or 0 for a blank. A 6×6 or a 4×4 is given likewise.',
  inLines,
  inDocument: (text) =>
    /^\s*</.test(text) && text.includes('<opensudoku')
      ? elementsIn(text, 'game', ({ attributes: { data = '' } }) => readSudoku(data))
      : undefined,
};
