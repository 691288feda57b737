// Why a lock program's six numbers are at fault, as opposed to the letters that it makes of them.
import { itemAt, range } from '../../../core/lists.ts';
import { codeFor, HIGHEST_NUMBER, type Numbers, spaced } from '../../../core/lock-code.ts';
import { counted, sentences } from '../../../core/words.ts';
import { GENERATORS, numbersFrom, six, systemGenerator } from '../../code/generators.ts';
import type { Ask, Failure } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { failsInClusters, fitsAll, oddRulesOf } from './code-fit.ts';
import { readingsOf, readRuns } from './code-letters.ts';
import { OPENING_SEEDS, sample } from './code-sampling.ts';
import { drawsWrongly, provenAmong, type Sample, type Source } from './code-source.ts';

export type Fault = Omit<Failure, 'rule'>;

const SEEDING = 'Pass the number that you read to srand(seed), random.seed(seed) or new Random(seed), once';
export const TURNED_AWAY = 'It printed no code for this seed. If it turned the seed away, widen its limits.';
const RIGHT_DRAWS = 'rand() % 200 + 1, randint(1, 200) or nextInt(200) + 1';
const CHARACTER_CODES = /(?:(?:6[5-9]|7[01])[ ,\n]*){6}/;
const NOT_SEEDED = `your program is not seeded, or not by the seed alone. ${SEEDING}. Math.random takes no seed, in Java or in JavaScript.`;
const CUT_SHORT = 'Is a fraction cut to a whole number before it is multiplied, as in `(int) r.nextDouble() * 200`?';
/** The numbers that a wrong formula gives every time. */
const STUCK = [
  [0, CUT_SHORT],
  [1, CUT_SHORT],
  [HIGHEST_NUMBER, 'Are the lowest and the highest swapped, or both 200, as in `rand() % 1 + 200`?'],
] as const;
/** In this many runs, fair draws miss an end of their range about once in 100,000 checks. */
const TELLING_RUNS = 400;

function printedCode({ codes }: Sample, expected: string): string {
  return spaced(readingsOf(codes, expected)[0]?.letters.join('') ?? '');
}

/** A run that no generator explains, with a way to read any run's code and a way to give the cause. */
function strayIn(
  seen: readonly Sample[],
): [first: Sample, codeOf: (run: Sample) => string, because: (cause: string) => Fault] {
  const dueFor = ({ input }: Sample): string => codeFor(numbersFrom(BigInt(input), systemGenerator()));
  // C++ without srand acts as if the seed were 1, so that seed shows nothing.
  const first = seen.find((run) => !run.codes.includes(dueFor(run))) ?? itemAt(seen, 0);
  const codeOf = (run: Sample): string => printedCode(run, dueFor(first));
  const expected = ([systemGenerator(), 'python', 'java'] as const)
    .map((name) => `${spaced(codeFor(numbersFrom(BigInt(first.input), name)))} in ${GENERATORS[name].home}`)
    .join('\n');
  return [first, codeOf, (cause) => ({ input: first.input, expected, got: codeOf(first), cause })];
}

/** A reason that shows without knowing the generator. */
export async function plainFault(ask: Ask, seen: readonly Sample[]): Promise<Fault | undefined> {
  const [first, codeOf, because] = strayIn(seen);
  if (!codeOf(first)) {
    const cause = CHARACTER_CODES.test(first.text)
      ? 'Your program printed character codes, such as 67 for C. Keep each letter in a char, and print it as one.'
      : seen.some(codeOf)
        ? TURNED_AWAY
        : 'Your program printed no six letters from A to G. Print them together, as in E G E F B G.';
    return { ...because(cause), got: excerptOf(first.text) };
  }
  const stuck = STUCK.find(([number]) => seen.every((run) => codeOf(run) === spaced(codeFor(six(() => number)))));
  if (stuck) {
    return because(
      `Every seed gave the letters of six ${stuck[0]}s. ${stuck[1]} If not, your program is not seeded, or is seeded by the time. ${SEEDING}.`,
    );
  }
  // The time gives one code to many seeds in a row. Wrong rules may give few codes too, but in any order.
  const changes = seen.slice(1).filter((run, at) => codeOf(run) !== codeOf(itemAt(seen, at)));
  if (changes.length < seen.length / 3) {
    return because(
      `Different seeds gave the same code, so your program is not seeded, or is seeded by the time. ${SEEDING}.`,
    );
  }
  const again = await sample(ask, [Number(first.input), Number(first.input)]);
  if (again.some((run) => codeOf(run) !== codeOf(first))) {
    return because(`The same seed gave different codes, so ${NOT_SEEDED}`);
  }
  // With six equal numbers, n2 is never above n4, nor n6 above n1.
  if (seen.every((run) => /^. [CE] . F G/.test(codeOf(run)))) {
    return because(`These are the letters of six equal numbers. Do you seed before each draw? ${SEEDING}.`);
  }
  return undefined;
}

export function unexplained(seen: readonly Sample[]): Fault {
  const [, , because] = strayIn(seen);
  return because(
    `No known generator explains these letters. ${SEEDING}, then draw n1 to n6 in order, each from 1 to ${HIGHEST_NUMBER}. In Python, the seed must be an int, not the text from input(). With any other generator, print the six numbers too, and they will be used.`,
  );
}

/** Printed numbers can explain the letters, and still not come from the seed. */
export async function unseeded(ask: Ask, source: Source, first: Sample): Promise<Fault | undefined> {
  const [again = first] = await sample(ask, [Number(first.input)]);
  const [before, after] = [source.numbersFor(first).join(' '), source.numbersFor(again).join(' ')];
  if (before === after) return undefined;
  const cause = `The same seed gave different numbers, so ${NOT_SEEDED}`;
  return { input: first.input, expected: `${before} again`, got: after, cause };
}

function runsFrom(span: string, only?: number): string {
  return `Your ${only === undefined ? 'numbers' : `draws of n${only + 1}`} ${span}, and should run from 1 to ${HIGHEST_NUMBER}: ${RIGHT_DRAWS}.`;
}

function drawsOf(index: number, draws: readonly Numbers[]): number[] {
  return draws.map((numbers) => itemAt(numbers, index));
}

export function hasStuckNumber(source: Source, seen: readonly Sample[]): boolean {
  const draws = seen.map(source.numbersFor);
  return !source.generator && range(6).some((index) => new Set(drawsOf(index, draws)).size === 1);
}

function spanOf(drawn: readonly number[]): string {
  const [lowest, highest] = [Math.min(...drawn), Math.max(...drawn)];
  return lowest === highest ? `are always ${lowest}` : `stayed between ${lowest} and ${highest}`;
}

function widthOf(drawn: readonly number[]): number {
  return Math.max(...drawn) - Math.min(...drawn) + 1;
}

/** Whether one number fills most of a range that lacks an end. A weak generator leaves holes all over instead. */
function looksNarrow(drawn: readonly number[]): boolean {
  return widthOf(drawn) < HIGHEST_NUMBER && new Set(drawn).size >= 0.75 * widthOf(drawn);
}

/** Whether more seeds could still show that one number's range is too narrow. */
export function mayBeNarrow(draws: readonly Numbers[]): boolean {
  return range(6).some((index) => looksNarrow(drawsOf(index, draws)));
}

/** Whether fair draws would have left that range by now. */
function isNarrow(drawn: readonly number[]): boolean {
  const width = widthOf(drawn);
  // Some generators begin with the same number for all of the opening seeds.
  const isTelling = drawn.length >= (width === 1 ? 2 * OPENING_SEEDS : TELLING_RUNS);
  // An end that is missing says nothing if more values are missing inside than chance would leave out.
  const hasHoles = width - new Set(drawn).size > 2 * width * Math.exp(-drawn.length / width);
  return looksNarrow(drawn) && isTelling && !hasHoles && (width / HIGHEST_NUMBER) ** drawn.length < 1e-8;
}

/** What all the draws have in common that chance would not give them. Not a lack of repeats: many simple generators have none. */
function patternIn(draws: readonly Numbers[]): string | undefined {
  const always = (holds: (numbers: Numbers) => boolean): boolean => draws.every(holds);
  if (always((numbers) => new Set(numbers).size === 1)) {
    return `Your six numbers are always equal. Do you seed before each draw, or draw only one? ${SEEDING}.`;
  }
  for (const [one, other] of range(6).flatMap((later) => range(later).map((earlier) => [earlier, later] as const))) {
    if (always((numbers) => numbers[one] === numbers[other])) {
      return `n${one + 1} and n${other + 1} are always equal. Draw each one on its own.`;
    }
  }
  const isSorted = (way: number): boolean =>
    always((numbers) => String(numbers) === String(numbers.toSorted((a, b) => way * (a - b))));
  if (isSorted(1) || isSorted(-1))
    return 'Your numbers are always sorted. Keep them in the order that they were drawn.';
  const drawn = new Set(draws.flat());
  const [lowest, highest] = [Math.min(...drawn), Math.max(...drawn)];
  // A weak generator may leave holes all over its range, but not the top quarter empty, nor only the ends.
  if (draws.length >= TELLING_RUNS && drawn.size < HIGHEST_NUMBER && drawn.size === highest - lowest + 1) {
    return runsFrom(`run from ${lowest} to ${highest}`);
  }
  if (highest <= 0.75 * HIGHEST_NUMBER) return runsFrom(`never go above ${highest}`);
  // A generator with a short period repeats itself, and each repeat is no new chance.
  const different = [...new Map(draws.map((numbers) => [String(numbers), numbers])).values()];
  const narrow = range(6).find((index) => isNarrow(drawsOf(index, different)));
  return narrow === undefined ? undefined : runsFrom(spanOf(drawsOf(narrow, draws)), narrow);
}

/** For numbers that are known only because the program prints them. */
export function unfairDraw(source: Source, seen: readonly Sample[]): Fault | undefined {
  const stray = seen.find((run) => source.numbersFor(run).some((number) => number < 1 || number > HIGHEST_NUMBER));
  const cause = stray ? runsFrom('leave their range') : patternIn(seen.map(source.numbersFor));
  if (!cause) return undefined;
  const shown = stray ?? itemAt(seen, 0);
  const expected = `six separate draws from 1 to ${HIGHEST_NUMBER}`;
  return { input: shown.input, expected, got: source.numbersFor(shown).join(' '), cause };
}

/** For a known generator that is drawn from in the wrong way. */
export function wrongDraw(source: Source, seen: readonly Sample[]): Fault | undefined {
  const { generator, range: drawn, only, habit } = source;
  if (!generator) return undefined;
  const due = (run: Sample): Numbers => numbersFrom(BigInt(run.input), generator);
  const failed = seen.find((run) => codeFor(due(run)) !== codeFor(source.numbersFor(run)));
  if (!failed) return undefined;
  const [numbers, own] = [due(failed), source.numbersFor(failed)];
  const odd = drawn ? undefined : only;
  const isSure = odd !== undefined || fitsAll(source, seen) || provenAmong([source], seen) !== undefined;
  const hedge = isSure ? '' : 'seem to ';
  const cause = sentences(
    drawn && runsFrom(`${hedge}run from ${drawn[0]} to ${drawn[1]}`, only),
    odd !== undefined && `Your n${odd + 1} is not drawn as the other five are. Draw each with ${RIGHT_DRAWS}.`,
    habit && `You ${hedge}${habit.does}. ${habit.advice}`,
    isSure
      ? `For this seed yours are ${own.join(' ')}.`
      : 'Several wrong rules can look the same. If you draw rightly, print the six numbers too, and each letter will be checked.',
  );
  return {
    input: failed.input,
    numbers,
    expected: spaced(codeFor(numbers)),
    got: printedCode(failed, codeFor(own)),
    cause,
  };
}

/** For a program that follows a known generator on some seeds only. */
export function strayCodes(source: Source, seen: readonly Sample[]): Fault | undefined {
  if (!source.generator || drawsWrongly(source)) return undefined;
  const readings = readRuns(seen.map((run) => ({ ...run, numbers: source.numbersFor(run) })));
  const faults = readings.flatMap((reading) => (reading ? [reading.faults] : []));
  const stray = seen.find((_, at) => (readings[at]?.faults.length ?? 0) > 1);
  // Slips at ties can meet on one seed too.
  if (!stray || !failsInClusters(faults) || oddRulesOf(source, seen) < 2) return undefined;
  const due = codeFor(source.numbersFor(stray));
  const fitting = faults.filter(({ length }) => length === 0).length;
  const cause = `Your code fits the numbers of ${GENERATORS[source.generator].home} on ${fitting} of ${counted(faults.length, 'seed')}. Elsewhere several letters tend to be wrong at once, so your numbers probably differ. Use the seed as it was typed, and keep each number as it was drawn.`;
  return { input: stray.input, expected: spaced(due), got: printedCode(stray, due), cause };
}
