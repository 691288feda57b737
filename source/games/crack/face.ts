// The padlock: its dials, and under each the letters with the player's notes.
import { clamp, range } from '../../core/lists.ts';
import { dials, letterHue } from '../../ui/art/dials.ts';
import { large } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import { centered } from '../../ui/measure.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { padlock } from './art.ts';
import type { Dial } from './draft.ts';
import { type Lock, lettersOf } from './locks.ts';

export interface FaceSize {
  dialWidth: number;
  dialRows: 0 | 1 | 3 | 5;
  gap: number;
  padding: number;
  /** Rows for each letter under a dial. */
  letterRows: number;
  shackleRows: number;
}

export interface Face {
  dials: readonly Dial[];
  /** The letters to list under each dial. */
  offered: readonly (readonly string[])[];
  cursor?: number;
  /** The dial that a hint points at. */
  lit?: number;
  opened: number;
}

/** The index of a letter's spot is its dial times this, plus its place in the alphabet. */
export const LETTER_SPOTS = 8;

export function faceWidth({ dialWidth, gap, padding }: FaceSize, lock: Lock): number {
  return lock.dials * (dialWidth + gap) - gap + 2 * padding + 2;
}

/** Without the shackle. */
export function bodyRows({ dialRows, letterRows }: FaceSize, lock: Lock): number {
  return 2 + Number(dialRows > 1) + dialRows + lock.letters * letterRows;
}

function largeDial(theme: Theme, letter: string | undefined, width: number): string[] {
  const edge = letter ? theme.text(letterHue(letter)) : theme.muted;
  const rows = letter ? large(theme, letter, letterHue(letter)) : ['', '', ''];
  const rule = '─'.repeat(width - 2);
  return [edge(`╭${rule}╮`), ...rows.map((row) => edge('│') + centered(row, width - 2) + edge('│')), edge(`╰${rule}╯`)];
}

function dialLines(theme: Theme, letter: string | undefined, { dialRows, dialWidth }: FaceSize): string[] {
  if (dialRows === 5) return largeDial(theme, letter, dialWidth);
  if (dialRows === 3) return dials(theme, [letter], dialWidth);
  return range(dialRows).map(() => (letter ? theme.badge(letterHue(letter))(` ${letter} `) : theme.muted(' _ ')));
}

function letterUnder(theme: Theme, letter: string, dial: Dial): string {
  const paint = theme.text(letterHue(letter));
  if (dial.pinned) return letter === dial.letter ? theme.bold(paint(`[${letter}]`)) : '';
  if (dial.crossed.includes(letter)) return theme.muted(letter === dial.letter ? '›✗‹' : '✗');
  return letter === dial.letter ? theme.bold(paint(`›${letter}‹`)) : paint(letter);
}

function column(theme: Theme, face: Face, dial: Dial, at: number, lock: Lock, size: FaceSize): string[] {
  const cell = (text: string): string => centered(text, size.dialWidth);
  const mark = at === face.lit ? theme.strong('?') : at === face.cursor ? theme.accent('▼') : '';
  const heading = dial.pinned ? (mark ? theme.strong('pin') : theme.muted('pin')) : mark;
  const tint = at === face.lit ? theme.tint('gold', 'soft') : (text: string): string => text;
  return [
    ...(size.dialRows > 1 ? [spot('pin', cell(heading), at)] : []),
    ...dialLines(theme, dial.letter, size).map((line) => spot('dial', line, at)),
    ...lettersOf(lock).flatMap((letter, index) => {
      const text = face.offered[at]?.includes(letter) ? letterUnder(theme, letter, dial) : '';
      const rows = [...Array(size.letterRows - 1).fill(''), text];
      return rows.map((row) => tint(spot('letter', cell(row), at * LETTER_SPOTS + index)));
    }),
  ];
}

/** The shackle takes what is left of `rows`. */
export function drawFace(theme: Theme, face: Face, lock: Lock, size: FaceSize, rows: number): string[] {
  const columns = face.dials.map((dial, at) => column(theme, face, dial, at, lock, size));
  const width = faceWidth(size, lock) - 2 * size.padding - 2;
  const shackleRows = clamp(rows - bodyRows(size, lock), 0, size.shackleRows);
  return padlock(theme, beside(columns, size.gap), { width, padding: size.padding, shackleRows }, face.opened);
}
