import { gameEntry } from '../../ui/entry.ts';
import { roulette } from './rules.ts';
import { wheelStrip } from './wheel-art.ts';
import { WHEELS } from './wheels.ts';

export const rouletteEntry = gameEntry({
  name: 'roulette',
  title: 'Roulette',
  hue: 'red',
  blurb: 'Play money, a real wheel and the exact odds.',
  rules: [
    'Place chips and spin. Even and Odd pay 1 to 1, each dozen pays 2 to 1, and one number pays 35 to 1; a winning stake comes back on top. Cash out above your starting bankroll to win.',
    'The classic wheel has no zero, so the house has no edge. The European wheel adds 0 and the American 0 and 00, and both add red, black, low and high at 1 to 1. On a zero, only a bet on that zero wins.',
  ],
  examples: ['', '--level european --bankroll 500', '--seed 42 --json'],
  preview: (theme) => [
    `${' '.repeat(13)}${theme.bold('▼')}`,
    wheelStrip(theme, WHEELS.european, 8, 3),
    '',
    `Even, Odd    ${theme.accent(' 1 to 1')}`,
    `A dozen      ${theme.accent(' 2 to 1')}`,
    `One number   ${theme.accent('35 to 1')}`,
    '',
    theme.good('▂▃▂▄▅▄▃▂▃▅▄▆▅▄▅▆▇▆▅▇▆▇█▇▆▇██'),
  ],
  game: roulette,
  screen: () => import('./screen.tsx'),
});
