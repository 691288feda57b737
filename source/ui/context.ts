import { type Context, createContext, use } from 'react';
import type { Values } from '../core/command.ts';
import type { Records } from '../core/records.ts';
import type { Work } from '../core/work.ts';
import type { TerminalColors } from '../terminal/colors.ts';
import type { Binding } from './bindings.ts';
import type { Theme } from './theme.ts';

/** Work that runs between frames. While it is long it shows its progress, and Esc cancels it. */
export interface Job<Result> {
  /** Such as "Dealing". Without one it runs unseen, and keys never wait for it. */
  label?: string;
  work: Work<Result>;
  done(result: Result): void;
  refused?(message: string): void;
  canceled?(): void;
  /** The screen can be used meanwhile, so keys wait only a moment. */
  aside?: boolean;
}

export interface Destination {
  name: string;
  values?: Values;
}

/** What a screen may ask of the arcade around it. */
export interface Arcade {
  records: Records;
  /** Opens an entry by name, or the menu. Esc there leads `back`, or else to the menu. */
  open(name?: string, values?: Values, back?: Destination): void;
  /** Keeps keys back until something has loaded. */
  wait(loading: Promise<unknown>): void;
  /** Gives a way to cancel it. */
  run<Result>(job: Job<Result>): () => void;
  /** Shows a notice until the next key. */
  notify(notice: string): void;
  /** Asks the terminal to copy, and prints the text on exit too, as not every terminal will. */
  copy(text: string): void;
  printOnExit(text: string): void;
}

/** Lines to read. Those that do not fit the rows are scrolled. */
export type ScrolledText = (size: Size, theme: Theme) => string[];

/** What surrounds a screen's own content. The router fills it in, and the game host adds to it. */
export interface Page {
  title: string;
  status?: string;
  rules: readonly string[];
  /** The entry's own picture, for a screen that has room for it. */
  picture?(theme: Theme, size: Size): string[];
  /** A list of what the page offers, for a help that has room for it and no picture. */
  contents?(theme: Theme, size: Size): string[];
  /** The last is the way out. */
  keys: readonly Binding[];
  /** A further page of help. With `first`, the help key goes straight there. */
  lessons?: { open(): void; first: boolean };
  /** Loads the exercise that the entry solves, as a student would be set it. */
  task?(theme: Theme): Promise<ScrolledText>;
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
/** True unless the terminal has said that its window lost the focus. */
export const [FocusedContext, useFocused] = provided<boolean>();
export const [NoticesContext, useNotices] = provided<readonly string[]>();
/** False while the help or the too-small message covers the content. */
export const [ShowingContext, useShowing] = provided<boolean>();
