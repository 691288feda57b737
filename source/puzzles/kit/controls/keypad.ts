import { chunks, minBy, range } from '../../../core/lists.ts';
import { counted, unbroken } from '../../../core/words.ts';
import { digitsIn } from '../../../engine/bits.ts';
import { cellName, countOf } from '../../../engine/grid.ts';
import { NOTE_COLORS, type Picks } from '../../../figure/emphasis.ts';
import { wrapped } from '../../../ui/measure.ts';
import { keySpot, spot } from '../../../ui/pointer.ts';
import type { Theme } from '../../../ui/theme.ts';
import { rememberedFor } from '../glance.ts';
import { marksShown } from '../pencil.ts';
import { startState } from '../positions.ts';
import type { CageNote, Grid, Kind, LogicState, Position } from '../puzzle.ts';

/** The spot of each digit's key, with the digit as its index. */
export const DIGIT_SPOT = 'digit';
/** The same for the count beside it, which only lights the digit. */
export const LIGHT_SPOT = 'light';
/** By the color's place in `NOTE_COLORS`. The place after the last is for none. */
export const COLOR_SPOT = 'color';

interface KeysState {
  picks: Picks;
  pencil: boolean;
  isDigitFirst: boolean;
  /** A hint needs the rows of the rarer tools. */
  isHinting: boolean;
  /** What `f` does, if it can do anything. */
  filling: string | undefined;
  canClear: boolean;
  /** The panel's height. */
  rows: number;
}

interface KeypadState {
  cursor: number;
  /** How many cells are selected. */
  selected: number;
  /** The panel's size. */
  columns: number;
  rows: number;
  /** The puzzle's own lines about the cursor's cell, and then the keys. */
  below: readonly string[];
}

/** Rows of the panel that are kept for the words under the keys. */
const WORDS_ROWS = 4;
/** A panel with fewer rows leaves the rarer tools to the help. */
const ROWS_FOR_ALL = 20;
/** One with more than these spaces its keys out. */
const ROOMY_ROWS = 24;

/** Sums are written as solvers jot them down, where `isTerse`: 1389 for 1+3+8+9. */
function listOf(ways: readonly string[], isTerse: boolean): string {
  return isTerse && ways[0]?.includes('+') ? ways.join(' ').replaceAll('+', '') : ways.join(', ');
}

/** A cage's combinations in just so many rows. */
function cageRows({ label, combinations }: CageNote, columns: number, rows: number, theme: Theme): string[] {
  const linesWith = (count: number, isTerse: boolean): string[] => {
    const more = count < combinations.length ? [theme.muted(unbroken(`${combinations.length - count} more`))] : [];
    const ways = combinations.length > 0 ? [...combinations.slice(0, count), ...more] : [theme.bad('nothing fits')];
    return wrapped(`${theme.bold(theme.accent(`${label}:`))} ${listOf(ways, isTerse)}`, columns);
  };
  let count = Math.min(combinations.length, (columns * rows) >> 2);
  const isTerse = count < combinations.length || linesWith(count, false).length > rows;
  while (count > 0 && linesWith(count, isTerse).length > rows) count--;
  const lines = linesWith(count, isTerse);
  return range(rows).map((row) => lines[row] ?? '');
}

/** The longest list that any cage starts with, written tersely. */
const longestList = rememberedFor((kind, clues: Grid): string => {
  const start = startState(kind, clues, new Uint8Array());
  const cages: CageNote[] = [];
  for (const cell of range(clues.rows * clues.columns))
    if (kind.cageAt && !cages.some(({ cells }) => cells.includes(cell))) cages.push(kind.cageAt(start, cell));
  const lists = cages.map(({ label, combinations }) => `${label}: ${listOf(combinations, true)}`);
  return minBy(lists, ({ length }) => -length);
});

/** A key for each digit with how many are left to place, and the tools. They do not depend on the cursor. */
export function keyRows(
  { clues, marks }: Position,
  { picks, pencil, isDigitFirst, isHinting, filling, canClear, rows }: KeysState,
  theme: Theme,
): string[] {
  const keys = range(clues.columns, 1).map((digit) => {
    const left = clues.columns - countOf(marks, digit);
    const count = left > 0 ? theme.muted(`×${left}`) : left === 0 ? theme.good('✓ ') : theme.bad('! ');
    const face = left === 0 ? theme.muted(` ${digit} `) : theme.bold(` ${digit} `);
    const key =
      digit === picks.chosen
        ? theme.badge('gold')(` ${digit} `)
        : theme.tint(pencil ? 'gray' : theme.hue, 'soft')(face);
    return spot(DIGIT_SPOT, `${key} `, digit) + spot(LIGHT_SPOT, count, digit);
  });
  const button = (key: string, label: string): string => keySpot(key, `${theme.strong(key)} ${label}`);
  const toggle = (key: string, label: string, isOn: boolean): string =>
    button(key, (isOn ? theme.badge(theme.hue) : theme.muted)(label));
  const swatches = [...NOTE_COLORS.map((color) => theme.chip(color)(` ${color.charAt(0)} `)), theme.muted(' × ')];
  const rarer = [
    `${toggle('i', 'digit first', isDigitFirst)}  ${toggle('=', 'pairs', picks.sought === 'pairs')}`,
    `${button('g', theme.muted('color'))} ${swatches.map((swatch, index) => spot(COLOR_SPOT, swatch, index)).join('')}`,
  ];
  const roomy = rows > ROOMY_ROWS;
  const gap = roomy ? [''] : [];
  const mode = pencil ? `${theme.badge(theme.hue)('pencil on')} ` : theme.muted('pencil off');
  return [
    ...gap,
    ...chunks(keys, clues.columns > 4 ? 3 : 2).flatMap((row) => [row.join('  '), ...gap]),
    button('p', mode) + (canClear ? `  ${button('x', theme.muted('clear'))}` : ''),
    ...(filling ? [button('f', theme.muted(filling))] : []),
    ...(rows < ROWS_FOR_ALL || (isHinting && !roomy) ? [] : rarer),
  ];
}

/** The side panel: what is at the cursor, over the keys. */
export function keypad<Clues extends Grid>(
  kind: Kind<Clues>,
  position: LogicState<Clues>,
  { cursor, selected, columns, rows, below }: KeypadState,
  theme: Theme,
): string[] {
  const { clues, colors } = position;
  const penciled = digitsIn(marksShown(kind, position)[cursor] as number).map((digit) => {
    const color = colors?.get(cursor)?.get(digit);
    return color ? theme.text(color)(digit + color.charAt(0)) : theme.muted(String(digit));
  });
  const spaced = `${theme.bold(cellName(clues, cursor))} ${penciled.join(' ')}`;
  const heading = selected
    ? theme.bold(`${counted(selected, 'cell')} selected`)
    : wrapped(spaced, columns).length > 1
      ? `${theme.bold(cellName(clues, cursor))} ${penciled.join('')}`
      : spaced;
  if (!kind.cageAt) return [heading, ...below];
  // Every cage gets the rows that the longest list needs, so that the keys stay put as the cursor moves.
  const room = rows - 1 - below.length - WORDS_ROWS;
  const needed = wrapped(longestList(kind, clues).slice(0, columns * rows), columns).length;
  const height = Math.max(rows > ROOMY_ROWS ? 3 : 2, Math.min(needed, room));
  return [heading, ...cageRows(kind.cageAt(position, cursor), columns, height, theme), ...below];
}
