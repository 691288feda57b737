import { range } from '../../../core/lists.ts';
import { HIGHEST_NUMBER } from '../../../core/lock-code.ts';
import { rememberedWeakly } from '../../../core/remembered.ts';

/** Letters from A to G that are no part of a word, though a prompt or a sentence may run into them. */
const CAPITALS = /(?<![A-Z])[A-G]+(?:(?![A-Za-z])|(?=[A-Z][a-z]))/g;
const EVENLY_SPACED = String.raw`[A-G](?<gap>[ ,-]{0,2})[A-G](?:\k<gap>[A-G]){4}`;
/** Six letters that a word in capitals runs into, from before or behind. */
const BESIDE_CAPITALS = [
  new RegExp(`(?<=[H-Z][A-G]{0,4})(?=(${EVENLY_SPACED}))`, 'g'),
  new RegExp(`(?=(${EVENLY_SPACED})[A-G]{0,4}[H-Z](?![a-z]))`, 'g'),
];
/** One at a time or all together: two or three are a word, such as "be". */
const SMALL_LETTERS = /(?<![A-Za-z])(?:[a-g]|[a-g]{4,})(?![A-Za-z])/g;
/** An A that follows the letters may be the first word of a compliment. */
const ARTICLE = /(?<=[A-G][ ,"-]{1,4})A(?=[ ,]+\w)(?![ ,]*[A-G]\b)/g;
const WITHIN_GROUP = /^[ ,;'"|/[\]-]*$/;
const MOST_GROUPS = 500;
const MOST_NUMBERS = 100;
/** A wrong first rule loses or doubles its letter twice, since the sixth repeats it. */
const [SHORTEST_CODE, LONGEST_CODE] = [4, 8];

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

/** Whatever could be the code, on one line or a letter to a line. */
export function codesIn(text: string): string[] {
  const byLine = text.split('\n', MOST_GROUPS).map((line) => groupsIn(line, CAPITALS));
  const small = groupsIn(text, SMALL_LETTERS);
  const readings = [
    groupsIn(text, CAPITALS),
    groupsIn(text.replace(ARTICLE, ''), CAPITALS),
    // A prompt that comes round again and again says "a" each time.
    small.every((group) => group === 'A') ? [] : small,
    // A line for each letter may name others, as in "Letter 1 (C or E): C".
    byLine.flatMap((groups) => groups[0] ?? []),
    byLine.flatMap((groups) => groups[0]?.[0] ?? []),
    byLine.flatMap((groups) => groups.at(-1) ?? []),
  ];
  const touching = BESIDE_CAPITALS.flatMap((pattern) => [...text.matchAll(pattern)].slice(0, MOST_GROUPS));
  const codes = new Set(touching.map(([, code = '']) => code.replace(/[^A-G]/g, '')));
  for (const groups of readings) {
    for (const start of groups.keys()) {
      let code = '';
      for (const group of groups.slice(start, start + LONGEST_CODE)) {
        code += group;
        if (code.length >= SHORTEST_CODE && code.length <= LONGEST_CODE) codes.add(code);
      }
    }
  }
  return [...codes];
}

/** Each way to find six numbers in every run's text. Labels stay the same from run to run, and an echo is the seed. */
export function numberPlacesIn(runs: readonly { input: string; text: string }[]): number[][] {
  const all = runs.map(numbersIn);
  const valuesAt = (place: number): number[] => all.map((numbers) => numbers[place] as number);
  const varying = range(countIn(runs)).filter((place) => {
    const values = valuesAt(place);
    const isEcho = runs.every(({ input }, run) => String(values[run]) === input);
    return !isEcho && new Set(values).size > runs.length / 2;
  });
  // Larger numbers between the six may be sums, or else the six have left their range.
  const small = varying.filter((place) => valuesAt(place).every((value) => value <= HIGHEST_NUMBER + 1));
  const inARow = [small, varying.length > small.length ? varying : []].flatMap((places) =>
    range(Math.max(0, places.length - 5)).map((start) => places.slice(start, start + 6)),
  );
  const withOneStuck = evenPlacesIn(runs).filter((places) => {
    const stuck = places.filter((place) => !varying.includes(place));
    return stuck.length === 1 && new Set(stuck.flatMap(valuesAt)).size === 1;
  });
  return [...inARow, ...withOneStuck];
}

function countIn(runs: readonly { text: string }[]): number {
  return Math.min(MOST_NUMBERS, ...runs.map((run) => numbersIn(run).length));
}

/** Any six numbers in a row, or with a numbered label before each. */
export function evenPlacesIn(runs: readonly { text: string }[]): number[][] {
  const count = countIn(runs);
  return [1, 2].flatMap((step) =>
    range(Math.max(0, count - 5 * step)).map((start) => range(6).map((at) => start + step * at)),
  );
}

/** A run is searched once for each guess at where its six numbers stand. */
export const numbersIn = rememberedWeakly(({ text }: { text: string }): number[] =>
  (text.match(/\d+/g) ?? []).map(Number),
);
