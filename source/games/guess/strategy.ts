// Best play at guessing a number when one clue may be false.
//
// The numbers that fit every clue form one run, and those that contradict just one clue lie on either side of it. Only
// the three counts matter. A clue moves the run's numbers that it contradicts to a side, and drops any other that it
// contradicts. The worst case for some counts is a minimax over the guesses, and is remembered. Without a lie, all this
// comes to plain halving.
import { minBy } from '../../core/lists.ts';
import { type Clues, numbersLeft } from './state.ts';

/**
 * A position by its counts alone. The `open` numbers could still be lied about. Those `below` and `above` them
 * could not: they need the lie to be told already, or the level has none.
 */
type Counts = readonly [below: number, open: number, above: number];

/** The most attempts that halving needs for so many numbers. No strategy needs fewer. */
function halvings(count: number): number {
  return 32 - Math.clz32(count);
}

/** The fewest attempts that find each of so many numbers, added up: one at once, two with a second, and so on. */
export function totalAttempts(count: number): number {
  return (count + 1) * halvings(count) - 2 ** halvings(count) + 1;
}

function countsOf(clues: Clues): Counts {
  const left = numbersLeft(clues);
  const open = clues.lies > 0 ? numbersLeft(clues, 0) : [];
  const below = open.length > 0 ? left.indexOf(open[0] as number) : left.length;
  return [below, open.length, left.length - below - open.length];
}

/** What "too low" leaves, when the guess has `place` of the numbers under it. */
function afterLow([below, open, above]: Counts, place: number): Counts {
  if (place < below) return [below - place - 1, open, above];
  if (place < below + open) return [place - below, below + open - place - 1, above];
  return [open + (below + open + above - place - 1), 0, 0];
}

function afterHigh([below, open, above]: Counts, place: number): Counts {
  return afterLow([above, open, below], below + open + above - place - 1);
}

const known = new Map<number, number>();

/** The attempts that best play needs at worst. A higher guess only helps after "too low", so bisection finds the best. */
function worstOf(counts: Counts): number {
  const [below, open, above] = counts;
  if (open === 0) return halvings(below + above);
  const key = (Math.min(below, above) << 14) | (open << 7) | Math.max(below, above);
  let worst = known.get(key);
  if (worst !== undefined) return worst;
  worst = Infinity;
  for (let [from, to] = [0, below + open + above - 1]; from <= to; ) {
    const place = (from + to) >> 1;
    const [low, high] = [worstOf(afterLow(counts, place)), worstOf(afterHigh(counts, place))];
    worst = Math.min(worst, 1 + Math.max(low, high));
    if (low === high) break;
    if (low > high) from = place + 1;
    else to = place - 1;
  }
  known.set(key, worst);
  return worst;
}

/** The attempts that best play needs from here, whatever the number and wherever the lie. */
export function attemptsNeeded(clues: Clues): number {
  return worstOf(countsOf(clues));
}

/** An open number stands for one case for each attempt to go, as any of their clues could be the lie. */
function casesIn([below, open, above]: Counts, toGo: number): number {
  return below + open * toGo + above;
}

export function casesLeft(clues: Clues, toGo: number): number {
  return casesIn(countsOf(clues), toGo);
}

/** Of the guesses that need the fewest attempts at worst, the one that splits the cases most evenly. */
export function bestGuess(clues: Clues): number {
  const counts = countsOf(clues);
  const needed = worstOf(counts);
  const places = numbersLeft(clues).map((guess, place) => {
    const sides = [afterLow(counts, place), afterHigh(counts, place)];
    return { guess, sides, cases: Math.max(...sides.map((side) => casesIn(side, needed - 1))) };
  });
  const isSafe = (sides: Counts[]): boolean => sides.every((side) => worstOf(side) < needed);
  return minBy(places, ({ sides, cases }) => (isSafe(sides) ? cases : Infinity)).guess;
}
