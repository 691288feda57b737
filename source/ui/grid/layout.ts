import { clamp, itemAt } from '../../core/lists.ts';
import type { Size } from '../context.ts';
import { type Axis, extentOf, fitted, halvesAt, indexAt, isOnCell, isScrolling, showing } from './axis.ts';

/** One size at which a grid can be drawn, in characters. */
export interface Tile {
  width: number;
  height: number;
  /** The space between cells, for rules, borders and signs. */
  gutter?: Size;
  /** Gutters come only after each so many cells, as between Sudoku's boxes. */
  every?: number;
  /** The same for rows, if it differs. */
  everyDown?: number;
  /** Gutters go round the outside too. */
  framed?: boolean;
  /** Space on the left and at the top that stays in view, for clues. The numbers then go on the other two sides. */
  margin?: Size;
  /** The same on the right and at the bottom. */
  farMargin?: Size;
  /** It is better than the next tile even without row and column numbers. */
  unnumbered?: boolean;
  /** Rows and columns are numbered as r1 and c1, as no frame tells bare numbers from clues. */
  isLettered?: boolean;
  /** The frame can be marked, so numbers may not be written into it. */
  isFrameInPlay?: boolean;
}

/** A tile fitted to a room, and the part of the grid that is in view. */
export interface Layout<Chosen extends Tile = Tile> {
  tile: Chosen;
  across: Axis;
  down: Axis;
  /** The columns that row numbers take, and the rows that column numbers take. Zero where they do not fit. */
  numbers: Size;
  /** All the cells are in view. */
  whole: boolean;
}

const NOTHING: Size = { columns: 0, rows: 0 };

function axisOf(grid: Size, tile: Tile, side: keyof Size): Axis {
  return {
    total: grid[side],
    size: side === 'columns' ? tile.width : tile.height,
    gutter: tile.gutter?.[side] ?? 0,
    every: (side === 'rows' && tile.everyDown) || (tile.every ?? 1),
    framed: tile.framed ?? false,
    first: 0,
    shown: grid[side],
  };
}

function marginsOf({ margin = NOTHING, farMargin = NOTHING }: Tile): Size {
  return { columns: margin.columns + farMargin.columns, rows: margin.rows + farMargin.rows };
}

function layOut<Chosen extends Tile>(grid: Size, tile: Chosen, room: Size): Layout<Chosen> {
  const [across, down] = [axisOf(grid, tile, 'columns'), axisOf(grid, tile, 'rows')];
  const margin = marginsOf(tile);
  const [width, height] = [room.columns - margin.columns, room.rows - margin.rows];
  const [spareColumns, spareRows] = [width - extentOf(across), height - extentOf(down)];
  const digits = String(grid.rows).length + (tile.isLettered ? 2 : 1);
  if (spareColumns >= 0 && spareRows >= 0) {
    const squeezed = Number(spareColumns > 0 && across.framed && !tile.margin);
    const numbers = { columns: spareColumns >= digits ? digits : squeezed, rows: Math.min(1, spareRows) };
    return { tile, across, down, numbers, whole: true };
  }
  // Each scroll bar takes space from the other axis.
  const tall = isScrolling(fitted(down, height - 1 - Number(spareColumns < digits)));
  const narrowed = fitted(across, width - digits - Number(tall));
  const shortened = fitted(down, height - 1 - Number(isScrolling(narrowed)));
  return { tile, across: narrowed, down: shortened, numbers: { columns: digits, rows: 1 }, whole: false };
}

/** Without a row to spare, the column numbers go into the top of the frame. */
export function numbersInFrame({ tile, down, numbers }: Layout): boolean {
  return numbers.rows === 0 && !tile.margin && !tile.isFrameInPlay && down.framed && down.gutter > 0;
}

/** Whole numbers, and not only their units. */
export function hasRowNumbers({ numbers }: Layout): boolean {
  return numbers.columns > 1;
}

export function isNumbered(layout: Layout): boolean {
  return hasRowNumbers(layout) && (layout.numbers.rows > 0 || numbersInFrame(layout));
}

/** Takes the first of the tiles, listed largest first, that shows the whole grid. If none does, the last one scrolls. */
export function fitGrid<Chosen extends Tile>(grid: Size, tiles: readonly Chosen[], room: Size): Layout<Chosen> {
  const layouts = tiles.map((tile) => layOut(grid, tile, room));
  const whole = layouts.filter((layout) => layout.whole);
  return whole.find((layout) => layout.tile.unnumbered || isNumbered(layout)) ?? whole.at(-1) ?? itemAt(layouts, -1);
}

/**
 * Brings cells into view, the first of them for certain. Given the cell that was at the top left, it moves as little
 * as it can. Otherwise it centers them.
 */
export function scrolled<Chosen extends Tile>(
  layout: Layout<Chosen>,
  cells: readonly number[],
  corner?: number,
): Layout<Chosen> {
  if (layout.whole) return layout;
  const along = (axis: Axis, indexOf: (cell: number) => number): Axis =>
    showing(axis, cells.map(indexOf), corner === undefined ? undefined : indexOf(corner));
  const { total } = layout.across;
  return {
    ...layout,
    across: along(layout.across, (cell) => cell % total),
    down: along(layout.down, (cell) => Math.floor(cell / total)),
  };
}

/** The cell at the top left of the view. */
export function cornerOf({ across, down }: Layout): number {
  return down.first * across.total + across.first;
}

export function nearestInView({ across, down }: Layout, cell: number): number {
  const within = ({ first, shown }: Axis, index: number): number => clamp(index, first, first + shown - 1);
  return within(down, Math.floor(cell / across.total)) * across.total + within(across, cell % across.total);
}

/** The cell nearest to a place in the grid's spot. */
export function cellAt({ across, down }: Layout, x: number, y: number): number {
  return indexAt(down, y) * across.total + indexAt(across, x);
}

/** The cell that is right under a place, which a grid line has none of. */
export function cellUnder(layout: Layout, x: number, y: number): number | undefined {
  return isOnCell(layout.across, x) && isOnCell(layout.down, y) ? cellAt(layout, x, y) : undefined;
}

/**
 * What is under a place in the grid's spot, in half cells from the top left corner: odd on a cell and even on a
 * gutter. With `exactly` off, the part of a cell near a gutter counts for the gutter, so that lines are easy to hit.
 */
export function pointAt({ across, down }: Layout, x: number, y: number, exactly = true): [x: number, y: number] {
  return [halvesAt(across, x, exactly), halvesAt(down, y, exactly)];
}

/** The size of the whole picture. */
export function sizeOf({ tile, across, down, numbers }: Layout): Size {
  const margin = marginsOf(tile);
  return {
    columns: margin.columns + numbers.columns + extentOf(across) + Number(isScrolling(down)),
    rows: margin.rows + numbers.rows + extentOf(down) + Number(isScrolling(across)),
  };
}
