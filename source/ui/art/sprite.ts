import type { Size } from '../context.ts';
import type { Hue, Theme } from '../theme.ts';
import { pixels } from './pixels.ts';

/** A drawing with a character for each pixel, at the largest whole scale that fits. Where none fits, it is left out. */
export function sprite(
  theme: Theme,
  drawing: readonly string[],
  hues: Readonly<Record<string, Hue>>,
  { columns, rows }: Size,
): string[] {
  const width = drawing[0]?.length ?? 0;
  const scale = Math.max(0, Math.floor(Math.min(columns / width, (2 * rows) / drawing.length)));
  const hueAt = (x: number, y: number): Hue | undefined =>
    hues[drawing[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? ''];
  return pixels(theme, scale * width, scale * drawing.length, hueAt);
}
