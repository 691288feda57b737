// Digits, pencil marks and emblems as plain lines of characters, at each size.
import { chunks, range } from '../../core/lists.ts';
import { bitCount, digitBit, digitsIn } from '../../engine/bits.ts';
import type { Tile } from '../../ui/grid/layout.ts';
import type { Emblem } from '../figure.ts';
import { hasLines } from './sight.ts';

/**
 * The digits 0 to 9, three characters square. Givens are heavy and entries light, which needs no color. They are
 * solid, as a 5 made of lines is an S.
 */
const HEAVY = ['▟▀▙▗█ ▀▀▙▀▀▙█ ██▀▀▟▀▘▀▀█▟▀▙▟▀▙', '█ █ █ ▟▀▘ ▀▙▀▀█▀▀▙█▀▙ ▟▘▟▀▙▝▀█', '▝▀▘▝▀▘▀▀▀▀▀▘  ▀▀▀▘▝▀▘ ▀ ▝▀▘▝▀▘'];
const LIGHT = ['▞▀▖▗▌ ▀▀▖▀▀▖▌ ▌▛▀▘▞▀ ▀▀▌▞▀▖▞▀▖', '▌ ▌ ▌ ▞▀  ▀▖▀▀▌▀▀▖▛▀▖ ▞ ▞▀▖▝▀▌', '▝▀ ▝▀ ▀▀▘▀▀   ▘▀▀ ▝▀  ▘ ▝▀ ▝▀ '];
/** 0 to 4 in lines, which keep clear of the edges of a block that is no taller than they are. */
const HEAVY_LINES = ['┏━┓╺┓ ┏━┓┏━┓╻ ╻', '┃ ┃ ┃ ┏━┛ ━┫┗━┫', '┗━┛╺┻╸┗━╸┗━┛  ╹'];
const LIGHT_LINES = ['╭─╮╶╮ ╭─╮╭─╮╷ ╷', '│ │ │ ╭─╯ ─┤╰─┤', '╰─╯╶┴╴╰─╴╰─╯  ╵'];
const [RAISED, LOWERED, FULL_SIZE] = [' ¹²³⁴⁵⁶⁷⁸⁹', ' ₁₂₃₄₅₆₇₈₉', ' 123456789'];

function digitIn(font: readonly string[], digit: number): string[] {
  return font.map((line) => line.slice(3 * digit, 3 * digit + 3));
}

export function largeDigit(digit: number, isGiven: boolean): string[] {
  return digitIn(isGiven ? HEAVY : LIGHT, digit);
}

export function blockDigit(digit: number, isHeavy: boolean): string[] {
  return digitIn(isHeavy ? HEAVY_LINES : LIGHT_LINES, digit);
}

/** One character, in Unicode and in ASCII. */
export const SMALL: Readonly<Record<Emblem, string>> = {
  sun: '●S',
  moon: '◖M',
  star: '★*',
  cross: '×x',
  flag: '⚑F',
  mine: '✸*',
  bulb: '●O',
  tent: '▲A',
  tree: '✤T',
};

/** Tallest first. */
export const LARGE: Readonly<Partial<Record<Emblem, readonly (readonly string[])[]>>> = {
  sun: [
    [' ▄███▄ ', '███████', '███████', ' ▀███▀ '],
    ['▗▟█▙▖', '█████', '▝▜█▛▘'],
    ['▗███▖', '▝███▘'],
  ],
  moon: [
    [' ▄██▀▀ ', '███    ', '███    ', ' ▀██▄▄ '],
    ['▗▟█▀ ', '██▌  ', '▝▜█▄ '],
    ['▗██▀ ', '▝██▄ '],
  ],
  star: [
    ['    █    ', '▄▄▄███▄▄▄', ' ▀█████▀ ', ' ▄█▀ ▀█▄ '],
    ['  █  ', '▀███▀', '▄▀ ▀▄'],
  ],
  bulb: [
    [' ▄███▄ ', '▐█████▌', ' ▀███▀ ', '  ▐▄▌  '],
    ['▗███▖', '▝███▘', ' ▐▄▌ '],
    ['▗███▖', ' ▀█▀ '],
  ],
  tent: [
    ['   ▄   ', '  ▟█▙  ', ' ▟█▀█▙ ', '▟██ ██▙'],
    ['  ▗▄▖  ', ' ▗███▖ ', '▗██ ██▖'],
    [' ▗█▖ ', '▗█▀█▖'],
  ],
  tree: [
    [' ▄███▄ ', '███████', '▀█████▀', '   █   '],
    ['▗▟█▙▖', '▜███▛', '  █  '],
    ['▟███▙', '▝▀█▀▘'],
  ],
  cross: [['╲ ╱', ' ╳ ', '╱ ╲']],
};

export interface PencilRoom extends Pick<Tile, 'gutter' | 'every'> {
  /** How many digits there are. */
  size: number;
  width: number;
  height: number;
  /** The first line is shared with a label. */
  isLabeled: boolean;
  /** A line or a tint shows where the cell ends. Without one, marks in fixed places would seem to be the next cell's. */
  isParted: boolean;
  ascii: boolean;
}

function spelled(digits: readonly number[], type: string, ascii: boolean): string {
  return digits.map((digit) => (ascii ? FULL_SIZE : type).charAt(digit)).join('');
}

function withRuns(marks: number): string {
  const isInner = (digit: number): boolean => digit > 1 && (marks >> (digit - 2)) % 8 === 7;
  const parts = digitsIn(marks).map((digit) => (isInner(digit) ? '⁻' : RAISED.charAt(digit)));
  return parts.join('').replace(/⁻+/g, '⁻');
}

/** Where places cannot be fixed, the marks are packed. If even that is too long, the `named` ones are shown, or else any runs as ¹⁻⁵. */
function packed(marks: number, named: number, room: PencilRoom): string {
  const { width, ascii } = room;
  // Marks may fill the line only where a gutter follows every cell.
  const isWalled = hasLines(room);
  const shown = ascii || bitCount(marks) > (isWalled ? width : width - 1) ? named : marks;
  // Full-size digits leave the last column free, or they would run into those of the next cell.
  const [digits, free] = [spelled(digitsIn(shown), RAISED, ascii), ascii ? width - 1 : width];
  if (shown === marks && digits.length <= free) return digits;
  const runs = named === 0 && !ascii && withRuns(marks);
  return runs && runs.length <= (isWalled ? width : width - 1) ? runs : `${digits.slice(0, free - 1)}…`;
}

/**
 * The lines of a cell's pencil marks, to be centered. Each digit has a place of its own. Where an entry is only one
 * character, marks are small print; ASCII has none, so there dots hold the empty places.
 */
export function pencilLines(marks: number, named: number, room: PencilRoom): string[] {
  const { size, width, height, isLabeled, ascii } = room;
  const placesIn = (type: string, first: number, count: number): string[] =>
    range(count, first).map((digit) => (marks & digitBit(digit) ? spelled([digit], type, ascii) : ascii ? '.' : ' '));
  const free = height - Number(isLabeled);
  if (free >= 3) {
    const across = size > 4 ? 3 : 2;
    const lines = chunks(placesIn(FULL_SIZE, 1, size), across).map((line) => line.join(' ').padEnd(2 * across - 1));
    const keypad = lines.length === 2 && free > 3 ? lines.toSpliced(1, 0, '') : lines;
    return isLabeled && height === 4 ? ['', ...keypad] : keypad;
  }
  if (free === 2 && !room.isParted) {
    // The lower line fills first, so that a lone digit above is always an entry, and brackets have room beside it.
    const digits = digitsIn(marks);
    const above = digits.length <= width - 2 ? 0 : digits.length === 8 ? 3 : digits.length >> 1;
    return [spelled(digits.slice(0, above), LOWERED, ascii), spelled(digits.slice(above), RAISED, ascii)];
  }
  if (free === 2) {
    const [above, below] = [size >> 1, size - (size >> 1)];
    const joint = 2 * below - 1 <= width - 2 ? ' ' : '';
    const lower = placesIn(RAISED, above + 1, below).join(joint);
    return [...(isLabeled ? [''] : []), placesIn(LOWERED, 1, above).join(joint).padEnd(lower.length), lower];
  }
  if (height === 2 && size <= width + 1) {
    // One digit too many for the line goes above its end, clear of the label.
    const over = size > width ? placesIn(LOWERED, size, 1).join('') : '';
    return [over.padStart(width), placesIn(RAISED, 1, Math.min(size, width)).join('')];
  }
  const line = size < width ? placesIn(RAISED, 1, size).join('') : packed(marks, named, room);
  return height === 2 ? ['', line] : [line];
}

/** The digit that a pencil mark stands for, or 0. */
export function digitOf(character: string): number {
  return Number(character.normalize('NFKC')) || 0;
}
