// What a puzzle tells the engine: its sites, their options, and the rules that narrow them.
import { range } from '../core/lists.ts';
import { remembered } from '../core/remembered.ts';
import type { Box } from './box.ts';
import type { Line } from './grid.ts';

/** A site's options are bits: bit 0 for the value 1, and so on up to 15. A yes-or-no site has these two values. */
export const YES = 1;
export const NO = 2;
export const EITHER = YES | NO;

/**
 * A cell with one digit left is not yet written in, and writing it is a step. So a site for a digit also has this bit
 * until its value is entered. Any site is decided when one bit is left.
 */
export const UNWRITTEN = 1 << 15;

export type Options = Readonly<Int32Array>;

/** A site is without some options. As a premise they are gone already, and as a conclusion they go. */
export interface Loss {
  site: number;
  bits: number;
}

/** What is to be shown: that a site is without some options, or for a bare site, which value it has. */
export type Goal = Loss | number;

/** A site and its value. */
export interface Entry {
  site: number;
  value: number;
}

/** A digit in a cell, lit by a hint. A chain's links are in turn `on` and `off`. */
export interface Candidate {
  cell: number;
  digit: number;
  role: 'on' | 'off';
}

/** One inference in words, and what to light besides its facts. */
export interface Telling {
  /** A clause with no capital or period: "row 3 has all 3 of its suns". Whole sentences may come before it. */
  because: string;
  /** The cells and edges whose printed clues it uses. */
  clues?: readonly number[];
  /** The lines whose clues in the margin it uses. */
  lines?: readonly Line[];
  candidates?: readonly Candidate[];
  /** Whatever `because` calls lit, for text that has no board: the start of a clause, and the sites that end it. */
  legend?: readonly (readonly [opening: string, sites: readonly number[]])[];
}

/** Why a step holds, or why a rule is broken. */
export interface Why extends Telling {
  /**
   * All that it rests on besides the printed clues: with these facts alone, the conclusion follows. A bare site
   * stands for all that is known of it.
   */
  facts: readonly (Loss | number)[];
  /** The sites of facts that a glance at its `area` shows, such as the filled cells of a row. They are not lit one by one. */
  unlit?: readonly number[];
  /** The conclusion as a clause, where the usual list of sites would be long or clumsy: "it goes in r3c4". */
  so?: string;
  /** It concludes with the walls round this box and the crosses within, which the player marks in one move. */
  box?: Box;
  /** The inferences that come before `because` in a chain, each a link of its own. */
  lead?: readonly Telling[];
  /** Where to look, without the answer: "Look at the 7s in row 4." */
  nudge?: string;
  /** The cells that the nudge points to. */
  area?: readonly number[];
}

/**
 * It is called only if the step is shown, and then reads the options as they were when the step was found. Where
 * suppositions nest, steps are many, and a rule may tell its own `inBrief`: from the marks alone.
 */
export type Explain = (inBrief?: boolean) => Why;

/** Where a rule puts what it finds. Nothing is changed until it has finished looking. */
export interface Findings {
  /** Every instance is wanted, so a rule that keeps to its shortest must give the others too. */
  readonly isThorough: boolean;
  /** The dealer knows that the solution has this entry, so picturing it would show nothing. Never true for a hint. */
  isRight(site: number, value: number): boolean;
  ruleOut(site: number, bits: number): void;
  enter(site: number, value: number): void;
  /** Makes one step of what was ruled out and entered since the last. False if none of that was news. */
  step(explain: Explain): boolean;
  broken(explain: Explain): void;
  /** Counts work beyond a pass over the part's sites, so that budgets hold. */
  spend(effort: number): void;
}

/** One way of narrowing, applied to each of a board's parts: its rows, say, or its cages. */
export interface Rule {
  /** Absent from a rule that a player applies at a glance, such as that a digit is not repeated. Those give no hints. */
  technique?: string;
  /** Its steps are too slow to find for a search, and too long to tell within a supposition. */
  isLong?: boolean;
  /** A model's rule that finds at one go all that the reasoner's rules find step by step. Hints are told by those. */
  isShortcut?: boolean;
  /** A harder technique that finds all that it does. Where only the outcome matters, that one is enough. */
  coveredBy?: string;
  /** It finds only that a rule is broken. A draft has a solution, so the dealer leaves it out. */
  onlyChecks?: boolean;
  /** Its looks cost less than going back to the simpler rules after each finding. */
  isQuick?: boolean;
  /** It finds more only once a site has lost one of these bits. The default is any. */
  wakesOn?: number;
  /** It finds nothing on the model's `blank`, so the dealer looks only at the parts that have changed. */
  isIdleAtFirst?: boolean;
  /** The sites that each part reads. It is looked at again only when one changes. Share this list among puzzles if you can. */
  parts: readonly (readonly number[])[];
  look(part: number, options: Options, found: Findings): void;
}

export interface Model {
  /**
   * Sites below this number are those that the player marks, and make up a solution. Any others hold what no mark
   * shows: whether a clue is printed, or a conclusion on the way to one that can be marked.
   */
  sites: number;
  /** Sites below this number follow at a glance from the others, so nothing is supposed of them. The default is 0. */
  firstSupposed?: number;
  /** The values are amounts, and a mark can only bound one. So only a site's least and greatest options are supposed. */
  isOrdered?: boolean;
  /** Each site's options before anything is known. A site that the puzzle does not use has none. */
  blank: Options;
  /** The entries that are printed. A clue that the dealer may take away is a site that is YES while it is there. */
  givens: readonly Entry[];
  /** The puzzle's own rules. Once every site is decided, one of them is broken unless that is a solution. */
  rules: readonly Rule[];
}

/** The parts of a rule that looks at each of the first so many sites alone. */
export const eachSite = remembered((count: number): Rule['parts'] => range(count).map((site) => [site]));

export function isDecided(options: number): boolean {
  return (options & (options - 1)) === 0;
}

/** The value of a decided site, or else 0. */
export function valueIn(options: number): number {
  return isDecided(options) ? 32 - Math.clz32(options) : 0;
}

/** The options of an empty cell that takes a digit from 1 to `size`. */
export function anyDigit(size: number): number {
  return UNWRITTEN | ((1 << size) - 1);
}

/** The facts that some sites are without these options. */
export function lacking(sites: readonly number[], bits: number): Loss[] {
  return sites.map((site) => ({ site, bits }));
}
