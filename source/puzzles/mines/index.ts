import { numberInk } from '../../figure/terminal/numbers.ts';
import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

const SAMPLE = [
  '    1F.......',
  '111 112F.....',
  '.F1   13.....',
  '.11    2.....',
  '.1  1112.....',
  '.2111F.......',
  '.............',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((symbols, row) =>
    Array.from(symbols, (symbol, column) => {
      if (symbol !== '.' && symbol !== 'F') return ` ${numberInk(Number(symbol), theme)(symbol)}`;
      const text = symbol === 'F' ? theme.bad(' ⚑') : theme.depth < 8 ? theme.muted(' ·') : '  ';
      return theme.tint('gray', (row + column) % 2 === 1 ? 'strong' : 'soft')(text);
    }).join(''),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  firstBoard: 'o...../....../...*.*/....**/....*.',
  about: [
    'Open every cell that has no mine. A number counts the mines in the eight cells around it. There is always a cell that can be proved safe, so you never need to guess.',
    'Flags are your notes, and are not needed to win. Opening a number whose flags are complete opens all its other neighbors.',
    'After a loss you see whether that mine could have been known, and a safe move that was there. If you undo an opening, the game sets no best time.',
  ],
  controls: 'A click opens, and a right click flags.',
  preview,
});
