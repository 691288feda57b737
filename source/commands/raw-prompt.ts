import { dieOf, ENDING_SIGNALS, isInBackground, onceContinued, stopJob } from '../terminal/signals.ts';

/** Stops like any job. */
export function suspend(askAgain: () => void): void {
  process.stdin.setRawMode(false);
  stopJob(() => resume(askAgain));
}

/** The shell has put its own modes in place while the job was stopped, and Node does not know. */
function resume(askAgain: () => void): void {
  process.stdin.setRawMode(false).setRawMode(true);
  askAgain();
}

/** Turns the terminal's own echo and editing off for one question, and on again however that ends. */
export async function withoutEcho<Result>(askAgain: () => void, work: () => Promise<Result>): Promise<Result> {
  const restore = (): void => {
    for (const [signal, listener] of listeners) process.off(signal, listener);
    process.stdin.setRawMode(false);
  };
  const end = (signal: NodeJS.Signals): void => {
    if (!isInBackground()) restore();
    dieOf(signal);
  };
  const listeners: [NodeJS.Signals, NodeJS.SignalsListener][] = [
    ['SIGTSTP', () => suspend(askAgain)],
    ['SIGCONT', onceContinued(() => resume(askAgain))],
    ['SIGHUP', end],
  ];
  for (const signal of ENDING_SIGNALS) listeners.push([signal, end]);
  // A background job stops here, and with listeners it could not be killed meanwhile.
  process.stdin.setRawMode(true);
  for (const [signal, listener] of listeners) process.on(signal, listener);
  return work().finally(restore);
}
