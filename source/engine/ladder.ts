// A puzzle's rules and techniques in order, simplest first. A harder one has its turn only when all before it are stuck.
import { range } from '../core/lists.ts';
import { rememberedWeakly } from '../core/remembered.ts';
import { type Entry, isDecided, type Model, type Rule, valueIn } from './model.ts';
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

export const AT_A_GLANCE = -1;

const ranksIn = rememberedWeakly(
  (techniques: Ladder['techniques']) => new Map(techniques.map(({ name }, rank) => [name, rank])),
);

export class Ladder {
  readonly rules: readonly Rule[];
  /** For each rule, its technique's place in the list of techniques. */
  readonly ranks: readonly number[];
  readonly all: Rungs;
  readonly hasShortcut: boolean;
  #plain: Rungs | undefined;

  /** `further` are the rules that add nothing to what a solution is, and only find more. */
  constructor(
    readonly model: Model,
    readonly techniques: readonly Pick<Technique, 'name' | 'level'>[],
    further: readonly Rule[] = [],
  ) {
    const rankByName = ranksIn(techniques);
    const [rules, ranks]: [Rule[], number[]] = [[], []];
    // Each draft has a ladder of its own, and on so short a list sorting by insertion is the quickest.
    for (const rule of model.rules.concat(further)) {
      const rank = rule.technique === undefined ? AT_A_GLANCE : rankByName.get(rule.technique);
      if (rank === undefined) throw new Error(`"${rule.technique}" is not among the techniques.`);
      let at = rules.length;
      for (; at > 0 && (ranks[at - 1] as number) > rank; at--) {
        rules[at] = rules[at - 1] as Rule;
        ranks[at] = ranks[at - 1] as number;
      }
      rules[at] = rule;
      ranks[at] = rank;
    }
    this.rules = rules;
    this.ranks = ranks;
    this.all = range(rules.length).filter((rung) => !rules[rung]?.isShortcut);
    this.hasShortcut = this.all.length < rules.length;
  }

  get glance(): Rungs {
    return this.upTo(AT_A_GLANCE);
  }

  /** The model's own rules, which are all that a search or a first supposition uses. */
  get plain(): Rungs {
    this.#plain ??= range(this.rules.length).filter((rung) => this.model.rules.includes(this.rules[rung] as Rule));
    return this.#plain;
  }

  /** All but the long ones, for a harder search and deeper suppositions. */
  get brief(): Rungs {
    return this.hasShortcut ? this.plain : this.all.filter((rung) => !this.rules[rung]?.isLong);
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

export interface Solving {
  /** It also stops once these sites are decided. It uses up the list. */
  wanted?: number[];
  /** Counts each rule's uses. A rule is used only where the simpler ones are stuck, so the puzzle needs the hardest. */
  uses?: number[];
  /** From this rung on even a quick rule stops at its first finding, so that each use is one step. */
  stepsFrom?: number;
}

/**
 * The same for a puzzle that is known to have a solution, so it stops once all is decided, and gives whether it is.
 * The state keeps no causes from then on.
 */
export function solve(state: State, rungs: Rungs, { wanted, uses, stepsFrom = Infinity }: Solving = {}): boolean {
  const { options, rules } = state;
  state.keepsCauses = false;
  for (let at = 0; at < rungs.length && state.undecided > 0 && !state.contradiction; at++) {
    const rung = rungs[at] as number;
    if (!state.isBehind(rung)) continue;
    if (wanted) {
      while (wanted.length > 0 && isDecided(options[wanted[wanted.length - 1] as number] as number)) wanted.pop();
      if (wanted.length === 0) break;
    }
    if (!state.applyAll(rung, at > 1 && (rung >= stepsFrom || !rules[rung]?.isQuick))) continue;
    if (uses) (uses[rung] as number)++;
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
