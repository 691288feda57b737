import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

/** A bulb is *, and a cell that it lights is +. */
const SAMPLE = ['.+.#+...', '+*2.+.#.', '++*+++#.', '#++.+...', '.++1*+++', '.0+.+.#.', '..+.#...'];

function preview(theme: Theme): string[] {
  const glow = theme.tint('gold', 'strong');
  const faces: Readonly<Record<string, string>> = {
    '*': glow(` ${theme.bold(theme.text('gold')(theme.ascii ? 'O' : '●'))} `),
    '+': theme.depth >= 8 ? glow('   ') : '░░░',
    '.': theme.muted(' · '),
    '#': theme.badge('gray')('   '),
  };
  return SAMPLE.map((line) => line.replace(/./g, (symbol) => faces[symbol] ?? theme.badge('gray')(` ${symbol} `)));
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: '5x5:b11pBb01',
  about: [
    'Place bulbs until every cell is lit. A bulb shines along its row and column up to a wall, and may not light another bulb. A number counts the bulbs on the four sides of its wall. Every puzzle has one solution and needs no guess.',
    'Start at the 4s and the 0s. Then look for a dark cell that only one place can light.',
  ],
  controls: 'Space or a click places a bulb. x or a right click crosses a cell out.',
  preview,
});
