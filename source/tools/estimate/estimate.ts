import { range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { narrowed, readWholeNumber } from '../../core/whole-number.ts';
import { abridged, grouped, rounded } from '../../core/words.ts';

export const USUAL_SECONDS = '2';
const MOST_SECONDS = 3600;
const PRECISION = 10n ** 18n;

export interface Interval {
  low: bigint;
  high: bigint;
}

export interface Estimate {
  count: bigint;
  worst: number;
  /** The guesses needed for every secret, added up. */
  total: bigint;
  average: number;
}

export interface Probe extends Interval {
  guess: bigint;
  clue: 'too low' | 'too high' | 'correct';
}

export function readInterval(lowText: string, highText: string): Interval {
  const [low, high] = [readWholeNumber(lowText), readWholeNumber(highText)];
  if (low > high) {
    throw new Refusal(`The lowest number ${abridged(low)} is above the highest, ${abridged(high)}. Swap them.`);
  }
  return { low, high };
}

/** Seconds may have a fraction, so unlike in a whole number, a comma or a point before three digits could mean either. */
const SECONDS_CAUSES: readonly [pattern: RegExp, cause: string][] = [
  [/^([1-9]\d{0,2})[.,]000$/, 'is ambiguous. Write $1 or $1000'],
  [/^([1-9]\d{0,2})[.,](\d{1,2}?)(0+)(?<=[.,]\d{3})$/, 'is ambiguous. Write $1.$2 or $1$2$3'],
  [/^([1-9]\d{0,2})[.,](\d{3})$/, 'is ambiguous. Write $1$2, or use a point and at most two decimals'],
  [/^(\d*),(\d{1,2})$/, 'has a decimal comma. Write $1.$2'],
  [/^\d*[.,]\d+$/, 'has more than two decimals. Round it, as in 0.25'],
];

export function readSeconds(text: string): number {
  const typed = narrowed(text.trim()).replace(/^\+/, '');
  if (!/^-?(?:\d+|\d*\.\d{1,2}|[1-9]_\d{3})$/.test(typed)) {
    const known = SECONDS_CAUSES.find(([pattern]) => pattern.test(typed));
    const cause = known ? typed.replace(...known) : 'is not a number of seconds. Write it like 2 or 1.5';
    throw new Refusal(`${quoted(text)} ${cause}.`);
  }
  const seconds = Number(typed.replace('_', ''));
  if (seconds <= 0 || seconds > MOST_SECONDS) {
    throw new Refusal(`Seconds per guess must be from 0.01 to ${grouped(MOST_SECONDS)}, not ${quoted(text)}.`);
  }
  return seconds;
}

export function readTarget(text: string, { low, high }: Interval): bigint {
  const target = readWholeNumber(text);
  if (target < low || target > high) {
    throw new Refusal(
      `The number to find must be from ${abridged(low)} to ${abridged(high)}, not ${abridged(target)}.`,
    );
  }
  return target;
}

export function estimate({ low, high }: Interval): Estimate {
  const count = high - low + 1n;
  const worst = count.toString(2).length;
  // The search tree is full except for its last level, which gives the sum of its depths a closed form.
  const total = BigInt(worst) * (count + 1n) - (1n << BigInt(worst)) + 1n;
  return { count, worst, total, average: Number((total * PRECISION) / count) / Number(PRECISION) };
}

/** log₂ of the count, from its leading bits, since the count may be too large for floating point. */
export function log2Of({ count, worst }: Estimate): number {
  const dropped = Math.max(0, worst - 53);
  return dropped + Math.log2(Number(count >> BigInt(dropped)));
}

/** How the worst case follows from the count. The logarithm is never rounded up to a whole number, which would make the sum wrong. */
export function workingOf(result: Estimate, numberWidth?: number): string {
  const { count, worst } = result;
  const rounded = Math.min(Math.round(log2Of(result) * 100), worst * 100 - 1) / 100;
  const logarithm = count === 1n << BigInt(worst - 1) ? `= ${worst - 1}` : `≈ ${rounded.toFixed(2)}`;
  return `log₂ ${abridged(count, numberWidth)} ${logarithm}, so the worst is ${worst - 1} + 1 = ${worst}`;
}

/** How many secrets take each number of guesses, for the `limit` highest numbers of guesses. */
export function histogramOf({ count, worst }: Estimate, limit: number): { guesses: number; secrets: bigint }[] {
  const shown = Math.min(limit, worst);
  return range(shown, worst - shown + 1).map((guesses) => {
    const level = 1n << BigInt(guesses - 1);
    return { guesses, secrets: guesses < worst ? level : count - level + 1n };
  });
}

export function searchFor(target: bigint, interval: Interval): Probe[] {
  const probes: Probe[] = [];
  for (let { low, high } = interval; ; ) {
    const guess = (low + high) >> 1n;
    const clue = guess === target ? 'correct' : guess < target ? 'too low' : 'too high';
    probes.push({ low, high, guess, clue });
    if (guess === target) return probes;
    if (guess < target) low = guess + 1n;
    else high = guess - 1n;
  }
}

export function duration(guesses: number, seconds: number): string {
  return `${rounded(guesses * seconds, 2)} s`;
}
