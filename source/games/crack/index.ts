import { gameEntry } from '../../ui/entry.ts';
import { calendarPreview, lockPreview } from './art.ts';
import { solveCommand } from './command.ts';
import { crack, daily } from './rules.ts';

const CLUES =
  'Each try is answered with how many letters are exact (right place) and how many more are near (right letter, wrong place). Letters may repeat, and each letter of the code counts once.';

export const crackEntry = gameEntry({
  name: 'crack',
  title: 'Crack the Lock',
  hue: 'gold',
  blurb: 'Deduce a hidden code from exact and near.',
  rules: ['Find the hidden code before your tries run out.', CLUES],
  examples: ['', '--level hard --seed 42', '--json', '--level easy --solve ABCD FFEE'],
  preview: lockPreview,
  game: crack,
  command: solveCommand,
  screen: () => import('./screen.tsx'),
});

export const dailyEntry = gameEntry({
  name: 'daily',
  title: 'Daily Lock',
  hue: 'orange',
  blurb: 'One lock a day, the same for everyone.',
  rules: [
    "Crack today's five-dial lock in ten tries. It counts once a day, and winning day after day builds a streak.",
    CLUES,
  ],
  examples: ['', '--plain', '--seed 2027-01-01'],
  preview: calendarPreview,
  game: daily,
  screen: () => import('./screen.tsx'),
});
