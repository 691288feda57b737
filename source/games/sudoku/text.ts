import { attempt, Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { counted } from '../../core/words.ts';
import type { LatinClues } from '../../logic/latin/square.ts';
import type { Found } from '../../logic/puzzle.ts';

const SIZE = 9;
const CELLS = SIZE * SIZE;
/** A line with this many cells is meant as a whole puzzle, not as a row. */
const LONG_LINE = 30;

const NOT_A_CELL = /[^\d._*x]/giu;
const SEPARATORS = /[\s|+,;/"'[\]\u2500-\u257f]/g;
const RULE = /^[-=+|*\s\u2500-\u257f]*[-=\u2500-\u257f][-=+|*\s\u2500-\u257f]*$/;
const COMMENT = /^(#|\/\/)/;
const TATHAM_ID = /^(\d+x\d+[a-z]*|\d+j[a-z]*)([:#])(\S+)$/i;

export function sudokuOf(givens: Uint8Array): LatinClues {
  return { rows: SIZE, columns: SIZE, boxed: true, givens, signs: [] };
}

export function writeSudoku({ givens }: LatinClues): string {
  return givens.join('').replaceAll('0', '.');
}

function strays(cells: string): string[] {
  return cells.match(NOT_A_CELL) ?? [];
}

/** Tatham's ids write a run of blanks as a letter: a for one, b for two. */
function cellsOfId(parameters: string, mark: string, description: string): string {
  if (mark === '#') throw new Refusal('That is a seed for Solo, not a puzzle. Use its game ID, which starts "3x3:".');
  if (!/^3x3(d[a-z])?$/i.test(parameters)) {
    throw new Refusal(`${quoted(parameters)} is another kind of Sudoku. Only the classic one, "3x3:", is played here.`);
  }
  return description
    .toLowerCase()
    .replaceAll('_', '')
    .replace(/[a-z]/g, (run) => '.'.repeat(run.charCodeAt(0) - 96));
}

/** A row copied from a spreadsheet has tabs between its cells, and nothing in a blank one. */
export function tabsAsCommas(line: string): string {
  const fields = line.split('\t');
  return fields.length === SIZE && fields.every((field) => field.trim().length <= 1) ? fields.join(',') : line;
}

/** The cells on a line, without whatever else is there: separators, or an id, a solution and a rating. */
function cellsOn(written: string): string {
  const line = written.normalize('NFKC').trim();
  const [, parameters, mark = '', description = ''] = TATHAM_ID.exec(line) ?? [];
  if (parameters) return cellsOfId(parameters, mark, description);
  const field = line
    .split(/[\s,;:"'=&]+/)
    .map((one) => (/\d/.test(one) && !/[|+]/.test(one) ? one.replaceAll('-', '.') : one))
    .find((one) => one.length >= LONG_LINE && strays(one).length < one.length / 4);
  if (field) return field.replace(SEPARATORS, '');
  // A spreadsheet leaves a blank cell empty.
  const fields = line.split(/[,;]/);
  const cells = fields.length === SIZE ? fields.map((one) => one.replace(SEPARATORS, '') || '.').join('') : line;
  return cells.replace(/[-=]{3,}/g, '').replace(SEPARATORS, '');
}

export function readSudoku(text: string): LatinClues {
  const rows = text
    .split('\n')
    .filter((line) => !RULE.test(line))
    .map(cellsOn)
    .filter(Boolean);
  const cells = rows.join('');
  const [stray] = strays(cells);
  if (stray) throw new Refusal(`${quoted(stray)} cannot be in a Sudoku. Use 1 to 9, and "." or 0 for a blank.`);
  const uneven = rows.length > 1 ? rows.findIndex((row) => row.length !== SIZE) : -1;
  if (uneven >= 0) {
    throw new Refusal(
      `Row ${uneven + 1} of the grid has ${counted(rows[uneven]?.length ?? 0, 'cell')}, and needs ${SIZE}.`,
    );
  }
  if (rows.length > 1 && rows.length !== SIZE)
    throw new Refusal(`The grid has ${rows.length} rows, and needs ${SIZE}.`);
  if (cells.length !== CELLS) {
    throw new Refusal(`A Sudoku has ${CELLS} cells, and this has ${cells.length}. Write "." or 0 for each blank.`);
  }
  return sudokuOf(Uint8Array.from(cells, (cell) => Number(cell) || 0));
}

/** A line that is nearly a row or a puzzle counts as one, so that a slip is reported and not passed over. */
function partOn(line: string): 'puzzle' | 'row' | 'gap' | 'words' {
  if (line === '' || RULE.test(line) || COMMENT.test(line)) return 'gap';
  if (TATHAM_ID.test(line)) return 'puzzle';
  const cells = cellsOn(line);
  const wrong = strays(cells).length;
  if (cells.length - wrong >= LONG_LINE && (cells.length === CELLS || wrong < cells.length / 4)) return 'puzzle';
  if (cells === '') return 'gap';
  return wrong <= 1 && cells.length > SIZE - 3 ? 'row' : 'words';
}

function* gridsIn(lines: readonly string[]): Iterable<Found> {
  let rows: string[] = [];
  let first = 0;
  for (const [index, text] of lines.entries()) {
    const part = partOn(text);
    if (part === 'row' && rows.push(text) === 1) first = index + 1;
    if (rows.length === SIZE || (rows.length > 0 && (part === 'puzzle' || part === 'words'))) {
      yield { line: first, text: rows.join('\n') };
      rows = [];
    }
    if (part === 'puzzle') yield { line: index + 1, text };
  }
  if (rows.length > 0) yield { line: first, text: rows.join('\n') };
}

function isAnswerTo(puzzle: Found, next: Found): boolean {
  const [asked, answer] = [puzzle, next].map(({ text }) => attempt(() => readSudoku(text)).value?.givens);
  if (!asked?.includes(0) || !answer || answer.includes(0)) return false;
  return asked.every((digit, cell) => digit === 0 || digit === answer[cell]);
}

/** Programs such as qqwing may print a puzzle's solution after it. That is not a second puzzle. */
export function* findSudokus(lines: readonly string[]): Iterable<Found> {
  let previous: Found | undefined;
  for (const found of gridsIn(lines)) {
    if (!previous || !isAnswerTo(previous, found)) yield found;
    previous = found;
  }
}
