// The arcade's own screen, copied from the terminal. Its row and column numbers tell where each cell is.
import { itemAt, range } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import { LARGE, largeDigit } from '../../../figure/terminal/glyphs.ts';
import type { Found } from '../puzzle.ts';
import { type Drawing, type Drawn, withDrawn } from './drawing.ts';

const TOP_BORDER = /^\s*[╭+][─-] \p{L}[\p{L} ]{1,20} [─-]+ .{0,120}\b(?:easy|normal|hard|expert)\b/u;
const BOTTOM_BORDER = /^\s*(?:╰─{50}|\+-{50,}\+\s*$)/;
const [WIDEST, TALLEST] = [400, 150];
/** Columns that are closer together than this are no board of ours. */
const LEAST_PITCH = 3;
/** However wide a cell is, no more of its middle is written on. */
const WIDEST_TEXT = 5;
const [FEWEST_LINES, MOST_LINES] = [3, 50];
const ADVICE = 'Press c in that game to copy the puzzle.';

const ART: readonly (readonly [symbol: string, lines: readonly string[]])[] = [
  ...range(10).flatMap((digit) => [true, false].map((isGiven) => [String(digit), largeDigit(digit, isGiven)] as const)),
  ...(LARGE.sun ?? []).map((lines) => ['S', lines] as const),
  ...(LARGE.moon ?? []).map((lines) => ['M', lines] as const),
];

/** For a screen whose text lacks some of what its colors or its layout show. */
export function unreadableScreen(cause = 'does not show all its clues as text'): never {
  throw new Refusal(`This copy of the arcade's screen ${cause}. ${ADVICE}`);
}

/** The middle of each column, if the line has their numbers. */
function columnsOn(line: string): number[] {
  let places: number[] = [];
  for (const { 0: label, 1: number, index } of line.matchAll(/c?(\d+)/g)) {
    const place = index + (label.length >> 1);
    const [first = 0, second = place] = places;
    const pitch = place - (places.at(-1) ?? 0);
    const follows = pitch >= LEAST_PITCH && Math.abs(pitch - (second - first)) <= 2;
    if (Number(number) === places.length + 1 && (places.length === 0 || follows)) places.push(place);
    else if (places.length >= FEWEST_LINES) break;
    else places = [];
  }
  return places.length >= FEWEST_LINES ? places : [];
}

/** The line of each row. Their numbers end further left than anything on the board. */
function rowsUnder(lines: readonly string[], ruler: number, left: number): number[] {
  const labels = range(lines.length - ruler - 1, ruler + 1).flatMap((y) => {
    const [written, number] = /^[\s│|]*r?(\d+)/.exec(itemAt(lines, y).slice(0, left - 1)) ?? [];
    return written ? { y, number: Number(number), end: written.length } : [];
  });
  const edge = Math.min(...labels.map(({ end }) => end));
  const own = labels.filter(({ end }) => end === edge);
  const countsUp = own.length >= FEWEST_LINES && own.every(({ number }, index) => number === index + 1);
  return countsUp ? own.map(({ y }) => y) : [];
}

/** Whether there is a scroll bar, which in ASCII is known only by its arrow at the end of a run of its track. */
function isScrolled(lines: readonly string[]): boolean {
  const down = (x: number): string => lines.map((line) => line.charAt(x)).join('');
  return (
    lines.some((line) => /[◂▸][·━]{3}|[·━]{3}[◂▸]|<[.-]{8}|[.-]{8}>/.test(line)) ||
    range(Math.min(WIDEST, Math.max(...lines.map(({ length }) => length)))).some((x) =>
      /[▲^][·┃.|]{4}|[·┃.|]{4}[▼v]/.test(down(x)),
    )
  );
}

function artAt(lines: readonly string[], x: number, y: number): string | undefined {
  if (!/[\u2500-\u259f]/.test(itemAt(lines, y).slice(x - 1, x + 2))) return undefined;
  return ART.find(([, art]) =>
    art.every((part, index) => {
      const line = lines[y - ((art.length - 1) >> 1) + index] ?? '';
      const drawn = line.slice(x - (part.length >> 1)).padEnd(part.length);
      return [...part].every((glyph, at) => drawn[at] === glyph || (glyph === ' ' && '▌▐'.includes(drawn.charAt(at))));
    }),
  )?.[0];
}

/** Small print is a pencil mark, as is a digit among dots. Cursors, brackets and lines are no part of a cell. */
function symbolIn(text: string): string {
  return /\d.*[.~]|\..*\d/.test(text) ? '' : text.replace(/[^\dA-Z●○◖]/g, '');
}

function drawingOn(lines: readonly string[]): Drawing | undefined {
  const ruler = lines.findIndex((line) => columnsOn(line).length > 0);
  const xs = columnsOn(lines[ruler] ?? '');
  const ys = xs.length > 0 ? rowsUnder(lines, ruler, itemAt(xs, 0)) : [];
  if (ys.length === 0 || Math.max(xs.length, ys.length) > MOST_LINES) return undefined;
  const reach = Math.min(WIDEST_TEXT, itemAt(xs, 1) - itemAt(xs, 0) - 1) >> 1;
  const each = (read: (x: number, y: number, nextX: number, nextY: number) => string): string[][] =>
    ys.map((y, row) => xs.map((x, column) => read(x, y, xs[column + 1] ?? x, ys[row + 1] ?? y)));
  // Where entries are drawn large, a small digit is a pencil mark.
  const large = each((x, y) => artAt(lines, x, y) ?? '');
  const small = each((x, y) => symbolIn(itemAt(lines, y).slice(x - reach, x + reach + 1)));
  return {
    cells: large.flat().some(Boolean) ? large : small,
    right: each((x, y, nextX) => itemAt(lines, y).slice(x + 1, nextX)),
    below: each((x, y, _, nextY) => lines.slice(y + 1, nextY).reduce((all, line) => all + line.charAt(x), '')),
    text: lines.join('\n'),
  };
}

/** A board that was selected without its frame is known by its one cursor. */
function isBareBoard(lines: readonly string[]): boolean {
  const text = lines.length <= TALLEST ? lines.join('') : '';
  return (text.includes('▌') || text.split('[').length === 2) && drawingOn(lines) !== undefined;
}

export function screensIn<Clues>(lines: readonly string[], read: (drawing: Drawing) => Clues): Drawn<Clues>[] {
  const screenAt = (top: number, last: number): Drawn<Clues> => ({
    line: top + 1,
    last,
    read() {
      const own = lines.slice(top, last);
      if (isScrolled(own)) unreadableScreen('shows only a part of the board');
      return read(drawingOn(own) ?? unreadableScreen('lacks the numbers of its rows or columns'));
    },
  });
  const tops = lines.flatMap((line, index) => (TOP_BORDER.test(line) ? index : []));
  if (tops.length === 0) return isBareBoard(lines) ? [screenAt(0, lines.length)] : [];
  return tops.map((top, index) => {
    const below = lines.slice(top, Math.min(top + TALLEST, tops[index + 1] ?? lines.length));
    return screenAt(top, top + (below.findLastIndex((line) => BOTTOM_BORDER.test(line)) + 1 || below.length));
  });
}

/** For a kind whose screens cannot be read. Each is refused in its turn among the other puzzles. */
export function refusingScreens<Clues>(
  lines: readonly string[],
  othersIn: (lines: readonly string[]) => Iterable<Found<Clues>>,
): Iterable<Found<Clues>> {
  const refuse = (): never => unreadableScreen('cannot be read for this kind of puzzle');
  return withDrawn<Clues>(
    lines,
    screensIn(lines, refuse).map((screen) => ({ ...screen, read: refuse })),
    othersIn,
  );
}
