import { type GameEntry, gameEntry, SMALL_PICTURE } from '../../ui/entry.ts';
import { lockPreview } from './art.ts';
import type { LOCKS } from './locks.ts';
import { crack } from './rules.ts';

const SAMPLE_CODES: Record<keyof typeof LOCKS, string> = {
  easy: 'CAFE',
  normal: 'BADGE',
  hard: 'FACADE',
  factory: 'CEBAGD',
};

export const entry = gameEntry({
  about: [
    'Find the hidden code before your tries run out. Each try is answered with how many letters are exact (right place) and how many more are near (right letter, wrong place). Letters may repeat, and each letter of the code counts once. A try that you have already made costs nothing.',
  ],
  examples: ['', '--level hard --seed 42', '--daily', '--json', '--level easy --solve ABCD FFEE'],
  preview: (theme, size) => lockPreview(theme, SAMPLE_CODES.easy, size),
  levelPicture: (level, theme) => lockPreview(theme, SAMPLE_CODES[level as keyof typeof LOCKS], SMALL_PICTURE),
  settingSamples: { 'lock-warnings': () => import('./setting-sample.ts') },
  rules: crack,
  solver: async () => (await import('./solver.ts')).solver,
  command: async () => (await import('./command.ts')).solveCommand,
  screen: () => import('./screen.tsx'),
});

/** The Daily Lock: the same game, on the normal lock. */
export const daily: GameEntry = {
  ...entry,
  rules: { ...entry.rules, usualLevel: 'normal' },
  about: [
    "The day's five-dial lock, the same for everyone. It counts once, and a win keeps your streak going.",
    ...entry.about,
  ],
  examples: ['', 'yesterday', '--plain', '--seed 2027-01-01'],
  preview: (theme, size) => lockPreview(theme, 'FACED', size),
  command: undefined,
};
