import type { Room, Size } from './context.ts';

export const SMALLEST: Size = { columns: 60, rows: 18 };
const FULL: Size = { columns: 80, rows: 24 };
const LARGEST: Size = { columns: 100, rows: 30 };
/** The title above the frame, with a gap, where the window has the height to spare. */
export const MARQUEE_ROWS = 4;

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

/** The part of the window that is drawn on: all of a small one, the middle of a large one. */
export function stageIn({ columns, rows }: Size): Size {
  return {
    columns: Math.max(SMALLEST.columns, Math.min(columns, LARGEST.columns)),
    rows: Math.max(SMALLEST.rows, Math.min(rows, LARGEST.rows)),
  };
}

/** The stage without its borders, padding and footer. */
export function roomIn(window: Size): Room {
  const { columns, rows } = stageIn(window);
  return { columns: columns - 4, rows: rows - 3, compact: columns < FULL.columns || rows < FULL.rows };
}
