// How many figures go on a page, and how large their cells are. Lengths are in points, 72 to an inch.
import { minBy } from '../../core/lists.ts';
import type { Figure } from '../figure.ts';
import { extentOf } from './paint.ts';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a figure goes: the top left of its extent, the side of its cells, and the column that it stands in. */
export interface Placing {
  x: number;
  y: number;
  cell: number;
  column: Pick<Area, 'x' | 'width'>;
}

/** The height of the words above a figure, in a column of some width. */
export type CaptionHeight = (index: number, width: number) => number;

/** The room that lies between figures anyway. It has no end where a figure has no neighbor. */
interface Gaps {
  across: number;
  down: number;
}

const MILLIMETER = 72 / 25.4;
const GAP = 22;
/** Between puzzles side by side, which may have no frame. */
const WIDE_GAP = 32;
/** Across and down, from the fullest page. */
const GRIDS = [
  [3, 4],
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
] as const;
const SOLUTIONS_ACROSS = [3, 2, 1];
const LARGEST_CELL = 17 * MILLIMETER;
const LARGEST_SOLVED_CELL = 7 * MILLIMETER;
/** No page or row holds more. */
export const MOST_AT_ONCE = 12;

/** The least in which a pencil can write: a digit beside a label or between signs, a digit, a shading, or a mark or line. */
function leastCell({ holds, lattice, cells, margins, box }: Figure): number {
  if (holds === 'digits') return MILLIMETER * (lattice === 'open' ? 12 : cells.some(({ label }) => label) ? 11 : 9);
  return MILLIMETER * (margins && box ? 5 : 6);
}

/** A solution is only read. One that is all shading is a picture, and can be smaller still. */
function leastSolvedCell(figure: Figure): number {
  const isPicture = !figure.edges && figure.cells.every(({ number, emblem }) => number === undefined && !emblem);
  return isPicture ? 1.5 * MILLIMETER : 0.55 * leastCell(figure);
}

function columnsIn({ x, width }: Pick<Area, 'x' | 'width'>, across: number, gap: number): Pick<Area, 'x' | 'width'>[] {
  const each = (width - (across - 1) * gap) / across;
  return Array.from({ length: across }, (_, index) => ({ x: x + index * (each + gap), width: each }));
}

/** Boards without a frame must stand this many cells apart, or their lattices would look like one. */
function cellsApart({ lattice, cells }: Figure): number {
  return lattice === 'dots' || cells.some(({ isIsland }) => isIsland) ? 2.5 : 0;
}

/** The largest cells with which each figure fits. Boards of one size get the same, whatever their margins. */
function cellsFor(figures: readonly Figure[], width: number, height: number, largest: number, gaps: Gaps): number[] {
  const fits = figures.map((figure) => {
    const [extent, apart] = [extentOf(figure), cellsApart(figure)];
    const spaced = [(width + gaps.across) / (extent.width + apart), (height + gaps.down) / (extent.height + apart)];
    return Math.min(largest, width / extent.width, height / extent.height, ...spaced);
  });
  return figures.map(({ rows, columns }) =>
    Math.min(...fits.filter((_, index) => figures[index]?.rows === rows && figures[index].columns === columns)),
  );
}

function inGrid(
  figures: readonly Figure[],
  area: Area,
  across: number,
  down: number,
  captionOf: CaptionHeight,
): Placing[] {
  const shown = figures.slice(0, across * down);
  const columns = columnsIn(area, across, WIDE_GAP);
  const width = columns[0]?.width ?? 0;
  const caption = Math.max(...shown.map((_, index) => captionOf(index, width)));
  const cells = cellsFor(shown, width, (area.height - (down - 1) * GAP) / down - caption, LARGEST_CELL, {
    across: across > 1 ? WIDE_GAP : Infinity,
    down: down > 1 ? GAP + caption : Infinity,
  });
  const tallest = Math.max(...shown.map((figure, index) => extentOf(figure).height * (cells[index] as number)));
  const apart = Math.max(...shown.map((figure, index) => cellsApart(figure) * (cells[index] as number)));
  // Spare height goes between the rows, up to a point.
  const pitch = Math.min((area.height + GAP) / down, tallest + Math.max(caption + 2 * GAP, apart));
  return shown.map((figure, index) => {
    const [cell, column] = [cells[index] as number, columns[index % across] as Placing['column']];
    const x = column.x + (width - extentOf(figure).width * cell) / 2;
    return { x, y: area.y + Math.floor(index / across) * pitch + caption, cell, column };
  });
}

function areRoomy(
  figures: readonly Figure[],
  placings: readonly Placing[],
  least: (figure: Figure) => number,
): boolean {
  return placings.every(({ cell }, index) => cell >= least(figures[index] as Figure));
}

/** Places as many of the first figures as leave room to write. With `spreads`, a few that are all there is grow to fill the page. */
export function puzzlePage(
  figures: readonly Figure[],
  area: Area,
  captionOf: CaptionHeight,
  spreads: boolean,
): Placing[] {
  const layouts = GRIDS.map(([across, down]) => inGrid(figures, area, across, down, captionOf));
  const fullest = layouts.find((layout) => areRoomy(figures, layout, leastCell)) ?? (layouts.at(-1) as Placing[]);
  if (!spreads || fullest.length < figures.length) return fullest;
  const whole = layouts.filter(({ length }) => length === figures.length).reverse();
  return minBy(whole, (layout) => -Math.min(...layout.map(({ cell }) => cell)));
}

/** Places the first solutions side by side, with `y` at 0. None is taller than the area. */
export function solutionRow(figures: readonly Figure[], area: Area): Placing[] {
  const rows = SOLUTIONS_ACROSS.map((across) => {
    const columns = columnsIn(area, across, GAP);
    const cells = cellsFor(figures.slice(0, across), columns[0]?.width ?? 0, area.height, LARGEST_SOLVED_CELL, {
      across: across > 1 ? GAP : Infinity,
      down: Infinity,
    });
    return cells.map((cell, index) => {
      const column = columns[index] as Placing['column'];
      return { x: column.x, y: 0, cell, column };
    });
  });
  return rows.find((row) => areRoomy(figures, row, leastSolvedCell)) ?? (rows.at(-1) as Placing[]);
}
