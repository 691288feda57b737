import { beside } from '../../ui/art/pixels.ts';
import { gameEntry } from '../../ui/entry.ts';
import { rules } from './rules.ts';
import { wheelPicture } from './wheel-art.ts';
import { WHEELS } from './wheels.ts';

const PAYOUTS = ['Even, Odd', '   1 to 1', '', 'A dozen', '   2 to 1', '', 'One number', '  35 to 1'];

export const entry = gameEntry({
  rules,
  solver: async () => (await import('./solver.ts')).solver,
  screen: () => import('./screen.tsx'),
  about: [
    'Place chips and spin. Even and Odd pay 1 to 1, each dozen pays 2 to 1, and one number pays 35 to 1; a winning stake comes back on top. Cash out above your starting bankroll to win.',
    'The classic wheel has no zero, so the house has no edge. The European wheel adds 0 and the American 0 and 00. On a zero, only a bet on that zero wins.',
    'Those two tables add red, black, low and high at 1 to 1, columns at 2 to 1, and bets on the lines between numbers: a split of two pays 17 to 1, a street of three 11, a corner of four 8, and a six line 5.',
  ],
  examples: ['', '--level european --bankroll 500', '--seed 42 --json'],
  preview: (theme) =>
    beside(
      [
        wheelPicture(theme, WHEELS.european, 16, 6, ''),
        PAYOUTS.map((line, row) => (row % 3 === 1 ? theme.accent(line.padEnd(10)) : line.padEnd(10))),
      ],
      2,
    ),
});
