import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

/** A heart, part done. */
const TOP = '2 4 5 5 5 4 2';
const ROWS = [
  ['2 2', 'x##x##x'],
  ['7', '#######'],
  ['7', '#######'],
  ['5', 'x#####x'],
  ['3', 'x.###.x'],
  ['1', 'x..#..x'],
] as const;

function preview(theme: Theme): string[] {
  const cellOf = (symbol: string): string =>
    symbol === '#' ? theme.accent('██') : theme.muted(symbol === 'x' ? ' ×' : ' ·');
  return [
    `     ${theme.bold(TOP)}`,
    ...ROWS.map(([clue, cells]) => `${theme.bold(clue.padStart(3))} ${Array.from(cells, cellOf).join('')}`),
  ];
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  firstBoard: '5x5:3/1.1/2.1/1.1/3/1/1/2.2/1.1/5',
  about: [
    'Fill cells to match the clues. A clue of 3 1 means three filled cells together, a gap, then one more, in that order along its row or column. Match them all and a picture appears. Every puzzle has one solution and needs no guess.',
    'Start with long runs: the middle of one is filled wherever it slides. Cross out cells that must be empty. Crosses are only your notes.',
  ],
  controls:
    "Drag to fill a run, or with the right button to cross it out. Shift and an arrow spreads the cursor's mark, or from a blank cell fills. A run dims once it is in place.",
  preview,
});
