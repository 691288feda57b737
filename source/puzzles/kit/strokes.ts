import { range } from '../../core/lists.ts';
import { cellsOf, columnOf, rowOf } from '../../engine/grid.ts';
import type { Grid } from './puzzle.ts';

/** A mouse button, or Shift and the arrows. */
export type Pen = 'left' | 'right' | 'shift';

/** The cells that a pen has passed over, from where it went down. */
export interface Stroke {
  by: Pen;
  cells: readonly number[];
  end: number;
  /** Where the straight stretch to its end began. */
  from?: number;
}

/** A quick drag is reported in jumps, so the cells between are filled in. */
function pathBetween(grid: Grid, from: number, to: number): number[] {
  const [down, across] = [rowOf(grid, to) - rowOf(grid, from), columnOf(grid, to) - columnOf(grid, from)];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  const along = (step: number, distance: number): number => Math.round((distance * step) / steps);
  return range(steps, 1).map((step) => from + along(step, down) * grid.columns + along(step, across));
}

export function extended(grid: Grid, stroke: Stroke, end: number): Stroke {
  return {
    ...stroke,
    end,
    from: end === stroke.end ? stroke.from : stroke.end,
    cells: [...new Set([...stroke.cells, ...pathBetween(grid, stroke.end, end)])],
  };
}

/** How many cells in a line have the mark that is at the stroke's end, those from before it included. None, until it has a direction. */
export function runLength(grid: Grid, marks: Uint8Array, { cells, end, from }: Stroke): number {
  if (from === undefined || cells.length < 2 || !marks[end]) return 0;
  const isAcross = rowOf(grid, from) === rowOf(grid, end);
  const line = cellsOf(
    grid,
    isAcross ? { axis: 'row', index: rowOf(grid, end) } : { axis: 'column', index: columnOf(grid, end) },
  );
  const at = line.indexOf(end);
  const reach = (step: number): number => {
    let passed = 0;
    while (marks[line[at + step * (passed + 1)] ?? -1] === marks[end]) passed++;
    return passed;
  };
  return reach(-1) + 1 + reach(1);
}

/** The stroke as one run from its start, along the row or the column that comes nearer to a cell. */
export function stretched(grid: Grid, stroke: Stroke, toward: number): Stroke {
  const [start = toward] = stroke.cells;
  const [down, across] = [rowOf(grid, toward) - rowOf(grid, start), columnOf(grid, toward) - columnOf(grid, start)];
  const end = start + (Math.abs(down) > Math.abs(across) ? down * grid.columns : across);
  return { ...stroke, end, from: start, cells: [start, ...pathBetween(grid, start, end)] };
}
