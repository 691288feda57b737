import { execFileSync } from 'node:child_process';
import { sum } from '../source/core/lists.ts';
import { environment, PROGRAM } from '../test/support/program.ts';
import { compared, heading } from './figures.ts';

const PUZZLES = 200;
const PAIRS = [
  ['sudoku', 'easy', 'solo', '3x3db'],
  ['sudoku', 'normal', 'solo', '3x3di'],
  ['sudoku', 'hard', 'solo', '3x3da'],
  ['sudoku', 'expert', 'solo', '3x3de'],
  ['greater', 'hard', 'unequal', '6dk'],
  ['greater', 'expert', 'unequal', '7dx'],
] as const;

/** A command's processor time for each puzzle, in milliseconds, with its launch. */
function costOf(...command: string[]): number {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const times = execFileSync('bash', ['--norc', '-c', script, 'bash', ...command], {
    env: environment(),
    encoding: 'utf8',
  });
  return (sum(times.split(' ').map(Number)) * 1000) / PUZZLES;
}

/** It needs Debian's sgt-puzzles. */
export function benchLatin(): void {
  heading(`Dealing ${PUZZLES}, for each`, "Tatham's");
  const costs = PAIRS.map(([name, level, rival, parameters]) => {
    const ours = costOf(
      process.execPath,
      PROGRAM,
      name,
      '--generate',
      String(PUZZLES),
      '--level',
      level,
      '--seed',
      'bench',
    );
    const theirs = costOf(`/usr/games/sgt-${rival}`, '--generate', String(PUZZLES), `${parameters}#1`);
    compared(`\`${name}\` ${level}, \`${parameters}\``, ours, theirs, 'ms');
    return { name, ours, theirs };
  });
  for (const game of ['sudoku', 'greater']) {
    const own = costs.filter(({ name }) => name === game);
    compared(`\`${game}\` in all`, sum(own.map(({ ours }) => ours)), sum(own.map(({ theirs }) => theirs)), 'ms', 0.5);
  }
}
