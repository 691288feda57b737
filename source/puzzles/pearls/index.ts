import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

// biome-ignore format: the picture
const SAMPLE = [
  'B━━━━━━━┓   ┏━━━W━━━┓',
  '┃       ┃   ┃       ┃',
  'W   ·   ┗━━━┛   ·   W',
  '┃                   ┃',
  '┃   ·   ·   ·   ·   ┃',
  '┃                   ┃',
  '┗━━━W━━━━━━━━━━━━━━━B',
];

/** As on the board, the pearl of the background's own color is a ring. */
function preview(theme: Theme): string[] {
  const pearl = (letter: string): string =>
    theme.ascii || !theme.background ? letter : (letter === 'B') === (theme.background === 'light') ? '●' : '○';
  const painted = (part: string): string =>
    /[BW]/.test(part) ? theme.bold(pearl(part)) : (part === '·' ? theme.muted : theme.accent)(part);
  return SAMPLE.map((row) => row.replace(/[BW·]|[^BW· ]+/g, painted));
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '5x5:aWWdBWjWbBWB',
  about: [
    'Draw one loop from cell to cell that passes every pearl and never meets itself. It turns on a black pearl, and runs straight through the cells before and after. It runs straight through a white pearl, and turns in the cell before, the cell after, or both. It need not visit every cell.',
    'Start with the pearls on or near the edge, and those that are next to each other. Crosses are only your notes. Every puzzle has one solution and needs no guess.',
  ],
  controls: [
    'Space puts the pen down, and the arrows then draw until Space lifts it. Back up to erase. Shift and an arrow draws without the pen. x is a pen for crosses, and Alt and an arrow crosses one link.',
    'Drag from cell to cell to draw, or along a line to erase it. Click between two cells for a line, and right click for a cross.',
  ],
  preview,
});
