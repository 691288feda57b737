import { range } from '../../core/lists.ts';
import { spot } from '../pointer.ts';
import type { Theme } from '../theme.ts';
import { extentOf, gutterBefore, isScrolling, offsetOf } from './axis.ts';
import { type Edge, flatEdge, junction, uprightEdge } from './edges.ts';
import { type Layout, numbersInFrame } from './layout.ts';
import { columnRuler, numberOf, scrollBar } from './rulers.ts';
import { squeezed } from './squeeze.ts';

/** The name of the spot that holds the cells. `cellAt` reads its events. */
export const GRID_SPOT = 'grid';

/** How a grid looks. It is asked only about what is in view. Cells are numbered row by row from 0. */
export interface Painter {
  /** Exactly the tile's lines, each of its width. */
  cell(cell: number): readonly string[];
  /** The gutter between a cell and the next one `across` or `down`. At the frame, one of the two is missing. */
  edge?(before: number | undefined, after: number | undefined, direction: 'across' | 'down'): Edge | undefined;
  /** The left margin beside a row: the tile's lines, each of the margin's width. */
  left?(row: number): readonly string[];
  /** The top margin over a column: the margin's lines, each of the tile's width. */
  top?(column: number): readonly string[];
  /** The numbers that stand out. Where numbers are crowded, the earlier columns here are sure to be shown. */
  litRows?: readonly number[];
  litColumns?: readonly number[];
}

/** One line of the cells and gutters. A line of cells says which row it is, and which line of that row. */
interface BodyLine {
  text: string;
  row?: number;
  part?: number;
}

const blank = (width: number): string => ' '.repeat(width);

function bodyOf(layout: Layout, painter: Painter): BodyLine[] {
  const { across, down } = layout;
  const lines: BodyLine[] = [];
  const [columns, stops] = [range(across.shown, across.first), range(across.shown + 1, across.first)];
  const gutters = stops.map((column) => gutterBefore(across, column));
  const rest = blank(extentOf(across) - offsetOf(across, across.first + across.shown));
  const cellIn = (row: number, column: number): number | undefined =>
    row >= 0 && row < down.total && column >= 0 && column < across.total ? row * across.total + column : undefined;
  const edgeBefore = (row: number, column: number, direction: 'across' | 'down'): Edge | undefined => {
    const before = direction === 'across' ? cellIn(row, column - 1) : cellIn(row - 1, column);
    const after = cellIn(row, column);
    return (before ?? after) === undefined ? undefined : painter.edge?.(before, after, direction);
  };
  const joined = (gutter: (stop: number, width: number) => string, cell: (stop: number) => string): string => {
    let text = '';
    for (let stop = 0; stop <= across.shown; stop++) {
      if (gutters[stop]) text += gutter(stop, across.gutter);
      if (stop < across.shown) text += cell(stop);
    }
    return text + rest;
  };
  const uprightsOf = (row: number): (Edge | undefined)[] =>
    stops.map((column, stop) => (gutters[stop] ? edgeBefore(row, column, 'across') : undefined));

  let above = uprightsOf(down.first - 1);
  for (const row of range(down.shown + 1, down.first)) {
    const uprights = uprightsOf(row);
    const depth = gutterBefore(down, row);
    const flats = depth > 0 ? range(across.shown + 2, across.first - 1).map((at) => edgeBefore(row, at, 'down')) : [];
    const middle = (depth - 1) >> 1;
    for (const part of range(depth)) {
      const text = joined(
        (stop, width) => junction([above[stop], uprights[stop], flats[stop], flats[stop + 1]], width, part, middle),
        (stop) => flatEdge(flats[stop + 1], across.size, part === middle),
      );
      lines.push({ text });
    }
    if (row === down.first + down.shown) break;
    const cells = columns.map((column) => painter.cell(row * across.total + column));
    for (const part of range(down.size)) {
      const text = joined(
        (stop, width) => uprightEdge(uprights[stop], width, part === (down.size - 1) >> 1),
        (stop) => cells[stop]?.[part] ?? blank(across.size),
      );
      lines.push({ text, row, part });
    }
    above = uprights;
  }
  return lines;
}

function topMargin({ tile, across }: Layout, painter: Painter): string[] {
  const clues = range(across.shown, across.first).map((column) => ({
    gap: blank(gutterBefore(across, column)),
    lines: painter.top?.(column),
  }));
  const rest = blank(extentOf(across) - offsetOf(across, across.first + across.shown - 1) - across.size);
  return range(tile.margin?.rows ?? 0).map(
    (part) => clues.map(({ gap, lines }) => gap + (lines?.[part] ?? blank(across.size))).join('') + rest,
  );
}

/** Writes the column numbers into the top of the frame. */
function withNumbersInFrame({ across }: Layout, painter: Painter, theme: Theme): Painter {
  return {
    ...painter,
    edge(before, after, direction) {
      const edge = painter.edge?.(before, after, direction);
      if (direction === 'across' || before !== undefined || after === undefined) return edge;
      const sign = String(after + 1).slice(-across.size);
      return { ...edge, sign, signInk: painter.litColumns?.includes(after) ? theme.strong : edge?.ink };
    },
  };
}

/** The picture of a grid: exactly `sizeOf(layout)`, with its margins, numbers and scroll bars. */
export function drawGrid(layout: Layout, painter: Painter, theme: Theme): string[] {
  const { tile, across, down, numbers } = layout;
  const { litRows = [], litColumns = [] } = painter;
  const body = bodyOf(layout, numbersInFrame(layout) ? withNumbersInFrame(layout, painter, theme) : painter);
  const bar = isScrolling(down) ? scrollBar(down, 'down', theme) : undefined;
  const [before, after] = tile.margin ? [tile.margin.columns, numbers.columns] : [numbers.columns, 0];
  const outside = (text: string): string => squeezed(blank(before) + text + blank(after + (bar ? 1 : 0)));

  let clues: readonly string[] | undefined;
  const middle = range(extentOf(down)).map((y) => {
    const { text, row, part = 0 } = body[y] ?? { text: blank(extentOf(across)) };
    if (part === 0) clues = row === undefined ? undefined : painter.left?.(row);
    const numbered = numbers.columns > 0 && row !== undefined && part === (down.size - 1) >> 1;
    const number = numbered && blank(numbers.columns - 1 - String(row + 1).length) + numberOf(row, litRows, theme);
    const left = tile.margin ? clues?.[part] : number && `${number} `;
    const right = tile.margin && number && ` ${number}`;
    const cells = y < body.length ? spot(GRID_SPOT, squeezed(text)) : text;
    return squeezed(left || blank(before)) + cells + (right || blank(after)) + (bar?.[y] ?? '');
  });
  const ruler = numbers.rows > 0 ? [outside(columnRuler(across, litColumns, theme))] : [];
  return [
    ...(tile.margin ? [...topMargin(layout, painter).map(outside), ...middle, ...ruler] : [...ruler, ...middle]),
    ...(isScrolling(across) ? [outside(scrollBar(across, 'across', theme).join(''))] : []),
  ];
}
