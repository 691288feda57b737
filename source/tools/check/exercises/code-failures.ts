// Which of the six rules a program breaks, once its numbers are known.
import { itemAt, range } from '../../../core/lists.ts';
import { codeFor, isTrue, type Numbers, spaced } from '../../../core/lock-code.ts';
import type { Failure } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { allSpots } from './code-cases.ts';
import { likelyCause } from './code-causes.ts';
import { NO_LETTER, type Reading, readRuns, repeatsFirst } from './code-letters.ts';
import { TURNED_AWAY } from './code-numbers.ts';
import type { Sample, Source } from './code-source.ts';

export const LETTER_RULES = {
  'letter 1': 'C if n1 is even, else E',
  'letter 2': 'G if n2 > n4; else E if 4 divides n2; else C',
  'letter 3': 'C if n3 < 34; B if n3 <= 66; else E',
  'letter 4': 'A if n6 > n1 and n6 > n2; else F',
  'letter 5': 'G if n5 + n6 >= n2 + n4, or n4 >= 120; else B',
  'letter 6': 'letter 1 if n6 < 70; D if n6 <= 140; else G',
};

type Read = Reading & { numbers: Numbers; expected: string };

/** `first = sixth` for `sixth = first` spoils both letters just where the sixth should repeat the first. */
function isCopiedBackward(read: readonly Read[]): boolean {
  return read.every(({ numbers, letters, faults }) =>
    isTrue('n6 < 70', numbers) ? !/^[CE]$/.test(letters[0] ?? '') && letters[5] === letters[0] : !faults.includes(0),
  );
}

/** A cause that spoils two letters at once, if the rule is one of them. */
function wrongAssignment(position: number, failed: Read, read: readonly Read[]): string | undefined {
  if (position % 5 === 0 && isTrue('n6 < 70', failed.numbers) && isCopiedBackward(read)) {
    return 'Letters 1 and 6 go wrong whenever n6 < 70. Is that assignment backward? Letter 6 must take the value of letter 1.';
  }
  const pairs = failed.faults.flatMap((home) => range(6).map((place) => ({ home, place })));
  const found = pairs.find(({ home, place }) => {
    const lacking = read.filter(({ letters }) => letters[home] === '');
    const isMoved = lacking.every(({ letters, expected }) => letters[place] === expected[home]);
    const shows = lacking.filter(({ faults }) => faults.includes(place)).length > 1;
    return [home, place].includes(position) && failed.letters[home] === '' && isMoved && shows;
  });
  if (!found) return undefined;
  const [home, place] = [found.home + 1, found.place + 1];
  return `Whenever letter ${home} is missing, it stands in place ${place}. Does its rule assign to the variable of letter ${place}?`;
}

export function letterFailures(source: Source, seen: readonly Sample[], isPython: boolean): Failure[] {
  const runs = seen.map((run) => ({ ...run, numbers: source.numbersFor(run) }));
  const read = readRuns(runs).flatMap((reading, at) => {
    const { input, numbers } = itemAt(runs, at);
    return reading ? { ...reading, input, numbers, expected: codeFor(numbers) } : [];
  });
  // A sixth letter that is right beside a wrong first one does not repeat it, so it has no excuse elsewhere.
  const repeats =
    !isCopiedBackward(read) &&
    !read.some(
      ({ letters, expected, faults }) =>
        faults.includes(0) && expected[5] === expected[0] && letters[5] === expected[5],
    );
  const failures = Object.keys(LETTER_RULES).flatMap((rule, position): Failure[] => {
    const outcomes = read
      .filter(({ letters, expected }) => !(repeats && repeatsFirst(position, letters, expected)))
      .map((run) => ({ ...run, letter: run.letters[position] ?? '' }));
    const failed = outcomes.find(({ letter, expected }) => letter !== expected[position]);
    if (!failed) return [];
    const { input, numbers, expected, letters } = failed;
    const shown = letters.map((letter) => letter || NO_LETTER);
    const column = [...shown.slice(0, position), ''].join(' ').length;
    const cause =
      wrongAssignment(position, failed, read) ??
      likelyCause(position, failed, outcomes, isPython || source.generator === 'python');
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
