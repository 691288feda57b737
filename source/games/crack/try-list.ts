// The list of tries with their clues, and the row where the next is typed.
import { chunks, range } from '../../core/lists.ts';
import { grouped } from '../../core/words.ts';
import { dials, letterHue } from '../../ui/art/dials.ts';
import { apart, centered, padded } from '../../ui/measure.ts';
import { atFocus, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { pegs } from './art.ts';
import type { Lock } from './locks.ts';
import { pegsInWords, type Try } from './state.ts';

export interface ListSize {
  /** A letter's width. From 5 it is three rows tall. */
  tile: 1 | 3 | 5;
  pegGap: string;
  /** Gives each clue in words too. */
  words: boolean;
  /** Gives the number of codes that still fitted. */
  counts: boolean;
}

export interface TryList {
  tries: readonly Try[];
  /** The try being typed, if the game goes on. */
  next?: { letters: readonly (string | undefined)[]; cursor?: number; remark: string };
  /** The places of a try to point at, and of one whose clue is contradicted. */
  marked?: number;
  broken?: number;
  /** How much of the newest clue shows, from 0 to 1. */
  progress: number;
  /** Lines under the tries. */
  foot: readonly string[];
  /** In a review, the codes that were tried afterward. No empty rows follow them. */
  later?: readonly string[];
}

const NARROW: ListSize = { tile: 1, pegGap: '', words: false, counts: false };
/** Kept free under a review's tries, so that they stay put when the foot comes and goes. */
const FOOT_ROWS = 4;
const NUMBER_WIDTH = 4;
const REMARK_WIDTH = '✗ clue 10'.length;
const WORDS_WIDTH = '  0 exact, 0 near'.length;

function widthsOf(
  { tile, pegGap, words, counts }: ListSize,
  { dials, letters }: Lock,
): Record<'code' | 'clue' | 'fit', number> {
  return {
    code: dials * tile + (tile === 5 ? dials - 1 : 0),
    clue: Math.max(
      dials + (dials - 1) * pegGap.length + (words ? WORDS_WIDTH : 0),
      pegGap && !counts ? REMARK_WIDTH : 0,
    ),
    fit: counts ? grouped(Math.floor(letters ** dials / 2)).length + 2 : 0,
  };
}

export function listWidth(size: ListSize, lock: Lock): number {
  const { code, clue, fit } = widthsOf(size, lock);
  return NUMBER_WIDTH + code + (size.tile === 1 ? 1 : 2) + clue + fit;
}

function codeLines(
  theme: Theme,
  letters: readonly (string | undefined)[],
  { tile }: ListSize,
  cursor?: number,
): string[] {
  const tiles = letters.map((letter, dial) => {
    const isHere = dial === cursor;
    if (tile === 5) {
      const [top = '', middle = '', bottom = ''] = dials(theme, [letter], tile);
      const here = letter ? atFocus(middle) : theme.muted(`│ ${atFocus(theme.strong('_'))} │`);
      return [top, isHere ? here : middle, bottom];
    }
    const glyph = isHere ? atFocus(theme.underline(letter ?? '_')) : (letter ?? '·');
    const margin = ' '.repeat(tile >> 1);
    const paint = letter ? theme.chip(letterHue(letter)) : isHere ? theme.strong : theme.muted;
    return [paint(margin + glyph + margin)];
  });
  return range(tile === 5 ? 3 : 1).map((row) =>
    tiles
      .map((lines, dial) => (cursor === undefined ? lines[row] : spot('slot', lines[row] ?? '', dial)))
      .join(tile === 5 ? ' ' : ''),
  );
}

function faintLines(theme: Theme, letters: readonly string[], { tile }: ListSize): string[] {
  const line = theme.muted(letters.map((letter) => centered(letter, tile)).join(tile === 5 ? ' ' : ''));
  return tile === 5 ? ['', line, ''] : [line];
}

function clueText(theme: Theme, tried: Try, lock: Lock, size: ListSize, progress: number): string {
  // The pegs drop in one by one.
  const shown = Math.floor(progress * lock.dials);
  const exact = Math.min(tried.exact, shown);
  const clue = pegs(theme, { exact, near: Math.min(tried.near, shown - exact) }, lock.dials, size.pegGap);
  if (progress < 1) return clue;
  const { fit } = widthsOf(size, lock);
  return (
    clue +
    (size.words ? `  ${pegsInWords(tried)}` : '') +
    (fit ? theme.muted(grouped(tried.fitting).padStart(fit)) : '')
  );
}

/** `more` counts the tries after an empty row that have no room. */
function entry(theme: Theme, list: TryList, index: number, lock: Lock, size: ListSize, more = 0): string[] {
  const { tries, next, marked, broken, progress } = list;
  const tried = tries[index];
  const typing = index === tries.length ? next : undefined;
  const isMarked = typing !== undefined || index === marked;
  const number = String(index + 1).padStart(2);
  // In a review, a cross would read as that try's own grade.
  const sign = list.later ? '!' : '✗';
  const label =
    index === broken
      ? theme.bad(`${sign}${number} `)
      : isMarked
        ? theme.strong(`▸${number} `)
        : theme.muted(` ${number} `);
  const letters = tried ? [...tried.code] : typing?.letters;
  const code = letters
    ? codeLines(theme, letters, size, typing?.cursor)
    : faintLines(theme, [...(list.later?.[index - tries.length] ?? '·'.repeat(lock.dials))], size);
  const remark = size.pegGap ? typing?.remark : typing?.remark.replace(/ (?:clue|try)/, '');
  const clue = tried
    ? clueText(theme, tried, lock, size, index === tries.length - 1 ? progress : 1)
    : (remark ?? (more > 0 ? theme.muted(`+${more}${size.pegGap && ' more'}`) : ''));
  return code.map((line, row) => {
    const text =
      row === code.length >> 1
        ? `${label}${line}${size.tile === 1 ? ' ' : '  '}${clue}`
        : ' '.repeat(NUMBER_WIDTH) + line;
    const whole = padded(text, listWidth(size, lock));
    return tried ? spot('try', whole, index) : whole;
  });
}

function heading(theme: Theme, lock: Lock, size: ListSize): string {
  const { code, clue, fit } = widthsOf(size, lock);
  const legend = `${theme.good('●')} ${theme.muted('exact')} ${theme.text('gold')('○')} ${theme.muted('near')}`;
  const before = Math.min(NUMBER_WIDTH + code + 2, NUMBER_WIDTH + code + 2 + clue - '● exact ○ near'.length);
  return (
    padded(' '.repeat(before) + legend, NUMBER_WIDTH + code + 2 + clue) + theme.muted(fit ? 'fit'.padStart(fit) : '')
  );
}

/** Every try always shows. They stand apart while there is room, then close up, and at last fold into two columns. */
export function drawTryList(theme: Theme, list: TryList, lock: Lock, size: ListSize, most: number): string[] {
  const width = listWidth(size, lock);
  const used = list.tries.length + (list.later?.length ?? Number(list.next !== undefined));
  const foot =
    list.later && used * (size.tile === 5 ? 3 : 1) + list.foot.length >= most
      ? []
      : list.foot.map((line) => padded(line, width));
  const rows = most - foot.length;
  const entries = (count: number, shape: ListSize): string[][] =>
    range(count).map((index) =>
      entry(theme, list, index, lock, shape, index === count - 1 && !list.later ? lock.tries - count : 0),
    );
  if (used > rows) {
    const [left = [], right = []] = chunks(entries(lock.tries, NARROW).flat(), Math.ceil(lock.tries / 2));
    return [...left.map((line, row) => apart(line, right[row] ?? '', width)), ...foot];
  }
  const top = used < rows && size.tile > 1 ? [heading(theme, lock, size)] : [];
  const space = rows - top.length;
  const withEmptyRow = list.later ? used : Math.min(used + 1, lock.tries);
  const isSpaced = size.tile < 5 && 2 * withEmptyRow - 1 <= space;
  const fitting = size.tile === 5 ? Math.floor(space / 3) : isSpaced ? (space + 1) >> 1 : space;
  const lines = entries(list.later ? used : Math.min(lock.tries, fitting), size).flatMap((each, index) =>
    isSpaced && index > 0 ? [' '.repeat(width), ...each] : each,
  );
  // The same height however the tries are spaced, so that nothing jumps.
  const height = Math.min(space, size.tile === 5 ? 3 * lock.tries : 2 * lock.tries - 1);
  const filled = (some: readonly string[], length: number): string[] =>
    range(length).map((row) => some[row] ?? ' '.repeat(width));
  if (!list.later) return [...top, ...filled(lines, height), ...foot];
  const above = filled(lines, Math.min(space, lines.length + 1));
  return [
    ...top,
    ...filled([...above, ...foot], Math.min(most - top.length, above.length + Math.max(FOOT_ROWS, foot.length))),
  ];
}
