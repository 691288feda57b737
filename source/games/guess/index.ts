import { labelLine, span } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { gameEntry } from '../../ui/entry.ts';
import { guess } from './rules.ts';

export const guessEntry = gameEntry({
  name: 'guess',
  title: 'Guess the Number',
  hue: 'teal',
  blurb: 'Too high or too low? Close in on the secret.',
  rules: [
    'Find the secret number before your attempts run out. Each guess is answered too high or too low. A guess that is out of range or already tried costs nothing.',
    'In reverse, you think of the number and the computer guesses. It points out answers that contradict each other.',
  ],
  examples: ['', '--level hard --name Sam', '--reverse', '--seed 42 --json'],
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
  game: guess,
  screen: () => import('./screen.tsx'),
});
