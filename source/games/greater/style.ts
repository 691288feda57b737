import type { Style } from '../../logic/latin/look.ts';
import type { Sign } from '../../logic/latin/square.ts';
import type { Edge } from '../../ui/grid/edges.ts';
import type { Paint } from '../../ui/theme.ts';

const wide = { columns: 3, rows: 1 };
const narrow = { columns: 1, rows: 1 };

/** The first is for a greater cell before the gutter, and the second for one after it. */
const SIGNS = { across: '><', down: '∨∧' } as const;

export const style: Style = {
  tiles: [
    { width: 11, height: 5, gutter: { columns: 5, rows: 3 } },
    { width: 11, height: 5, gutter: wide },
    { width: 7, height: 3, gutter: wide },
    { width: 5, height: 2, gutter: wide },
    { width: 5, height: 2, gutter: narrow },
    { width: 5, height: 1, gutter: wide },
    { width: 3, height: 1, gutter: narrow },
  ],
  ground: ({ theme }) => theme.tint('gray', 'soft'),
  edges:
    ({ state: { clues }, theme, tile }, conflicts) =>
    (before, after, direction) => {
      const joins = (greater?: number, lesser?: number): Sign | undefined =>
        clues.signs.find((sign) => sign.greater === greater && sign.lesser === lesser);
      const sign = joins(before, after) ?? joins(after, before);
      // Without tints to show the cells, lines must.
      const isRuled = theme.depth < 8 && tile.height > 1 && before !== undefined && after !== undefined;
      const rule: Edge | undefined = isRuled ? { line: 'light', ink: theme.muted } : undefined;
      if (!sign) return rule;
      const glyph = SIGNS[direction].charAt(sign.greater === before ? 0 : 1);
      const isBroken = conflicts.some((conflict) => conflict.sign === sign);
      // Between the largest cells a bare sign would be lost.
      const isPlated = tile.height > 3 && theme.depth > 0;
      const ink: Paint = isPlated ? theme.chip('gold') : theme.text('gold');
      return {
        ...rule,
        sign: direction === 'down' || isPlated ? ` ${glyph} ` : glyph,
        signInk: isBroken ? theme.badge('red') : (text) => theme.bold(ink(text)),
      };
    },
};
