import seedrandom from 'seedrandom';
import { range, sum } from '../source/core/lists.ts';
import { between } from '../source/core/random.ts';
import { finish, type Work } from '../source/core/work.ts';
import { unpack } from '../source/games/crack/codes.ts';
import { hintFor } from '../source/games/crack/hint.ts';
import { LOCKS, secretsOf } from '../source/games/crack/locks.ts';
import { review } from '../source/games/crack/review.ts';
import { crack } from '../source/games/crack/rules.ts';
import { solverFor } from '../source/games/crack/search/line.ts';
import { median, timed } from './figures.ts';

const GAMES = 100;

/** The milliseconds between each pause of some work and the next. */
function slicesOf(work: Work<unknown>): number[] {
  const slices: number[] = [];
  for (let isDone = false; !isDone; ) {
    slices.push(
      timed(() => {
        isDone = work.next().done === true;
      }),
    );
  }
  return slices;
}

function report(subject: string, runs: readonly number[][]): void {
  const times = runs.map(sum);
  const longest = runs.flat().reduce((a, b) => Math.max(a, b));
  console.log(
    `${runs.length} ${subject} on hard: the first ${times[0]?.toFixed(0)} ms, median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms; at most ${longest.toFixed(0)} ms without a pause.`,
  );
}

/** Positions come from random tries, which leave more codes than the solver's own would. */
export function benchHints(): void {
  const random = seedrandom('hints');
  const codeOf = (letters: number): string =>
    range(6)
      .map(() => 'ABCDEFG'[between(random, 0, letters - 1)])
      .join('');
  const [hints, reviews]: [number[][], number[][]] = [[], []];
  for (const _ of range(GAMES)) {
    let after = crack.start({ level: 'hard', secret: codeOf(7) });
    const steps = [];
    while (crack.status(after) === 'playing' && after.candidates.length > 1) {
      const [before, move] = [after, codeOf(between(random, 2, 7))];
      after = crack.reduce(before, move);
      steps.push({ before, move, after, turn: steps.length + 1, seconds: 0 });
      if (crack.status(after) === 'playing') hints.push(slicesOf(hintFor(after)));
    }
    reviews.push(slicesOf(review(steps)));
  }
  console.log();
  report('hints', hints);
  report('reviews', reviews);
}

export function benchSolver(): void {
  console.log('\n| Lock | Secrets | Tries in all | Average | Most |\n|---|--:|--:|--:|--:|');
  for (const [level, lock] of Object.entries(LOCKS)) {
    const solve = solverFor(lock);
    const tries = Array.from(secretsOf(lock), (secret) => finish(solve(unpack(secret, lock.dials))).length);
    const most = tries.reduce((a, b) => Math.max(a, b));
    console.log(`| ${level} | ${tries.length} | ${sum(tries)} | ${(sum(tries) / tries.length).toFixed(3)} | ${most} |`);
  }
}
