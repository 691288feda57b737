// Finds the six letters, and the six numbers if they are there, among whatever else a program prints.
import { minBy, range, sum } from '../../../../core/lists.ts';
import { rememberedWeakly } from '../../../../core/remembered.ts';
import { HIGHEST_NUMBER } from '../../../code/lock-code.ts';
import type { Seen } from '../../exercise.ts';
import { sharedStart } from '../../output.ts';

/** Letters from A to G that are no part of a word, though a sentence may run into them. */
const CAPITALS = /(?<![A-Z])[A-G]+(?:(?![A-Za-z])|(?=[A-Z][a-z]))/g;
/** One at a time or all together: two or three are a word, such as "be". */
const SMALL_LETTERS = /(?<![A-Za-z])(?:[a-g]|[a-g]{4,})(?![A-Za-z])/g;
const ARTICLE = /\ba(?=,? +[a-z]{2})/gi;
/** Where the last rule ends the line, a second letter from it stands alone on the next. */
const BEFORE_SPILLED = /(?<=[A-G](?:[ ,]{0,2}[A-G]){3})\n(?=[A-G]$(?!\n[A-G]$))/gm;
const WITHIN_GROUP = /^[ ,;'"|/[\]-]*$/;
const LONGEST_TEXT = 8000;
const LONGEST_CODE = 10;
/** The letters that each rule has to choose from. */
const CHOICES = ['CE', 'CEG', 'BCE', 'AF', 'BG', 'CDEG'];

/** For each line, its runs of letters that stand together. */
function groupsIn(text: string, letters: RegExp): string[][] {
  return text.split('\n').map((line) => {
    const groups: string[] = [];
    let end = 0;
    for (const { 0: found, index } of line.matchAll(letters)) {
      const start = groups.length > 0 && WITHIN_GROUP.test(line.slice(end, index)) ? groups.pop() : '';
      groups.push(start + found.toUpperCase());
      end = index + found.length;
    }
    return groups;
  });
}

/** What each way of laying a code out would take from the text, always in the same order. */
export function codesIn(whole: string): string[] {
  const text = whole.slice(0, LONGEST_TEXT).replace(BEFORE_SPILLED, ' ');
  const isCode = (group: string): boolean => group.length >= 4;
  return [text, text.replace(ARTICLE, '')]
    .flatMap((each) => [groupsIn(each, CAPITALS), groupsIn(each, SMALL_LETTERS)])
    .flatMap((lines) => [
      lines.flat().join(''),
      lines.flat().find(isCode) ?? '',
      lines.flat().findLast(isCode) ?? '',
      // A line for each letter may name others, as in "Letter 1 (C or E): C".
      lines.map((groups) => groups.at(-1) ?? '').join(''),
      lines.map((groups) => groups[0]?.replace(/(?<=.)A$/, '') ?? '').join(''),
    ])
    .map((code) => (code.length > LONGEST_CODE ? '' : code));
}

/** How many of its letters could be the rules' own, in order, less those that could not. */
function likeness(code: string): number {
  const fitting = (at: number, rule: number): number => {
    if (at === code.length || rule === CHOICES.length) return 0;
    if (CHOICES[rule]?.includes(code.charAt(at))) return 1 + fitting(at + 1, rule + 1);
    return Math.max(fitting(at + 1, rule), fitting(at, rule + 1));
  };
  return 2 * fitting(0, 0) - code.length;
}

/** Each run's code. A program lays them all out alike, so one layout is chosen: that which gives most different codes. */
export function codesOf(runs: readonly Seen[]): string[] {
  const texts = runs.map(({ text }) => text);
  const start = sharedStart(texts);
  const end = sharedStart(texts.map((text) => [...text.slice(start)].reverse().join('')));
  const banners = texts[0]?.split('\n').filter((line) => line[2] && texts.every((text) => text.includes(line))) ?? [];
  const bare = (text: string): string =>
    text
      .slice(start, text.length - end)
      .split('\n')
      .filter((line) => !banners.includes(line))
      .join('\n');
  const found = texts.map((text) => [...codesIn(text), ...codesIn(bare(text))]);
  const layouts = range(found[0]?.length ?? 1).map((layout) => found.map((codes) => codes[layout] ?? ''));
  return minBy(layouts, (codes) => -sum([...new Set(codes)].map(likeness)));
}

export const numbersIn = rememberedWeakly(({ text }: Seen): number[] =>
  (text.match(/\d+/g) ?? []).slice(0, 100).map(Number),
);

/** Each way to find six numbers in every run's text. Labels stay the same from run to run, and an echo is the seed. */
export function numberPlacesIn(runs: readonly Seen[]): number[][] {
  const valuesAt = (place: number): number[] => runs.map((run) => numbersIn(run)[place] ?? 0);
  const varying = range(Math.min(100, ...runs.map((run) => numbersIn(run).length))).filter(
    (place) => new Set(valuesAt(place)).size > 3 && valuesAt(place).some((value, at) => `${value}` !== runs[at]?.input),
  );
  // Larger numbers between the six may be sums, or else the six have left their range.
  const small = varying.filter((place) => valuesAt(place).every((value) => value <= HIGHEST_NUMBER + 1));
  return [small, varying].flatMap((places) => range(places.length - 5).map((start) => places.slice(start, start + 6)));
}
