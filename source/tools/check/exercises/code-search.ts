// Where printed numbers cannot be foretold, boundaries can only be come upon.
import { itemAt, range } from '../../../core/lists.ts';
import { counted, listed, sentences } from '../../../core/words.ts';
import type { Ask } from '../exercise.ts';
import { boundariesMissed, CORNERS, endsMissed } from './code-cases.ts';
import { type Fault, mayBeNarrow, unfairDraw, unseeded } from './code-numbers.ts';
import { OPENING_SEEDS, sample } from './code-sampling.ts';
import type { Sample, Source } from './code-source.ts';

const MOST_SEEDS = 4000;
/** A fair generator hardly ever leaves this many boundaries after this many seeds. One that does cannot reach them. */
const HOPELESS = { boundaries: 5, seeds: 1000 };
const BATCH = 40;
/** The search may take this many times as long as one run may. */
const TIMEOUTS = 12;
/** C's time() may read a clock that lags by a few milliseconds. */
const CLOCK_LAG_MS = 20;

interface Search {
  source: Source;
  /** The runs so far. The search adds its own. */
  seen: Sample[];
  /** How far apart its seeds are. */
  step: number;
  timeout: number;
}

/** The rules with a boundary that never came up, and a note that names those. */
export interface Gaps {
  rules: string[];
  note: string;
}

/** Tries seeds until every boundary and each end of the range has come up, or the numbers prove unfair. */
async function trySeeds(
  ask: Ask,
  { source, seen, step, timeout }: Search,
): Promise<{ fault?: Fault; isLate?: boolean }> {
  const deadline = performance.now() + TIMEOUTS * timeout * 1000;
  let missed = boundariesMissed(seen.map(source.numbersFor));
  for (let first = OPENING_SEEDS + 1, isOver = false; ; first += BATCH) {
    const fault = unfairDraw(source, seen);
    if (fault || isOver || performance.now() >= deadline) return { fault, isLate: !isOver };
    const seeds = range(BATCH, first).map((seed) => seed * step);
    const batch = await sample(ask, seeds);
    seen.push(...batch);
    missed = boundariesMissed(batch.map(source.numbersFor), missed);
    const draws = seen.map(source.numbersFor);
    // A simple generator may never give one of its numbers a certain value.
    const cornersAreDue = seen.length < HOPELESS.seeds && boundariesMissed(draws, CORNERS).length > 0;
    const isComplete = missed.length === 0 && endsMissed(draws).length === 0 && !cornersAreDue && !mayBeNarrow(draws);
    const isHopeless = seen.length >= HOPELESS.seeds && missed.length >= HOPELESS.boundaries;
    isOver = isComplete || isHopeless || batch.length < BATCH || seen.length >= MOST_SEEDS;
  }
}

/** A seed that is mixed with the time gives the same numbers until the clock's second changes. */
function secondAfter(moment: number): Promise<void> {
  const wait = Math.ceil(moment / 1000) * 1000 + CLOCK_LAG_MS - Date.now();
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, wait)));
}

export async function searchBlindly(ask: Ask, search: Search): Promise<{ fault?: Fault; gaps?: Gaps }> {
  const { source, seen } = search;
  const [first, opened] = [itemAt(seen, 0), Date.now()];
  const early = await unseeded(ask, source, first);
  if (early) return { fault: early };
  const { fault, isLate } = await trySeeds(ask, search);
  if (fault) return { fault };
  await secondAfter(opened);
  const late = await unseeded(ask, source, first);
  if (late) return { fault: late };

  const draws = seen.map(source.numbersFor);
  const missed = [
    ...endsMissed(draws).map((end) => ({ rule: 'numbers', name: `a draw of ${end}` })),
    ...boundariesMissed(draws).map(({ position, name = '' }) => ({ rule: `letter ${position + 1}`, name })),
  ];
  if (missed.length === 0) return {};
  const names = missed.map(({ name }) => name);
  const note = sentences(
    `In ${counted(seen.length, 'seed')} these were never put to the test, so check them by eye: ${listed(names, 'and')}.`,
    isLate && 'A larger --timeout looks for longer.',
  );
  return { gaps: { rules: missed.map(({ rule }) => rule), note } };
}
