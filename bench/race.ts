import { spawnSync } from 'node:child_process';
import { range } from '../source/core/lists.ts';
import { environment, PROGRAM } from '../test/support/program.ts';
import { median, timed } from './figures.ts';

export interface Job {
  /** Node, unless given. */
  program?: string;
  args: string[];
  input?: string;
  env?: object;
}

export const BARE_NODE: Job = { args: ['-e', '0'] };

export function job(command: string, input?: string, env?: object): Job {
  return { args: [PROGRAM, ...command.split(' ')], input, env };
}

export function runnerOf({ program = process.execPath, args, input, env }: Job): () => string {
  const options = { input, env: environment(env), maxBuffer: 2 ** 30 };
  return () => {
    const { status, stdout, stderr } = spawnSync(program, args, options);
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')}: ${stderr}`);
    return String(stdout);
  };
}

/** Runs two jobs in turns, after one run of each to warm the caches, and gives their medians. */
export function race(jobs: [Job, Job], rounds: number): [number, number] {
  const runs = jobs.map(runnerOf);
  const times = range(rounds + 1).map(() => runs.map(timed));
  return jobs.map((_, index) => median(times.slice(1).map((round) => round[index] as number))) as [number, number];
}

/** In megabytes. Needs GNU time. */
export function peakMemory({ args, input, env }: Job): number {
  const { stderr } = spawnSync('/usr/bin/time', ['-f', '%M', process.execPath, ...args], {
    input,
    env: environment(env),
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  return Number(String(stderr).trim().split('\n').at(-1)) / 1024;
}
