import { range } from '../source/core/lists.ts';
import { randomFor } from '../source/core/random.ts';
import { finish, type Work } from '../source/core/work.ts';
import { kind } from '../source/games/stars/kind.ts';
import { reasoner } from '../source/games/stars/reasoner.ts';
import { startState, statusOf, withEdits } from '../source/logic/positions.ts';
import { median, percentile } from './figures.ts';

const DEALS = 200;

function measured<Result>(times: number[], work: Work<Result>): Result {
  const before = process.cpuUsage();
  const result = finish(work);
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

export function benchStars(): void {
  console.log(
    '\n| Star Battle, CPU time | Deal, median | Deal, 99% | Hint, median | Hint, 99% |\n|---|--:|--:|--:|--:|',
  );
  for (const { name } of kind.levels) {
    const [deals, hints]: [number[], number[]] = [[], []];
    for (const seed of range(DEALS)) {
      const { clues, solution } = measured(
        deals,
        reasoner.generate(name, randomFor(kind.name, String(seed), 'deal', 0)),
      );
      for (let state = startState(kind, clues, solution); statusOf(kind, state) === 'playing'; ) {
        const step = measured(hints, reasoner.nextStep(state));
        if (!step) throw new Error(`The hints do not finish ${name}, seed ${seed}.`);
        state = withEdits(kind, state, step.edits);
      }
    }
    const figures = [deals, hints].flatMap((times) => [median(times), percentile(times, 0.99)]);
    console.log(`| ${name} | ${figures.map((figure) => `${figure.toFixed(1)} ms`).join(' | ')} |`);
  }
}
