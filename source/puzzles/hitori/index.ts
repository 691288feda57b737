import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

// biome-ignore format: the picture
const SAMPLE = [
  '#2#(1) 4 #4# 5  3 ',
  '(2) 5 #5#(4) 3  6 ',
  '#6#(3)(5) 1 #3# 4 ',
  ' 4 #3#(6) 2 (1) 5 ',
  ' 1 (4) 3 #2# 6  2 ',
];

function preview(theme: Theme): string[] {
  const shaded = (cell: string): string =>
    theme.depth > 0 ? theme.chip('gray')(cell.replaceAll('#', ' ')) : cell.replaceAll('#', '█');
  return SAMPLE.map((row) =>
    row.replace(/.{3}/g, (cell) =>
      (cell.startsWith('#') ? shaded : cell.startsWith('(') ? theme.accent : theme.bold)(cell),
    ),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '5x5:2232141532144455441322124',
  about: [
    'Shade cells until no number repeats among the unshaded cells of a row or column. Shaded cells never share a side, and all the others stay joined by their sides. Every puzzle has one solution and needs no guess.',
    'Start with two numbers alike that have one cell between them: that cell is kept. Ring the cells that you know are kept, and shade their repeats. Rings are only your notes.',
  ],
  controls:
    'Space or a click shades a cell. o or a right click rings it, and a drag rings a run. The repeats of the number under the cursor are lit.',
  preview,
});
