import { range, sum } from '../../../core/lists.ts';
import { GAPS, HIGHEST_NUMBER, type Numbers } from '../../../core/lock-code.ts';
import { COMPARISONS } from './code-cases.ts';

/** Letters from A to G that are no part of a word, though a prompt or a sentence may run into them. */
const CAPITALS = /(?<![A-Z])[A-G]+(?:(?![A-Za-z])|(?=[A-Z][a-z]))/g;
/** A prompt in capitals that runs straight into the code. */
const AFTER_CAPITALS = /(?<=[H-Z][A-G]{0,4})[A-G]{6}(?:(?![A-Za-z])|(?=[A-Z][a-z]))/g;
const SMALL_LETTERS = /(?<![A-Za-z])[a-g]+(?![A-Za-z])/g;
/** An A that follows the letters may be the first word of a compliment. */
const ARTICLE = /(?<=[A-G][ ,"-]{1,4})A\b(?![ ,]*[A-G]\b)/g;
const WITHIN_GROUP = /^[ ,;'"|/[\]-]*$/;
const MOST_GROUPS = 500;

function groupsIn(text: string, letters: RegExp): string[] {
  const groups: string[] = [];
  let end = 0;
  for (const { 0: found, index } of text.matchAll(letters)) {
    const start = groups.length > 0 && WITHIN_GROUP.test(text.slice(end, index)) ? groups.pop() : '';
    if (groups.push(start + found.toUpperCase()) > MOST_GROUPS) break;
    end = index + found.length;
  }
  return groups;
}

/** Whatever could be the code, on one line or a letter to a line. A wrong program may print a letter too few or too many. */
export function codesIn(text: string): string[] {
  const byLine = text.split('\n', MOST_GROUPS).map((line) => groupsIn(line, CAPITALS));
  const readings = [
    groupsIn(text, CAPITALS),
    groupsIn(text.replace(ARTICLE, ''), CAPITALS),
    groupsIn(text, AFTER_CAPITALS),
    groupsIn(text, SMALL_LETTERS),
    // A line for each letter may name others, as in "Letter 1 (C or E): C".
    byLine.flatMap((groups) => groups[0] ?? []),
    byLine.flatMap((groups) => groups.at(-1) ?? []),
  ];
  const codes = readings.flatMap((groups) =>
    groups.flatMap((_, start) => range(7, 1).map((count) => groups.slice(start, start + count).join(''))),
  );
  return [...new Set(codes.filter((code) => Math.abs(code.length - 6) <= 1))];
}

/** Every way to share a code out among the six rules. */
function sharesOf(code: string): string[][] {
  const extra = code.length - 6;
  return range(extra === 0 ? 1 : 6).map((odd) =>
    range(6).map((at) => code.slice(at + (at > odd ? extra : 0), at + 1 + (at >= odd ? extra : 0))),
  );
}

/**
 * What each rule printed, in the reading that is kindest to the program. Empty if it printed no code.
 * Where a lost or doubled letter could be either of two rules', it is put down to the one under more `suspicion`, from 0 to 1.
 */
export function lettersFor(codes: readonly string[], expected: string, suspicion: readonly number[] = []): string[] {
  let best = { letters: [] as string[], cost: Infinity };
  for (const code of codes) {
    for (const letters of sharesOf(code)) {
      const wrong = letters.filter(
        (letter, at) => letter !== expected[at] && !repeatsFirst(at, letters, expected),
      ).length;
      const odd = letters.findIndex(({ length }) => length !== 1);
      const oddness = odd < 0 ? 0 : 0.75 - (suspicion[odd] ?? 0) / 2;
      if (wrong + oddness < best.cost) best = { letters, cost: wrong + oddness };
    }
  }
  return best.letters;
}

/** A wrong first letter that is rightly repeated is the first rule's fault. */
export function repeatsFirst(position: number, letters: readonly string[], expected: string): boolean {
  return position === 5 && expected[5] === expected[0] && letters[0] !== undefined && letters[5] === letters[0];
}

/**
 * For each rule, in how many runs a lost or doubled letter could be its own.
 * A run counts half if the rule's comparisons came out the same in one that was right.
 */
export function oddLettersBy(
  runs: readonly { codes: readonly string[]; expected: string; numbers: Numbers }[],
): number[] {
  const odd = runs.filter(({ codes, expected }) => !codes.includes(expected));
  return range(6).map((position) => {
    const suspicion = range(6).map((at) => Number(at === position));
    const branchOf = ({ numbers }: { numbers: Numbers }): string =>
      (COMPARISONS[position] ?? []).map((comparison) => Math.sign(GAPS[comparison](numbers))).join();
    const sound = new Set(runs.filter((run) => !odd.includes(run)).map(branchOf));
    const own = odd.filter(
      ({ codes, expected }) => (lettersFor(codes, expected, suspicion)[position] ?? '_').length !== 1,
    );
    return sum(own.map((run) => (sound.has(branchOf(run)) ? 0.5 : 1)));
  });
}

/** Each way to find six numbers in every run's text. Labels stay the same from run to run, and an echo is the seed. */
export function numberPlacesIn(runs: readonly { input: string; text: string }[]): number[][] {
  const all = runs.map(({ text }) => numbersIn(text));
  const places = range(Math.min(100, ...all.map(({ length }) => length))).filter((place) => {
    const values = all.map((numbers) => numbers[place] as number);
    const isEcho = runs.every(({ input }, run) => String(values[run]) === input);
    return !isEcho && new Set(values).size > runs.length / 2 && values.every((value) => value <= HIGHEST_NUMBER + 1);
  });
  return range(Math.max(0, places.length - 5)).map((start) => places.slice(start, start + 6));
}

export function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
