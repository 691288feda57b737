import type { Answer, Command } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted, grouped } from '../../core/words.ts';
import {
  duration,
  estimate,
  histogramOf,
  log2Of,
  readInterval,
  readSeconds,
  readTarget,
  searchFor,
  USUAL_SECONDS,
  workingOf,
} from './estimate.ts';

const HISTOGRAM_ROWS = 16;

export const command: Command = {
  parameters: [
    { name: 'low', kind: 'argument', help: 'the lowest number', question: 'Lowest number' },
    { name: 'high', kind: 'argument', help: 'the highest number', question: 'Highest number' },
    {
      name: 'seconds',
      kind: 'option',
      placeholder: 's',
      help: 'seconds per guess (default: 2)',
      question: 'Seconds per guess, if not 2',
    },
    {
      name: 'find',
      kind: 'option',
      placeholder: 'n',
      help: 'show the search for this number',
      question: 'A number to search for, if you like',
    },
    {
      name: 'histogram',
      kind: 'switch',
      help: 'show how many secrets take each number of guesses',
      question: 'List how many secrets take each number of guesses',
    },
  ],

  *run({ low, high, seconds = USUAL_SECONDS, find, histogram }): Generator<Answer> {
    if (low === undefined || high === undefined) {
      throw new Refusal('Give the lowest and the highest number: estimate 0 100.');
    }
    const interval = readInterval(low, high);
    const pace = readSeconds(seconds);
    const result = estimate(interval);
    const { count, worst, total, average } = result;
    const bars = histogram ? histogramOf(result, HISTOGRAM_ROWS) : undefined;
    const probes = find === undefined ? undefined : searchFor(readTarget(find, interval), interval);
    const lines = [
      `Binary search among ${counted(count, 'number')}, from ${grouped(interval.low)} to ${grouped(interval.high)}.`,
      `Best: 1 guess, ${duration(1, pace)}.`,
      `Average: ${total}/${count} = ${average.toFixed(2)} guesses, ${duration(average, pace)}.`,
      `Worst: ${counted(worst, 'guess', 'guesses')}, ${duration(worst, pace)}.`,
      `Each guess halves the range: ${workingOf(result)}.`,
      ...(bars ?? []).map((bar) => `${counted(bar.guesses, 'guess', 'guesses')}: ${counted(bar.secrets, 'secret')}.`),
      ...(probes ?? []).map(({ guess, clue }, index) => `Guess ${index + 1}: ${grouped(guess)} is ${clue}.`),
    ];
    yield {
      text: lines.join('\n'),
      json: {
        best: 1,
        worst,
        average,
        averageFraction: `${total}/${count}`,
        log2: log2Of(result),
        bestSeconds: pace,
        worstSeconds: Number((worst * pace).toFixed(2)),
        averageSeconds: average * pace,
        histogram: bars?.map(({ guesses, secrets }) => ({ guesses, secrets: String(secrets) })),
        guesses: probes?.map(({ guess }) => String(guess)),
      },
    };
  },
};
