// A puzzle's rules and techniques in order, simplest first. A harder one has its turn only when all before it are stuck.
import { range } from '../core/lists.ts';
import { type Entry, type Model, type Rule, valueIn } from './model.ts';
import { State } from './state.ts';

export interface Technique {
  /** In lower case, as JSON prints it: "hidden single". */
  name: string;
  /** The lowest level that may need it. */
  level: string;
  /** The idea, in two or three short sentences. */
  lesson: string;
  /** A small puzzle in text form. Following its hints soon comes to this technique, and the lesson shows that step. */
  example: string;
}

/** Some of a ladder's rules, by their places in it, simplest first. */
export type Rungs = readonly number[];

const AT_A_GLANCE = -1;

export class Ladder {
  readonly rules: readonly Rule[];
  /** For each rule, its technique's place in the list of techniques. */
  readonly ranks: readonly number[];
  readonly all: Rungs;
  readonly glance: Rungs;
  /** The model's own rules, which are all that a search or a first supposition uses. */
  readonly plain: Rungs;
  /** All but the long ones, for a harder search and deeper suppositions. */
  readonly brief: Rungs;
  readonly hasShortcut: boolean;

  /** `further` are the rules that add nothing to what a solution is, and only find more. */
  constructor(
    readonly model: Model,
    readonly techniques: readonly Pick<Technique, 'name' | 'level'>[],
    further: readonly Rule[] = [],
  ) {
    const rankOf = ({ technique }: Rule): number => {
      const rank = techniques.findIndex(({ name }) => name === technique);
      if (technique !== undefined && rank < 0) throw new Error(`"${technique}" is not among the techniques.`);
      return rank;
    };
    this.rules = [...model.rules, ...further].sort((one, other) => rankOf(one) - rankOf(other));
    this.ranks = this.rules.map(rankOf);
    const rungs = range(this.rules.length);
    this.hasShortcut = model.rules.some(({ isShortcut }) => isShortcut);
    this.all = rungs.filter((rung) => !this.rules[rung]?.isShortcut);
    this.glance = this.upTo(AT_A_GLANCE);
    this.plain = rungs.filter((rung) => model.rules.includes(this.rules[rung] as Rule));
    this.brief = this.hasShortcut ? this.plain : this.all.filter((rung) => !this.rules[rung]?.isLong);
  }

  upTo(rank: number): Rungs {
    return this.all.filter((rung) => (this.ranks[rung] as number) <= rank);
  }

  /** A state that knows these entries, and has drawn nothing from them yet. */
  start(entries: readonly Entry[] = this.model.givens): State {
    const state = new State(this.model, this.rules);
    for (const { site, value } of entries) state.enter(site, value);
    return state;
  }
}

/** Applies rules until they find no more. False if that ends in a contradiction. */
export function settle(state: State, rungs: Rungs): boolean {
  for (let at = 0; at < rungs.length && !state.contradiction; )
    at = state.applyAll(rungs[at] as number, false) && at > 0 ? 0 : at + 1;
  return !state.contradiction;
}

/**
 * The same for a puzzle that is known to have a solution, so it stops once all is decided, and gives whether it is.
 * Each use of a rule is counted in `uses`. A rule is used only where the simpler ones are stuck, so the hardest that
 * is counted is one that the puzzle needs.
 */
export function solve(state: State, rungs: Rungs, uses?: number[]): boolean {
  for (let at = 0; at < rungs.length && state.undecided > 0 && !state.contradiction; at++) {
    const rung = rungs[at] as number;
    if (!state.applyAll(rung, at > 1 && (uses !== undefined || !state.rules[rung]?.isQuick))) continue;
    if (uses) uses[rung] = (uses[rung] ?? 0) + 1;
    if (at > 0) at = -1;
  }
  return state.undecided === 0 && !state.contradiction;
}

/** The values of the sites that the player marks, with 0 for any that is not decided. */
export function valuesOf({ model, options }: State): Uint8Array {
  const values = new Uint8Array(model.sites);
  for (let site = 0; site < values.length; site++) values[site] = valueIn(options[site] as number);
  return values;
}
