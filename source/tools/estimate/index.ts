import { histogram } from '../../ui/art/charts.ts';
import { spread } from '../../ui/art/pixels.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { estimate, histogramOf } from './estimate.ts';

export const entry: ToolEntry = {
  about: [
    'Guessing the middle halves the range each time. This gives the best, the exact average and the worst number of guesses for any range, and the time each takes.',
    'The histogram counts the secrets that take each number of guesses. Choose a number to find, and follow the search for it step by step.',
  ],
  examples: ['', '0 100', '0 10,000 --seconds 1.5 --histogram', '0 1000 --find 42 --json'],
  preview: (theme, size) =>
    spread(
      histogram(
        theme,
        histogramOf(estimate({ low: 0n, high: size.rows < 20 ? 100n : 1000n }), 10).map(({ guesses, secrets }) => ({
          label: String(guesses),
          size: Number(secrets),
          count: size.columns > 30 ? String(secrets) : '',
        })),
        size.columns - 14,
      ),
      size,
    ),
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
