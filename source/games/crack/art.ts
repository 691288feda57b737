import { dials, letterHue } from '../../ui/art/dials.ts';
import { large } from '../../ui/art/lettering.ts';
import { beside, pixels } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Pegs } from './codes.ts';

export function pegs(theme: Theme, { exact, near }: Pegs, count: number, gap = ' '): string {
  const run = (peg: string, length: number): string[] => Array(length).fill(peg);
  return [
    ...run(theme.good('●'), exact),
    ...run(theme.text('gold')('○'), near),
    ...run(theme.muted('·'), count - exact - near),
  ].join(gap);
}

/** The shackle, `rows` tall and centered in `width`. As `opened` goes from 0 to 1 it rises, and its short leg leaves the lock. */
function shackle(theme: Theme, width: number, rows: number, opened: number): string[] {
  const height = rows * 2;
  const lift = rows > 2 ? Math.ceil(rows / 3) : 0;
  const top = Math.round(lift * (1 - opened));
  const thickness = Math.max(2, Math.round(rows / 2.5));
  const radius = Math.min(height - lift, Math.round(width * 0.3));
  const margin = Math.max(Math.round(width * 0.16), (width >> 1) - height - 1);
  return pixels(theme, width, height, (x, y) => {
    if (x > width / 2 && y >= height - Math.round((lift + 1) * opened)) return undefined;
    const fromSide = Math.min(x, width - 1 - x) - margin;
    const distance = Math.hypot(Math.max(0, radius - fromSide - 0.5), Math.max(0, top + radius - y - 0.5));
    return distance <= radius && distance > radius - thickness ? 'gray' : undefined;
  });
}

export interface Casing {
  /** The width of the lines inside. */
  width: number;
  /** The space between them and each side. */
  padding: number;
  shackleRows: number;
}

/** A padlock around some lines. Its top edge fills the top of its row, so that the shackle stands on it. */
export function padlock(theme: Theme, lines: readonly string[], casing: Casing, opened = 0): string[] {
  const { width, padding, shackleRows } = casing;
  const brass = theme.fill(opened === 1 ? 'green' : 'gold');
  const [inner, space] = [width + 2 * padding, ' '.repeat(padding)];
  return [
    ...shackle(theme, inner + 2, shackleRows, opened),
    brass(`█${'▀'.repeat(inner)}█`),
    ...lines.map((line) => brass('█') + space + line + space + brass('█')),
    brass(`█${'▄'.repeat(inner)}█`),
  ];
}

const LARGE_PREVIEW = { columns: 52, rows: 18 };

export function lockPreview(theme: Theme, code: string, { columns, rows }: Size): string[] {
  const isLarge = columns >= LARGE_PREVIEW.columns && rows >= LARGE_PREVIEW.rows && !theme.ascii;
  const width = isLarge ? 8 * code.length - 3 : 4 * code.length - 1;
  const air = [' '.repeat(width), ' '.repeat(width)];
  const face = isLarge
    ? [
        ...air,
        ...beside(
          [...code].map((letter) => large(theme, letter, letterHue(letter))),
          3,
        ),
        ...air,
      ]
    : dials(theme, [...code]);
  const casing = isLarge ? { width, padding: 4, shackleRows: 7 } : { width, padding: 1, shackleRows: 2 };
  const margin = ' '.repeat((width + 1) / 2 + casing.padding + 1 - code.length);
  return [...padlock(theme, face, casing), margin + pegs(theme, { exact: 2, near: 1 }, code.length) + margin];
}
