import seedrandom from 'seedrandom';
import { range, sum } from '../source/core/lists.ts';
import { between } from '../source/core/random.ts';
import { deal, reduceSession, statusOf } from '../source/core/session.ts';
import { readSetup } from '../source/core/setup.ts';
import { unpack } from '../source/games/crack/codes.ts';
import { LOCKS, secretsOf } from '../source/games/crack/locks.ts';
import { crack } from '../source/games/crack/rules.ts';
import { solverFor } from '../source/games/crack/solver.ts';
import { median, timed } from './figures.ts';

const GAMES = 300;

/** Positions come from random tries, which leave more codes than the solver's own would. */
export function benchHints(): void {
  const random = seedrandom('hints');
  const times: number[] = [];
  const before = process.memoryUsage.rss();
  let peak = before;
  for (const seed of range(GAMES)) {
    let session = deal(crack, readSetup(crack, { level: 'hard', seed: String(seed) }, ''));
    while (statusOf(session) === 'playing' && session.turn.number < 5) {
      const letters = between(random, 1, 7);
      session = reduceSession(session, {
        type: 'move',
        text: range(6)
          .map(() => 'ABCDEFG'[between(random, 0, letters - 1)])
          .join(''),
      });
      if (statusOf(session) === 'playing') times.push(timed(() => reduceSession(session, { type: 'hint' })));
      peak = Math.max(peak, process.memoryUsage.rss());
    }
  }
  const [first = 0] = times;
  console.log(
    `\nHints at ${times.length} positions of hard: the first ${first.toFixed(0)} ms, median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms; memory grew by at most ${((peak - before) / 2 ** 20).toFixed(0)} MB.`,
  );
}

export function benchSolver(): void {
  console.log('\n| Lock | Secrets | Tries in all | Average | Most |\n|---|--:|--:|--:|--:|');
  for (const [level, lock] of Object.entries(LOCKS)) {
    const solve = solverFor(lock);
    const tries = Array.from(secretsOf(lock), (secret) => solve(unpack(secret, lock.dials)).length);
    const most = tries.reduce((a, b) => Math.max(a, b));
    console.log(`| ${level} | ${tries.length} | ${sum(tries)} | ${(sum(tries) / tries.length).toFixed(3)} | ${most} |`);
  }
}
