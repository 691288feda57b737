import type { ComponentType } from 'react';
import type { Command, Values } from '../core/command.ts';
import type { Game, Hint } from '../core/game.ts';
import type { Turn } from '../core/session.ts';
import type { Hue, Theme } from './theme.ts';

interface Listing {
  /** The command's name, and the key of the entry's stored data. */
  name: string;
  title: string;
  group: 'Games' | 'Tools' | 'You';
  hue: Hue;
  /** One line of at most 46 characters. */
  blurb: string;
  /** Paragraphs for the help, on screen and off. */
  rules: readonly string[];
  /** Arguments to show after the name in --help. */
  examples: readonly string[];
  /** For input that must never be an argument. It replaces any complaint that would quote one. */
  stdinHelp?: string;
  /** A picture for the menu, at most 30 columns by 8 rows. */
  preview(theme: Theme): string[];
}

export interface BoardProps<State = unknown, Move = unknown> {
  state: State;
  turn: Turn<State, Move>;
  over: boolean;
  hint?: Hint;
  /** Runs from 0 to 1 after each move. Any key ends it. */
  progress: number;
  /** Sends a move as text. If it is refused, the host shows why and this gives false. */
  play(text: string): boolean;
  /** Runs a step that may be refused before it is a move, and shows the refusal. */
  check(step: () => void): boolean;
}

export interface BoardModule<State = unknown, Move = unknown> {
  Board: ComponentType<BoardProps<State, Move>>;
  /** How many milliseconds the board needs to show a move before its result may be told. */
  suspense?(state: State): number;
}

export interface GameEntry extends Listing {
  game: Game;
  command?: Command;
  /** Loaded on demand, so that commands never load React. */
  screen(): Promise<BoardModule>;
}

export interface ToolProps {
  values: Values;
}

export interface ToolEntry extends Listing {
  game?: undefined;
  command: Command;
  screen(): Promise<{ Tool: ComponentType<ToolProps> }>;
}

export type Entry = GameEntry | ToolEntry;

/** Checks that a game's board draws that game's state, then forgets the types so that all games fit one list. */
export function gameEntry<Puzzle, State, Move>(
  entry: Omit<GameEntry, 'group' | 'game' | 'screen'> & {
    game: Game<Puzzle, State, Move>;
    screen(): Promise<BoardModule<State, Move>>;
  },
): GameEntry {
  return { group: 'Games', ...entry } as GameEntry;
}
