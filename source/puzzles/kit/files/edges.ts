// No size tells where an oblong grid ends. These find the lines at its edge that may or may not be part of it.
import { itemAt, range } from '../../../core/lists.ts';
import { attempt } from '../../../core/refusal.ts';
import type { Found } from '../puzzle.ts';
import { acrossStrayGaps, FEWEST_ROWS, type Rows, runsOf } from './blocks.ts';
import { refused } from './found.ts';
import { isComment, respelled, unquoted, wordsOf } from './lines.ts';
import { isEmpty, isHeading, type Row } from './placing.ts';
import { type Shape, tableFields } from './rows.ts';

const WIDEST_MARGIN = 3;
const YEAR = /^(?:19|20)\d\d$/;
const AMONG_WORDS =
  'This line may hold a row of the grid among other text. Leave only the row on it, or delete it if it is none.';
const TITLE_OR_ROW = 'This line could be a title or a row of the grid. Delete it, or put spaces between its cells.';
const MARGIN =
  'An empty row or column at the edge of this grid could be cells or a margin. Delete it, or write a dot in it.';

/** Whether a line that was taken for words or a comment has as many cells together as a row does. */
export function holdsRow(written: string, width: number, { cell }: Shape): boolean {
  const line = unquoted(respelled(written)).trim();
  const fields = cell.test('') ? (tableFields(written, width) ?? []).map((field) => field.trim()) : [];
  if (isHeading({ line: 0, cells: fields })) return false;
  // A spreadsheet's title is words in the first field, with nothing after them.
  if (fields.some((field) => field && cell.test(field))) return true;
  if (fields.length > 0 && (/: ?\S{0,3}$/.test(itemAt(fields, 0)) || (!fields[0] && fields.at(-1)))) return true;
  // An editor that trims the ends of lines leaves a row of tabs short.
  if (written.includes('\t') && line.split('\t').every((field) => cell.test(field))) return true;
  const isRow = (count: number): boolean => count === width || count === width + 1;
  const stretches = [...line]
    .map((character) => (cell.test(character) || wordsOf(character).length === 0 ? character : '\n'))
    .join('')
    .split('\n')
    .map(wordsOf);
  // What looks like the mark of a comment may be a first cell.
  if (isComment(line) && !/^#\s+\S+$/.test(line)) stretches[1]?.unshift('#');
  return stretches.some(
    (words) => words.length >= width || isRow(words.join('').length) || words.some(({ length }) => isRow(length)),
  );
}

/** A blank line parts a title from its grid, unless one follows every row. */
function lostLineIn(run: Rows): number | undefined {
  const isSpread = run.slice(1).every(({ after }) => after === 'gap');
  return run.flatMap(({ beside = [] }) => beside).find(({ isApart }) => isSpread || !isApart)?.line;
}

/** Such as "2027", over a grid that is four cells wide. */
function titleLikeIn(run: Rows): Row | undefined {
  const isAlone = (row: Row): boolean =>
    row.form === 'solid' && run.every((other) => other === row || other.form !== 'solid');
  const [top, bottom] = [itemAt(run, 0), itemAt(run, -1)];
  if (run.length <= FEWEST_ROWS || top.cells.length !== bottom.cells.length) return undefined;
  if (top.form === 'solid' && YEAR.test(top.cells.join(''))) return top;
  return [top, bottom].find((row) => isAlone(row) && !isHeading(row) && !row.mayBeRule);
}

/** Refuses each grid that may have lost a row or gained one, and hands the other rows to `read`. */
export function* withSureEdges<Clues>(
  rows: Rows,
  { isSquare, sides: [, most] }: Shape,
  read: (rows: Rows) => Iterable<Found<Clues>>,
): Iterable<Found<Clues>> {
  const width = Math.min(most, itemAt(rows, 0).cells.length);
  // A square that has all its rows has lost none.
  const mayBeShort = isSquare ? rows.length >= FEWEST_ROWS && rows.length < width : rows.length > 1;
  if (!mayBeShort) return yield* read(rows);
  const joined = acrossStrayGaps(rows, (row, before) => row.cells.length === before.cells.length);
  let [sure, end] = [0, 0];
  for (const { length } of isSquare ? [rows] : runsOf(joined, ({ after }) => after === 'gap')) {
    const start = end;
    end += length;
    const run = rows.slice(start, end);
    const [lost, title] = [lostLineIn(run), isSquare ? undefined : titleLikeIn(run)];
    const fault = lost ? refused(lost, AMONG_WORDS) : title && refused(title.line, TITLE_OR_ROW);
    if (!fault) continue;
    if (start > sure) yield* read(rows.slice(sure, start));
    yield fault;
    sure = end;
  }
  if (sure < rows.length) yield* read(rows.slice(sure));
}

/**
 * A spreadsheet saves a margin as it saves empty cells. A square with an empty edge one way only is taken as it stands.
 * Any other grid with one is read only if its kind accepts just one way to trim it.
 */
export function withoutMargins(found: Found<Rows>, lines: readonly string[], { accepts }: Shape): Found<Rows> {
  const grid = attempt(found.read).value;
  if (!grid?.every(({ form }) => form === 'table')) return found;
  // Labels over the columns show where the grid ends.
  const above = tableFields(lines[found.line - 2] ?? '', FEWEST_ROWS);
  if (above && isHeading({ line: found.line - 1, cells: above })) return found;
  const width = itemAt(grid, 0).cells.length;
  const [rows, columns] = [grid.map(isEmpty), range(width).map((at) => grid.every(({ cells }) => !cells[at]))];
  const cutsOf = (empty: readonly boolean[]): [from: number, to: number][] => {
    const depths = (depth: number): number[] => range(Math.min(depth, WIDEST_MARGIN) + 1);
    const ends = depths(empty.length - 1 - empty.lastIndexOf(false));
    return depths(empty.indexOf(false)).flatMap((from) =>
      ends.map((depth): [number, number] => [from, empty.length - depth]),
    );
  };
  const [down, across] = [cutsOf(rows), cutsOf(columns)];
  const ways = [down, across].filter(({ length }) => length > 1).length;
  if (ways === 0 || (ways === 1 && grid.length === width)) return found;
  const [only, other] = down
    .flatMap((some) =>
      across.map((cut) => grid.slice(...some).map((row) => ({ ...row, cells: row.cells.slice(...cut) }))),
    )
    .filter((cut) => accepts?.(cut.map(({ cells }) => cells)));
  if (other) return refused(found.line, MARGIN);
  return only ? { line: found.line, read: () => only } : found;
}
