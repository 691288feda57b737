// A square grid with signs drawn between its cells: those within a row on its line, and the others on a line between.
import { itemAt, range } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import { quoted } from '../../../core/text.ts';
import { counted } from '../../../core/words.ts';
import type { Drawing, Drawn } from './drawing.ts';
import { unquoted } from './lines.ts';
import { tableFields } from './rows.ts';

/** Each pattern is for one character. */
export interface Signs {
  cell: RegExp;
  across: RegExp;
  down: RegExp;
}

interface Glyph {
  text: string;
  x: number;
}

interface SignedRow {
  line: number;
  cells: Glyph[];
  right: string[];
  /** The signs under it, and their line. */
  below: Glyph[];
  last: number;
  /** That line starts with its first sign. */
  isFlush?: boolean;
}

const FEWEST_CELLS = 3;
const LONGEST_ROW = 400;
const FRAME = /-{2,}|={2,}|[|+[\]()"`\u2500-\u257f]/g;

/** A spreadsheet's fields count as its columns, and an empty pair of brackets is a blank cell. */
function glyphsOn(written: string): Glyph[] {
  const line = unquoted(written.normalize('NFKC')).replace(/\p{M}/gu, '');
  const spaced = tableFields(line, 2)?.reduce((all, field) => all + field.trim().padEnd(2), '') ?? line;
  const bare = spaced.replaceAll('[ ]', ' . ').replace(FRAME, ({ length }) => ' '.repeat(length));
  return [...bare].flatMap((text, x) => (/\s/.test(text) ? [] : { text, x }));
}

function rowOf(glyphs: readonly Glyph[], line: number, { cell, across }: Signs): SignedRow | undefined {
  const row: SignedRow = { line, cells: [], right: [], below: [], last: line };
  for (const glyph of glyphs) {
    if (cell.test(glyph.text)) {
      row.cells.push(glyph);
      row.right.push('');
    } else if (across.test(glyph.text) && row.right.at(-1) === '') row.right[row.right.length - 1] = glyph.text;
    else return undefined;
  }
  return row.cells.length >= FEWEST_CELLS && row.right.at(-1) === '' ? row : undefined;
}

/** A sign must stand between the same column's cells in both rows. Nothing else could tell which it is for. */
function signsUnder(row: SignedRow, next: SignedRow | undefined): string[] {
  const signs = row.cells.map(() => '');
  for (const { text, x } of row.below) {
    const columnIn = ({ cells }: SignedRow): number => {
      const reach = (itemAt(cells, 1).x - itemAt(cells, 0).x - 1) >> 1;
      return cells.findIndex((cell) => Math.abs(cell.x - x) <= Math.min(1, reach));
    };
    const column = columnIn(row);
    if (column < 0 || !next || columnIn(next) !== column || signs[column])
      throw new Refusal(
        `The ${quoted(text)} on line ${row.last} is not straight between two cells. Line the columns up.`,
      );
    signs[column] = text;
  }
  return signs;
}

function drawingOf(rows: readonly SignedRow[]): Drawing {
  const size = itemAt(rows, 0).cells.length;
  const odd = rows.find(({ cells }) => cells.length !== size);
  if (odd) throw new Refusal(`The row on line ${odd.line} has ${odd.cells.length} cells, and the first has ${size}.`);
  if (rows.length !== size)
    throw new Refusal(`The grid has ${counted(rows.length, 'row')} of ${size} cells. One with signs must be square.`);
  const below = range(size).map((index) => signsUnder(itemAt(rows, index), rows[index + 1]));
  // Chats and web pages drop the spaces that start a line. One line that has kept them shows that all have.
  const shiftable = rows.find(({ isFlush }, index) => isFlush && !below[index]?.at(-1));
  if (shiftable && rows.every((row) => row.isFlush || row.below.length === 0))
    throw new Refusal(
      `The signs on line ${shiftable.last} may have lost the spaces before them. Put those back, or if none are lost, indent the whole grid.`,
    );
  return {
    cells: rows.map(({ cells }) => cells.map(({ text }) => text)),
    right: rows.map(({ right }) => right),
    below,
    text: '',
  };
}

/** Runs of rows, none longer than its first row is wide. The lines are numbered from `first`. */
function* runsIn(lines: readonly string[], first: number, signs: Signs): Iterable<SignedRow[]> {
  let rows: SignedRow[] = [];
  for (const [index, text] of lines.entries()) {
    const glyphs = text.length > LONGEST_ROW || /[:/]/.test(text) ? undefined : glyphsOn(text);
    if (glyphs?.length === 0) continue;
    const above = rows.at(-1);
    if (above?.below.length === 0 && glyphs?.every((glyph) => signs.down.test(glyph.text))) {
      [above.below, above.last] = [glyphs, first + index];
      above.isFlush = !/[,;]/.test(text) && signs.down.test(text.replace(/^(?:> ?)+/, '').charAt(0));
      continue;
    }
    const row = glyphs && rowOf(glyphs, first + index, signs);
    if (above && (!row || rows.length === rows[0]?.cells.length)) {
      yield rows;
      rows = [];
    }
    if (row) rows.push(row);
  }
  yield rows;
}

/** A grid without any sign is left to other readers. Only its place is held until it is read, as a file may have very many. */
export function signedGridsIn<Clues>(
  lines: readonly string[],
  signs: Signs,
  read: (drawing: Drawing) => Clues,
): Drawn<Clues>[] {
  const found: Drawn<Clues>[] = [];
  const between = (line: number, last: number): Drawn<Clues> => ({
    line,
    last,
    read: () => read(drawingOf([...runsIn(lines.slice(line - 1, last), line, signs)].flat())),
  });
  if (!lines.some((line) => signs.across.test(line) || signs.down.test(line))) return found;
  for (const rows of runsIn(lines, 1, signs)) {
    if (rows.length > 1 && rows.some(({ right, below }) => below.length > 0 || right.some(Boolean)))
      found.push(between(itemAt(rows, 0).line, itemAt(rows, -1).last));
  }
  return found;
}
