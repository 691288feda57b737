import { clamp, windowStart } from '../../core/lists.ts';
import { grouped } from '../../core/words.ts';
import type { Size } from '../../ui/context.ts';
import { type Cell, cellWidth, type View } from './canvas.ts';
import type { Drawing } from './drawing.ts';

export const UNSCROLLED = { across: 0, down: 0 };

/** The cell that the loops reach so many turns later, or their first or last. */
export function cellAfter({ row, column }: Cell, turns: number, { width, height }: Drawing): Cell {
  const turn = clamp((row - 1) * width + column - 1 + turns, 0, width * height - 1);
  return { row: Math.floor(turn / width) + 1, column: (turn % width) + 1 };
}

/** A shape without a size of its own shrinks with the window. */
export function nearestCell({ row, column }: Cell, { width, height }: Drawing): Cell {
  return { row: Math.min(row, height), column: Math.min(column, width) };
}

/** A size at which every shape fits with a margin: the diamond is the tallest, and the heart the widest. */
export function sizeFitting({ columns, rows }: Size): number {
  return Math.min((rows - 2) >> 1, (columns - 1) >> 2);
}

/** A large shape opens at the middle of its top. The step-through follows its cursor instead. */
export function viewOf(drawing: Drawing, room: Size, scroll: typeof UNSCROLLED, cursor?: Cell): View {
  const columns = Math.min(drawing.width, Math.floor(room.columns / cellWidth(drawing)));
  const rows = Math.min(drawing.height, room.rows);
  const left = windowStart(drawing.width, columns, cursor ? cursor.column - 1 : (drawing.width >> 1) + scroll.across);
  const top = cursor ? windowStart(drawing.height, rows, cursor.row - 1) : clamp(scroll.down, 0, drawing.height - rows);
  return { top, left, rows, columns };
}

export function describeView({ height, width }: Drawing, { top, left, rows, columns }: View): string {
  if (rows === height && columns === width) return `for row in 1..${height}, for col in 1..${width}`;
  return `rows ${top + 1}-${top + rows} of ${grouped(height)}, columns ${left + 1}-${left + columns} of ${grouped(width)}`;
}
