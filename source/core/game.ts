import type { GenericSchema } from 'valibot';
import type { Grading } from './grade.ts';
import type { Random } from './random.ts';
import type { Work } from './work.ts';

export type Status = 'playing' | 'won' | 'lost';

export interface Level {
  name: string;
  summary: string;
}

export type OptionValues = Readonly<Record<string, number | boolean | string>>;

/** A setting beside the level. It becomes a flag and a row on the start screen. With no `range`, `text` or `choices` it is a switch. */
export interface GameOption {
  name: string;
  label: string;
  help: string;
  /** `usual` may depend on the options listed before this one. */
  range?: { min: number; max: number; usual: number | ((options: OptionValues) => number) };
  /** `read` gives the one way to write the value, or refuses it. Left out, the value is "". */
  text?: { placeholder: string; read(text: string): string };
  /** The first is the usual one. */
  choices?: readonly [string, ...string[]];
  excludes?: readonly string[];
  /** The plain menu does not ask for it. */
  isUnasked?: boolean;
}

export interface Setup extends Grading {
  seed: string;
  seedChosen: boolean;
  options: OptionValues;
  /** The date, if this is that day's puzzle. */
  daily?: string;
  /** The player's own puzzle in text form. It takes the place of a deal. */
  puzzle?: string;
  /** Moves that are on that puzzle from the start. They are not the player's. */
  marks?: string;
}

/** `Focus` is whatever the game's view lights up. */
export interface Hint<Focus = unknown> {
  /** Text that `read` accepts. */
  move: string;
  reason: string;
  /** Names what the reason calls lit, for text that has no board. */
  legend?: string;
  /** Where to look. On screen it comes first, alone. */
  nudge?: string;
  /** The reason gives the whole game away, so line mode too gives the nudge first. */
  spoils?: boolean;
  /** The reason puts the move in words, so the hint does not open with it as typed. */
  saysMove?: boolean;
  technique?: string;
  /** It takes pencil marks away, and enters nothing. */
  strikes?: boolean;
  /** The names of the cells that the reason rests on. */
  cells?: readonly string[];
  focus?: Focus;
  /** A long reason, one inference at a time. */
  links?: readonly { reason: string; legend?: string; technique?: string; cells: readonly string[]; focus?: Focus }[];
}

/** The answer to a question about a position. It counts as a hint. */
export interface Advice<Focus = unknown> {
  message: string;
  /** Further JSON keys. */
  keys: object;
  /** The same to show on the board, where it proves a move. */
  hint?: Hint<Focus>;
}

export type Grade = 'best' | 'good' | 'weak' | 'mistake' | 'forced' | 'leap';

export interface ReviewedMove<Focus = unknown> {
  /** The `turn` of its step. */
  turn: number;
  move: string;
  grade: Grade;
  luck?: 'lucky' | 'unlucky';
  /** One short sentence. */
  note: string;
  /** What it lost against the best move, in the game's own unit. */
  cost?: number;
  /** For a right entry: the hardest technique on the way to it, and how many steps there were. Null if no way was found. */
  needed?: string | null;
  steps?: number | null;
  /** It lay more than a few steps off, while nearer entries were to be had. */
  leap?: boolean;
  /** Whose move it was, where two people play. */
  player?: number;
  focus?: Focus;
}

/** One value for the opening position, and one after each reviewed move. */
export interface Graph {
  title: string;
  values: readonly number[];
  /** A second line to compare with. It may be shorter. */
  against?: { label: string; values: readonly number[] };
  /** For values that shrink by a factor with each move. */
  logarithmic?: boolean;
  /** Words for the values 0, 1 and so on, where they are not amounts. */
  names?: readonly string[];
}

export interface Review<Focus = unknown> {
  moves: ReviewedMove<Focus>[];
  summary: string;
  /** The technique that is most worth practicing, in a sentence that ends the summary. */
  practice?: { technique: string; advice: string };
  graph?: Graph;
}

export interface Step<State = unknown, Move = unknown> {
  before: State;
  move: Move;
  after: State;
  /** Its place among the moves, from 1. */
  turn: number;
  /** How long the player took over it. */
  seconds: number;
  /** It was taken back. Only a game whose undo is free has such steps. */
  undone?: boolean;
  /** The player had asked for help with it. */
  helped?: boolean;
}

/** A result that gives nothing away. `score` is short, such as "4/10". */
interface Share {
  score?: string;
  picture?: readonly string[];
  /** The puzzle in text form, where that is no secret. */
  board?: string;
}

/** The rules of a game. Every member is pure and quick; `read` and `reduce` throw a Refusal for a move they cannot take. */
export interface Rules<Puzzle = unknown, State = unknown, Move = unknown> {
  /** Keys the random draws and the stored data, so it never changes. */
  name: string;
  levels: readonly Level[];
  usualLevel: string;
  options?: readonly GameOption[];
  /** Why a level cannot be had with these options, in a few words, if it cannot. */
  lacks?(level: string, options: OptionValues): string | undefined;
  /** The options that a puzzle which the player brought would have been dealt with. */
  optionsOf?(puzzle: Puzzle): OptionValues;
  /** Greets the player by name. */
  greets?: boolean;
  /** Without it, the score is the time taken. */
  scoring?: { unit: string; better: 'lower' | 'higher'; score(state: State): number };
  /** A save holds the puzzle and the moves as JSON. These check them on the way back in. */
  puzzleSchema: GenericSchema<unknown, Puzzle>;
  moveSchema: GenericSchema<unknown, Move>;

  start(puzzle: Puzzle): State;
  /** Reads a move and settles whatever chance adds to it, such as a spin or the computer's reply. */
  read(text: string, state: State, random: Random): Move;
  reduce(state: State, move: Move): State;
  status(state: State): Status;

  /** What just happened and where that leaves the player. */
  describe(state: State): string;
  /** The rules in force, for the help during a game. Without it, the help has the entry's `about`. */
  about?(state: State): readonly string[];
  /** How to write a move here, for line mode. */
  moveHelp(state: State): string;
  /** The rules in force, as keys of the opening JSON. */
  terms?(state: State): Record<string, unknown>;
  /** The game's own JSON keys. It is also `over` once the player gives up. */
  facts(state: State, over: boolean): Record<string, unknown>;
  /** A sentence with the secret, for a player who gives up. */
  answer?(state: State): string;
  /** What the answer is a picture of, for a player who gives up. */
  answerCaption?(state: State): string | undefined;
  /** Answers a line that is a question and no move, such as "row 3". */
  ask?(text: string, state: State): string | undefined;

  /** The places that hold a mistake. With it, a game can be rewound to before the first. */
  mistakesIn?(state: State): readonly number[];

  /** Names the wrong entries, if there are any. With it, a player may choose to be shown them at once. */
  mistakeWords?(state: State): string | undefined;

  /** The position that `return` would go back to. With it, a game takes all of `BOARD_MOVES`. */
  checkpointOf?(state: State): State | undefined;
  /** Going from one to the other, by a move or an undo, takes back something that was revealed. */
  unranks?(before: State, after: State): boolean;

  /** Whether undo is allowed, and whether it could reveal anything. */
  undo?(state: State): 'free' | 'unranks' | undefined;
  /** A move that was taken back was a slip, so a review leaves it out unless there is nothing else. */
  forgetsUndone?: boolean;
  /** Only a `contest`, the default, can set a streak or a best. A game that counts as `nothing` leaves no record. */
  countsAs?(state: State): 'contest' | 'played' | 'nothing';
  /** Replaces "You win" and "Game over" where there is no single "you". */
  headline?(state: State): string | undefined;
  share?(state: State): Share;
  /** Loads what reads files and pastes. Without it, players cannot bring their own puzzles. */
  ownReader?(): Promise<OwnReader>;
  /** A position in the forms that `ownReader` reads back. */
  writtenOut?(state: State): Promise<WrittenOut>;
}

/** Picks one puzzle out of a file or a paste, the first unless a number is given. */
export type OwnReader = (text: string, number?: number) => OwnPuzzle;

export interface WrittenOut {
  /** In text form. */
  puzzle: string;
  /** Lines that go under it, if anything is marked. */
  marks: readonly string[];
  /** On puzz.link, if it can have one. */
  address?: string;
}

export interface OwnPuzzle {
  /** In text form. */
  puzzle: string;
  /** The moves that came with it. */
  marks?: string;
  /** Says which it is, if there are others. */
  notice?: string;
}

/** The part of a game that may take time. It loads late, and on screen it runs between keys. */
export interface Solver<Puzzle = unknown, State = unknown, Move = unknown, Focus = unknown> {
  /** The same setup and random numbers give the same puzzle on every machine. It holds all that the game needs. */
  deal(setup: Setup, random: Random): Work<Puzzle>;
  /** Whether a stored puzzle can be played under its setup. A later release may deal otherwise, so it is not dealt again. */
  isSound(puzzle: Puzzle, setup: Setup): Work<boolean>;
  /** For a puzzle that the player brought. */
  gradeOf?(puzzle: Puzzle): Work<Grading>;
  hint?(state: State): Work<Hint<Focus>>;
  /** Nothing, for a line that is no question such as "why r3c4". */
  advise?(text: string, state: State): Work<Advice<Focus>> | undefined;
  /** `steps` is never empty. After a very long game it is only the latest. */
  review?(steps: readonly Step<State, Move>[]): Work<Review<Focus>>;
}

export interface Game<Puzzle = unknown, State = unknown, Move = unknown, Focus = unknown> {
  rules: Rules<Puzzle, State, Move>;
  solver: Solver<Puzzle, State, Move, Focus>;
}
