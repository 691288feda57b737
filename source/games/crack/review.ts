import type { Grade, Review, ReviewedMove, Step } from '../../core/game.ts';
import { clamp, minBy } from '../../core/lists.ts';
import { luckOf, summarize } from '../../core/review.ts';
import { counted, grouped, sentences } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { pack, sizesOf, unpack } from './codes.ts';
import { secretsOf } from './locks.ts';
import { answerCounter, bestTry } from './search/choice.ts';
import { playedOut, roughTotal } from './search/estimate.ts';
import { ExactSearch } from './search/exact.ts';
import { solverFor } from './search/line.ts';
import { type Clues, type CrackState, clueAgainst, type Focus, isOpen, listOf, triesLeft } from './state.ts';

type TryStep = Step<CrackState, string>;
type Judged = ReviewedMove<Focus> & { cost: number };

/** The most tries that a move may cost, on average, for each grade. */
const GRADES: readonly [grade: Grade, cost: number][] = [
  ['best', 0.03],
  ['good', 0.2],
  ['weak', 0.6],
];
const EXACT_BUDGET = 60_000_000;

interface Comparison {
  best: number;
  cost: number;
  isExact: boolean;
  /** It gave up a win that was certain, or the last chance of one. */
  isFatal?: boolean;
}

function* compare(guess: number, clues: Clues): Work<Comparison> {
  const { lock, candidates } = clues;
  const count = candidates.length;
  if (triesLeft(clues) === 1) {
    const isFatal = !candidates.includes(guess);
    return { best: candidates[0] as number, cost: Number(isFatal), isExact: true, isFatal };
  }
  const isTight = triesLeft(clues) === 2;
  function* weigh(
    choice: Work<number>,
    totalWith: (code: number) => Work<number>,
  ): Work<{ best: number; cost: number }> {
    const best = yield* choice;
    if (guess === best) return { best, cost: 0 };
    // At worst a try is wasted, and the best can follow it.
    return { best, cost: clamp(((yield* totalWith(guess)) - (yield* totalWith(best))) / count, 0, 1) };
  }
  const search = count <= lock.fewInReview ? yield* ExactSearch.over(lock, candidates) : undefined;
  const exact =
    search &&
    (yield* search.within(
      EXACT_BUDGET,
      weigh(isTight ? bestTry(clues) : search.bestTry(candidates), (code) => search.totalWith(code, candidates)),
    ));
  const { best, cost } = exact ?? (yield* weigh(bestTry(clues), (code) => playedOut(code, candidates, lock)));
  const answersTo = answerCounter(clues);
  const isFatal = isTight && answersTo(best) === count && answersTo(guess) < count;
  return { best, cost, isExact: exact !== undefined, isFatal };
}

/** An answer is worth the tries that it leaves to go. On the last try, all that counts is whether the lock opens. */
function luckIn({ before, move, after }: TryStep): ReviewedMove['luck'] {
  const { lock, candidates } = before;
  const worthOf = (left: number): number => (triesLeft(before) === 1 ? -1 : -roughTotal(left) / left);
  const misses = sizesOf(candidates, pack(move), lock.dials).map((ways) => ({ ways, worth: worthOf(ways) }));
  const hit = { ways: Number(candidates.includes(pack(move))), worth: 0 };
  return luckOf([hit, ...misses], isOpen(after) ? 0 : worthOf(after.candidates.length));
}

function outcomeOf({ before, after }: TryStep): string {
  const [had, left] = [before.candidates.length, after.candidates.length];
  if (isOpen(after)) return had === 1 ? 'It was the only code left' : `It was right, at 1 chance in ${grouped(had)}`;
  return left === had ? 'It ruled nothing out' : `It cut ${grouped(had)} codes to ${grouped(left)}`;
}

function* judge(step: TryStep): Work<Judged> {
  const { before, move, turn } = step;
  const { lock } = before;
  const { cost, isExact, isFatal, ...comparison } = yield* compare(pack(move), before);
  const grade = (!isFatal && GRADES.find(([, most]) => cost <= most)?.[0]) || 'mistake';
  const best = grade === 'best' ? undefined : unpack(comparison.best, lock.dials);
  const ignored = best ? clueAgainst(move, before)?.index : undefined;
  const isWasted = step.after.candidates.length === before.candidates.length;
  const outcome = ignored === undefined || isWasted ? outcomeOf(step) : `It did not fit clue ${ignored + 1}`;
  const advice = isFatal
    ? `${best} ${triesLeft(before) === 1 ? 'had a chance' : 'would have made sure of the win'}`
    : `${best} saves ${isExact ? '' : 'about '}${cost.toFixed(2)} tries`;
  const note = best ? `${outcome}; ${advice}.` : `${outcome}.`;
  return { turn, move, grade, luck: luckIn(step), cost, note, focus: { best, fitted: listOf(before), ignored } };
}

export function* review(steps: readonly TryStep[]): Work<Review<Focus>> {
  const { after: end } = steps.at(-1) as TryStep;
  const moves: Judged[] = [];
  for (const step of steps) {
    const judged = yield* judge(step);
    const later = end.tries.slice(step.after.tries.length).map(({ code }) => code);
    moves.push({ ...judged, focus: { ...judged.focus, later } });
    yield moves.length / (steps.length + 1);
  }
  const solvers = yield* solverFor(end.lock)(end.secret);
  const worst = minBy(moves, ({ cost }) => -cost);
  const verdict = sentences(
    `The solver takes ${solvers.length}, you ${isOpen(end) ? `took ${end.tries.length}` : `stopped after ${counted(end.tries.length, 'try', 'tries')}`}.`,
    (worst.grade === 'weak' || worst.grade === 'mistake') && `Try ${worst.turn} cost the most.`,
  );
  const [values = [], against = []] = [end.tries, solvers].map((tries) => [
    secretsOf(end.lock).length,
    ...tries.map(({ fitting }) => fitting),
  ]);
  return {
    moves,
    summary: summarize(moves, verdict).summary,
    graph: { title: 'Codes left', values, against: { label: 'solver', values: against }, logarithmic: true },
  };
}
