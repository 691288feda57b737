import { itemAt, range } from '../../../core/lists.ts';
import { codeFor, HIGHEST_NUMBER, spaced } from '../../../core/lock-code.ts';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName, numbersFrom } from '../../code/generators.ts';
import type { Ask, Exercise, Failure, Findings } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { allSpots, seedsForSpots } from './code-cases.ts';
import { likelyCause } from './code-causes.ts';
import { findSource, findSteeringSource, isErratic, settledSource } from './code-fit.ts';
import { forecastFor } from './code-forecast.ts';
import { readRuns, repeatsFirst } from './code-letters.ts';
import { type Fault, plainFault, strayCodes, TURNED_AWAY, unexplained, wrongDraw } from './code-numbers.ts';
import { codesIn, numbersIn } from './code-reading.ts';
import { OPENING_SEEDS, sample } from './code-sampling.ts';
import { type Gaps, searchBlindly } from './code-search.ts';
import { provenAmong, type Sample, type Source, seedsBetweenRanges } from './code-source.ts';

const LETTER_RULES = {
  'letter 1': 'C if n1 is even, else E',
  'letter 2': 'G if n2 > n4; else E if 4 divides n2; else C',
  'letter 3': 'C if n3 < 34; B if n3 <= 66; else E',
  'letter 4': 'A if n6 > n1 and n6 > n2; else F',
  'letter 5': 'G if n5 + n6 >= n2 + n4, or n4 >= 120; else B',
  'letter 6': 'letter 1 if n6 < 70; D if n6 <= 140; else G',
};
/** Some generators begin with the same number for all small seeds, so that it reads as a label. Seeds this far apart vary it. */
const WIDE_STEP = 524_287;
/** How many more seeds it takes to know a generator by wrong rules. */
const FURTHER_SEEDS = 36;

function letterFailures(source: Source, seen: readonly Sample[]): Failure[] {
  const runs = seen.map((run) => ({ ...run, numbers: source.numbersFor(run) }));
  const read = readRuns(runs).flatMap((reading, at) => {
    const { input, numbers } = itemAt(runs, at);
    return reading ? { ...reading, input, numbers, expected: codeFor(numbers) } : [];
  });
  // A sixth letter that is right beside a wrong first one does not repeat it, so it has no excuse elsewhere.
  const repeats = !read.some(
    ({ letters, expected, faults }) => faults.includes(0) && expected[5] === expected[0] && letters[5] === expected[5],
  );
  const failures = Object.keys(LETTER_RULES).flatMap((rule, position): Failure[] => {
    const outcomes = read
      .filter(({ letters, expected }) => !(repeats && repeatsFirst(position, letters, expected)))
      .map((run) => ({ ...run, letter: run.letters[position] ?? '' }));
    const failed = outcomes.find(({ letter, expected }) => letter !== expected[position]);
    if (!failed) return [];
    const { input, numbers, expected, letters } = failed;
    const shown = letters.map((letter) => letter || '_');
    const column = [...shown.slice(0, position), ''].join(' ').length;
    const cause = likelyCause(position, failed, outcomes);
    return [{ rule, input, numbers, expected: spaced(expected), got: shown.join(' '), column, cause }];
  });
  const blanks = runs.filter(({ codes }) => codes.length === 0);
  if (blanks.length === 0 || failures.length > 0) return failures;
  const { input, numbers, text } = itemAt(blanks, 0);
  // A rule is suspected only if no limit on the seed explains the blanks, and all are on one of its boundaries.
  const sides = new Set(read.map((run) => Number(run.input) < Number(input)));
  const spot = allSpots().find(({ name, fits }) => sides.size > 1 && name && blanks.every((run) => fits(run.numbers)));
  const rule = spot ? `letter ${spot.position + 1}` : 'numbers';
  const cause = spot
    ? `It printed no code for this seed, where ${spot.name}. Check that a branch covers that.`
    : TURNED_AWAY;
  return [{ rule, input, numbers, expected: spaced(codeFor(numbers)), got: excerptOf(text), cause }];
}

function brokenNumbers(fault: Fault, generator?: GeneratorName): Findings {
  return { failures: [{ rule: 'numbers', ...fault }], unchecked: Object.keys(LETTER_RULES), generator };
}

function findingsOn(source: Source, seen: readonly Sample[], gaps?: Gaps): Findings {
  const { generator } = source;
  const isGuessed = generator && !provenAmong([source], seen);
  const strays = isGuessed ? strayCodes(source, seen) : undefined;
  if (isGuessed && !strays && isErratic(source, seen)) return brokenNumbers(unexplained(seen));
  const fault = strays ?? wrongDraw(source, seen);
  if (fault) return brokenNumbers(fault, generator);
  const failures = letterFailures(source, seen);
  const note = generator
    ? `Its numbers are those of ${GENERATORS[generator].home} (--rng ${generator}).`
    : `Its generator is unknown, so the numbers that it prints were used.`;
  const rest =
    failures[0]?.rule === 'numbers'
      ? { unchecked: Object.keys(LETTER_RULES) }
      : { partly: gaps?.rules, notes: gaps ? [note, gaps.note] : [note] };
  return { failures, generator: generator ?? 'printed', ...rest };
}

async function examine(ask: Ask, timeout: number): Promise<Findings> {
  const seen = await sample(ask, range(OPENING_SEEDS, 1), GENERATOR_NAMES);
  // Too few ran to tell the generator, and the report says why.
  if (seen.length < OPENING_SEEDS / 2) return { failures: [] };
  let [found, step] = [findSource(seen), 1];
  if (!found && seen.every(({ text }) => numbersIn(text).length >= 6)) {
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
    return fault ? brokenNumbers(fault) : findingsOn(found, seen, gaps);
  }
  const seeds = new Set([...seedsForSpots(forecast), ...(generator ? seedsBetweenRanges(generator) : [])]);
  const untried = [...seeds].filter((seed) => !seen.some(({ input }) => input === String(seed)));
  seen.push(...(await sample(ask, untried, generator && [generator])));
  return findingsOn(generator ? settledSource(generator, seen) : found, seen);
}

export function codeExercise(): Exercise {
  return {
    inputName: 'seed',
    rules: { numbers: `six from 1 to ${HIGHEST_NUMBER}, drawn from the seed`, ...LETTER_RULES },
    hasAnswer: (text) => codesIn(text).length > 0,
    examine,
  };
}
