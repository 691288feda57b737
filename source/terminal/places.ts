import stringWidth from 'string-width';
import { FOCUS, QUESTION, runsOf } from './marks.ts';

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
  const starts = rows.flatMap((row, y) => {
    if (!row.includes(`${place}\x07`) && !row.includes(`${place}/`)) return [];
    const run = runsOf(row, stringWidth).find(({ places }) => places.includes(place));
    return run ? [{ x: run.x, y }] : [];
  });
  return starts[0] && { x: Math.min(...starts.map(({ x }) => x)), y: starts[0].y };
}

/** Where the real cursor belongs. */
export function focusIn(rows: readonly string[]): Point | undefined {
  return cornerOf(rows, QUESTION) ?? cornerOf(rows, FOCUS);
}
