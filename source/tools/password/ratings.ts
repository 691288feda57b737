import { itemAt } from '../../core/lists.ts';
import { columns, labelLine } from '../../ui/art/charts.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';

export const RATINGS = ['very weak', 'weak', 'fair', 'strong', 'very strong'] as const;
export const SCORE_HUES: readonly Hue[] = ['red', 'red', 'gold', 'green', 'green'];

/** A bar for each score, rising like a signal's strength, over a row of names. Those not reached are dotted. */
export function staircase(score: number | undefined, width: number, rows: number, theme: Theme): string[] {
  const barWidth = Math.floor(width / RATINGS.length) - 2;
  const dotted: Paint = (cell) => (cell === ' ' ? cell : theme.muted('·'));
  return beside(
    RATINGS.map((text, step) => {
      const paint = score !== undefined && step <= score ? theme.text(itemAt(SCORE_HUES, score)) : dotted;
      const bar = columns(Array(barWidth).fill((step + 1) / RATINGS.length), rows, () => paint);
      const name = { at: (barWidth - 1) >> 1, text, paint: step === score ? theme.bold : theme.muted };
      return [...bar, labelLine(barWidth, [name])];
    }),
    2,
  );
}
