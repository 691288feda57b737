// The dealer. A puzzle drafts a board with its solution, and the dealer takes clues away, or has the draft changed,
// until the ladder finishes it and needs a technique of the level to do so. Steps that finish a puzzle prove that it
// has no other solution, so nothing here searches.
import type { Work } from '../core/work.ts';
import { AT_A_GLANCE, type Ladder, type Rungs, solve, valuesOf } from './ladder.ts';
import { type Entry, isDecided, type Options } from './model.ts';
import { pacer } from './probe.ts';
import type { State } from './state.ts';

/** The givens that may be taken away. */
export interface Spare<Clues> {
  /** By their sites, in groups that go together. The earlier go first. */
  groups: readonly (readonly number[])[];
  /** The sites that a clue speaks of. Once those are decided it has nothing to add. The default is its own site. */
  subjectOf?(site: number): readonly number[];
  without(sites: ReadonlySet<number>): Clues;
}

export interface Draft<Clues> {
  clues: Clues;
  spare?: Spare<Clues>;
  /** A draft with a small change, for one that is too easy, or on which the ladder is stuck. */
  changed?(grade: Grade): Draft<Clues> | undefined;
  /** A last say on a puzzle that is of the level. */
  isGood?(clues: Clues): boolean;
  /** How often the level's own techniques must be needed. The default is once. */
  ownSteps?: number;
}

export interface Dealt<Clues> {
  clues: Clues;
  solution: Uint8Array;
  /** The hardest technique that it needs. */
  hardest: string;
}

interface Group {
  entries: Entry[];
  subject: number[];
}

interface Thinning {
  state: State;
  /** The rules without those that look at the whole board, and then with those last. */
  local: Rungs;
  localFirst: Rungs;
  isDue(): boolean;
}

function enter(state: State, groups: readonly Group[]): void {
  for (const { entries } of groups) for (const { site, value } of entries) state.enter(site, value);
}

/** Solves without some groups, and gives those that still have something to add. */
function openOf({ state, local, localFirst }: Thinning, some: readonly Group[]): Group[] {
  const wanted: number[] = [];
  for (const { subject } of some) for (const site of subject) wanted.push(site);
  if (solve(state, some.length === 1 ? localFirst : local, { wanted })) return [];
  const isOpen = (site: number): boolean => !isDecided(state.options[site] as number);
  return some.filter(({ subject }) => subject.some(isOpen));
}

/** It is not nested in `thinned`, since V8 makes a new prototype for each generator function that it meets. */
function* keptOf(thinning: Thinning, some: readonly Group[]): Work<readonly Group[]> {
  const { state } = thinning;
  const groups = openOf(thinning, some);
  if (some.length === 1 || groups.length === 0) return groups;
  if (groups.length === 1) return openOf(thinning, groups);
  if (thinning.isDue()) yield;
  const middle = groups.length >> 1;
  const later = groups.slice(middle);
  const before = state.checkpoint();
  enter(state, later);
  const first = yield* keptOf(thinning, groups.slice(0, middle));
  state.restore(before);
  enter(state, first);
  return first.concat(yield* keptOf(thinning, later));
}

/**
 * Takes away each group in turn unless the rules then stick, and gives the sites of those that went. Nothing, if they
 * stick even with every clue.
 *
 * Solving afresh for each group would repeat nearly all the work. So it halves the list: the first half is decided
 * with the whole second half entered, and the second with what was kept of the first. What follows from the clues
 * outside a half is worked out once for all the groups in it, and any that this leaves nothing to add goes at once.
 * A rule that looks at the whole board gains nothing by that sharing, so it is tried last, and only to decide a single group.
 */
function* thinned(ladder: Ladder, rungs: Rungs, spare: Spare<unknown>): Work<Set<number> | undefined> {
  const { givens, blank } = ladder.model;
  const givenAt = new Array<Entry | undefined>(blank.length);
  for (const given of givens) givenAt[given.site] = given;
  const gone = new Set<number>();
  const every: Group[] = [];
  for (const sites of spare.groups) {
    const group: Group = { entries: [], subject: [] };
    for (const site of sites) {
      const given = givenAt[site];
      if (given) group.entries.push(given);
      for (const each of spare.subjectOf?.(site) ?? [site]) group.subject.push(each);
      gone.add(site);
    }
    every.push(group);
  }
  const state = ladder.start(givens.filter(({ site }) => !gone.has(site)));
  const local = rungs.filter((rung) => ladder.rules[rung]?.parts.length !== 1);
  const localFirst = local.concat(rungs.filter((rung) => !local.includes(rung)));
  const thinning = { state, local, localFirst, isDue: pacer(state) };
  const bare = state.checkpoint();
  enter(state, every);
  if (!solve(state, rungs)) return undefined;
  state.solved = state.options.slice();
  state.restore(bare);
  for (const { entries } of yield* keptOf(thinning, every)) for (const { site } of entries) gone.delete(site);
  return gone;
}

/** The rules that conclude something, up to the last technique of a level. */
function rungsFor({ techniques, ranks, rules, all }: Ladder, level: string): Rungs {
  const last = techniques.findLastIndex((technique) => technique.level === level);
  return all.filter((rung) => (ranks[rung] as number) <= last && !rules[rung]?.onlyChecks);
}

/** Leaves out the rules that are covered by another before the rung `end`. */
function uncovered({ rules }: Ladder, rungs: Rungs, end = Infinity): Rungs {
  return rungs.filter((rung) => {
    const cover = rules[rung]?.coveredBy;
    return rung >= end || !cover || !rungs.some((other) => other < end && rules[other]?.technique === cover);
  });
}

export interface Grade {
  state: State;
  /** The options, if the techniques do not finish it. */
  stuck: Options | undefined;
  hardest: string;
  /** How often a technique of the level itself was needed. */
  ownSteps: number;
  /** For comparing drafts: it grows with each step, and faster with the harder techniques. */
  difficulty: number;
}

/** Solves a puzzle with the techniques of a level and those below it. */
export function grade(ladder: Ladder, level: string): Grade {
  const { techniques, ranks } = ladder;
  const state = ladder.start();
  const uses = new Array<number>(ranks.length).fill(0);
  const lowestOwn = techniques.findIndex((technique) => technique.level === level);
  const stepsFrom = ranks.findIndex((rank) => rank >= lowestOwn);
  // Below the level it does not matter which technique takes a step.
  const rungs = uncovered(ladder, rungsFor(ladder, level), stepsFrom);
  const stuck = solve(state, rungs, { uses, stepsFrom }) ? undefined : state.options;
  const graded = { state, stuck, hardest: '', ownSteps: 0, difficulty: 0 };
  for (const rung of rungs) {
    const count = uses[rung] as number;
    const rank = ranks[rung] as number;
    if (count === 0 || rank === AT_A_GLANCE) continue;
    graded.hardest = techniques[rank]?.name as string;
    graded.difficulty += count * rank * rank * rank;
    if (rank >= lowestOwn) graded.ownSteps += count;
  }
  return graded;
}

export function* deal<Clues>(
  level: string,
  ladderOf: (clues: Clues) => Ladder,
  newDraft: () => Work<Draft<Clues>>,
): Work<Dealt<Clues>> {
  for (let draft = yield* newDraft(); ; yield) {
    const { spare, ownSteps: wanted = 1 } = draft;
    const whole = ladderOf(draft.clues);
    const gone = spare && (yield* thinned(whole, uncovered(whole, rungsFor(whole, level)), spare));
    const clues = spare && gone ? spare.without(gone) : draft.clues;
    const graded = grade(gone ? ladderOf(clues) : whole, level);
    if (!graded.stuck && graded.ownSteps >= wanted && (draft.isGood?.(clues) ?? true))
      return { clues, solution: valuesOf(graded.state), hardest: graded.hardest };
    draft = draft.changed?.(graded) ?? (yield* newDraft());
  }
}
