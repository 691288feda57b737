import { type ChildProcess, spawn } from 'node:child_process';
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { clamp } from '../../core/lists.ts';
import { ENDING_SIGNALS } from '../../terminal/signals.ts';
import { type FileKind, refuseMistakenCommand, whyNotStarted } from './advice.ts';
import { MOST_OUTPUT, type Program, type Run, type RunRequest } from './program.ts';

const HAS_GROUPS = process.platform !== 'win32';
const SIGNALS = [...ENDING_SIGNALS, 'SIGHUP'] as const;
/** A process that has left its group may hold the pipes open after the program has ended. */
const DRAIN_MS = 500;

function kindOf(file: string): FileKind {
  try {
    if (!fs.statSync(file).isFile()) return 'folder';
    const [descriptor, start] = [fs.openSync(file, 'r'), Buffer.alloc(2)];
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
    return start.toString() === '#!' ? 'script' : 'file';
  } catch {
    return 'missing';
  }
}

/** Each run leads a process group, so this also ends whatever it started. */
function kill(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill();
  } catch {
    // Nothing was left of the group.
  }
}

function watch(child: ChildProcess, { input, limit, pace, patience }: RunRequest): Promise<Run> {
  const started = performance.now();
  const printed = { output: '', errors: '' };
  const timers: Record<string, NodeJS.Timeout> = {};
  let ending: Run['ending'] | undefined;
  const stop = (why: Run['ending']): void => {
    ending ??= why;
    kill(child);
  };
  const after = (name: string, delay: number, action: () => void): void => {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(action, delay);
  };
  const untyped = pace ? input.split(/(?<=\n)/) : [input];
  const listen = (): void => {
    if (patience && untyped.length === 0) after('silence', patience(printed), () => stop('waiting'));
  };
  const type = (): void => {
    child.stdin?.write(untyped.shift() ?? '');
    after('limit', limit + (pace ?? 0), () => stop('timeout'));
    if (untyped.length > 0) after('typing', pace ?? 0, () => ending || type());
    else if (!patience) child.stdin?.end();
    listen();
  };

  const streams = { output: child.stdout, errors: child.stderr };
  for (const name of ['output', 'errors'] as const) {
    streams[name]?.setEncoding('utf8').on('data', (text: string) => {
      if (printed[name].length + text.length > MOST_OUTPUT) stop('flood');
      printed[name] = (printed[name] + text).slice(0, MOST_OUTPUT);
      if (!ending) listen();
    });
  }
  // A program may end without reading its input.
  child.stdin?.on('error', () => {});
  type();
  child.on('exit', () => {
    stop('exit');
    after('limit', DRAIN_MS, () => Object.values(streams).map((stream) => stream?.destroy()));
  });
  return new Promise<Run>((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      resolve({ ...printed, ending: ending ?? 'exit', status, signal, elapsed: performance.now() - started });
    });
  }).finally(() => Object.values(timers).map(clearTimeout));
}

/** Runs a command directly, never through a shell. Until `close`, every way out of the arcade ends its runs too. */
export function openProgram(words: readonly string[]): Program & { close(): void } {
  const [file = '', ...rest] = words;
  refuseMistakenCommand(words, kindOf(file));
  const running = new Set<ChildProcess>();
  // Reading process.env is slow, and spawn would do it for every run.
  const env = { ...process.env };
  let closed = false;
  const close = (): void => {
    closed = true;
    running.forEach(kill);
    process.off('exit', close);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    close();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  process.on('exit', close);
  for (const signal of SIGNALS) process.on(signal, onSignal);

  const run = async (request: RunRequest): Promise<Run> => {
    if (closed) throw new Error('The check was stopped.');
    let child: ChildProcess | undefined;
    try {
      child = spawn(file, rest, { env, detached: HAS_GROUPS, windowsHide: true });
      running.add(child);
      return await watch(child, request);
    } catch (error) {
      throw whyNotStarted(file, kindOf, (error as NodeJS.ErrnoException).code);
    } finally {
      if (child) running.delete(child);
    }
  };
  return { run, close, atOnce: clamp(availableParallelism(), 4, 8) };
}
