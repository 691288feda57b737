import { columns } from '../../ui/art/charts.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { command } from './command.ts';

const SKYLINE = [0.1, 0.3, 0.7, 1, 0.55, 0.2].flatMap((share) => [share, share, share, share]);

export const statsEntry: ToolEntry = {
  name: 'stats',
  title: 'Stats',
  group: 'You',
  hue: 'green',
  blurb: 'Your wins, streaks and bests.',
  rules: [
    'Every finished game counts, by game and level. The histogram shows the scores of your wins.',
    'A game with a hint, an undo or a chosen seed counts as played and won, but sets no best.',
  ],
  examples: ['', '--json'],
  preview: (theme) => columns(SKYLINE, 6, () => (text) => text).map((line) => theme.accent(line.trimEnd())),
  command,
  screen: () => import('./screen.tsx'),
};
