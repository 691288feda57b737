import { abridged, counted, percent } from '../../core/words.ts';
import { histogram, span } from '../../ui/art/charts.ts';
import { giant } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import { apart, centered, clipped, widthOf } from '../../ui/measure.ts';
import { keySpot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { duration, type Estimate, histogramOf, type Interval, type Probe, workingOf } from './estimate.ts';

const LESSON = ['Doubling the range costs', 'only one more guess.'];
const SCALE = 1_000_000n;

/** A ratio of numbers too large for floating point. */
function shareOf(part: bigint, whole: bigint): number {
  return Number((part * SCALE) / whole) / Number(SCALE);
}

/** The three figures, large. Those of a huge range would not fit, and leave only the worst. */
export function headline({ worst, average }: Estimate, width: number, theme: Theme): string[] {
  const figures = Object.entries({ best: '1', average: average.toFixed(2), worst: String(worst) }).map(
    ([label, text]) => [...giant(theme, text, 1, label === 'worst' ? 'gold' : theme.hue), '', theme.muted(label)],
  );
  const third = Math.floor(width / 3);
  const fits = figures.every(([top = '']) => widthOf(top) <= third);
  return beside(
    figures.slice(fits ? 0 : -1).map((lines) => lines.map((line) => centered(line, third))),
    0,
  );
}

/** Where the worst case comes from and, if there is room, the average. */
export function workingLine(result: Estimate, width: number, theme: Theme): string {
  const worst = theme.bold(workingOf(result, 13));
  const both = `${worst}${theme.muted(`    average = ${abridged(result.total, 13)}/${abridged(result.count, 13)}`)}`;
  return widthOf(both) <= width ? both : clipped(worst, width);
}

export function summaryPanel({ worst, average }: Estimate, seconds: number, width: number, theme: Theme): string[] {
  const row = (label: string, guesses: string, time: string): string =>
    apart(`${label.padEnd(7)}${guesses.padStart(8)}`, time, width);
  const cases: [string, number, string][] = [
    ['Best', 1, '1'],
    ['Average', average, average.toFixed(2)],
    ['Worst', worst, String(worst)],
  ];
  return [
    theme.muted(row('', 'guesses', 'time')),
    ...cases.map(([label, guesses, text]) => theme.bold(row(label, text, duration(guesses, seconds)))),
  ];
}

export function histogramPanel(
  result: Estimate,
  marked: number | undefined,
  width: number,
  rows: number,
  theme: Theme,
): string[] {
  const bars = histogramOf(result, rows - 1).map(({ guesses, secrets }) => ({
    label: String(guesses),
    size: Math.max(shareOf(secrets, result.count), Number.EPSILON),
    count: result.count < SCALE ? abridged(secrets) : percent(shareOf(secrets, result.count)),
    marked: guesses === marked,
  }));
  const chart = [theme.strong('Secrets by guesses needed'), ...histogram(theme, bars, width)];
  return chart.length + LESSON.length < rows ? [...chart, '', ...LESSON.map(theme.muted)] : chart;
}

export function searchPanel(
  probes: readonly Probe[],
  shown: number,
  whole: Interval,
  width: number,
  rows: number,
  theme: Theme,
): string[] {
  const target = probes.at(-1)?.guess ?? 0n;
  const numberWidth = Math.min(Math.max(abridged(whole.low).length, abridged(whole.high).length), width > 30 ? 13 : 9);
  const stepWidth = String(probes.length).length;
  const lineWidth = width - stepWidth - numberWidth - 11;
  const columnOf = (value: bigint): number =>
    Math.round(shareOf(value - whole.low, whole.high - whole.low || 1n) * (lineWidth - 1));
  const first = Math.max(0, shown - (rows - 2));
  const steps = probes.slice(first, shown).map(({ guess, clue, low, high }, index) => {
    const verdict = clue === 'correct' ? theme.good(clue.padEnd(8)) : clue.padEnd(8);
    const step = theme.muted(String(first + index + 1).padStart(stepWidth));
    return `${step} ${theme.bold(abridged(guess, numberWidth).padStart(numberWidth))} ${verdict} ${span(theme, lineWidth, columnOf(low), columnOf(high), '▆')}`;
  });
  return [
    theme.strong(clipped(`Finding ${abridged(target, 17)}`, width)),
    ...steps,
    shown < probes.length
      ? theme.muted('Enter takes the next guess')
      : theme.good(`Found in ${counted(shown, 'guess', 'guesses')}`),
  ].map((line) => keySpot('enter', line));
}
