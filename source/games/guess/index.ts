import { labelLine, span } from '../../ui/art/charts.ts';
import { fitted } from '../../ui/art/lettering.ts';
import type { Size } from '../../ui/context.ts';
import { gameEntry } from '../../ui/entry.ts';
import type { Theme } from '../../ui/theme.ts';
import { ABOUT, guess } from './rules.ts';

function preview(theme: Theme, size: Size): string[] {
  const [figures, wide] = fitted(theme, '25<?<38', { ...size, rows: size.rows - 3 });
  const width = Math.max(29, wide);
  const at = (number: number): number => Math.round((number * (width - 1)) / 50);
  const labels = [0, 25, 38, 50].map((number) => ({ at: at(number), text: String(number) }));
  return [...figures, '', span(theme, width, at(25), at(38)), theme.muted(labelLine(width, labels))];
}

export const entry = gameEntry({
  about: Object.values(ABOUT),
  examples: ['', '--level hard --name Sam', '--level liar', '--reverse', '--seed 42 --json'],
  preview,
  settingSamples: { name: () => import('./setting-sample.ts') },
  rules: guess,
  solver: async () => (await import('./solver.ts')).solver,
  screen: () => import('./screen.tsx'),
});
