import type { Grade, Hint, Review, ReviewedMove, Step } from '../../core/game.ts';
import { minBy, sum } from '../../core/lists.ts';
import { summarize } from '../../core/review.ts';
import { counted, grouped, rounded, sentences } from '../../core/words.ts';
import { clueBetween, OPENED, pack, pegsOf, unpack } from './codes.ts';
import { bestGuess, costEstimator, splitter } from './solver.ts';
import { type Clues, isOpen, pegsInWords, triesLeft } from './state.ts';

/** The most tries a move may cost beside the solver's, on average, for each grade. */
const GRADES: readonly [grade: Grade, cost: number][] = [
  ['best', 0.03],
  ['good', 0.2],
  ['weak', 0.6],
];

/** How many codes each possible answer would leave, apart from the one that opens the lock. */
function outcomesOf(guess: number, { candidates, lock }: Clues): number[] {
  return [...splitter(candidates, lock.dials)(guess)].filter((count, clue) => count > 0 && clue !== OPENED);
}

function averageLeft(outcomes: readonly number[], { candidates }: Clues): string {
  const average = sum(outcomes.map((count) => count * count)) / candidates.length;
  return average < 10 ? rounded(average, 1) : grouped(Math.round(average));
}

function reasonFor(guess: number, clues: Clues): string {
  const count = clues.candidates.length;
  if (count === 1) return 'It is the only code that fits every clue.';
  if (count === 2 || triesLeft(clues) === 1) {
    return `It is one of the ${grouped(count)} codes that still fit, and each is as likely as the next.`;
  }
  const outcomes = outcomesOf(guess, clues);
  const opener = clues.candidates.includes(guess) ? 'It could be the code, and' : 'It cannot be the code, but';
  return Math.max(...outcomes) === 1
    ? `${opener} its answer tells all ${count} codes apart.`
    : `${opener} its answer cuts ${grouped(count)} codes to ${averageLeft(outcomes, clues)} on average and ${grouped(Math.max(...outcomes))} at worst.`;
}

export function hintFor(clues: Clues): Hint {
  const guess = bestGuess(clues.lock, clues.candidates, triesLeft(clues));
  return { move: unpack(guess, clues.lock.dials), reason: reasonFor(guess, clues) };
}

/** Names the first earlier clue that a code contradicts. */
function ignoredClue(code: string, { tries, lock }: Clues): string | undefined {
  for (const [index, earlier] of tries.entries()) {
    const would = pegsInWords(pegsOf(clueBetween(pack(earlier.code), pack(code), lock.dials), lock.dials));
    if (would !== pegsInWords(earlier)) {
      return `It ignores try ${index + 1}: ${earlier.code} got ${pegsInWords(earlier)}, but against ${code} it would get ${would}.`;
    }
  }
  return undefined;
}

/** Luck is where the actual answer stands among all the answers the try could have had. */
function luckOf(outcomes: readonly number[], left: number, total: number): ReviewedMove['luck'] {
  const worse = sum(outcomes.filter((count) => count > left));
  const better = total - sum(outcomes.filter((count) => count >= left));
  const lean = (worse - better) / total;
  if (lean >= 0.5) return 'lucky';
  return lean <= -0.5 ? 'unlucky' : undefined;
}

interface Judged extends ReviewedMove {
  cost: number;
  ignored?: string;
}

function judge({ before, move, after }: Step<Clues, string>): Judged {
  const { lock, candidates } = before;
  const guess = pack(move);
  const solvers = bestGuess(lock, candidates, triesLeft(before));
  const estimate = costEstimator(candidates, lock.dials);
  // On the last try all that counts is whether it could open the lock.
  const cost = triesLeft(before) === 1 ? Number(!candidates.includes(guess)) : estimate(guess) - estimate(solvers);
  const grade = GRADES.find(([, most]) => cost <= most)?.[0] ?? 'mistake';
  const opened = isOpen(after);
  const outcomes = outcomesOf(guess, before);
  const ignored = grade === 'best' ? undefined : ignoredClue(move, before);
  const note = sentences(
    opened
      ? `It opened the lock, with ${counted(candidates.length, 'code')} to choose from.`
      : `It left ${grouped(after.candidates.length)} of ${counted(candidates.length, 'code')}; ${averageLeft(outcomes, before)} was to be expected.`,
    ignored,
    grade !== 'best' && `${unpack(solvers, lock.dials)} was better by about ${rounded(cost, 2)} of a try.`,
  );
  const luck = luckOf(outcomes, opened ? 0 : after.candidates.length, candidates.length);
  return { move, grade, luck, note, cost, ignored };
}

export function review(steps: readonly Step<Clues, string>[]): Review {
  const judged = steps.map(judge);
  const worst = minBy(judged, ({ cost }) => -cost);
  const opened = steps.some(({ after }) => isOpen(after));
  const costliest = `Try ${judged.indexOf(worst) + 1}, ${worst.move},`;
  const verdict =
    opened && (worst.grade === 'best' || worst.grade === 'good')
      ? 'No try was wasted.'
      : sentences(`${costliest} ${opened ? 'cost the most' : 'did the most to lose it'}.`, worst.ignored);
  return summarize(
    judged.map(({ move, grade, luck, note }) => ({ move, grade, luck, note })),
    verdict,
  );
}
