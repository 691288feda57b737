import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

/** A letter is a blank in the color of its box. */
// biome-ignore format: the picture
const SAMPLE = [
  '┏━━━━━━━┳━━━━━━━━━━━┳━━━┓',
  '┃a4aaaaa┃bbbbb3bbbbb┃ccc┃',
  '┃aaaaaaa┣━━━━━━━━━━━┫ccc┃',
  '┃aaaaaaa┃ddddddddddd┃c3c┃',
  '┣━━━━━━━┫ddddddddddd┃ccc┃',
  '┃eeeee2e┃d6ddddddddd┃ccc┃',
  '┗━━━━━━━┻━━━━━━━━━━━┻━━━┛',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((row) =>
    row.replace(/\w+|\W+/g, (part) =>
      /\w/.test(part)
        ? theme.region('abcde'.indexOf(part.charAt(0)))(theme.bold(part.replace(/[a-e]/g, ' ')))
        : theme.accent(part),
    ),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '5x4:a4_3g2a4c4b3',
  about: [
    'Cut the whole grid into rectangles, the boxes. Each holds exactly one number, and has that many cells. Every puzzle has one solution and needs no guess.',
    'Start with large numbers and with primes, which have few shapes. Then look for an empty cell that only one number can reach. Single walls, and crosses where there is no wall, mark what you know of a box so far.',
  ],
  controls: [
    'Space starts a box at one corner, the arrows stretch it, and Space places it. A new box replaces those that it overlaps. Backspace removes one. Alt and an arrow makes a wall or a cross on that side.',
    'Drag from corner to corner to draw a box, and click it to remove it. Click an edge for a wall, and right click for a cross.',
  ],
  preview,
});
