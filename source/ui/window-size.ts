import type { Room, Size } from './context.ts';

export const SMALLEST: Size = { columns: 60, rows: 18 };
const FULL: Size = { columns: 80, rows: 24 };

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

/** The window without its borders, padding and footer. In one that is too small, screens wait at their smallest. */
export function roomIn(window: Size): Room {
  const [columns, rows] = [Math.max(SMALLEST.columns, window.columns), Math.max(SMALLEST.rows, window.rows)];
  return { columns: columns - 4, rows: rows - 3, compact: columns < FULL.columns || rows < FULL.rows };
}
