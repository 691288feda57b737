import { range } from '../../core/lists.ts';
import type { Size } from '../context.ts';
import type { Hue, Theme } from '../theme.ts';

/** Draws square pixels, two to a cell. `height` counts pixels. */
export function pixels(
  theme: Theme,
  width: number,
  height: number,
  hueAt: (x: number, y: number) => Hue | undefined,
): string[] {
  return range(Math.ceil(height / 2)).map((row) =>
    range(width)
      .map((x) => theme.pixel(hueAt(x, 2 * row), hueAt(x, 2 * row + 1)))
      .join(''),
  );
}

/** Puts blocks of equally long lines side by side. */
export function beside(blocks: readonly (readonly string[])[], gap: number): string[] {
  return (blocks[0] ?? []).map((_, row) => blocks.map((block) => block[row]).join(' '.repeat(gap)));
}

/** Lines with a blank one between each two, where there is room for that. */
export function spread(lines: readonly string[], { rows }: Size): string[] {
  return rows >= 2 * lines.length ? lines.flatMap((line) => ['', line]).slice(1) : [...lines];
}
