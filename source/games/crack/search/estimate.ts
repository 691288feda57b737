// A good try when too many codes fit for an exact search.
//
// A try is scored by the sizes of the groups into which it splits the codes, or a sample of them. Some tries are
// scattered over the whole lock, and the best of those are improved by hill climbing: a dial turned, or two swapped.
// The few that score best are then compared by looking one try further ahead.
import { minBy } from '../../../core/lists.ts';
import type { Work } from '../../../core/work.ts';
import { CLUE_COUNT, groupsOf, OPENED, splitter } from '../codes.ts';
import { everyTry, type Lock } from '../locks.ts';

/** Comparisons for each stage of a choice. Counting work instead of time keeps the solver the same on every machine. */
const BUDGET = 2_000_000;
/** With few codes left, more guesses than this find nothing better. */
const MOST_GUESSES = 1500;
/** The share of the guesses that are scattered; the rest improve the best of them. */
const SCATTER_SHARE = 0.3;
/** How many guesses get a closer look, and how many follow-ups each of their answers gets. */
const FINALISTS = 80;
const FOLLOW_UPS = 20;
/** A guess is judged against at most this many of the codes that fit. */
const SAMPLE = 1500;
/** A line is played out until this few codes are left, with tries that are judged against a smaller sample. */
const PLAYED_TO = 64;
const QUICK_SAMPLE = 200;
/** More codes than this take too long to play out. */
const MOST_PLAYED = 20_000;
const GOLDEN_RATIO = 0.618033988749895;

/** Roughly the tries needed to find each of `count` codes, added up. Exact for one and two; fitted beyond. */
export function roughTotal(count: number): number {
  if (count <= 2) return Math.max(0, 2 * count - 1);
  return 2 * count - 1 + Math.round(1024 * 0.44 * count * Math.log(1 + (count - 2) / 20)) / 1024;
}

/** At most `count` codes, spread over the list by the golden ratio so that no dial's period shows through. */
function spread(codes: Int32Array, count: number): Int32Array {
  if (codes.length <= count) return codes;
  return new Int32Array(count).map(
    (_, index) => codes[Math.floor(((index * GOLDEN_RATIO) % 1) * codes.length)] as number,
  );
}

/** Estimates the tries still needed after a guess, for all the codes together, from the sizes of its groups. */
export function estimator(codes: Int32Array, dials: number, most = SAMPLE): (guess: number) => number {
  const sample = spread(codes, most);
  const split = splitter(sample, dials);
  const scale = codes.length / sample.length;
  const totals = new Float64Array(sample.length + 1);
  return (guess) => {
    const counts = split(guess);
    let total = 0;
    for (let clue = OPENED + 1; clue < CLUE_COUNT; clue++) {
      const count = counts[clue] as number;
      if (count > 0) total += totals[count] ||= roughTotal(count * scale);
    }
    return total;
  };
}

/** The guesses one edit away: a dial turned, or two dials swapped. */
function neighborsOf(guess: number, { dials, letters }: Lock): number[] {
  const neighbors: number[] = [];
  for (let shift = 0; shift < dials * 4; shift += 4) {
    for (let letter = 0; letter < letters; letter++) neighbors.push((guess & ~(7 << shift)) | (letter << shift));
    for (let other = 0; other < shift; other += 4) {
      const difference = ((guess >> shift) ^ (guess >> other)) & 7;
      neighbors.push(guess ^ (difference << shift) ^ (difference << other));
    }
  }
  return neighbors;
}

/** The guesses that `score` lowest, in order. It tries some that fit and some that do not, then climbs from the best. */
export function* shortlist(
  lock: Lock,
  codes: Int32Array,
  score: (guess: number) => number,
  effort = 1,
): Work<number[]> {
  const allowance = effort * Math.min(MOST_GUESSES, Math.floor(BUDGET / Math.min(codes.length, SAMPLE)));
  const scores = new Map<number, number>();
  const scoreOf = (guess: number): number => {
    const known = scores.get(guess) ?? score(guess);
    scores.set(guess, known);
    return known;
  };
  const ranked = (): number[] => [...scores].sort((a, b) => a[1] - b[1]).map(([guess]) => guess);

  const scattered = Math.floor(allowance * SCATTER_SHARE);
  for (const guess of [...spread(codes, scattered >> 1), ...spread(everyTry(lock), scattered)]) {
    scoreOf(guess);
    if (scores.size % 32 === 0) yield;
  }
  for (let summit of ranked()) {
    if (scores.size >= allowance) break;
    for (let base = -1; base !== summit; ) {
      base = summit;
      for (const neighbor of neighborsOf(base, lock)) if (scoreOf(neighbor) < scoreOf(summit)) summit = neighbor;
      yield;
    }
  }
  return ranked();
}

/** Groups of one size differ: this looks at how well some of a group's own codes would split it. */
function closerTotal(codes: Int32Array, dials: number): number {
  if (codes.length <= 2) return roughTotal(codes.length);
  return codes.length + Math.min(...Array.from(spread(codes, FOLLOW_UPS), estimator(codes, dials)));
}

/** Estimates the tries still needed after a guess, for all the codes together, by looking one try further. */
function* totalAfter(guess: number, codes: Int32Array, dials: number): Work<number> {
  let total = 0;
  for (const group of groupsOf(codes, guess, dials)) {
    total += closerTotal(group, dials);
    yield;
  }
  return total;
}

/** A good try where there are too many codes for an exact search: the best of a shortlist, two tries ahead. */
export function* likelyBest(lock: Lock, codes: Int32Array): Work<number> {
  const ranked = yield* shortlist(lock, codes, estimator(codes, lock.dials));
  const finalists = ranked.slice(0, Math.min(FINALISTS, Math.floor(BUDGET / (codes.length * FOLLOW_UPS))));
  let best = { guess: ranked[0] as number, total: Infinity };
  for (const guess of finalists) {
    const total = yield* totalAfter(guess, codes, lock.dials);
    if (total < best.total) best = { guess, total };
  }
  return best.guess;
}

/**
 * Like `totalAfter`, for a review: it plays on with quick tries, because a formula flatters the large groups that a
 * poor guess leaves.
 */
export function* playedOut(guess: number, codes: Int32Array, lock: Lock): Work<number> {
  if (codes.length > MOST_PLAYED) return yield* totalAfter(guess, codes, lock.dials);
  let total = 0;
  for (const group of groupsOf(codes, guess, lock.dials)) {
    if (group.length <= PLAYED_TO) total += closerTotal(group, lock.dials);
    else {
      const rivals = [...spread(group, FOLLOW_UPS), ...spread(everyTry(lock), FOLLOW_UPS)];
      total +=
        group.length + (yield* playedOut(minBy(rivals, estimator(group, lock.dials, QUICK_SAMPLE)), group, lock));
    }
    yield;
  }
  return total;
}
