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
import type { Ask, Case, Exercise, Failure, Findings, Seen } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { allSpots, type Spot, takeSpots } from './code-cases.ts';
import { likelyCause } from './code-causes.ts';
import { codesIn, lettersFor, oddLettersBy, repeatsFirst } from './code-reading.ts';
import { bestOf, findSource, forecastFor, type Source, seedsBetweenRanges, withWrongRanges } from './code-source.ts';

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

const CHARACTER_CODES = /(?:(?:6[5-9]|7[01])[ ,\n]*){6}/;

interface Seed extends Case {
  /** The rule that it was chosen to test. */
  suspect?: number;
}

function seedCase(seed: number, generators: readonly GeneratorName[], suspect?: number): Seed {
  const codes = generators.map((generator) => codeFor(numbersFrom(BigInt(seed), generator)));
  return {
    input: String(seed),
    expected: codes.length === 1 ? spaced(codes.join()) : 'six letters from A to G',
    isRight: (text) => codesIn(text).some((code) => codes.length === 0 || codes.includes(code)),
    suspect,
  };
}

/** The smallest seed for each spot. */
function seedsFor(forecast: (seed: bigint) => Numbers, spots: Set<Spot>, generator?: GeneratorName): Seed[] {
  const seeds: Seed[] = [];
  for (let seed = OPENING_SEEDS + 1; spots.size > 0; seed++) {
    const [spot] = takeSpots(spots, forecast(BigInt(seed)));
    if (spot) seeds.push(seedCase(seed, generator ? [generator] : [], spot.position));
  }
  return seeds;
}

async function tryBlindly(ask: Ask, source: Source, spots: Set<Spot>): Promise<Seen<Seed>[]> {
  const seen: Seen<Seed>[] = [];
  const deadline = performance.now() + BLIND.milliseconds;
  const wanting = (): boolean => [...spots].some(({ name }) => name) && performance.now() < deadline;
  while (seen.length < BLIND.seeds && wanting()) {
    const batch = await ask(range(BLIND.batch, OPENING_SEEDS + 1 + seen.length).map((seed) => seedCase(seed, [])));
    for (const run of batch) seen.push({ ...run, suspect: takeSpots(spots, source.numbersFor(run))[0]?.position });
    if (batch.length < BLIND.batch) break;
  }
  return seen;
}

function brokenNumbers(failure: Omit<Failure, 'rule'>, generator?: GeneratorName): Findings {
  return { failures: [{ rule: 'numbers', ...failure }], unchecked: Object.keys(LETTER_RULES), generator };
}

function printedCode({ text }: Seen<Seed>, expected: string): string {
  return spaced(lettersFor(codesIn(text), expected).join(''));
}

async function whyUnexplained(ask: Ask, seen: readonly Seen<Seed>[]): Promise<Findings> {
  const dueFor = ({ input }: Seed): string => codeFor(numbersFrom(BigInt(input), systemGenerator()));
  // C++ without srand acts as if the seed were 1, so that seed shows nothing.
  const first = seen.find((run) => !codesIn(run.text).includes(dueFor(run))) ?? itemAt(seen, 0);
  const codeOf = (run: Seen<Seed>): string => printedCode(run, dueFor(first));
  const expected = ([systemGenerator(), 'python', 'java'] as const)
    .map((name) => `${spaced(codeFor(numbersFrom(BigInt(first.input), name)))} in ${GENERATORS[name].home}`)
    .join('\n');
  const failure = { input: first.input, expected, got: codeOf(first) };
  const because = (cause: string): Findings => brokenNumbers({ ...failure, cause });
  const seeding = 'Pass the number that you read to srand(seed), random.seed(seed) or new Random(seed), once';
  if (!failure.got) {
    const cause = CHARACTER_CODES.test(first.text)
      ? 'Your program printed character codes, such as 67 for C. Keep each letter in a char, and print it as one.'
      : 'Your program printed no six letters from A to G. Print them together, as in E G E F B G.';
    return brokenNumbers({ ...failure, got: excerptOf(first.text), cause });
  }
  if (new Set(seen.map(codeOf)).size <= seen.length / 3) {
    return because(
      `Different seeds gave the same code, so your program is not seeded, or is seeded by the time. ${seeding}.`,
    );
  }
  const again = await ask([first, first]);
  if (again.some((run) => codeOf(run) !== failure.got)) {
    return because(`The same seed gave different codes, so your program is not seeded. ${seeding}.`);
  }
  // With six equal numbers, n2 is never above n4, nor n6 above n1.
  if (seen.every((run) => /^. [CE] . F G/.test(codeOf(run)))) {
    return because(`These are the letters of six equal numbers. Do you seed before each draw? ${seeding}.`);
  }
  return because(
    `No known generator explains these letters. ${seeding}, then draw n1 to n6 in order, each from 1 to ${HIGHEST_NUMBER}. In Python, the seed must be an int, not the text from input(). With any other generator, print the six numbers too, and they will be used.`,
  );
}

function letterFailures(source: Source, seen: readonly Seen<Seed>[]): Failure[] {
  const runs = seen.map((run) => {
    const numbers = source.numbersFor(run);
    return { run, numbers, expected: codeFor(numbers), codes: codesIn(run.text) };
  });
  const oddLetters = oddLettersBy(runs);
  const readings = runs.map(({ codes, ...reading }) => {
    // The rule that the seed was chosen for only breaks a tie.
    const suspicion = oddLetters.map(
      (count, at) => (count + (at === reading.run.suspect ? 0.5 : 0)) / (runs.length + 1),
    );
    return { ...reading, letters: lettersFor(codes, reading.expected, suspicion) };
  });
  return Object.keys(LETTER_RULES).flatMap((rule, position) => {
    const outcomes = readings.flatMap((reading) => {
      const { run, letters, expected } = reading;
      const letter = letters[position] ?? '';
      const unreadable = letters.length === 0 && position !== (run.suspect ?? 0);
      return repeatsFirst(position, letters, expected) || unreadable ? [] : { ...reading, letter };
    });
    const failed = outcomes.find(({ letter, expected }) => letter !== expected[position]);
    if (!failed) return [];
    const { run, numbers, expected, letters } = failed;
    const shown = letters.map((letter) => letter || '_');
    const failure = { rule, input: run.input, numbers, expected: spaced(expected) };
    if (letters.length === 0)
      return { ...failure, got: excerptOf(run.text), cause: 'It printed no code for this seed.' };
    const column = [...shown.slice(0, position), ''].join(' ').length;
    return { ...failure, got: shown.join(' '), column, cause: likelyCause(position, failed, outcomes) };
  });
}

function wrongRange(source: Source, seen: readonly Seen<Seed>[]): Findings | undefined {
  const { generator, range: drawn } = source;
  const due = (run: Seen<Seed>): Numbers =>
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
  const cause = `Your numbers ${drawn ? `run from ${drawn[0]} to ${drawn[1]}` : stopsShort ? `never go above ${highest}` : 'leave their range'}, and should run from 1 to ${HIGHEST_NUMBER}: rand() % 200 + 1, randint(1, 200) or nextInt(200) + 1.`;
  const numbers = source.numbersFor(failed);
  const got = printedCode(failed, codeFor(numbers));
  return brokenNumbers({ input: failed.input, numbers, expected: spaced(expected), got, cause }, generator);
}

async function examine(ask: Ask): Promise<Findings> {
  const opening = await ask(range(OPENING_SEEDS, 1).map((seed) => seedCase(seed, GENERATOR_NAMES)));

  // Too few ran to tell the generator, and the report says why.
  if (opening.length < OPENING_SEEDS / 2) return { failures: [] };
  const found = findSource(opening);
  if (!found) return whyUnexplained(ask, opening);

  const { generator } = found;
  const spots = new Set(allSpots());
  for (const run of opening) run.suspect = takeSpots(spots, found.numbersFor(run))[0]?.position;
  const forecast = generator ? (seed: bigint) => numbersFrom(seed, generator) : forecastFor(found, opening);
  const more = forecast ? await ask(seedsFor(forecast, spots, generator)) : await tryBlindly(ask, found, spots);
  const seen = [...opening, ...more];
  if (generator) {
    const untried = [...new Set(seedsBetweenRanges(generator))].filter(
      (seed) => !seen.some(({ input }) => input === String(seed)),
    );
    seen.push(...(await ask(untried.map((seed) => seedCase(seed, [generator])))));
  }
  // Some wrong ranges differ from the right one only now and then.
  const source = generator ? bestOf(withWrongRanges(generator), seen) : found;
  const missed = [...spots].flatMap(({ name }) => name ?? []);
  const note = generator
    ? `Its numbers are those of ${GENERATORS[generator].home} (--rng ${generator}).`
    : `Its generator is unknown, so the numbers that it prints were used.`;
  const gap = `In ${counted(seen.length, 'seed')} these never came up, so check them by eye: ${listed(missed, 'and')}.`;
  return (
    wrongRange(source, seen) ?? {
      failures: letterFailures(source, seen),
      generator: generator ?? 'printed',
      notes: missed.length > 0 ? [note, gap] : [note],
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
