import { logicEntry } from '../kit/entry.ts';
import { COMBINATIONS, cagedPreview, PLAYING } from '../latin/about.ts';
import { kind } from './kind.ts';

/** Two boxes of a grid. */
const SAMPLE = [
  '┏━3━━━━━┯━15━━━━┯━4━┯━22┓',
  '┃ 2   1 │ · ┆ · │ 3 │ · ┃',
  '┠─20────┼─17┐   │   │   ┃',
  '┃ ·   · │ 8 ┃ · │ 1 │ · ┃',
  '┃       │   ┠─13┴───┤   ┃',
  '┃ ·   · │ 9 ┃ ·   · │ · ┃',
  '┗━━━━━━━┷━━━┻━━━━━━━┷━━━┛',
];

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  about: [
    'Fill the grid so that each row, column and box has the digits 1 to 9 once. The digits of each cage add up to the small number at its top, and none comes twice in a cage. Every puzzle has one solution and needs no guess.',
    'Start with the rule of 45: each row, column and box adds up to 45, so the cages in one often tell you its last cell.',
  ],
  controls: [COMBINATIONS, ...PLAYING],
  preview: (theme) => cagedPreview(SAMPLE, theme),
});
