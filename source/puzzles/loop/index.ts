import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

// biome-ignore format: the picture
const SAMPLE = [
  '┏━━━┓   ┏━━━━━━━━━━━┓',
  '┃ 3 ┃ 3 ┃     2   3 ┃',
  '┃   ┗━━━┛   ┏━━━━━━━┛',
  '┃ 1       1 ┃ 3      ',
  '┃   ┏━━━┓   ┗━━━━━━━┓',
  '┃ 3 ┃   ┃ 2   2     ┃',
  '┗━━━┛   ┗━━━━━━━━━━━┛',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((row) => row.replace(/\d|[^\d ]+/g, (part) => (/\d/.test(part) ? theme.bold : theme.accent)(part)));
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '3x3t0:b01b3a1',
  about: [
    "Join the dots into one loop that never branches, crosses or touches itself. A number says how many of its cell's four sides are on the loop. A cell without one may have any. Every puzzle has one solution and needs no guess.",
    'Start with the 0s, the corners and 3s that are next to each other. Cross out the edges that the loop cannot use. Crosses, and marks for the cells inside and outside the loop, are only your notes.',
  ],
  controls: [
    'Space puts the pen down, and the arrows then draw until Space lifts it. Back up to erase. Shift and an arrow draws without the pen. x is a pen for crosses, and Alt and an arrow crosses one edge. i and o shade the cell below and right of the cursor.',
    'Drag from dot to dot to draw, or along a line to erase it. Click an edge for a line, and right click for a cross. Click in a cell to shade it.',
  ],
  preview,
});
