import { clamp, itemAt, minBy, range, sum } from '../../../core/lists.ts';
import { codeFor, GAPS, isTrue, type Numbers, possibleCodes } from '../../../core/lock-code.ts';
import { COMPARISONS, CORNERS } from './code-cases.ts';

/** One way to share out what a program printed among the six rules. */
export interface Reading {
  /** What each rule printed: no letter, one or two. */
  letters: string[];
  /** The positions of the rules that this makes wrong. */
  faults: number[];
}

/** Keeps the place of a letter that is known to be missing. */
export const NO_LETTER = '_';

/** The letters that each rule has to choose from. */
const CHOICES = range(6).map((position) => [...new Set(possibleCodes().map((code) => code.charAt(position)))]);

/** How unlikely a wrong rule is to print this. Least likely is a letter that is not its own, or the same one twice. */
function costOf(printed: string, position: number): number {
  const own = CHOICES[position]?.filter((letter) => printed.includes(letter)) ?? [];
  return own.length < printed.length ? 5 : printed.length === 1 ? 3 : 4;
}

/** Every way for `rules` rules to print a code, if some lose their letter or some print two. */
function sharesOf(code: string, rules = 6): string[][] {
  if (rules === 0) return code ? [] : [[]];
  return [...new Set([1, 1 + Math.sign(code.length - rules)])].flatMap((count) =>
    count > code.length
      ? []
      : sharesOf(code.slice(count), rules - 1).map((rest) => [code.slice(0, count).replaceAll(NO_LETTER, ''), ...rest]),
  );
}

type Share = { letters: string[]; costs: number[] };
/** A run is read once for each guess at its generator. */
const knownShares = new WeakMap<readonly string[], Share[]>();

function sharesIn(codes: readonly string[]): Share[] {
  const shares =
    knownShares.get(codes) ??
    codes.flatMap((code) => sharesOf(code)).map((letters) => ({ letters, costs: letters.map(costOf) }));
  knownShares.set(codes, shares);
  return shares;
}

/** A wrong first letter that is rightly repeated is the first rule's fault. */
export function repeatsFirst(position: number, letters: readonly string[], expected: string): boolean {
  return position === 5 && expected[5] === expected[0] && letters[5] === letters[0];
}

/** The first rule lost or doubled its letter, and the sixth repeated that. */
function isOddTwice(letters: readonly string[]): boolean {
  return letters[0]?.length !== 1 && letters[5] === letters[0];
}

/** The readings that are kindest to the program. There are several where a lost letter was the same as its neighbor. */
export function readingsOf(codes: readonly string[], expected: string, firstMayBeOdd = true): Reading[] {
  if (codes.includes(expected)) return [{ letters: [...expected], faults: [] }];
  const isFault = (letters: readonly string[], at: number): boolean =>
    letters[at] !== expected[at] && !repeatsFirst(at, letters, expected);
  const shares = sharesIn(codes).filter(({ letters }) => firstMayBeOdd || !isOddTwice(letters));
  const totals = shares.map(({ letters, costs }) =>
    costs.reduce((total, cost, at) => (isFault(letters, at) ? total + cost : total), 0),
  );
  const least = totals.reduce((one, other) => Math.min(one, other), Infinity);
  return shares
    .filter((_, at) => totals[at] === least)
    .map(({ letters }) => ({ letters, faults: range(6).filter((at) => isFault(letters, at)) }));
}

/** A boundary, the number on each side of it and a corner count as branches of their own. */
export function branchOf(position: number, numbers: Numbers): string {
  const corner = CORNERS.find((spot) => spot.position === position && spot.fits(numbers));
  return (
    corner?.name ?? (COMPARISONS[position] ?? []).map((comparison) => clamp(GAPS[comparison](numbers), -2, 2)).join()
  );
}

interface Run {
  numbers: Numbers;
  readings: readonly Reading[];
}

/**
 * How much speaks against blaming a rule for a lost or doubled letter, by the numbers drawn: 1 if no run proves that it
 * ever does that, and up to 1 more for the share of runs on the same branch in which it surely did not.
 */
function alibiOf(position: number, runs: readonly Run[]): (numbers: Numbers) => number {
  const isOdd = ({ faults, letters }: Reading): boolean => faults.includes(position) && letters[position]?.length !== 1;
  const proven = runs.some(({ readings }) => readings.length > 0 && readings.every(isOdd));
  const tallies = new Map<string, { all: number; sound: number }>();
  for (const { numbers, readings } of runs) {
    const branch = branchOf(position, numbers);
    const { all = 0, sound = 0 } = tallies.get(branch) ?? {};
    tallies.set(branch, { all: all + 1, sound: sound + Number(!readings.some(isOdd)) });
  }
  return (numbers) => {
    const { all = 1, sound = 0 } = tallies.get(branchOf(position, numbers)) ?? {};
    return Number(!proven) + sound / all;
  };
}

/** A reading of each run that printed a code. Where it could be either of two rules' fault, the other runs decide. */
export function readRuns(printed: readonly { codes: readonly string[]; numbers: Numbers }[]): (Reading | undefined)[] {
  const read = (firstMayBeOdd: boolean): Run[] =>
    printed.map(({ codes, numbers }) => ({ numbers, readings: readingsOf(codes, codeFor(numbers), firstMayBeOdd) }));
  let runs = read(true);
  const provesOdd = (isTwice: boolean): boolean =>
    runs.some(
      ({ readings }) =>
        readings.length > 0 &&
        readings.every(({ letters }) => letters[0]?.length !== 1 && isOddTwice(letters) === isTwice),
    );
  // Two other rules that each lose a letter look the same, so the first must also be caught at it alone, or every time.
  const isAlwaysTwice = (): boolean =>
    runs.every(
      ({ numbers, readings }) => !isTrue('n6 < 70', numbers) || readings.some(({ letters }) => isOddTwice(letters)),
    );
  if (provesOdd(true) && !provesOdd(false) && !isAlwaysTwice()) runs = read(false);
  if (runs.every(({ readings }) => readings.length < 2)) return runs.map(({ readings }) => readings[0]);
  const alibis = range(6).map((position) => alibiOf(position, runs));
  return runs.map(({ numbers, readings }) =>
    minBy(readings, ({ faults }) => sum(faults.map((position) => itemAt(alibis, position)(numbers)))),
  );
}
