import type { GenericSchema } from 'valibot';
import type { Random } from './random.ts';

export type Status = 'playing' | 'won' | 'lost';

export interface Level {
  name: string;
  summary: string;
}

/** A setting beside the level. It becomes a flag and a row on the start screen. Without `range` it is a switch. */
export interface GameOption {
  name: string;
  label: string;
  help: string;
  range?: { min: number; max: number; usual: number };
}

export interface Setup {
  level: string;
  seed: string;
  seedChosen: boolean;
  options: Readonly<Record<string, number | boolean>>;
}

export interface Hint {
  /** Text that `read` accepts. */
  move: string;
  reason: string;
}

export type Grade = 'best' | 'good' | 'weak' | 'mistake' | 'forced';

export interface ReviewedMove {
  move: string;
  grade: Grade;
  luck?: 'lucky' | 'unlucky';
  note: string;
}

export interface Review {
  moves: ReviewedMove[];
  summary: string;
}

export interface Step<State, Move> {
  before: State;
  move: Move;
  after: State;
}

/** The rules of a game. Every member is pure; `read` and `reduce` throw a Refusal for a move they cannot take. */
export interface Game<Puzzle = unknown, State = unknown, Move = unknown> {
  /** Keys the random draws, so renaming it would change every seed's game. */
  name: string;
  levels: readonly Level[];
  usualLevel: string;
  options?: readonly GameOption[];
  /** How to write a move, for line mode. */
  moveHelp: string;
  /** Greets the player by name. */
  greets?: boolean;
  /** Seeded by the date, and counted once a day. */
  daily?: boolean;
  scoring: { unit: string; better: 'lower' | 'higher' };
  /** A save holds the puzzle and the moves as JSON. These check them on the way back in. */
  puzzleSchema: GenericSchema<unknown, Puzzle>;
  moveSchema: GenericSchema<unknown, Move>;

  deal(setup: Setup, random: Random): Puzzle;
  start(puzzle: Puzzle): State;
  /** Reads a move and settles whatever chance adds to it, such as a spin or the computer's reply. */
  read(text: string, state: State, random: Random): Move;
  reduce(state: State, move: Move): State;
  status(state: State): Status;
  /** What just happened and where that leaves the player. */
  describe(state: State): string;
  /** The game's own JSON keys. */
  facts(state: State): Record<string, unknown>;
  score(state: State): number;
  /** Replaces "You win" and "Game over" where there is no single "you". */
  headline?(state: State): string | undefined;
  hint?(state: State): Hint;
  canUndo?(state: State): boolean;
  review?(steps: readonly Step<State, Move>[]): Review;
  /** A spoiler-free result. Its first line must make sense alone. */
  share?(state: State, seed: string): string[];
}
