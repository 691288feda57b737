import { type Context, createContext, type ReactNode, use } from 'react';
import type { NamedGame, Values } from '../core/command.ts';
import type { Records } from '../core/records.ts';
import type { TerminalColors } from '../terminal/colors.ts';
import type { Binding } from './bindings.ts';
import type { Theme } from './theme.ts';

/** What a screen may ask of the arcade around it. */
export interface Arcade {
  records: Records;
  games: readonly NamedGame[];
  /** Opens an entry by name, or the menu. */
  open(name?: string, values?: Values): void;
  /** Shows a notice until the next key. */
  notify(notice: string): void;
  /** Asks the terminal to copy, and prints the text on exit too, as not every terminal will. */
  copy(text: string): void;
  printOnExit(text: string): void;
}

/** What surrounds a screen's own content. The router fills it in, and the game host adds to it. */
export interface Page {
  title: string;
  status?: string;
  rules: readonly string[];
  /** The last is the way out. */
  keys: readonly Binding[];
  /** Drawn under the content. */
  caption?: ReactNode;
  /** Turns the screen's own keys off. */
  finished?: boolean;
}

export interface Size {
  columns: number;
  rows: number;
}

/** The space for a screen's content: at least 76 by 21, or 56 by 15 when `compact`. A caption takes its rows from it. */
export interface Room extends Size {
  compact: boolean;
}

export function provided<Value>(): [Context<Value>, () => Value] {
  const context = createContext<Value>(undefined as Value);
  return [context, () => use(context)];
}

export const [ArcadeContext, useArcade] = provided<Arcade>();
export const [ThemeContext, useTheme] = provided<Theme>();
export const [TerminalColorsContext, useTerminalColors] = provided<TerminalColors>();
export const [PageContext, usePage] = provided<Page>();
export const [RoomContext, useRoom] = provided<Room>();
export const [WindowContext, useWindow] = provided<Size>();
export const [NoticesContext, useNotices] = provided<readonly string[]>();
/** False while the help or the too-small message covers the content. */
export const [ShowingContext, useShowing] = provided<boolean>();
