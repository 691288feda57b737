import { chunks, range } from '../../core/lists.ts';
import { large } from '../../ui/art/lettering.ts';
import type { Size } from '../../ui/context.ts';
import { darkMat, type Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { PLAYING } from '../latin/about.ts';
import { kind } from './kind.ts';

/** Letters stand for the digits that the player entered: a for 1. */
const SAMPLE = '8.d.6.2.. .2.9.e.7. g.5..1.c8 .6.3..i.4 1...g...2 4.b..8.5. 9.h1..7.. .7..e.8.6 6...3.e.9'.split(' ');

/** The smallest picture has room for the top two bands. */
function preview(theme: Theme, { columns, rows }: Size): string[] {
  const height = rows >= 29 && columns >= 65 ? 3 : rows >= 20 ? 2 : 1;
  const width = height > 1 ? 2 * height + 1 : rows >= 11 ? 3 : 2;
  const matted = width > 2 && theme.matted();
  if (matted) return preview(matted, { columns, rows }).map(darkMat);
  const cell = (symbol: string, isShaded: boolean, part: number): string => {
    const entered = symbol >= 'a';
    const glyph = entered ? String(symbol.charCodeAt(0) - 96) : symbol.replace('.', '·');
    const ink = entered ? theme.strong : symbol === '.' ? theme.muted : theme.bold;
    const isLarge = height === 3 && symbol !== '.' && !theme.ascii;
    const small = part === (height - 1) >> 1 ? ink(glyph) : ' ';
    const face = isLarge ? large(theme, glyph, entered ? 'gold' : theme.hue)[part] : small;
    const margin = ' '.repeat((width >> 1) - Number(isLarge));
    const text = margin + face + (width > 2 ? margin : '');
    return isShaded && width > 2 ? theme.tint('gray', 'faint')(text) : text;
  };
  const gap = width > 2 ? '' : ' ';
  const rule = theme.accent(
    Array(3)
      .fill('━'.repeat(3 * width + gap.length))
      .join('╋'),
  );
  return SAMPLE.slice(0, rows >= 11 ? 9 : 6).flatMap((symbols, row) => [
    ...(row === 3 || row === 6 ? [rule] : []),
    ...range(height).map((part) => {
      const cells = Array.from(symbols, (symbol, column) => cell(symbol, (row + column) % 2 === 1, part));
      return chunks(cells, 3)
        .map((box) => box.join('') + gap)
        .join(theme.accent('┃'));
    }),
  ]);
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '4..1.14...13..24',
  about: [
    'Fill the grid so that each row, column and box has every digit once. The digits run from 1 to the number of cells in a row. Every puzzle has one solution and needs no guess.',
  ],
  controls: PLAYING,
  preview,
  settingSamples: {
    mistakes: () => import('./setting-sample.ts'),
    'pencil-marks': () => import('./setting-sample.ts'),
  },
});
