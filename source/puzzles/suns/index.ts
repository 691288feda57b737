import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

const SAMPLE = [
  ' S   M   · = ·   M   S ',
  '     ×                 ',
  ' ·   S   ·   · × ·   M ',
  '                       ',
  ' M   · = ·   ·   S   · ',
  '                 ×     ',
  ' S   ·   · × ·   M   · ',
];

function preview(theme: Theme): string[] {
  const faces: Readonly<Record<string, string>> = {
    S: theme.text('gold')(theme.ascii ? 'S' : '●'),
    M: theme.text('blue')(theme.ascii ? 'M' : '◖'),
  };
  return SAMPLE.map((line) =>
    line.replace(/ ([SM·]) |[=×]/g, (text, cell) =>
      cell ? theme.tint('gray', 'soft')(` ${faces[cell] ?? theme.muted(cell)} `) : theme.bold(text),
    ),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: 'SM.S/.SSM/..../MMS.;r3c2xr4c2;r1c2=r1c3',
  about: [
    'Fill the grid with suns and moons. Each row and column has as many of one as of the other, and never three alike in a run. An = joins two cells that are alike, and a × two that differ. Every puzzle has one solution and needs no guess.',
    'Start beside two that are alike, and between them. Two rows may be the same.',
  ],
  controls: 'Space or a click goes from a sun to a moon to nothing. A right click places a moon at once.',
  preview,
});
