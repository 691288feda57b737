import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { PLAYING } from '../latin/about.ts';
import { kind } from './kind.ts';

const SAMPLE = [
  ' ·  <  3     ·     · ',
  '             ∧       ',
  ' 4     ·     ·  >  · ',
  ' ∨                   ',
  ' ·     ·  <  ·     2 ',
  '                   ∧ ',
  ' ·     ·  >  1     · ',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((line) =>
    line.replace(/ ([\d·]) |[<>∧∨]/g, (text, digit) =>
      digit
        ? theme.tint('gray', 'soft')((digit === '·' ? theme.muted : theme.bold)(text))
        : theme.bold(theme.text('gold')(text)),
    ),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '4:0,0D,0,0,0,0,0L,0D,0RD,0,0,3,0,0L,3,1,',
  about: [
    'Fill the grid so that each row and column has every digit once, and every sign is true. A sign opens toward the greater digit and points at the smaller. Every puzzle has one solution and needs no guess.',
  ],
  controls: PLAYING,
  preview,
});
