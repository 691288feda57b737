import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

// biome-ignore format: the picture
const SAMPLE = [
  '(3)═════(5)━━━━━━━━━(2)',
  ' ┃       ║           ┃ ',
  ' ┃      (4)═══(3)    ┃ ',
  ' ┃             ┃     ┃ ',
  '(2)━━━(1)      ┃    (3)',
  '               ┃     ║ ',
  '   (1)━━━━━━━━(2)   (2)',
];

function preview(theme: Theme): string[] {
  const rows = theme.ascii ? SAMPLE.map((row) => row.replaceAll('═', '=').replaceAll('║', 'H')) : SAMPLE;
  return rows.map((row) =>
    row.replace(/\(\d\)|[^( ]+/g, (part) => (/\d/.test(part) ? theme.bold : theme.accent)(part)),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '5x5m2:2a1g3c2e3a2a3',
  about: [
    "Join all the islands into one group. Bridges run straight across or down, alone or two side by side, and never cross. A number counts its island's bridges. Every puzzle has one solution and needs no guess.",
    'Start with islands that have one neighbor, or a large number and few neighbors. Build a bridge as soon as you are sure of one: you can double it later. A cross (no bridge) and a limit (at most one) are only your notes.',
  ],
  controls: [
    'The arrows hop between islands. Shift and an arrow adds a bridge that way, again doubles it, and a third time takes it away. After Space the arrows alone do that, until Space again. Alt and an arrow, or x and the arrows, notes a cross or a limit.',
    'Drag from an island toward a neighbor, or click the water between them. The right button makes notes.',
  ],
  preview,
});
