import type { Hue, Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

const SAMPLE: readonly (readonly [string, Hue])[] = [
  ['1━━━━━━━━━━━2━━━━━━━┓', 'orange'],
  ['                    ┃', 'gold'],
  ['┏━━━4━━━━━━━━━━━3━━━┛', 'green'],
  ['┃                    ', 'teal'],
  ['┃   ┏━━━┓   ┏━━━┓   7', 'blue'],
  ['┃   ┃   ┃   ┃   ┃   ┃', 'violet'],
  ['┗━━━5   ┗━━━6   ┗━━━┛', 'violet'],
];

function preview(theme: Theme): string[] {
  return SAMPLE.map(([row, hue]) =>
    row.replace(/\d|[^\d ]+/g, (part) => (/\d/.test(part) ? theme.bold : theme.text(hue))(part)),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '4x4:1_2_4_5a3j',
  about: [
    'Draw one trail that passes every cell once. It starts at 1, meets the numbers in order, ends at the last of them, and crosses no wall. Every puzzle has one solution and needs no guess.',
    'Follow it from 1, or draw pieces wherever you are sure: a corner has only two ways, and a number never leads straight to one that is out of turn.',
  ],
  controls: [
    'The pen starts down on 1, so the arrows draw. Back up to erase. Space lifts the pen and puts it down again. x is a pen for crosses, and Alt and an arrow crosses one link.',
    'Drag from cell to cell to draw, or along the trail to erase it. Click between two cells for a line, and right click for a cross.',
  ],
  preview,
});
