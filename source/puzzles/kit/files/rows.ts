import { dsvFormat } from 'd3-dsv';
import { isComment, respelled, unquoted, wordsOf } from './lines.ts';

/** What a kind of puzzle's grid is like. */
export interface Shape {
  /** One whole cell, which may be several characters. If it matches nothing at all, a table may leave cells empty. */
  cell: RegExp;
  /** The fewest and the most cells along a side. */
  sides: readonly [fewest: number, most: number];
  isSquare: boolean;
  /** Whether some cells could be a puzzle at all. It decides between two ways to read a text. */
  accepts?(cells: readonly (readonly string[])[]): boolean;
}

/** A `rule` is drawn across a grid, a `gap` is a blank line or a comment, and `words` are anything else. */
export type Part = string[] | 'rule' | 'gap' | 'words';

const FRAME = /^[-=+|*.:'`~\s\u2500-\u257f]*$/;
const STROKE = /[-=\u2500\u2501\u2504\u2505\u2508\u2509\u2550]/;
const BAR = /[|¦\u2500-\u257f]/;
const CHARACTER = /\P{M}\p{M}*/gu;
const LABEL = /^(?:(?:r|c|row|col|column) ?)?(\d\d?|[a-z])[.:)]?$/i;
/** The start of a grid that is copied from a program: "board = [". */
const ASSIGNMENT = /^[\w [\]]{1,40}= ?(?=[[{(])/;
const TABLES = ['\t', ';', ','].map((delimiter) => ({ delimiter, format: dsvFormat(delimiter) }));

/** 3 for "3", "3:", "r3", "Row 3" and "C". */
function labelNumber(text: string): number | undefined {
  const label = LABEL.exec(text)?.[1];
  if (label === undefined) return undefined;
  return /\d/.test(label) ? Number(label) : label.toLowerCase().charCodeAt(0) - 96;
}

/** Whether labels count up from the start. They may begin again for another grid, and may leave out the letter I. */
export function areLabels(texts: readonly string[]): boolean {
  const labels = texts.filter(Boolean);
  let last = -1;
  for (const text of labels) {
    const number = labelNumber(text);
    const follows = number === last + 1 || (last === 8 && /^j/i.test(text));
    if (number === undefined || !(follows || (number <= 1 && (last < 0 || last > 2)))) return false;
    last = number;
  }
  return last > 2;
}

/** Words, as opposed to a label or a slip of the finger. */
export function isNote(text: string): boolean {
  return text.length > 2 && /\p{L}{3}/u.test(text) && labelNumber(text) === undefined;
}

/** The cells that a rule would be, if its strokes stood for blanks. */
export function ruleAsCells(line: string, shape: Shape): string[] | undefined {
  const cells = line.includes('+') ? [] : cellsOf(unquoted(respelled(line)), shape);
  return cells.length >= shape.sides[0] && cells.every((cell) => shape.cell.test(cell)) ? cells : undefined;
}

/** A line that is nearly long enough counts as a row, so that a slip is reported and not passed over. */
function shortestRow({ sides: [fewest] }: Shape): number {
  return Math.max(3, fewest - 2);
}

function betweenBars(line: string): string[] {
  const fields = line.trim().split(BAR);
  if (fields[0] === '') fields.shift();
  if (fields.at(-1) === '') fields.pop();
  // Among padded cells, two bars together are one thick one.
  return line.includes(' ') ? fields.filter(Boolean) : fields;
}

/** A field without its brackets. Some programs save the whole number 5 as "5.0". */
function contentOf(field: string): string {
  const words = wordsOf(field);
  return words.length > 1 ? field.trim() : (words[0] ?? '').replace(/^(\d\d?)\.0$/, '$1');
}

/** The line's fields, if a spreadsheet's separator parts it into enough of them. */
export function tableFields(line: string, fewest: number): string[] | undefined {
  return TABLES.filter(({ delimiter }) => line.includes(delimiter))
    .map(({ format }) => format.parseRows(line)[0] ?? [])
    .find(({ length }) => length >= fewest);
}

/** The line's fields, if it is a row of a spreadsheet or a table, where a cell can be empty. */
function fieldsOf(line: string, shape: Shape): string[] | undefined {
  const fields = tableFields(line, shortestRow(shape)) ?? (BAR.test(line) ? betweenBars(line) : []);
  return fields.length >= shortestRow(shape) ? fields.map(contentOf) : undefined;
}

/** Cells are a word each, or else are run together at a character each. */
function cellsOf(line: string, shape: Shape): string[] {
  const fields = fieldsOf(line, shape);
  const filled = fields?.filter(Boolean) ?? [];
  const isInOneField = filled.length === 1 && !shape.cell.test(filled[0] as string);
  const isSeveral = (words: readonly string[]): boolean =>
    words.length > 1 && words.every((word) => shape.cell.test(word));
  // A label or a clue in the margin stands alone beside such boxes.
  const boxes = filled.length > 2 && BAR.test(line) && !fields?.includes('') ? filled.slice(1, -1) : [];
  const isBoxed =
    (filled.length > 1 && filled.every((field) => wordsOf(field).length > 1)) ||
    (boxes.length > 0 && boxes.map(wordsOf).every(isSeveral));
  if (fields && !isInOneField && !isBoxed) return fields;
  const words = wordsOf(line.replace(/^ *row +(?=\d)/i, 'r'));
  if (words.length >= shortestRow(shape)) return words;
  const [first = ''] = words;
  // "41." is a label before a whole row, but three cells before two more threes.
  const couldBeCells = words.length !== 2 && [...first].every((character) => shape.cell.test(character));
  const isLabeled = words.length > 1 && !couldBeCells && /\d/.test(first) && labelNumber(first) !== undefined;
  return [...words.splice(0, Number(isLabeled)), ...(words.join('').match(CHARACTER) ?? [])];
}

export function formOf(line: string, cells: readonly string[]): 'solid' | 'table' | undefined {
  if (!cells.includes('') && respelled(line).includes(cells.join(''))) return 'solid';
  return /[,;\t]/.test(line) ? 'table' : undefined;
}

/** What one line is, judged by itself. */
export function partOn(written: string, shape: Shape): Part {
  const line = unquoted(respelled(written)).replace(ASSIGNMENT, '');
  const text = line.trim();
  if (isComment(text) && !shape.cell.test(text.charAt(0))) return 'gap';
  if (FRAME.test(text) && STROKE.test(text)) return 'rule';
  const cells = cellsOf(line, shape);
  const filled = cells.filter(Boolean);
  if (filled.length === 0) return cells.length > 0 && shape.cell.test('') ? cells : 'gap';
  const strays = filled.filter((cell, index) => !shape.cell.test(cell) && (index > 0 || !labelNumber(cell))).length;
  const row = shape.cell.test('') ? cells : filled;
  // Letters over the columns show that numbers beside the rows are labels too.
  if (!shape.isSquare && areLabels(filled)) return row;
  return row.length >= shortestRow(shape) && strays <= 1 && filled.length > 2 * strays ? row : 'words';
}
