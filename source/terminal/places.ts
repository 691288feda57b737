import stringWidth from 'string-width';
import { FOCUS, QUESTION, runsOf, textBefore } from './marks.ts';

export interface Point {
  x: number;
  y: number;
}

/** The marked places at a cell of a frame, the innermost first. */
export function placesAt(rows: readonly string[], { x, y }: Point): readonly string[] {
  return runsOf(rows[y] ?? '', stringWidth).find((run) => x >= run.x && x < run.x + run.width)?.places ?? [];
}

/** The top left of a marked place, if it is in the frame. */
export function cornerOf(rows: readonly string[], place: string): Point | undefined {
  let corner: Point | undefined;
  rows.forEach((row, y) => {
    const before = textBefore(row, place);
    if (before === undefined) return;
    corner = { x: Math.min(corner?.x ?? Infinity, stringWidth(before)), y: corner?.y ?? y };
  });
  return corner;
}

/** Where the real cursor belongs. */
export function focusIn(rows: readonly string[]): Point | undefined {
  return cornerOf(rows, QUESTION) ?? cornerOf(rows, FOCUS);
}
