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
  firstBoard:
    '3x3k:6_5_2_1_9_3_8_4_7_3_4_7_5_2_8_9_6_1_9_8a4_7a3_2_5_7_9b6a5_8_4_5_6b3a7_1_2c7_5a6_9_3_4_3_6_9_1_7_2_5_8_1_7_5_6_8_2_4_3_9_8_2_9_3_4_5_1_7_6,_bba_aaa___a_a_______b_____b_______a_a___aaa_abbaa__a_b______aa_____aa____b____aa_____aa______b_a__aa,9_8b20b11b21_12a10a15a6_16a4_11a7_5e10_14a12_12a11a12b13a3a3b16b8_17_11_5_9b8e12a14a6b15_10a16b13c',
  about: [
    'Fill the grid so that each row, column and box has the digits 1 to 9 once. The digits of each cage add up to the small number at its top, and none comes twice in a cage. Every puzzle has one solution and needs no guess.',
    'Start with the rule of 45: each row, column and box adds up to 45, so the cages in one often tell you its last cell.',
  ],
  controls: [COMBINATIONS, ...PLAYING],
  preview: (theme) => cagedPreview(SAMPLE, theme),
});
