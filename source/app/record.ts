// The player's own record at one game, in words and as a chart.
import type { Rules } from '../core/game.ts';
import { clamp, range } from '../core/lists.ts';
import { grouped } from '../core/words.ts';
import { isBetter, scoreText, type Tally } from '../play/stats.ts';
import { columns } from '../ui/art/charts.ts';
import { clipped } from '../ui/measure.ts';
import type { Theme } from '../ui/theme.ts';

/** The figures that there are, the most telling first. */
export function figuresOf(rules: Rules, { played, won, lost, best, average }: Tally, theme: Theme): string[] {
  const figure = (label: string, text: string): string => `${theme.muted(label)} ${theme.bold(text)}`;
  const score = (label: string, value: number | null): string[] =>
    value === null ? [] : [figure(label, scoreText(rules, value))];
  const unit = rules.scoring ? ` ${rules.scoring.unit}` : '';
  return [
    won + lost > 0 ? figure('won', `${grouped(won)} of ${grouped(won + lost)}`) : figure('played', grouped(played)),
    ...score(`best${unit}`, best),
    ...score(best === null ? `average${unit}` : 'average', average),
  ];
}

export function trendChart(rules: Rules, tally: Tally, width: number, rows: number, theme: Theme): string[] {
  const scores = tally.recent.slice(-width);
  const [highest, wide] = [
    Math.max(1, ...scores),
    clamp(Math.floor(width / scores.length), 1, Math.max(4, width >> 3)),
  ];
  const best = scores.reduce((one, other) => (isBetter(rules, other, one) ? other : one));
  const paintAt = (column: number): ((text: string) => string) => {
    if (wide > 1 && column % wide === wide - 1) return () => ' ';
    return scores[Math.floor(column / wide)] === best ? theme.text('gold') : theme.accent;
  };
  const ends = new Set([Math.min(...scores), Math.max(...scores)].map((score) => scoreText(rules, score)));
  const wins = scores.length > 1 ? `Last ${scores.length} wins` : 'Last win';
  const title = `${theme.strong(wins)} ${theme.muted(`(${[...ends].join(' to ')})`)}`;
  return [
    clipped(title, width),
    ...columns(
      scores.flatMap((score) => range(wide).map(() => score / highest)),
      rows - 1,
      paintAt,
    ),
  ];
}
