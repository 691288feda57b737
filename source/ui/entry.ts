import type { ComponentType } from 'react';
import type { Command, Parameter, Values } from '../core/command.ts';
import type { Rules, Solver } from '../core/game.ts';
import type { Settings } from '../core/records.ts';
import type { Trainer } from '../core/training.ts';
import type { BoardModule } from './board.ts';
import type { Size } from './context.ts';
import type { Theme } from './theme.ts';

export const SMALL_PICTURE: Size = { columns: 30, rows: 8 };

export interface Sampling {
  settings: Settings;
  size: Size;
  theme: Theme;
  /** Runs from 0 to 1 beside the Motion setting. */
  progress: number;
}

export type SettingSample = (sampling: Sampling) => [picture: string[], caption: string];

/** What a folder's index.ts exports as `entry`. Its name, title and blurb are its line in the catalog. */
interface Common {
  /** Paragraphs for the help, on screen and off. */
  about: readonly string[];
  /** Arguments to show after the name in --help. */
  examples: readonly string[];
  /** For input that must never be an argument. It replaces any complaint that would quote one. */
  stdinHelp?: string;
  /** A picture for the menu, in a space of 30 columns by 8 rows or more. It shows the game, never an invented record. */
  preview?(theme: Theme, size: Size): string[];
  /** What Settings shows beside a setting that is best seen here, by the setting's name. */
  settingSamples?: Readonly<Record<string, () => Promise<{ sample: SettingSample }>>>;
}

export interface GameEntry extends Common {
  rules: Rules;
  /** The help for line mode, where `about` also speaks of keys and the mouse. */
  aboutInLines?: readonly string[];
  /** A picture of about 30 by 8 for the list of levels. Without it, `preview` stands there, and is called a sketch. */
  levelPicture?(level: string, theme: Theme): string[];
  solver(): Promise<Solver>;
  /** Its screen has a board for typing a puzzle in. */
  canBeTypedIn?: boolean;
  /** A logic puzzle has one. */
  trainer?(): Promise<Trainer>;
  command?(): Promise<Command>;
  /** Loaded on demand, so that commands never load React. */
  screen(): Promise<BoardModule>;
}

export interface ToolProps {
  values: Values;
}

export interface ToolEntry extends Common {
  rules?: undefined;
  command(): Promise<Command>;
  screen(): Promise<{ Tool: ComponentType<ToolProps> }>;
}

/** A page about the player's own record. The app and the commands each draw it themselves. */
export interface PageEntry extends Common {
  rules?: undefined;
  command?: undefined;
  screen?: undefined;
  /** For one that has no command to declare them. */
  parameters?: readonly Parameter[];
}

export type Entry = GameEntry | ToolEntry | PageEntry;

/** Checks that a game's parts fit each other, then forgets the types so that all games fit one list. */
export function gameEntry<Puzzle, State, Move, Focus, Draft>(
  entry: Omit<GameEntry, 'rules' | 'solver' | 'trainer' | 'screen'> & {
    trainer?(): Promise<Trainer<State, Focus>>;
    rules: Rules<Puzzle, State, Move>;
    solver(): Promise<Solver<Puzzle, State, Move, Focus>>;
    screen(): Promise<BoardModule<State, Move, Focus, Draft>>;
  },
): GameEntry {
  return entry as unknown as GameEntry;
}
