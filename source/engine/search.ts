// Finding solutions by trial and error.
//
// It enters a value, follows the puzzle's own rules from it, and on a contradiction rules that value out. The first
// attempt simply takes the site with the fewest options for each contradiction that it has had a part in, which soon
// finds the knot of a puzzle, and is quickest where solutions are many. If that drags on, a second attempt uses every
// technique and probes every option before each guess. A guess then costs far more, but a setter's puzzle needs hardly any.
import { pick, type Random } from '../core/random.ts';
import { Refusal } from '../core/refusal.ts';
import type { Work } from '../core/work.ts';
import { bitCount, digitBit, digitsIn, lowestBit } from './bits.ts';
import { type Ladder, type Rungs, settle, valuesOf } from './ladder.ts';
import { type Entry, isDecided, UNWRITTEN } from './model.ts';
import { pacer, probeAll } from './probe.ts';
import { wave } from './reason.ts';
import type { Checkpoint, State } from './state.ts';

/** The whole is a few seconds' work. */
const EFFORT = { filling: 5e4, guessing: 6e6, reasoning: 2e7, probing: 2e8 };
/** A contradiction in a larger part says little about any one of its sites. */
const LARGEST_BLAMED = 60;

/** Picks the next guess. It may narrow the state instead, and then gives none. */
type Chooser = () => Work<Entry | undefined>;

/** Nothing, if the state's effort reaches `limit` first. The state is used up. */
function* explore(
  state: State,
  rungs: Rungs,
  wanted: number,
  limit: number,
  choose: Chooser,
  onContradiction?: () => void,
): Work<Uint8Array[] | undefined> {
  const solutions: Uint8Array[] = [];
  const guesses: (Entry & { before: Checkpoint })[] = [];
  const isDue = pacer(state);
  while (state.effort < limit) {
    if (isDue()) yield;
    if (!settle(state, rungs)) onContradiction?.();
    else if (state.undecided === 0) solutions.push(valuesOf(state));
    else {
      const guess = yield* choose();
      if (guess) guesses.push({ site: guess.site, value: guess.value, before: state.checkpoint() });
      if (guess) state.enter(guess.site, guess.value);
      continue;
    }
    const last = guesses.pop();
    if (!last || solutions.length >= wanted) return solutions;
    state.restore(last.before);
    state.ruleOut(last.site, digitBit(last.value));
  }
  return undefined;
}

/** Up to `wanted` solutions by plain guessing, or nothing if that takes more than `effort`. With `random`, any may come first. */
export function guess(
  state: State,
  rungs: Rungs,
  wanted: number,
  effort: number,
  random?: Random,
): Work<Uint8Array[] | undefined> {
  const { options, model, rules } = state;
  const blame = new Float64Array(options.length).fill(1);
  function* tightest(): Work<Entry> {
    let [site, least] = [0, Infinity];
    for (let other = 0; other < model.sites; other++) {
      const left = options[other] as number;
      const score = isDecided(left) ? Infinity : bitCount(left & ~UNWRITTEN) / (blame[other] as number);
      if (score < least) {
        site = other;
        least = score;
      }
    }
    state.effort += model.sites >> 1;
    const left = (options[site] as number) & ~UNWRITTEN;
    return { site, value: random ? pick(random, digitsIn(left)) : lowestBit(left) + 1 };
  }
  const blameSites = (): void => {
    const finding = state.contradiction?.finding ?? state.causes[state.length - 1];
    const sites = (finding && rules[finding.rule]?.parts[finding.part]) ?? [];
    if (sites.length <= LARGEST_BLAMED) for (const site of sites) (blame[site] as number)++;
  };
  return explore(state, rungs, wanted, state.effort + effort, tightest, blameSites);
}

/** Any solution of a puzzle without clues, for a draft. */
export function* filled(blank: Ladder, random: Random): Work<Uint8Array> {
  const [solution] = (yield* guess(blank.start(), blank.plain, 1, EFFORT.filling, random)) ?? [];
  return solution ?? (yield* filled(blank, random));
}

/** A solution if there is one, or nothing if that takes more than `effort`. `guesses` has one for every site, in the order to try them. */
export function guessInOrder(
  state: State,
  rungs: Rungs,
  effort: number,
  guesses: readonly Entry[],
): Work<Uint8Array[] | undefined> {
  function* next(): Work<Entry | undefined> {
    return guesses.find(({ site }) => !isDecided(state.options[site] as number));
  }
  return explore(state, rungs, 1, state.effort + effort, next);
}

/** The long techniques are too slow to use at each guess. Used once, they finish any puzzle that the dealer made with them. */
function* reasonedOut(ladder: Ladder): Work<State> {
  const state = ladder.start();
  const isDue = pacer(state);
  const isOpen = (): boolean => state.undecided > 0 && !state.contradiction && state.effort < EFFORT.reasoning;
  while (isOpen() && wave(state, ladder.all).length > 0) if (isDue()) yield;
  return state;
}

function probe(state: State, { plain, brief }: Ladder): Work<Uint8Array[] | undefined> {
  function* mostTelling(): Work<Entry | undefined> {
    const start = state.length;
    let best: (Entry & { gain: number }) | undefined;
    let last = { site: -1, reach: 0 };
    yield* probeAll(state, plain, EFFORT.probing, ({ site, value, fails, reach }) => {
      if (fails) state.ruleOut(site, digitBit(value));
      // A site is worth a guess if much follows from each of its values.
      const gain = reach * (last.site === site ? 1 + last.reach : 1);
      if (!best || gain > best.gain) best = { site, value, gain };
      last = { site, reach };
      return settle(state, plain);
    });
    return state.length > start || state.contradiction ? undefined : best;
  }
  return explore(state, brief, 2, EFFORT.probing, mostTelling);
}

/** None, the only solution, or two of several. It refuses a puzzle that would take more than a few seconds. */
export function* search(ladder: Ladder): Work<Uint8Array[]> {
  const solutions =
    (yield* guess(ladder.start(), ladder.plain, 2, EFFORT.guessing)) ??
    (yield* probe(yield* reasonedOut(ladder), ladder));
  if (!solutions) throw new Refusal('This puzzle is too hard to search for its solutions.', 'too-long');
  return solutions;
}
