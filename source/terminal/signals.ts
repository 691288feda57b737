import { closeSync, existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';

const PROCESS_STATUS = '/proc/self/stat';

/** Signals that end a program unless it listens, and that come from outside it. SIGHUP needs more care. */
export const ENDING_SIGNALS = [
  'SIGINT',
  'SIGTERM',
  'SIGQUIT',
  'SIGABRT',
  'SIGALRM',
  'SIGVTALRM',
  'SIGUSR2',
  'SIGXCPU',
] as const;

/** A background job, or one under `timeout`, is stopped if it touches the keyboard. Only Linux says which this is. */
export function isInBackground(): boolean {
  if (!existsSync(PROCESS_STATUS)) return false;
  const status = readFileSync(PROCESS_STATUS, 'latin1');
  const [, , , group, , , foregroundGroup] = status.slice(status.lastIndexOf(')')).split(' ');
  return group !== foregroundGroup;
}

export function exitStatusFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Every move is saved already. Node aborts if it cannot reset a terminal at exit, so the dead one is closed first. */
export function hangUp(): void {
  process.once('exit', () => {
    for (const descriptor of [0, 1, 2]) closeSync(descriptor);
  });
  process.exit(exitStatusFor('SIGHUP'));
}

/** Runs a step with signals doing what they do by default. */
function withoutListeners(signals: readonly NodeJS.Signals[], step: () => void): void {
  const removed = signals.flatMap((signal) => process.listeners(signal).map((listener) => ({ signal, listener })));
  for (const signal of signals) process.removeAllListeners(signal);
  step();
  for (const { signal, listener } of removed) process.on(signal, listener);
}

/** For a step that stops a background job. A listener could run only in the foreground, so `kill %1` would not end it. */
export function killably(step: () => void): void {
  // Node starts with a handler of its own, which the job can stop again in the middle of. A listener displaces it.
  const displace = (): void => {};
  process.on('SIGTERM', displace).off('SIGTERM', displace);
  withoutListeners(['SIGHUP', ...ENDING_SIGNALS], step);
}

/** Ends as the signal would have with nobody listening. */
export function dieOf(signal: NodeJS.Signals): void {
  killably(() => process.kill(process.pid, signal));
}

/** A listener for SIGCONT. `kill %1` sends that along with its own signal, which must be heard first. */
export function onceContinued(step: () => void): () => void {
  return () => void setImmediate(() => killably(step));
}

/** Stops the whole group, so that a launcher such as npm stops too and the shell takes over. */
export function stopJob(onContinue: () => void): void {
  withoutListeners(['SIGTSTP', 'SIGCONT'], () =>
    killably(() => {
      process.kill(0, 'SIGTSTP');
      onContinue();
    }),
  );
}
