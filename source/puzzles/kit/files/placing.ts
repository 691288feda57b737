// Finds where grids lie among rows of equal length, which may also hold labels, titles and empty margins.
//
// It lists the ranges of columns that leave only such things beside them. For each, it works from the last row up: a
// row either starts a grid or is passed over, and two ways are kept at most, which is enough to know that there are
// several. Of several readings, those whose cells are all valid are preferred, and then those that the kind accepts.
import { clamp, range } from '../../../core/lists.ts';
import { areLabels, isNote, type Shape } from './rows.ts';

export interface Row {
  line: number;
  cells: readonly string[];
  /** What parts it from the row before. */
  after?: 'gap' | 'rule';
  /** It is all dashes, which are either blanks or a rule. */
  mayBeRule?: boolean;
  /** Its cells are run together, or are a spreadsheet's fields. */
  form?: 'solid' | 'table';
  /** The lines next to it that were passed over as words, but may hold a row. */
  beside?: { line: number; isApart: boolean }[];
}

/** Column labels, with or without something in the corner. */
export function isHeading({ cells }: Row): boolean {
  const labels = cells.filter(Boolean);
  return labels.length >= cells.length - 2 && (areLabels(labels) || areLabels(labels.slice(1)));
}

export function isEmpty({ cells }: Row): boolean {
  return !cells.some(Boolean);
}

/** Labels both along the top and down the left, with no cell in the corner, are never a grid's own cells. */
export function withoutLabels(rows: readonly Row[], { cell }: Shape): readonly Row[] {
  const [top, ...body] = rows;
  const length = body[0]?.cells.length ?? 0;
  if (!top || body.some(({ cells }) => cells.length !== length)) return rows;
  const hasCorner = top.cells.length === length && !(top.cells[0] && cell.test(top.cells[0]));
  const sides = [top.cells.slice(Number(hasCorner)), body.map(({ cells }) => cells[0] ?? '')];
  const isLabeled = sides[0]?.length === length - 1 && sides.every((side) => side.every(Boolean) && areLabels(side));
  return isLabeled ? body.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows;
}

/** A title of one word can look like a row, but has letters that the rows below it lack. */
function isTitle(rows: readonly Row[], index: number, height: number): boolean {
  const below = rows.slice(index + 1, index + 1 + height);
  const isForeign = (cell: string): boolean => /\p{L}/u.test(cell) && !below.some(({ cells }) => cells.includes(cell));
  return below.length === height && new Set((rows[index] as Row).cells.filter(isForeign)).size > 1;
}

/** The first rows of the grids, for up to two ways to cut the rows into grids and leave only what may be no cells. */
function waysDown(rows: readonly Row[], height: number): number[][] {
  const isGridAt = (top: number): boolean => {
    const grid = rows.slice(top, top + height);
    // A grid with blank lines in it must end at one, or the rows of two broken grids would make a third.
    const isParted = grid.some(({ after }, index) => index > 0 && after === 'gap');
    const next = rows[top + height];
    return grid.length === height && !grid.every(isEmpty) && (!isParted || !next || next.after === 'gap');
  };
  type Way = { top: number; rest: Way } | undefined;
  const waysFrom: Way[][] = range(rows.length + 1).map(() => []);
  waysFrom[rows.length] = [undefined];
  for (let top = rows.length - 1; top >= 0; top--) {
    const [row, below, beyond] = [rows[top] as Row, waysFrom[top + 1] ?? [], waysFrom[top + height] ?? []];
    const passed = below.length > 0 && (isEmpty(row) || isHeading(row) || isTitle(rows, top, height)) ? below : [];
    const taken = beyond.length > 0 && isGridAt(top) ? beyond.map((rest) => ({ top, rest })) : [];
    waysFrom[top] = [...taken, ...passed].slice(0, 2);
  }
  return (waysFrom[0] ?? []).map((first) => {
    const tops: number[] = [];
    for (let way = first; way; way = way.rest) tops.push(way.top);
    return tops;
  });
}

/** The columns that a grid could take, leaving only empty columns, notes and row labels beside it. */
function waysAcross(rows: readonly Row[], { sides: [fewest, most] }: Shape): { left: number; width: number }[] {
  const length = rows[0]?.cells.length ?? 0;
  const used = range(length).filter((column) => rows.some(({ cells }) => cells[column] && !isNote(cells[column])));
  const [first, last] = [used[0], used.at(-1)];
  if (first === undefined || last === undefined) return [];
  const body = rows.filter((row) => !isHeading(row));
  const isLabeled = (column: number): boolean =>
    [rows, body].some((some) => areLabels(some.map(({ cells }) => cells[column] ?? '')));
  const starts = isLabeled(first) ? [0, first + 1] : [0];
  const ends = isLabeled(last) ? [length, last] : [length];
  return starts.flatMap((start) =>
    ends.flatMap((end) => {
      const width = clamp(end - start, fewest, most);
      const inside = used.filter((column) => column >= start && column < end);
      const [from, to] = [Math.max(start, (inside.at(-1) ?? end) + 1 - width), Math.min(inside[0] ?? 0, end - width)];
      // Row labels stand right beside their grid.
      return range(to - from + 1, from)
        .filter((left) => (start === 0 || left === start) && (end === length || left + width === end))
        .map((left) => ({ left, width }));
    }),
  );
}

/** The ways to read rows of one length as grids: none, the only one, or several. */
export function readingsOf(rows: readonly Row[], shape: Shape): Row[][][] {
  const readings = waysAcross(rows, shape).flatMap(({ left, width }) => {
    const headings = [rows[0], rows.at(-1)].filter((row) => isHeading(row as Row)).length;
    const heights = shape.isSquare ? [width] : range(headings + 1, rows.length - headings);
    return heights
      .filter((height) => height >= shape.sides[0] && height <= shape.sides[1])
      .flatMap((height) =>
        waysDown(rows, height).map((tops) =>
          tops.map((top) =>
            rows.slice(top, top + height).map((row) => ({ ...row, cells: row.cells.slice(left, left + width) })),
          ),
        ),
      )
      .filter((grids) => grids.length > 0);
  });
  const isClean = (grid: readonly Row[]): boolean =>
    grid.every(({ cells }) => cells.every((cell) => shape.cell.test(cell)));
  const isAccepted = (grid: readonly Row[]): boolean => shape.accepts?.(grid.map(({ cells }) => cells)) ?? true;
  return [isClean, isAccepted].reduce((left, isPossible) => {
    const possible = left.length > 1 ? left.filter((grids) => grids.every(isPossible)) : [];
    return possible.length > 0 ? possible : left;
  }, readings);
}
