// The dealer of Sudoku and Greater Than. Released seeds depend on every draw and decision here, and on which
// techniques grade. A new puzzle uses the engine's dealer.
//
// A draft has plenty of clues, and a list of cuts. First every cut is made after which plainly forced digits still fill
// the square. The other cuts are then tried one by one: one that lets in a second solution is dropped, and any other is
// graded by the engine. The first puzzle that needs a technique of the level is dealt. If none does but one came out
// too hard, that one is tried with each of its cut clues put back.
import { quickRandom, type Random } from '../../../core/random.ts';
import { rememberedLately, rememberedWeakly } from '../../../core/remembered.ts';
import type { Work } from '../../../core/work.ts';
import { digitBit } from '../../../engine/bits.ts';
import { type Grade, grade } from '../../../engine/deal.ts';
import { Ladder, type Technique } from '../../../engine/ladder.ts';
import { type Rule, UNWRITTEN } from '../../../engine/model.ts';
import type { Generated, Grid } from '../../kit/puzzle.ts';
import type { Square } from '../houses.ts';
import { chains } from '../techniques/chains.ts';
import { latinRules } from '../techniques/index.ts';
import type { Clashes } from '../techniques/links.ts';
import { CHAIN } from '../techniques/shapes.ts';
import { Rivals } from './rivals.ts';
import {
  blankWorkings,
  copyOf,
  isFull,
  randomSolution,
  settle,
  solutionLike,
  type Workings,
  write,
} from './workings.ts';

/** The givens, and any clues of the puzzle's own. */
export interface Printed<Extra> {
  givens: Uint8Array;
  extras: readonly Extra[];
}

/** Clues to take away together: the givens of some cells, or else an extra one. */
export interface Cut<Extra> {
  cells: readonly number[];
  extra: Extra | undefined;
}

/** How one kind of puzzle is made at one level. */
export interface Recipe<Clues, Extra = never> {
  square: Square;
  techniques: readonly Technique[];
  /** The level needs no more than its workings settle. */
  isPlain: boolean;
  /** Cutting stops at this many clues. */
  fewestClues: number;
  /** A puzzle with plenty of clues, and the cuts to try on it, in order. */
  draft(solution: Uint8Array, random: Random): Printed<Extra> & { cuts: readonly Cut<Extra>[] };
  cluesOf(printed: Printed<Extra>): Clues;
  /** The model's rules, any further ones of the puzzle's own, and what its chains may pass through. */
  rulesOf(clues: Clues): { own: readonly Rule[]; further?(): readonly Rule[]; clashes?: Clashes };
  extras?: {
    narrow: Workings<Extra>['narrow'];
    /** The clue that holds in just those solutions in which this one fails. */
    opposite(extra: Extra): Extra;
    /** Whether every choice among these options obeys a clue. */
    isKnown(extra: Extra, options: readonly number[]): boolean;
  };
}

/** Of the expert techniques only this one grades, and a deal needs no chain longer than a person can hold in mind. */
const GRADED_CHAIN = { name: 'chain', level: 'expert', shape: { ...CHAIN, mostLinks: 5 } };

export function givensIn(cells: readonly number[]): Cut<never> {
  return { cells, extra: undefined };
}

export function afterCuts<Extra>(printed: Printed<Extra>, cuts: readonly Cut<Extra>[]): Printed<Extra> {
  const [givens, extras] = [printed.givens.slice(), printed.extras.slice()];
  for (const { cells, extra } of cuts) {
    if (extra) extras.splice(extras.indexOf(extra), 1);
    for (let at = 0; at < cells.length; at++) givens[cells[at] as number] = 0;
  }
  return { givens, extras };
}

/** A cut that the workings could not be settled without, and where it stuck. */
interface HardCut<Extra> {
  cut: Cut<Extra>;
  stuck: Workings<Extra>;
}

const gradingBy = rememberedWeakly((techniques: readonly Technique[]) => {
  const lower = techniques.filter((technique) => technique.level !== GRADED_CHAIN.level);
  return { graded: [...lower, GRADED_CHAIN], rulesOn: rememberedWeakly((square: Square) => latinRules(square, lower)) };
});

/** Settled workings leave a model's own rules nothing to find, until a harder one has changed something. */
const asSettled = rememberedLately((rules: readonly Rule[]): Rule[] =>
  rules.map(({ technique, isQuick, wakesOn, parts, look }) => ({
    technique,
    isQuick,
    wakesOn,
    parts,
    look,
    isIdleAtFirst: true,
  })),
);

class Dealer<Clues extends Grid, Extra> {
  readonly #graded: readonly Pick<Technique, 'name' | 'level'>[];
  readonly #shared: readonly Rule[];
  readonly #rivals: Rivals | undefined;

  constructor(
    private readonly recipe: Recipe<Clues, Extra>,
    private readonly level: string,
    private readonly solution: Uint8Array,
  ) {
    const { graded, rulesOn } = gradingBy(recipe.techniques);
    this.#graded = graded;
    this.#shared = recipe.isPlain ? [] : rulesOn(recipe.square);
    this.#rivals = recipe.isPlain || recipe.extras ? undefined : new Rivals(solution);
  }

  /** Cuts clues until the hints need a technique of the level. Steps that finish a puzzle prove its solution unique. */
  *tryDraft(random: Random): Work<Generated<Clues> | undefined> {
    const draft = this.recipe.draft(this.solution, random);
    if (!isFull(this.#settled(draft))) return undefined;
    let { made, left } = this.#cutPlainly(draft, draft.cuts);
    let printed = afterCuts(draft, made);
    if (this.recipe.isPlain) return this.#dealt(printed, this.#grade(printed, this.#workingsOf(printed)));

    let tooHard: { cuts: readonly Cut<Extra>[]; stuck: Workings<Extra> } | undefined;
    for (const { cut, stuck } of left) {
      // Finding a second solution is far quicker than grading, and most cuts that allow one already did when they were
      // first tried.
      if (this.#loosens(cut, stuck)) continue;
      yield;
      const fewer = afterCuts(printed, [cut]);
      const workings = this.#settled(fewer);
      if (this.#loosens(cut, workings)) continue;
      const graded = this.#grade(fewer, workings);
      if (graded.stuck) tooHard = { cuts: [...made, cut], stuck: { ...workings, options: [...graded.stuck] } };
      else if (graded.ownSteps > 0) return this.#dealt(fewer, graded);
      else [printed, made] = [fewer, [...made, cut]];
    }
    return tooHard && (yield* this.#eased(draft, tooHard.cuts, tooHard.stuck));
  }

  /** One that came out too hard is often just right with a clue put back. Only a clue that helps where it stuck can be. */
  *#eased(
    draft: Printed<Extra>,
    cuts: readonly Cut<Extra>[],
    stuck: Workings<Extra>,
  ): Work<Generated<Clues> | undefined> {
    for (let spared = 0; spared < cuts.length - 1; spared++) {
      const { cells, extra } = cuts[spared] as Cut<Extra>;
      const isKnown = (cell: number): boolean => !((stuck.options[cell] as number) & UNWRITTEN);
      if (extra ? this.recipe.extras?.isKnown(extra, stuck.options) : cells.every(isKnown)) continue;
      yield;
      const puzzle = afterCuts(draft, cuts.toSpliced(spared, 1));
      const helped = this.#restored(stuck, cuts, spared, spared + 1);
      settle(helped);
      if (!isFull(helped) && this.#grade(puzzle, helped).stuck) continue;
      const workings = this.#settled(puzzle);
      const dealt = !isFull(workings) && this.#dealt(puzzle, this.#grade(puzzle, workings));
      if (dealt) return dealt;
    }
    return undefined;
  }

  #workingsOf({ givens, extras }: Printed<Extra>): Workings<Extra> {
    const workings = blankWorkings(this.recipe.square, this.recipe.extras?.narrow);
    workings.extras = extras.slice();
    for (let cell = 0; cell < givens.length; cell++)
      if (givens[cell]) write(workings, cell, digitBit(givens[cell] as number));
    return workings;
  }

  #settled(printed: Printed<Extra>): Workings<Extra> {
    const workings = this.#workingsOf(printed);
    settle(workings);
    return workings;
  }

  /** A copy of some workings, with the clues of some cuts put back. */
  #restored(workings: Workings<Extra>, cuts: readonly Cut<Extra>[], from: number, to: number): Workings<Extra> {
    const copy = copyOf(workings);
    for (let at = from; at < to; at++) {
      const { cells, extra } = cuts[at] as Cut<Extra>;
      if (extra) copy.extras.push(extra);
      for (const cell of cells) write(copy, cell, digitBit(this.solution[cell] as number));
    }
    return copy;
  }

  /** Makes each cut in turn that leaves the workings enough to settle. It halves the list, as the engine's dealer does. */
  #cutPlainly(draft: Printed<Extra>, cuts: readonly Cut<Extra>[]): { made: Cut<Extra>[]; left: HardCut<Extra>[] } {
    const [made, kept, left]: [Cut<Extra>[], Cut<Extra>[], HardCut<Extra>[]] = [[], [], []];
    let spare = draft.extras.length - this.recipe.fewestClues;
    for (let cell = 0; cell < draft.givens.length; cell++) if (draft.givens[cell]) spare++;
    const decide = (workings: Workings<Extra>, from: number, to: number): void => {
      const first = cuts[from] as Cut<Extra>;
      if (to - from === 1 && this.#rivals?.areLetIn(first.cells, workings)) {
        kept.push(first);
        return;
      }
      settle(workings);
      if (isFull(workings)) {
        for (let at = from; at < to && spare > 0; at++) {
          const cut = cuts[at] as Cut<Extra>;
          made.push(cut);
          spare -= cut.extra ? 1 : cut.cells.length;
        }
      } else if (to - from === 1) {
        kept.push(first);
        left.push({ cut: first, stuck: workings });
      } else {
        const [middle, keptBefore] = [(from + to) >> 1, kept.length];
        decide(this.#restored(workings, cuts, middle, to), from, middle);
        if (spare > 0) decide(this.#restored(workings, kept, keptBefore, kept.length), middle, to);
      }
    };
    decide(this.#workingsOf(afterCuts(draft, cuts)), 0, cuts.length);
    return { made, left };
  }

  /** Whether a cut lets in a second solution. There was only one before, so any other must break a clue that was cut. */
  #loosens({ cells, extra }: Cut<Extra>, workings: Workings<Extra>): boolean {
    const { recipe, solution } = this;
    if (extra && recipe.extras) {
      const trial = copyOf(workings);
      trial.extras.push(recipe.extras.opposite(extra));
      return solutionLike(trial, solution) !== undefined;
    }
    if (this.#rivals?.areLetIn(cells, workings)) return true;
    return cells.some((cell) => {
      if (!((workings.options[cell] as number) & UNWRITTEN)) return false;
      const trial = copyOf(workings);
      (trial.options[cell] as number) &= ~digitBit(solution[cell] as number);
      const other = solutionLike(trial, solution);
      if (other) this.#rivals?.add(other);
      return other !== undefined;
    });
  }

  /** The engine's grade for what is left to do on a puzzle's workings. */
  #grade(printed: Printed<Extra>, { options }: Workings<Extra>): Grade {
    const { square, isPlain, cluesOf, rulesOf } = this.recipe;
    const { own, further, clashes } = rulesOf(cluesOf(printed));
    const model = {
      sites: options.length,
      rules: isPlain ? own : asSettled(own),
      blank: new Int32Array(options),
      givens: [],
    };
    const rules = isPlain ? [] : (further?.() ?? []).concat(this.#shared);
    if (this.level === GRADED_CHAIN.level)
      rules.push(Object.assign(chains(square, GRADED_CHAIN.shape, clashes), { technique: GRADED_CHAIN.name }));
    return grade(new Ladder(model, this.#graded, rules), this.level);
  }

  #dealt(printed: Printed<Extra>, { stuck, ownSteps, hardest }: Grade): Generated<Clues> | undefined {
    const { recipe, solution } = this;
    return !stuck && ownSteps > 0 ? { clues: recipe.cluesOf(printed), solution, hardest } : undefined;
  }
}

export function* dealAsReleased<Clues extends Grid, Extra>(
  recipe: Recipe<Clues, Extra>,
  level: string,
  seeded: Random,
): Work<Generated<Clues>> {
  const random = quickRandom(seeded);
  const dealer = new Dealer(recipe, level, randomSolution(recipe.square, random));
  for (; ; yield) {
    const generated = yield* dealer.tryDraft(random);
    if (generated) return generated;
  }
}
