// The best try when few codes still fit, by branch and bound.
//
// A try splits the codes into groups by the answer that each would give. Its total is one for each code, plus the best
// total of each group, which is found in the same way and remembered. Counting a try's different answers gives a quick
// lower bound on that total. So tries are taken in the order of their bounds, and the search stops at the first bound
// that cannot beat the best total so far.
import { sum } from '../../../core/lists.ts';
import type { Work } from '../../../core/work.ts';
import { CLUE_COUNT, clueOf, groupsOf, OPENED, tallyOf } from '../codes.ts';
import { everyTry, type Lock, talliesOfEveryTry } from '../locks.ts';

interface Codes {
  codes: Int32Array;
  tallies: Int32Array;
}

/** Without a guess, `total` is only a limit that cannot be beaten. */
interface Plan {
  guess?: number;
  total: number;
}

const GUESSES_A_PAUSE = 2048;
/** Putting a code in its group takes as long as this many comparisons. */
const GROUPING_COST = 40;
/** One bit for each clue that can occur: no more letters can be missing than dials differ. */
const CLUE_BITS = Int32Array.from({ length: CLUE_COUNT }, (_, clue) => {
  const differing = clue >> 3;
  return 1 << ((differing * (differing + 1)) / 2 + (clue & 7));
});

function withTallies(codes: Int32Array, dials: number): Codes {
  return { codes, tallies: codes.map((code) => tallyOf(code, dials)) };
}

/** At best, one code is hit at once and each of the others with the next try. */
function leastFor(count: number): number {
  return 2 * count - 1;
}

/** Letters that no code has all do the same in a try, so one of them is enough. Gives the others' tally fields. */
function spareLetters({ tallies }: Codes, { letters }: Lock): number {
  const used = tallies.reduce((all, tally) => all | tally);
  let unused = 0;
  for (let letter = 0; letter < letters; letter++) if (!((used >> (letter * 4)) & 7)) unused |= 7 << (letter * 4);
  return unused & ~((unused & -unused) * 7);
}

/** The least total that a guess could have: each code that shares its answer with another needs a try more. */
function boundOf(guess: number, tally: number, { codes, tallies }: Codes, limit: number): number {
  let bound = 2 * codes.length;
  let seen = 0;
  for (let index = 0; index < codes.length && bound <= limit; index++) {
    const bit = CLUE_BITS[clueOf(guess, tally, codes[index] as number, tallies[index] as number)] as number;
    if (seen & bit) bound++;
    seen |= bit;
  }
  return seen & (1 << OPENED) ? bound - 1 : bound;
}

/** One try for each different way to split some codes into groups. */
function* distinctTries(pool: Codes, fitting: Codes, lock: Lock): Work<Codes> {
  const spare = spareLetters(fitting, lock);
  const bySplit = new Map<string, number>();
  const clues = Array.from(fitting.codes);
  const split = [...clues];
  for (let index = 0; index < pool.codes.length; index++) {
    if (index % GUESSES_A_PAUSE === 0) yield;
    const [guess, tally] = [pool.codes[index] as number, pool.tallies[index] as number];
    if (tally & spare) continue;
    for (let code = 0; code < clues.length; code++) {
      clues[code] = clueOf(guess, tally, fitting.codes[code] as number, fitting.tallies[code] as number);
      split[code] = clues.indexOf(clues[code] as number);
    }
    bySplit.set(String.fromCharCode(...split), guess);
  }
  return withTallies(Int32Array.from(bySplit.values()), lock.dials);
}

/**
 * Best play from one position, by branch and bound over every possible try.
 * A total is the tries needed to find each of the codes that fit, added up.
 */
export class ExactSearch {
  private readonly known = new Map<string, Plan>();
  private comparisons = 0;

  private constructor(
    private readonly lock: Lock,
    private readonly pool: Codes,
  ) {}

  /** Prepares a search for these codes and any part of them. */
  static *over(lock: Lock, codes: Int32Array): Work<ExactSearch> {
    const fitting = withTallies(codes, lock.dials);
    const pool = { codes: everyTry(lock), tallies: talliesOfEveryTry(lock) };
    const bounds = Array.from(codes, (code) => boundOf(code, tallyOf(code, lock.dials), fitting, Infinity));
    // Codes that are much alike need a deep search, but then most tries split them alike too.
    const areAlike = codes.length > 4 && Math.min(...bounds) >= codes.length * 2.4;
    return new ExactSearch(lock, areAlike ? yield* distinctTries(pool, fitting, lock) : pool);
  }

  /** Gives up on some of this search's work once it has compared `budget` pairs of codes. Codes that are much alike can need billions. */
  *within<Result>(budget: number, work: Work<Result>): Work<Result | undefined> {
    while (this.comparisons < budget) {
      const step = work.next();
      if (step.done) return step.value;
      yield;
    }
    return undefined;
  }

  *bestTry(codes: Int32Array): Work<number> {
    return (yield* this.search(codes, Infinity)).guess as number;
  }

  /** The total if `guess` is tried next. Once it cannot be under `limit`, gives any number that is not. */
  *totalWith(guess: number, codes: Int32Array, limit = Infinity): Work<number> {
    this.comparisons += GROUPING_COST * codes.length;
    const groups = groupsOf(codes, guess, this.lock.dials).sort((a, b) => b.length - a.length);
    let total = codes.length + sum(groups.map((group) => leastFor(group.length)));
    for (const group of groups) {
      if (group.length <= 2 || total >= limit) break;
      total -= leastFor(group.length);
      total += yield* this.totalOf(group, limit - total);
    }
    return total;
  }

  *totalOf(codes: Int32Array, limit = Infinity): Work<number> {
    const key = codes.join();
    let plan = this.known.get(key);
    if (!plan || (plan.guess === undefined && plan.total < limit)) {
      plan = yield* this.search(codes, limit);
      this.known.set(key, plan);
    }
    return plan.total;
  }

  private *search(codes: Int32Array, limit: number): Work<Plan> {
    const fitting = withTallies(codes, this.lock.dials);
    const spare = spareLetters(fitting, this.lock);
    let best: Plan = { total: limit };
    // Codes that fit come first: a try that cannot open the lock needs at least one more in all.
    for (const [extra, pool] of [fitting, this.pool].entries()) {
      const least = leastFor(codes.length) + extra;
      if (best.total <= least) break;
      // The highest bound belongs to a try that tells no codes apart.
      const tooHigh = Math.min(best.total, 3 * codes.length - 1);
      const byBound: number[][] = [];
      for (let index = 0; index < pool.codes.length && !byBound[0]; index++) {
        if (index % GUESSES_A_PAUSE === 0) yield;
        const [guess, tally] = [pool.codes[index] as number, pool.tallies[index] as number];
        this.comparisons += codes.length;
        const bound = tally & spare ? tooHigh : boundOf(guess, tally, fitting, tooHigh);
        if (bound >= tooHigh || bound < least) continue;
        byBound[bound - least] ??= [];
        byBound[bound - least]?.push(guess);
      }
      for (const [above, guesses = []] of byBound.entries()) {
        for (const guess of guesses) {
          if (least + above >= best.total) break;
          const total = yield* this.totalWith(guess, codes, best.total);
          if (total < best.total) best = { guess, total };
          yield;
        }
      }
    }
    return best;
  }
}
