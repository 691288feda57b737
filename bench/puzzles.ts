import { PUZZLES } from '../source/catalog.ts';
import { range, sum } from '../source/core/lists.ts';
import { dealPuzzle, isOver, openSession } from '../source/core/session.ts';
import { drawSeed, readSetup } from '../source/core/setup.ts';
import type { Work } from '../source/core/work.ts';
import { PLAYABLE } from '../test/support/home.ts';
import { move } from '../test/support/play.ts';
import { benchCoach } from './coach.ts';
import { compared, heading, median, percentile, timed } from './figures.ts';
import { type Job, job, race, runnerOf } from './race.ts';

const BATCH = { released: 200, expert: 100 };
const ROUNDS = 3;
const DEALS = 200;
const GAMES_HINTED = 10;

/** A puzzle and its level, then the generator in Debian's sgt-puzzles and its matching setting. */
type Pair = readonly [name: string, level: string, generator: string, setting: string];

const RELEASED: readonly Pair[] = [
  ['sudoku', 'easy', 'solo', '3x3db'],
  ['sudoku', 'normal', 'solo', '3x3di'],
  ['sudoku', 'hard', 'solo', '3x3da'],
  ['sudoku', 'expert', 'solo', '3x3de'],
  ['greater', 'hard', 'unequal', '6dk'],
  ['greater', 'expert', 'unequal', '7dx'],
  ['nonogram', 'hard', 'pattern', '15x15'],
  ['mines', 'hard', 'mines', '30x16n99'],
];

const NEWER: readonly Pair[] = [
  ['calcudoku', 'expert', 'keen', '7dx'],
  ['killer', 'expert', 'solo', '3x3k'],
  ['towers', 'expert', 'towers', '7dx'],
  ['suns', 'expert', 'unruly', '10x10dn'],
  ['lights', 'expert', 'lightup', '14x14b20s2d2'],
  ['tents', 'expert', 'tents', '15x15dt'],
  ['hitori', 'expert', 'singles', '12x12dk'],
  ['shikaku', 'expert', 'rect', '12x10'],
  ['loop', 'expert', 'loopy', '12x10t0dh'],
  ['pearls', 'expert', 'pearl', '12x10dt'],
  ['bridges', 'expert', 'bridges', '15x15i30e10m2d2'],
];

type Times = [ours: number, his: number];

function dealing([name, level, generator, setting]: Pair, count: number): [Job, Job] {
  return [
    job(`${name} --generate ${count} --level ${level}`),
    { program: `/usr/games/sgt-${generator}`, args: ['--generate', String(count), setting] },
  ];
}

/** Prints a row for each pair and one for their sum, and gives the times. */
function compareAll(pairs: readonly Pair[], timesOf: (pair: Pair) => Times, target: number): Times[] {
  const times = pairs.map((pair) => {
    const both = timesOf(pair);
    compared(`\`${pair[0]}\` ${pair[1]}, \`${pair[3]}\``, ...both, 'ms');
    return both;
  });
  compared('In all', sum(times.map(([ours]) => ours)), sum(times.map(([, his]) => his)), 'ms', target);
  return times;
}

/** Whole commands, start-up included on both sides, each run with fresh seeds. Needs sgt-puzzles. */
export function benchDealing(): void {
  heading(`${BATCH.released} released puzzles, with start-up`, "Tatham's");
  compareAll(RELEASED, (pair) => race(dealing(pair, BATCH.released), ROUNDS), 0.25);
}

/**
 * What one more deal adds to a command, on both sides: the time for 101 less that for 1, over 100. So starting the
 * process is left out, and V8's warming up is not. Each run has fresh seeds. Needs sgt-puzzles.
 */
export function benchExperts(): void {
  heading('One deal, without start-up', "Tatham's");
  const timesOf = (pair: Pair): Times => {
    const first = race(dealing(pair, 1), ROUNDS);
    const all = dealing(pair, 1 + BATCH.expert).map((each) => timed(runnerOf(each)));
    return first.map((time, side) => ((all[side] as number) - time) / BATCH.expert) as Times;
  };
  const times = compareAll(NEWER, timesOf, 0.25);
  const meanOf = (side: 0 | 1): number => Math.exp(sum(times.map((both) => Math.log(both[side]))) / times.length);
  compared('Geometric mean', meanOf(0), meanOf(1), 'ms', 1);
}

function measured<Result>(work: Work<Result>, totals: number[], stretches: number[]): Result {
  const start = performance.now();
  for (let last = start; ; ) {
    const step = work.next();
    const now = performance.now();
    stretches.push(now - last);
    last = now;
    if (!step.done) continue;
    totals.push(now - start);
    return step.value;
  }
}

/** In this process, so the code is warm after the first few. */
function benchSolverWaits(): void {
  console.log('\n| Median / 99th percentile | A deal | A hint | Longest without a pause |\n|---|--:|--:|--:|');
  for (const { name } of PUZZLES) {
    const { rules, solver } = PLAYABLE[name];
    for (const { name: level } of rules.levels) {
      const [deals, hints, stretches]: number[][] = [[], [], []];
      for (const count of range(DEALS)) {
        const setup = readSetup(rules, { level, seed: drawSeed() });
        let session = openSession(rules, setup, measured(dealPuzzle(rules, solver, setup), deals, stretches));
        while (count < GAMES_HINTED && !isOver(session))
          session = move(session, measured(solver.hint(session.turn.state), hints, stretches).move);
      }
      const cells = [deals, hints].map(
        (times) => `${median(times).toFixed(1)} / ${percentile(times, 0.99).toFixed(1)} ms`,
      );
      console.log(`| \`${name}\` ${level} | ${cells.join(' | ')} | ${percentile(stretches, 1).toFixed(0)} ms |`);
    }
  }
}

export async function benchWaits(): Promise<void> {
  await benchCoach();
  benchSolverWaits();
}

export function benchSolving(): void {
  console.log(
    '\n| The hardest level | `--solve`, 1 puzzle | `--solve`, 100 | A game won by hints in line mode |\n|---|--:|--:|--:|',
  );
  for (const { name } of PUZZLES) {
    const { rules, solver } = PLAYABLE[name];
    const level = rules.levels.at(-1).name;
    const time = (command: string, input: string): string => {
      const run = runnerOf(job(command, input));
      return `${median(
        range(ROUNDS + 1)
          .map(() => timed(run))
          .slice(1),
      ).toFixed(0)} ms`;
    };
    const made = runnerOf(job(`${name} --generate 100 --level ${level}`))();
    const solving = [made.slice(0, made.indexOf('\n')), made].map((input) =>
      rules.ownReader ? time(`${name} --solve - --json`, input) : '',
    );

    const setup = readSetup(rules, { level, seed: drawSeed() });
    let [session, lines] = [openSession(rules, setup, measured(dealPuzzle(rules, solver, setup), [], [])), ''];
    while (!isOver(session)) {
      const hint = measured(solver.hint(session.turn.state), [], []);
      [session, lines] = [move(session, hint.move), `${lines}hint\n${hint.move}\n`];
    }
    console.log(
      `| \`${name}\` | ${solving.join(' | ')} | ${time(`${name} --level ${level} --seed ${setup.seed} --json`, lines)} |`,
    );
  }
}
