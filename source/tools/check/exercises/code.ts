import { itemAt, range } from '../../../core/lists.ts';
import { codeFor, HIGHEST_NUMBER, type Numbers, spaced } from '../../../core/lock-code.ts';
import { counted, listed } from '../../../core/words.ts';
import {
  GENERATOR_NAMES,
  GENERATORS,
  type GeneratorName,
  numbersFrom,
  systemGenerator,
} from '../../code/generators.ts';
import type { Ask, Case, Exercise, Failure, Findings } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { allSpots, boundariesMissed, seedsForSpots } from './code-cases.ts';
import { likelyCause } from './code-causes.ts';
import { readingsOf, readRuns, repeatsFirst } from './code-letters.ts';
import { codesIn, numbersIn } from './code-reading.ts';
import {
  bestOf,
  failsInClusters,
  findSource,
  forecastFor,
  type Sample,
  type Source,
  seedsBetweenRanges,
  withoutRepeats,
  withWrongRanges,
} from './code-source.ts';

const LETTER_RULES = {
  'letter 1': 'C if n1 is even, else E',
  'letter 2': 'G if n2 > n4; else E if 4 divides n2; else C',
  'letter 3': 'C if n3 < 34; B if n3 <= 66; else E',
  'letter 4': 'A if n6 > n1 and n6 > n2; else F',
  'letter 5': 'G if n5 + n6 >= n2 + n4, or n4 >= 120; else B',
  'letter 6': 'letter 1 if n6 < 70; D if n6 <= 140; else G',
};
/** Seeds from 1 to this find the generator. */
const OPENING_SEEDS = 12;
/** Where the generator is unknown, boundaries can only be come upon. These limit the looking. */
const BLIND = { seeds: 4000, batch: 40, milliseconds: 15_000 };

/** Some generators begin with the same number for all small seeds, so that it reads as a label. Seeds this far apart vary it. */
const WIDE_STEP = 524_287;

const SEEDING = 'Pass the number that you read to srand(seed), random.seed(seed) or new Random(seed), once';
const TURNED_AWAY = 'It printed no code for this seed. If it turned the seed away, widen its limits.';
const CHARACTER_CODES = /(?:(?:6[5-9]|7[01])[ ,\n]*){6}/;

/** Runs the program on the seeds. Its code is right if it is what one of the generators gives, or if none is named. */
async function sample(
  ask: Ask,
  seeds: readonly number[],
  generators: readonly GeneratorName[] = [],
): Promise<Sample[]> {
  const cases = seeds.map((seed): Case => {
    const codes = generators.map((generator) => codeFor(numbersFrom(BigInt(seed), generator)));
    return {
      input: String(seed),
      expected: codes.length === 1 ? spaced(codes.join()) : 'six letters from A to G',
      isRight: (text) => codesIn(text).some((code) => codes.length === 0 || codes.includes(code)),
    };
  });
  return (await ask(cases)).map(({ input, text }) => ({ input, text, codes: codesIn(text) }));
}

/** Adds seeds to `seen` until every boundary has come up. */
async function tryBlindly(ask: Ask, source: Source, seen: Sample[], step: number): Promise<void> {
  const deadline = performance.now() + BLIND.milliseconds;
  let missed = boundariesMissed(seen.map(source.numbersFor));
  for (let seed = OPENING_SEEDS + 1; seed <= BLIND.seeds; seed += BLIND.batch) {
    const batch = await sample(
      ask,
      range(BLIND.batch, seed).map((each) => each * step),
    );
    seen.push(...batch);
    missed = boundariesMissed(batch.map(source.numbersFor), missed);
    if (missed.length === 0 || batch.length < BLIND.batch || performance.now() > deadline) return;
  }
}

function brokenNumbers(failure: Omit<Failure, 'rule'>, generator?: GeneratorName): Findings {
  return { failures: [{ rule: 'numbers', ...failure }], unchecked: Object.keys(LETTER_RULES), generator };
}

function printedCode({ codes }: Sample, expected: string): string {
  return spaced(readingsOf(codes, expected)[0]?.letters.join('') ?? '');
}

async function whyUnexplained(ask: Ask, seen: readonly Sample[]): Promise<Findings> {
  const dueFor = ({ input }: Sample): string => codeFor(numbersFrom(BigInt(input), systemGenerator()));
  // C++ without srand acts as if the seed were 1, so that seed shows nothing.
  const first = seen.find((run) => !run.codes.includes(dueFor(run))) ?? itemAt(seen, 0);
  const codeOf = (run: Sample): string => printedCode(run, dueFor(first));
  const expected = ([systemGenerator(), 'python', 'java'] as const)
    .map((name) => `${spaced(codeFor(numbersFrom(BigInt(first.input), name)))} in ${GENERATORS[name].home}`)
    .join('\n');
  const failure = { input: first.input, expected, got: codeOf(first) };
  const because = (cause: string): Findings => brokenNumbers({ ...failure, cause });
  if (!failure.got) {
    const cause = CHARACTER_CODES.test(first.text)
      ? 'Your program printed character codes, such as 67 for C. Keep each letter in a char, and print it as one.'
      : seen.some(codeOf)
        ? TURNED_AWAY
        : 'Your program printed no six letters from A to G. Print them together, as in E G E F B G.';
    return brokenNumbers({ ...failure, got: excerptOf(first.text), cause });
  }
  if (new Set(seen.map(codeOf)).size <= seen.length / 3) {
    return because(
      `Different seeds gave the same code, so your program is not seeded, or is seeded by the time. ${SEEDING}.`,
    );
  }
  const again = await sample(ask, [Number(first.input), Number(first.input)]);
  if (again.some((run) => codeOf(run) !== failure.got)) {
    return because(`The same seed gave different codes, so your program is not seeded. ${SEEDING}.`);
  }
  // With six equal numbers, n2 is never above n4, nor n6 above n1.
  if (seen.every((run) => /^. [CE] . F G/.test(codeOf(run)))) {
    return because(`These are the letters of six equal numbers. Do you seed before each draw? ${SEEDING}.`);
  }
  return because(
    `No known generator explains these letters. ${SEEDING}, then draw n1 to n6 in order, each from 1 to ${HIGHEST_NUMBER}. In Python, the seed must be an int, not the text from input(). With any other generator, print the six numbers too, and they will be used.`,
  );
}

function letterFailures(source: Source, seen: readonly Sample[]): Failure[] {
  const runs = seen.map((run) => ({ ...run, numbers: source.numbersFor(run) }));
  const read = readRuns(runs).flatMap((reading, at) => {
    const { input, numbers } = itemAt(runs, at);
    return reading ? { ...reading, input, numbers, expected: codeFor(numbers) } : [];
  });
  const stray = read.find(({ faults }) => faults.length > 1);
  if (stray && source.generator && failsInClusters(read.map(({ faults }) => faults))) {
    const { input, expected, letters } = stray;
    const fitting = read.filter(({ faults }) => faults.length === 0).length;
    const cause = `Your code fits the numbers of ${GENERATORS[source.generator].home} on ${fitting} of ${counted(read.length, 'seed')}. Elsewhere several letters tend to be wrong at once, so your numbers probably differ. Use the seed as it was typed, and keep each number as it was drawn.`;
    return [{ rule: 'numbers', input, expected: spaced(expected), got: spaced(letters.join('')), cause }];
  }
  const failures = Object.keys(LETTER_RULES).flatMap((rule, position): Failure[] => {
    const outcomes = read
      .filter(({ letters, expected }) => !repeatsFirst(position, letters, expected))
      .map((run) => ({ ...run, letter: run.letters[position] ?? '' }));
    const failed = outcomes.find(({ faults }) => faults.includes(position));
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

/** Printed numbers can explain the letters, and still not come from the seed. */
async function unseeded(ask: Ask, source: Source, first: Sample): Promise<Findings | undefined> {
  const [again = first] = await sample(ask, [Number(first.input)]);
  const [before, after] = [source.numbersFor(first).join(' '), source.numbersFor(again).join(' ')];
  if (before === after) return undefined;
  const cause = `The same seed gave different numbers, so your program is not seeded. ${SEEDING}. JavaScript's Math.random takes no seed.`;
  return brokenNumbers({ input: first.input, expected: `${before} again`, got: after, cause });
}

function wrongDraw(source: Source, seen: readonly Sample[]): Findings | undefined {
  const { generator, range: drawn } = source;
  const due = (run: Sample): Numbers =>
    generator ? numbersFrom(BigInt(run.input), generator) : source.numbersFor(run);
  const highest = Math.max(...seen.flatMap(due));
  // A weak generator may miss a few numbers, but not a quarter of them.
  const stopsShort = !generator && highest <= 0.75 * HIGHEST_NUMBER;
  const failed = seen.find((run) =>
    generator
      ? codeFor(due(run)) !== codeFor(source.numbersFor(run))
      : stopsShort || due(run).some((number) => number < 1 || number > HIGHEST_NUMBER),
  );
  if (!failed) return undefined;
  const expected = codeFor(due(failed));
  const cause = source.distinct
    ? 'Your numbers never repeat, as with random.sample. Draw each one on its own, and keep it even if it came up before.'
    : `Your numbers ${drawn ? `run from ${drawn[0]} to ${drawn[1]}` : stopsShort ? `never go above ${highest}` : 'leave their range'}, and should run from 1 to ${HIGHEST_NUMBER}: rand() % 200 + 1, randint(1, 200) or nextInt(200) + 1.`;
  const numbers = source.numbersFor(failed);
  const got = printedCode(failed, codeFor(numbers));
  return brokenNumbers({ input: failed.input, numbers, expected: spaced(expected), got, cause }, generator);
}

async function examine(ask: Ask): Promise<Findings> {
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
  if (!found) return whyUnexplained(ask, seen);

  const { generator } = found;
  const forecast = generator ? (seed: bigint) => numbersFrom(seed, generator) : forecastFor(found, seen);
  const unsteady = !forecast && (await unseeded(ask, found, itemAt(seen, 0)));
  if (unsteady) return unsteady;
  if (forecast) {
    const seeds = new Set([...seedsForSpots(forecast), ...(generator ? seedsBetweenRanges(generator) : [])]);
    const untried = [...seeds].filter((seed) => seed > OPENING_SEEDS);
    seen.push(...(await sample(ask, untried, generator && [generator])));
  } else await tryBlindly(ask, found, seen, step);
  // Some wrong ranges differ from the right one only now and then.
  const source = generator ? bestOf([...withWrongRanges(generator), withoutRepeats(generator)], seen) : found;
  const missed = forecast ? [] : boundariesMissed(seen.map(source.numbersFor)).flatMap(({ name }) => name ?? []);
  const note = generator
    ? `Its numbers are those of ${GENERATORS[generator].home} (--rng ${generator}).`
    : `Its generator is unknown, so the numbers that it prints were used.`;
  const gap = `In ${counted(seen.length, 'seed')} these never came up, so check them by eye: ${listed(missed, 'and')}.`;
  const failures = letterFailures(source, seen);
  return (
    wrongDraw(source, seen) ?? {
      failures,
      unchecked: failures[0]?.rule === 'numbers' ? Object.keys(LETTER_RULES) : [],
      generator: generator ?? 'printed',
      notes: failures[0]?.rule === 'numbers' ? [] : missed.length > 0 ? [note, gap] : [note],
    }
  );
}

export function codeExercise(): Exercise {
  return {
    inputName: 'seed',
    rules: { numbers: `six from 1 to ${HIGHEST_NUMBER}, drawn from the seed`, ...LETTER_RULES },
    hasAnswer: (text) => codesIn(text).length > 0,
    examine,
  };
}
