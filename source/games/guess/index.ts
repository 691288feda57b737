import { labelLine, span } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { gameEntry } from '../../ui/entry.ts';
import { ABOUT, guess } from './rules.ts';

export const entry = gameEntry({
  about: Object.values(ABOUT),
  examples: ['', '--level hard --name Sam', '--level liar', '--reverse', '--seed 42 --json'],
  preview: (theme) => [
    ...large(theme, '25<?<38'),
    '',
    span(theme, 29, 14, 21),
    theme.muted(
      labelLine(
        29,
        [0, 25, 38, 50].map((number) => ({ at: Math.round(number * 0.56), text: String(number) })),
      ),
    ),
  ],
  rules: guess,
  solver: async () => (await import('./solver.ts')).solver,
  screen: () => import('./screen.tsx'),
});
