// What play lays over a figure: the cursor, a hint's lights and the rules that are broken.
import type { Line } from '../engine/grid.ts';
import type { Figure } from './figure.ts';

/**
 * Why a site is lit: it is where to look, the reason rests on it, the step makes an entry there (a digit, a star, a
 * fill, an opening), the step rules one out there, or it holds a mistake.
 */
export type Light = 'area' | 'basis' | 'entry' | 'exclusion' | 'wrong';

/** Why a pencil mark is lit. A chain's links are in turn `on` and `off`. */
export type DigitLight = 'on' | 'off' | 'entry' | 'exclusion';

/** The colors that the player can give. Each has an initial of its own, and none is that of a conflict or a trial. */
export const NOTE_COLORS = ['orange', 'teal', 'violet', 'green'] as const;
export type NoteColor = (typeof NOTE_COLORS)[number];

export const WHOLE_CELL = 0;
/** By the digit of a pencil mark, or `WHOLE_CELL`. */
export type CellColors = ReadonlyMap<number, NoteColor>;
/** By cell. */
export type Colors = ReadonlyMap<number, CellColors>;

/** What the player has picked out, none of which is a move. */
export interface Picks {
  /** This digit is lit wherever it is entered or penciled. */
  chosen?: number;
  /** The cells that have the chosen digit penciled in are lit too, or else those with just two pencil marks. */
  sought?: 'chosen' | 'pairs';
  selected?: ReadonlySet<number>;
}

export interface Emphasis extends Picks {
  /** A cell, an edge or a corner. */
  cursor?: number;
  /** By site, the most telling first. */
  lights: ReadonlyMap<number, Light>;
  /** A hint is showing, so what it does not light is dimmed. At the `nudge`, its area is all that there is to see. */
  hint?: 'nudge' | 'reason';
  /** The lines whose clues in the margin are lit. */
  lines?: readonly Line[];
  /** By cell, and then by digit. */
  digits?: ReadonlyMap<number, ReadonlyMap<number, DigitLight>>;
  /** Pencil marks to show in place of the player's, by cell. */
  candidates?: ReadonlyMap<number, number>;
  /** The sites whose marks come of earlier links of the reason, with those links' numbers. */
  numbered?: ReadonlyMap<number, number>;
  /** The board after the step, from which the marks that it proposes are taken. */
  proposed?: Figure;
  /** The marks that break a rule, and the clues and lines whose rule it is. */
  broken?: { sites: ReadonlySet<number>; clues: ReadonlySet<number>; lines: readonly Line[] };
  colors?: Colors;
  /** Cells that go with the one under the cursor, such as its repeats. */
  kin?: readonly number[];
  isWon?: boolean;
  /** While a win spreads over the board, the sites that it has reached. */
  celebrated?: ReadonlySet<number>;
}

/** The lights that say what to do with a site, and so must show on any ground. */
export function isVerdict(light: Light | undefined): light is 'entry' | 'exclusion' | 'wrong' {
  return light === 'entry' || light === 'exclusion' || light === 'wrong';
}
