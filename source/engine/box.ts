// A rectangle of cells, by its first and last rows and columns.
import { remembered, rememberedWeakly } from '../core/remembered.ts';
import { cellName, columnOf, type Grid, rowOf } from './grid.ts';
import type { Space } from './space.ts';

export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The smallest that holds some cells. */
export function boxRound(grid: Grid, cells: readonly number[]): Box {
  const [rows, columns] = [cells.map((cell) => rowOf(grid, cell)), cells.map((cell) => columnOf(grid, cell))];
  return { top: Math.min(...rows), left: Math.min(...columns), bottom: Math.max(...rows), right: Math.max(...columns) };
}

export function areaOf({ top, left, bottom, right }: Box): number {
  return (bottom - top + 1) * (right - left + 1);
}

export function cellsIn({ columns }: Grid, { top, left, bottom, right }: Box): number[] {
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) cells.push(row * columns + column);
  return cells;
}

export function holds(grid: Grid, { top, left, bottom, right }: Box, cell: number): boolean {
  const column = columnOf(grid, cell);
  const row = (cell - column) / grid.columns;
  return row >= top && row <= bottom && column >= left && column <= right;
}

export interface Edges {
  rim: readonly number[];
  inside: readonly number[];
}

const MOST_REMEMBERED = 10_000;

const knownOn = rememberedWeakly((_: Space) => remembered((_key: number): { edges?: Edges } => ({}), MOST_REMEMBERED));

/** The edges round it, and those between its cells. */
export function edgesOf(space: Space, box: Box): Edges {
  const { columns, cells } = space;
  const known = knownOn(space)((box.top * columns + box.left) * cells.length + box.bottom * columns + box.right);
  known.edges ??= listEdges(space, box);
  return known.edges;
}

function listEdges(space: Space, { top, left, bottom, right }: Box): Edges {
  const [rim, inside]: [number[], number[]] = [[], []];
  for (let y = 2 * top; y <= 2 * bottom + 2; y++) {
    for (let x = 2 * left + ((y + 1) % 2); x <= 2 * right + 2; x += 2) {
      const isRim = y === 2 * top || y === 2 * bottom + 2 || x === 2 * left || x === 2 * right + 2;
      (isRim ? rim : inside).push(space.siteAt(x, y));
    }
  }
  return { rim, inside };
}

/** "r1c1-r2c3", or "r1c1" for one cell. */
export function boxName(grid: Grid, { top, left, bottom, right }: Box): string {
  const corners = new Set([top * grid.columns + left, bottom * grid.columns + right]);
  return [...corners].map((cell) => cellName(grid, cell)).join('-');
}
