import { chunks } from '../../core/lists.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Hue, Theme } from '../../ui/theme.ts';

export interface Ball {
  look: 'here' | 'chosen' | 'gone';
  hue: Hue;
}

// The three looks differ in shape, so they need no color.
const LARGE = { here: ['▟██▙', '▜██▛'], chosen: ['╭──╮', '╰──╯'], gone: ['    ', ' ·· '] };
const LARGE_ASCII = { ...LARGE, here: ['/##\\', '\\##/'], chosen: ['/  \\', '\\__/'] };
const SMALL = { here: ['●'], chosen: ['○'], gone: ['·'] };

export function rack(theme: Theme, balls: readonly Ball[], perRow: number, size: 'large' | 'small'): string[] {
  const looks = size === 'small' ? SMALL : theme.ascii ? LARGE_ASCII : LARGE;
  const rows = chunks(balls, perRow).map((row) =>
    beside(
      row.map(({ look, hue }) => looks[look].map(look === 'here' ? theme.fill(hue) : theme.text(hue))),
      size === 'large' ? 2 : 1,
    ),
  );
  return size === 'small' ? rows.flat() : rows.flatMap((lines) => ['', ...lines]).slice(1);
}
