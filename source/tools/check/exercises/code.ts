import { range } from '../../../core/lists.ts';
import { HIGHEST_NUMBER } from '../../../core/lock-code.ts';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName, numbersFrom } from '../../code/generators.ts';
import type { Ask, Exercise, Findings } from '../exercise.ts';
import { seedsForSpots } from './code-cases.ts';
import { LETTER_RULES, letterFailures } from './code-failures.ts';
import { findSource, findSteeringSource, isErratic, settledSource } from './code-fit.ts';
import { forecastFor } from './code-forecast.ts';
import { laidOut } from './code-layout.ts';
import { type Fault, hasStuckNumber, plainFault, strayCodes, unexplained, wrongDraw } from './code-numbers.ts';
import { codesIn, numbersIn } from './code-reading.ts';
import { OPENING_SEEDS, sample } from './code-sampling.ts';
import { type Gaps, searchBlindly } from './code-search.ts';
import { provenAmong, type Sample, type Source, seedsBetweenRanges } from './code-source.ts';

/** Some generators begin with the same number for all small seeds, so that it reads as a label. Seeds this far apart vary it. */
const WIDE_STEP = 524_287;
/** How many more seeds it takes to know a generator by wrong rules. */
const FURTHER_SEEDS = 36;

function brokenNumbers(fault: Fault, generator?: GeneratorName): Findings {
  return { failures: [{ rule: 'numbers', ...fault }], unchecked: Object.keys(LETTER_RULES), generator };
}

function findingsOn(source: Source, runs: readonly Sample[], isPython: boolean, gaps?: Gaps): Findings {
  const [{ generator }, seen] = [source, laidOut(source, runs)];
  const isGuessed = generator && !provenAmong([source], seen);
  const strays = isGuessed ? strayCodes(source, seen) : undefined;
  if (isGuessed && !strays && isErratic(source, seen)) return brokenNumbers(unexplained(seen));
  const fault = strays ?? wrongDraw(source, seen);
  if (fault) return brokenNumbers(fault, generator);
  const failures = letterFailures(source, seen, isPython);
  const note = generator
    ? `Its numbers are those of ${GENERATORS[generator].home} (--rng ${generator}).`
    : `Its generator is unknown, so the numbers that it prints were used.`;
  const rest =
    failures[0]?.rule === 'numbers'
      ? { unchecked: Object.keys(LETTER_RULES) }
      : { partly: gaps?.rules, notes: gaps ? [note, gaps.note] : [note] };
  return { failures, generator: generator ?? 'printed', ...rest };
}

async function examine(ask: Ask, timeout: number, isPython: boolean): Promise<Findings> {
  const seen = await sample(ask, range(OPENING_SEEDS, 1), GENERATOR_NAMES);
  // Too few ran to tell the generator, and the report says why.
  if (seen.length < OPENING_SEEDS / 2) return { failures: [] };
  let [found, step] = [findSource(seen), 1];
  if ((!found || hasStuckNumber(found, seen)) && seen.every((run) => numbersIn(run).length >= 6)) {
    step = WIDE_STEP;
    found = findSource(
      await sample(
        ask,
        range(OPENING_SEEDS, 1).map((seed) => seed * step),
      ),
    );
  }
  if (!found) {
    const fault = await plainFault(ask, seen);
    if (fault) return brokenNumbers(fault);
    seen.push(...(await sample(ask, range(FURTHER_SEEDS, OPENING_SEEDS + 1))));
    found = findSteeringSource(seen);
  }
  if (!found) return brokenNumbers(unexplained(seen));

  const { generator } = found;
  const forecast = generator ? (seed: bigint) => numbersFrom(seed, generator) : forecastFor(found, seen);
  if (!forecast) {
    const { fault, gaps } = await searchBlindly(ask, { source: found, seen, step, timeout });
    return fault ? brokenNumbers(fault) : findingsOn(found, seen, isPython, gaps);
  }
  const seeds = new Set([...seedsForSpots(forecast), ...(generator ? seedsBetweenRanges(generator) : [])]);
  const untried = [...seeds].filter((seed) => !seen.some(({ input }) => input === String(seed)));
  seen.push(...(await sample(ask, untried, generator && [generator])));
  return findingsOn(generator ? settledSource(generator, laidOut(found, seen)) : found, seen, isPython);
}

/** `command` has one word a line. */
export function codeExercise(command = ''): Exercise {
  const isPython = /(?:^|[\\/])python[\d.]*(?:exe)?$|\.py$/m.test(command);
  return {
    inputName: 'seed',
    rules: { numbers: `six from 1 to ${HIGHEST_NUMBER}, drawn from the seed`, ...LETTER_RULES },
    hasAnswer: (text) => codesIn(text).length > 0,
    examine: (ask, timeout) => examine(ask, timeout, isPython),
  };
}
