import type { Level, OptionValues, Rules, Status } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import type { Skill } from '../../core/training.ts';
import type { BoardMove } from '../../core/trials.ts';
import type { Work } from '../../core/work.ts';
import type { Box } from '../../engine/box.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Grid, Line } from '../../engine/grid.ts';
import type { Ladder, Technique } from '../../engine/ladder.ts';
import type { Candidate, Goal, Loss, Model } from '../../engine/model.ts';
import type { State } from '../../engine/state.ts';
import type { Colors, NoteColor } from '../../figure/emphasis.ts';
import type { Hue } from '../../ui/theme.ts';
import type { PuzzLink } from './files/pzpr.ts';
import type { Conflict } from './glance.ts';
import type { Mark } from './marks.ts';
import type { Notation } from './notation.ts';
import type { Teller } from './telling.ts';

export type { Grid, Line } from '../../engine/grid.ts';
export type { Technique } from '../../engine/ladder.ts';
export { NO, YES } from '../../engine/model.ts';

/** A mark or a solution holds a site's value, or else this. */
export const UNDECIDED = 0;

/** Everything the player can see. A reasoner takes this type, so it cannot look at the solution. */
export interface Position<Clues extends Grid = Grid> {
  clues: Clues;
  /** For each site that can be marked, givens included. */
  marks: Uint8Array;
  /** Sets of digits, with bit 0 for the digit 1. Notes are only jottings; a digit that is ruled out is a claim, as a partial mark is. */
  notes: Uint16Array;
  ruledOut: Uint16Array;
}

/** A change to one site. `value` is a mark (UNDECIDED clears), or else a set of digits. An empty set colors the cell itself. */
export interface Edit {
  site: number;
  verb: 'mark' | 'note' | 'not' | 'color';
  value: number;
  /** Without it, a color is taken away. */
  color?: NoteColor;
  /** It is one of the edits that draw or clear this box, which are written as one move. */
  box?: Box;
}

/** What a dealt solution shows. */
export interface Picture {
  /** To follow "The picture is": "a cat". */
  name: string;
  backdrop: Hue;
  /** For each cell. Those without one show the backdrop. */
  hues: readonly (Hue | null | undefined)[];
}

export interface LogicState<Clues extends Grid = Grid> extends Position<Clues> {
  solution: Uint8Array;
  picture?: Picture;
  colors?: Colors;
  /** What the last move asked for. */
  last: readonly Edit[];
  /** The last move, if it acted on the whole board. It then has no edits. */
  boardMove?: BoardMove;
  /** The position at the latest checkpoint, which may have an earlier one of its own. */
  checkpoint?: LogicState<Clues>;
}

/** A puzzle in a file, with the number of its first line. */
export interface Found<Clues> {
  line: number;
  /** How it may have been misread. This is said only if the puzzle turns out to be faulty. */
  doubt?: string;
  /** Refuses a malformed puzzle with the cause. */
  read(): Clues;
  /** The marks that came with it, as moves: "r1c2 4; r1c3 not 127". Play starts with them on the board. */
  marks?(): string;
}

/** Picks the puzzles out of a file, passing over titles and comments but not over a puzzle that is only malformed. */
export interface Finder<Clues> {
  /** What to give instead, for a text in which nothing was found. */
  advice: string;
  /** No line is longer than LONGEST_INPUT. */
  inLines(lines: readonly string[]): Iterable<Found<Clues>>;
  /** For a form such as XML, whose lines mean nothing. It gives nothing for other text. */
  inDocument?(text: string): Iterable<Found<Clues>> | undefined;
  /** The one of Tatham's programs whose ids it reads, as the address of its web page names it. */
  tatham?: string;
  puzzLink?: PuzzLink<Clues>;
}

/** A cage, and the ways left to make it. */
export interface CageNote {
  /** "12×". */
  label: string;
  cells: readonly number[];
  /** "2×6" and "3×4". */
  combinations: readonly string[];
}

/** One kind of logic puzzle, without its reasoning. `logicRules` makes a game's rules from it. */
export interface Kind<Clues extends Grid = Grid> extends Pick<Rules, 'options' | 'lacks'> {
  name: string;
  levels: readonly Level[];
  /** The options that would deal a puzzle like this one. */
  optionsOf?(clues: Clues): OptionValues;
  /** The first is the one that a move's example shows. */
  marks: readonly Mark[];
  /** How moves name its sites. The default is `CELLS`. */
  notation?: Notation;
  /** Its sites and rules. What is given, what a cell could be and what is in conflict all come from this. One that uncovers has none. */
  model?(clues: Clues): Model;
  /** What is plainly wrong on the board, where the model's rules would say it only in a roundabout way. */
  conflicts?(position: Position<Clues>): readonly Conflict[];
  /** The default is that the entries are just those of the solution. */
  statusOf?(state: LogicState<Clues>): Status;
  /** One sentence, for the opening position. */
  goal(clues: Clues): string;
  /** Reads the text form, or refuses it with the cause. */
  read(text: string): Clues;
  /** The text form, on one line. */
  write(clues: Clues): string;
  /** Loads what reads files and pastes. Without it, players cannot bring their own. */
  finder?(): Promise<Finder<Clues>>;
  /** The marks at the start, which no move may change. */
  givens?(clues: Clues): Uint8Array;
  /** The clue that is printed in a cell, as one character and in words. */
  clueIn?(clues: Clues, cell: number): { symbol: string; aloud: string } | undefined;
  /** The cell's clue fills it, as a wall or a tree does, so it takes no mark. Its site has no options in the model. */
  isBlocked?(clues: Clues, cell: number): boolean;
  /** A cell in words, where its mark alone does not say it: "4 shaded". */
  cellAloud?(position: Position<Clues>, cell: number): string | undefined;
  /** Moves of its own, each of which stands for several marks. `editsOf` gives nothing for other text. */
  shorthand?: { help: string; editsOf(position: Position<Clues>, typed: string): Edit[] | undefined };
  /** How far the player has come, where counting the entries still to be made would give something away. */
  progress?(position: Position<Clues>): string;
  /** A line's clues in words, such as its runs, signs or regions. */
  cluesAloud?(clues: Clues, line: Line): string | undefined;
  /** The columns' clues only repeat the rows', so `show` leaves them out. */
  rowsTellAll?: boolean;
  /** A cell's cage, with the combinations that the entries and the digits ruled out leave it. */
  cageAt?(position: Position<Clues>, cell: number): CageNote;
  /** Sudoku's boxes, in reading order. */
  boxes?(clues: Clues): readonly { name: string; cells: readonly number[] }[];

  /** Where marking a cell uncovers it. The puzzle's text is then a secret, an undo unranks, and a hint asks for no aid. */
  uncovering?: {
    /** In place of the kind's own: it holds only the clues that are uncovered. */
    model(position: Pick<Position<Clues>, 'clues' | 'marks'>): Model;
    /** Changes `state.marks`, a fresh copy, in place of the usual edit. */
    apply(state: LogicState<Clues>, edit: Edit): void;
    symbolAt(state: LogicState<Clues>, cell: number): string;
    describe(state: LogicState<Clues>): string;
    /** Says so if a move that came off could have lost, for all that was on view. */
    guessIn(before: LogicState<Clues>, edits: readonly Edit[]): string | undefined;
  };
}

/** One inference of a longer reason. Its `edits` are what it concludes, and show as marks until the hint is over. */
export interface Link extends Pick<Deduction, 'reason' | 'legend' | 'edits' | 'cells' | 'candidates' | 'lines'> {
  /** How many suppositions it is within. Its marks go when the innermost ends. */
  depth: number;
  technique?: string;
}

/** One step of reasoning. It is true in every solution of the position, however many there are. */
export interface Deduction {
  technique: string;
  /** Where to look, without the answer: "Look at the 7s in row 4." */
  nudge: string;
  /** What a newcomer can check against the board. */
  reason: string;
  /** Names what the reason calls lit, for text that has no board. */
  legend?: string;
  /** What it concludes. At least one edit, and each changes the position, unless it is part of a box. */
  edits: readonly Edit[];
  /** The cells that the nudge points to. */
  area: readonly number[];
  /** The cells and edges that the reason rests on. */
  cells: readonly number[];
  candidates?: readonly Candidate[];
  /** The lines whose clues it uses. */
  lines?: readonly Line[];
  /** What it takes to be known of the sites that can be marked. With its clues, nothing more is needed. */
  facts?: readonly Loss[];
  /** A long reason, one inference at a time. */
  links?: readonly Link[];
}

/** What a board lights for a hint or a reviewed move. `wrong` cells hold a mistake. */
export type Lit = Partial<Pick<Deduction, 'area' | 'cells' | 'edits' | 'candidates' | 'lines'>> & {
  wrong?: readonly number[];
  /** What earlier links have concluded, each with its number. */
  gathered?: readonly (Pick<Link, 'edits' | 'candidates'> & { number: number })[];
};

export interface Generated<Clues extends Grid = Grid> {
  clues: Clues;
  solution: Uint8Array;
  /** The hardest technique that following the hints from the start needs. */
  hardest: string;
  picture?(): Picture;
}

/**
 * By technique: some puzzles in text form, and how many fresh `deals` are worth trying before them. `level` is theirs,
 * where no deal of the technique's own level needs it.
 */
export type Examples = Readonly<Record<string, { deals: number; level?: string; puzzles: readonly string[] }>>;

/** The reasoning for one kind of puzzle. `logicSolver` makes a game's solver from it. */
export interface Reasoner<Clues extends Grid = Grid> {
  /** Simplest first. */
  techniques: readonly (Technique & Skill)[];
  /** Deals that need the techniques which few deals do. */
  examples: Examples;
  ladderOf(clues: Clues): Ladder;
  /** The engine at a position, and what words its steps. */
  startAt(position: Position<Clues>): [Ladder, State, Teller];
  /** How its puzzles are drafted, unless it has a dealer of its own. */
  draft?(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>>;
  /** `seed` is what `random` was made from. With it, a puzzle can take its dailies in turn from a list. */
  generate(level: string, random: Random, options?: OptionValues, seed?: string): Work<Generated<Clues>>;
  /** None, the only solution, or two of several. It refuses a puzzle that would take more than a few seconds. */
  search(clues: Clues): Work<Uint8Array[]>;
  /**
   * The steps to the next entry, or none if it is stuck. With `toAll` they may go on to others that are as near. It trusts
   * the marks: mistakes are dealt with before it is asked.
   */
  nextSteps(position: Position<Clues>, toAll?: boolean): Work<Deduction[]>;
  /** The steps that reach some goals, or nothing if they cannot be found within `effort`. */
  stepsDeciding(position: Position<Clues>, goals: readonly Goal[], effort: number): Work<Deduction[] | undefined>;
  /**
   * The links by which a site's losing some options ends in a contradiction, if they can be found within `effort`.
   * The marks on the sites `along` were made with it.
   */
  refute(position: Position<Clues>, claim: Loss, effort: number, along?: readonly number[]): Work<Link[] | undefined>;
}
