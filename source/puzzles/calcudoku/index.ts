import { logicEntry } from '../kit/entry.ts';
import { COMBINATIONS, cagedPreview, PLAYING } from '../latin/about.ts';
import { kind } from './kind.ts';

/** Three rows of a 4×4. */
const SAMPLE = [
  '┏7+━━━┯━━━━━┳2÷━━━┯━━━━━┓',
  '┃  3  │  4  ┃     │     ┃',
  '┣12×━━╈1−━━━╇━━━━━╈24×━━┫',
  '┃     ┃     │     ┃  3  ┃',
  '┠─────╄━━━━━╈━━━━━╃─────┨',
  '┃     │  3  ┃     │     ┃',
  '┗━━━━━┷━━━━━┻━━━━━┷━━━━━┛',
];

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  firstBoard: '4:a_aa_a_4a_ba_3,s1m24a1s1d4a5a6a4',
  about: [
    'Fill the grid so that each row and column has every digit once. The digits of each cage make its number by its operation: 12× may be 3 and 4, and 2÷ may be 3 and 6, in either order. A cage may repeat a digit, but not within a row or column. Every puzzle has one solution and needs no guess.',
  ],
  controls: [COMBINATIONS, ...PLAYING],
  preview: (theme) => cagedPreview(SAMPLE, theme),
});
