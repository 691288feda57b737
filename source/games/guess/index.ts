import { labelLine, span } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { gameEntry } from '../../ui/entry.ts';
import { guess } from './rules.ts';

export const entry = gameEntry({
  about: [
    'Find the secret number before your attempts run out. Each guess is answered too high or too low. A guess that is out of range or already tried costs nothing.',
    'On liar, at most one clue is false, a correct guess is always admitted, and you may try a number again.',
    'In reverse, you think of the number and the computer guesses. It points out answers that contradict each other.',
  ],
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
