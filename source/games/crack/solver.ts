import { CLUE_COUNT, clueBetween, clueOf, narrow, OPENED, pack, tallyOf, unpack } from './codes.ts';
import { type Lock, secretsOf } from './locks.ts';

/** Comparisons for one choice. Counting work instead of time keeps the solver the same on every machine. */
const BUDGET = 2_000_000;
/** With few codes left, more guesses than this find nothing better. */
const MOST_GUESSES = 3000;
/** A guess is judged against at most this many of the codes that fit. */
const SAMPLE = 1500;
/** The share of the budget spent on scattered guesses; the rest improves the best of them. */
const SCATTER_SHARE = 0.4;
const GOLDEN_RATIO = 0.618033988749895;

/** Roughly the tries needed to find each of `count` codes, added up. Exact for one and two; fitted beyond. */
function totalTries(count: number): number {
  if (count <= 2) return Math.max(0, 2 * count - 1);
  return 2 * count - 1 + 0.36 * count * Math.log(1 + (count - 2) / 6);
}

/** At most `count` codes, spread over the list by the golden ratio so that no dial's period shows through. */
function spread(codes: Int32Array, count: number): Int32Array {
  if (codes.length <= count) return codes;
  return new Int32Array(count).map(
    (_, index) => codes[Math.floor(((index * GOLDEN_RATIO) % 1) * codes.length)] as number,
  );
}

/** Counts how many of `codes` would answer a guess with each clue. The counts last until the next call. */
export function splitter(codes: Int32Array, dials: number): (guess: number) => Int32Array {
  const tallies = codes.map((code) => tallyOf(code, dials));
  const groups = new Int32Array(CLUE_COUNT);
  return (guess) => {
    const guessTally = tallyOf(guess, dials);
    groups.fill(0);
    for (let index = 0; index < codes.length; index++) {
      (groups[clueOf(guess, guessTally, codes[index] as number, tallies[index] as number)] as number)++;
    }
    return groups;
  };
}

/** Estimates the further tries a guess leads to, on average. Lower is better. */
export function costEstimator(candidates: Int32Array, dials: number): (guess: number) => number {
  const sample = spread(candidates, SAMPLE);
  const split = splitter(sample, dials);
  const scale = candidates.length / sample.length;
  const costs = new Float64Array(sample.length + 1).map((_, count) => totalTries(count * scale));
  return (guess) => {
    const groups = split(guess);
    let total = 0;
    for (let clue = OPENED + 1; clue < CLUE_COUNT; clue++) total += costs[groups[clue] as number] as number;
    return total / candidates.length;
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

/** Tries some codes that fit and some that do not, then climbs from the best of them to better neighbors. */
function search(lock: Lock, candidates: Int32Array): number {
  const estimate = costEstimator(candidates, lock.dials);
  const allowance = Math.min(MOST_GUESSES, Math.floor(BUDGET / Math.min(candidates.length, SAMPLE)));
  const costs = new Map<number, number>();
  const costOf = (guess: number): number => {
    const cost = costs.get(guess) ?? estimate(guess);
    costs.set(guess, cost);
    return cost;
  };

  // Nothing beats a guess that may be right and otherwise singles out the code.
  const ideal = (candidates.length - 1) / candidates.length;
  const scattered = Math.floor(allowance * SCATTER_SHARE);
  for (const guess of spread(candidates, scattered >> 1)) if (costOf(guess) <= ideal) return guess;
  for (const guess of spread(secretsOf(lock), scattered)) costOf(guess);

  const starts = [...costs.keys()].sort((a, b) => costOf(a) - costOf(b));
  let best = starts[0] as number;
  for (let summit of starts) {
    for (let base = -1; base !== summit && costs.size < allowance; ) {
      base = summit;
      for (const neighbor of neighborsOf(base, lock)) if (costOf(neighbor) < costOf(summit)) summit = neighbor;
    }
    if (costOf(summit) < costOf(best)) best = summit;
  }
  return best;
}

/** The solver's next try. It sees only the codes that fit the clues, never the secret. */
export function bestGuess(lock: Lock, candidates: Int32Array, triesLeft: number): number {
  if (candidates.length === secretsOf(lock).length) return pack(lock.opening);
  return triesLeft === 1 || candidates.length <= 2 ? (candidates[0] as number) : search(lock, candidates);
}

interface Position {
  candidates: Int32Array;
  guess: number;
  next: Map<number, Position>;
}

/** Plays the solver against secrets, remembering each position so that many secrets share the work. */
export function solverFor(lock: Lock): (secret: string) => string[] {
  const positionOf = (candidates: Int32Array, triesUsed: number): Position => ({
    candidates,
    guess: bestGuess(lock, candidates, lock.tries - triesUsed),
    next: new Map(),
  });
  const opening = positionOf(secretsOf(lock), 0);
  return (secret) => {
    const guesses: string[] = [];
    for (let position = opening; ; ) {
      const { candidates, guess, next } = position;
      guesses.push(unpack(guess, lock.dials));
      const clue = clueBetween(guess, pack(secret), lock.dials);
      if (clue === OPENED) return guesses;
      position = next.get(clue) ?? positionOf(narrow(candidates, guess, clue, lock.dials), guesses.length);
      next.set(clue, position);
    }
  };
}
