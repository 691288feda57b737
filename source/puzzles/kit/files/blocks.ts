// From a block of rows to its grids, or to the reason why it holds none.
import { chunks, clamp, itemAt, minBy } from '../../../core/lists.ts';
import { attempt } from '../../../core/refusal.ts';
import { counted } from '../../../core/words.ts';
import type { Found } from '../puzzle.ts';
import { refused } from './found.ts';
import { isEmpty, isHeading, type Row, readingsOf, withoutLabels } from './placing.ts';
import { isNote, type Shape } from './rows.ts';

export type Rows = readonly Row[];

/** Fewer lines alike than this are taken for titles, and not for a broken grid. */
export const FEWEST_ROWS = 3;
const TWO_WAYS =
  'The grid could be read in two ways, as a row or column at its edge may or may not be part of it. Leave only its own cells.';

/** Splits rows before each one that `isApart` from the one before it. */
export function runsOf(rows: readonly Row[], isApart: (row: Row, before: Row) => boolean): Row[][] {
  const runs: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    if (index === 0 || isApart(row, itemAt(rows, index - 1))) runs.push([]);
    runs.at(-1)?.push(row);
  }
  return runs;
}

/** Rows that are too few for a grid belong to the rows beyond a blank line, if `areAlike`. That line then parts nothing. */
export function acrossStrayGaps(rows: Rows, areAlike: (row: Row, before: Row) => boolean): Rows {
  const runs = runsOf(rows, ({ after }) => after === 'gap');
  return runs.flatMap((run, index) => {
    const [top, above] = [itemAt(run, 0), runs[index - 1]];
    const isStray = (some: Rows): boolean => some.length < FEWEST_ROWS && !some.every(isEmpty);
    const joins = above && (isStray(run) || isStray(above)) && areAlike(top, itemAt(above, -1));
    return joins ? run.with(0, { ...top, after: undefined }) : run;
  });
}

/** Where blanks are written out, a row ends with its last cell, whatever empty fields or note may follow. */
function withoutTrailingFields(rows: readonly Row[]): readonly Row[] {
  const isCell = (cell: string): boolean => cell !== '' && !isNote(cell);
  const trimmed = rows.map((row) => ({ ...row, cells: row.cells.slice(0, row.cells.findLastIndex(isCell) + 1) }));
  return trimmed.some(({ cells }) => cells.includes('')) ? rows : trimmed.filter((row) => !isEmpty(row));
}

/** The top row is no row of cells if it alone is ruled off, as a table's heading is. */
function withoutHeading(rows: readonly Row[]): readonly Row[] {
  const [top, second, third] = rows;
  const isRuledOff = top && second?.after === 'rule' && third?.after !== 'rule';
  return isRuledOff && (isHeading(top) || isEmpty(top)) ? rows.slice(1) : rows;
}

export function wrongSize(rows: number, columns: number, { sides: [fewest, most], isSquare }: Shape): string {
  const sides = fewest === most ? `${most}` : `${fewest} to ${most}`;
  const needs = isSquare && fewest < most ? `be square, with ${sides} on a side` : `have ${sides} on each side`;
  return `The grid has ${counted(rows, 'row')} of ${counted(columns, 'cell')}. It must ${needs}.`;
}

/** The commonest length of the rows that are not empty, and how many have it. */
function usualWidth(rows: Rows): [width: number, alike: number] {
  const counts = new Map<number, number>();
  for (const row of rows) if (!isEmpty(row)) counts.set(row.cells.length, (counts.get(row.cells.length) ?? 0) + 1);
  return counts.size === 0 ? [0, 0] : minBy([...counts], ([, count]) => -count);
}

function oddRowIn(rows: Rows, width = usualWidth(rows)[0]): Found<Rows> | undefined {
  const odd = rows.find(({ cells }) => cells.length !== width);
  return odd && refused(odd.line, `The row has ${counted(odd.cells.length, 'cell')}, and the others have ${width}.`);
}

/** Rows that make no grid as they stand. Gives any whole grid among them, and says why the rest are none. */
function* brokenGrids(block: readonly Row[], shape: Shape): Iterable<Found<Rows>> {
  const {
    sides: [fewest, most],
    isSquare,
  } = shape;
  const [width, alike] = usualWidth(block);
  if (alike < FEWEST_ROWS) return;
  const isOdd = ({ cells }: Row): boolean => cells.length !== width;
  const titles = block.findIndex((row) => !isOdd(row));
  // A row of the wrong length still takes its place, so grids with nothing between them are parted by counting.
  const height = clamp(width, fewest, most);
  const spare = block.length % height;
  const grids = isSquare && spare <= titles ? chunks(block.slice(spare), height) : [];
  if (grids.length > 1 && grids.every((grid) => grid.slice(1).every(({ after }) => after !== 'gap'))) {
    for (const grid of grids) yield* gridsAmong(grid, shape, true);
    return;
  }
  const rows = block.slice(Math.min(titles, Math.max(0, block.length - Math.min(width, most))));
  yield oddRowIn(rows, width) ?? refused(itemAt(rows, 0).line, wrongSize(rows.length, width, shape));
}

function lookalikeOf(row: Row): string | undefined {
  if (row.mayBeRule) return 'a rule';
  if (isEmpty(row)) return 'a margin';
  return isHeading(row) ? 'column labels' : undefined;
}

/** A row at the edge that looks like something else may be just that, standing in for a row that was left out. */
function doubtAbout(grid: Rows, { isSquare }: Shape): string | undefined {
  const hasEmptyEdge = [0, -1].some((end) => isEmpty(itemAt(grid, end)) || grid.every(({ cells }) => !cells.at(end)));
  if (hasEmptyEdge && !isSquare)
    return 'An empty row or column at its edge was read as part of it, but may be a margin.';
  const edge = [itemAt(grid, 0), itemAt(grid, grid.length - 1)].find(lookalikeOf);
  return edge && `A row may be missing, as line ${edge.line} was read as one but looks like ${lookalikeOf(edge)}.`;
}

/** No size tells where an oblong grid ends, so a row of another length that touches it is a slip, and no title. */
function* oblongGridsAmong(written: Rows, shape: Shape): Iterable<Found<Rows>> {
  const rows = acrossStrayGaps(written, (row, before) => row.cells.length === before.cells.length);
  for (const run of runsOf(rows, ({ after }) => after === 'gap')) {
    const own = withoutTrailingFields(run).filter((row) => !isEmpty(row) && !isHeading(row));
    const odd = own.length < FEWEST_ROWS ? undefined : oddRowIn(own);
    yield* odd ? [odd] : gridsAmong(run, shape);
  }
}

/** Rows next to each other are tried first, and what is left of them is tried again across blank lines. */
function* gridsAmong(written: readonly Row[], shape: Shape, acrossGaps = false): Iterable<Found<Rows>> {
  const rows = acrossGaps
    ? written
    : withoutTrailingFields(
        withoutHeading(runsOf(written, ({ after }) => after === 'gap').flatMap((run) => withoutLabels(run, shape))),
      );
  const runs = runsOf(
    rows,
    (row, before) => row.cells.length !== before.cells.length || (!acrossGaps && row.after === 'gap'),
  );
  const settle = (left: readonly Row[]): Iterable<Found<Rows>> =>
    acrossGaps ? brokenGrids(left, shape) : left.length > 0 ? gridsAmong(left, shape, true) : [];
  let left: Row[] = [];
  for (const [index, run] of runs.entries()) {
    const readings = run.length < shape.sides[0] ? [] : readingsOf(run, shape);
    const top = readings[0]?.[0]?.[0];
    // A heading must not stand in for a last row of the wrong length.
    const next = runs[index + 1];
    if (!top || (isHeading(top) && next?.length === 1 && next[0]?.after !== 'gap')) {
      for (const row of run) left.push(row);
      continue;
    }
    yield* settle(left);
    left = [];
    if (readings.length > 1) yield refused(itemAt(run, 0).line, TWO_WAYS);
    else {
      for (const grid of itemAt(readings, 0)) {
        yield { line: itemAt(grid, 0).line, doubt: doubtAbout(grid, shape), read: () => grid };
      }
    }
  }
  yield* settle(left);
}

export function withoutRules(rows: Rows, isRule: (row: Row) => boolean): Rows {
  return rows.flatMap((row, index) => {
    const before = rows[index - 1];
    if (isRule(row)) return [];
    return before && isRule(before) && row.after !== 'gap' ? { ...row, after: before.after ?? 'rule' } : row;
  });
}

/** A line of dashes is a row where other rows of its length have dashes for blanks, unless the grids fare better without it. */
export function gridsInBlock(rows: Rows, shape: Shape): Iterable<Found<Rows>> {
  const among = shape.isSquare ? gridsAmong : oblongGridsAmong;
  if (!rows.some(({ mayBeRule }) => mayBeRule)) return among(rows, shape);
  const dashed = rows.filter(({ mayBeRule, cells }) => !mayBeRule && cells.includes('-'));
  const lengths = new Set(dashed.map(({ cells }) => cells.length));
  const ways = [
    withoutRules(rows, ({ mayBeRule = false, cells }) => mayBeRule && !lengths.has(cells.length)),
    withoutRules(rows, ({ mayBeRule = false }) => mayBeRule),
  ].map((kept) => [...among(kept, shape)]);
  return minBy(ways, (grids) => grids.filter(({ read }) => !attempt(read).value).length);
}
