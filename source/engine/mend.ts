// Mending a draft that has no clues to spare, a small change at a time.
//
// Drafts that need a level's own techniques are rare, so it climbs toward them. Changes start from the hardest draft
// that the ladder has finished. If one leaves the ladder stuck, a few more are made where it sticks before going back.
import { type Random, shuffle } from '../core/random.ts';
import type { Draft, Grade } from './deal.ts';
import type { Options } from './model.ts';
import type { State } from './state.ts';

export interface Mending<Plan, Clues> extends Pick<Draft<Clues>, 'isGood' | 'ownSteps'> {
  /** After so many, what the changes leave alone is taken to be at fault. */
  mostChanges: number;
  /** The changes that are made where the ladder sticks, before going back. The default is 2. */
  mostRepairs?: number;
  cluesOf(plan: Plan): Clues;
  /**
   * Another plan, for one that is too easy, or on which the ladder is `stuck`. The first must stay as it is. `state` is
   * where the ladder ended on it.
   */
  changed(plan: Plan, stuck: Options | undefined, state: State): Plan | undefined;
}

/** The time of a site that never changed. */
export const NEVER = 1 << 29;

/** For each site, the place in the trail of its last change. */
export function timesIn({ options, changed, length }: State): Int32Array {
  const times = new Int32Array(options.length).fill(NEVER);
  for (let at = 0; at < length; at++) times[changed[at] as number] = at;
  return times;
}

/** Of a draft that is too easy, the share of its pieces that are `changed`, and the share that count as `early`. */
export interface Aim {
  changed: number;
  early: number;
}

/** Some of the pieces that the ladder settled soonest. They are its ways in, and changing them may close those. */
export function someEarly<Piece>(
  random: Random,
  pieces: readonly Piece[],
  timeOf: (piece: Piece) => number,
  { changed, early }: Aim,
): Piece[] {
  const first = pieces.toSorted((one, other) => timeOf(one) - timeOf(other)).slice(0, Math.ceil(early * pieces.length));
  return shuffle(random, first).slice(0, Math.ceil(changed * pieces.length));
}

function isEasier(one: Grade, other: Grade): boolean {
  return (one.ownSteps - other.ownSteps || one.difficulty - other.difficulty) < 0;
}

export function mended<Plan, Clues>(first: Plan, mending: Mending<Plan, Clues>): Draft<Clues> {
  const { ownSteps, isGood, mostChanges, mostRepairs = 2, cluesOf, changed } = mending;
  let best: { plan: Plan; grade: Grade } | undefined;
  const drafted = (plan: Plan, changes: number, repairs: number): Draft<Clues> => ({
    clues: cluesOf(plan),
    ownSteps,
    isGood,
    changed(grade) {
      if (changes === mostChanges) return undefined;
      if (!grade.stuck && !(best && isEasier(grade, best.grade))) best = { plan, grade };
      const back = grade.stuck && repairs < mostRepairs ? undefined : best;
      const next = back ? changed(back.plan, undefined, back.grade.state) : changed(plan, grade.stuck, grade.state);
      return next && drafted(next, changes + 1, back ? 0 : repairs + 1);
    },
  });
  return drafted(first, 0, 0);
}
