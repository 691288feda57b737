// Which of the six rules a program breaks, given its numbers and its letters.
//
// A printed code may have too few letters or too many, so it can be shared out among the rules in several ways, each of
// which makes some rules wrong. Of the 64 sets of rules, the smallest are sought that cover one such way for every run.
// A rule that is in all those sets is blamed, and one that is only in some is a suspect.
import { minBy, range, sum } from '../../../../core/lists.ts';
import { remembered } from '../../../../core/remembered.ts';
import { codeFor, dialsFor, isTrue, type Numbers, spaced } from '../../../code/lock-code.ts';
import type { Failure } from '../../exercise.ts';
import { adviceOn, followsNumbers } from './slips.ts';

export interface Answer {
  input: string;
  numbers: Numbers;
  code: string;
}

/** One way to share a printed code out among the rules, with a bit in `faults` for each rule that it makes wrong. */
interface Reading {
  letters: string[];
  faults: number;
}

export interface Blame {
  failures: Failure[];
  /** One of these rules is broken, but the runs do not show which. */
  suspects: string[];
  /** How many of the broken rules give letters that do not follow from the numbers. */
  erratic: number;
}

const POSITIONS = range(6);

export function ruleAt(position: number): string {
  return `letter ${position + 1}`;
}

function positionsIn(faults: number): number[] {
  return POSITIONS.filter((position) => (faults >> position) & 1);
}

/** A rule may print no letter, where no branch covers a number, or several, where an else is missing. */
function sharesOf(code: string, counts: readonly number[], rules = 6): string[][] {
  if (rules === 0) return code ? [] : [[]];
  return counts.flatMap((count) =>
    count > code.length
      ? []
      : sharesOf(code.slice(count), counts, rules - 1).map((rest) => [code.slice(0, count), ...rest]),
  );
}

/** Blames the fewest rules that account for every wrong code. */
export function blame(answers: readonly Answer[], isPython?: boolean): Blame {
  const lengths = answers.map(({ code }) => code.length);
  const counts = [1, ...(Math.min(...lengths) < 6 ? [0] : []), ...(Math.max(...lengths) > 6 ? [2, 3] : [])];
  const shares = remembered((code: string) => sharesOf(code, counts));
  // A wrong first letter that is rightly repeated is the first rule's fault, if the sixth always does repeat it.
  const repeats = !answers.some(({ numbers, code }) => {
    const due = codeFor(numbers);
    return code.length === 6 && due[5] === due[0] && code[5] === due[5] && code[0] !== due[0];
  });
  const runs = answers.map((answer) => {
    const due = codeFor(answer.numbers);
    const isExcused = (letters: string[]): boolean =>
      repeats && isTrue('n6 < 70', answer.numbers) && letters[5] === letters[0];
    const readings = (answer.code === due ? [[...due]] : shares(answer.code)).map((letters): Reading => {
      const wrong = POSITIONS.filter((at) => letters[at] !== due[at] && !(at === 5 && isExcused(letters)));
      return { letters, faults: sum(wrong.map((at) => 1 << at)) };
    });
    return { ...answer, due, readings };
  });
  const enough = range(64).filter((set) =>
    runs.every(({ readings }) => readings.some(({ faults }) => !(faults & ~set))),
  );
  const chosen = minBy(enough, (set) => positionsIn(set).length);
  const fewest = enough.filter((set) => positionsIn(set).length === positionsIn(chosen).length);
  const sure = fewest.reduce((common, set) => common & set);

  const read = runs.map((run) => {
    const readings = run.readings.filter(({ faults }) => !(faults & ~chosen));
    const { letters, faults } = minBy(readings, (reading) => positionsIn(reading.faults).length);
    return { ...run, letters, faults, proven: readings.reduce((common, reading) => common & reading.faults, faults) };
  });
  const blamed = positionsIn(sure).map((position) => {
    const all = read
      .map((run) => ({ ...run, letter: run.letters[position] ?? '', isWrong: Boolean((run.faults >> position) & 1) }))
      .filter(({ letter, due, isWrong }) => isWrong || letter === due[position]);
    const wrong = all.filter(({ isWrong }) => isWrong);
    const { input, numbers, due, letters } = minBy(wrong, (run) =>
      (run.proven >> position) & 1 ? Number(run.input) : Infinity,
    );
    const shown = letters.map((letter) => letter || '_');
    const { reason, letter } = dialsFor(numbers)[position] ?? {};
    const cause = `${reason}, which should give ${letter}. ${adviceOn(position, wrong, all, isPython)}`;
    const column = [...shown.slice(0, position), ''].join(' ').length;
    const failure = {
      rule: ruleAt(position),
      input,
      numbers,
      expected: spaced(due),
      got: shown.join(' '),
      column,
      cause,
    };
    return { failure, isErratic: !followsNumbers(position, all) };
  });
  return {
    failures: blamed.map(({ failure }) => failure),
    suspects: positionsIn(fewest.reduce((any, set) => any | set) & ~sure).map(ruleAt),
    erratic: blamed.filter(({ isErratic }) => isErratic).length,
  };
}
