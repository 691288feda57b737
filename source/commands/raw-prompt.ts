import { isatty } from 'node:tty';
import {
  dieOf,
  ENDING_SIGNALS,
  exitStatusFor,
  hangUp,
  isInBackground,
  killably,
  onceContinued,
  stopJob,
} from '../terminal/signals.ts';

export interface Prompt {
  askAgain(): void;
  /** Moves the cursor past the answer, for the shell to write there. */
  stepAside?(): void;
  /** The terminal is told to mark pastes, so that one which stalls is still taken whole. */
  marksPastes: boolean;
}

function markPastes({ marksPastes }: Prompt, on: boolean): void {
  if (marksPastes) process.stderr.write(`\x1b[?2004${on ? 'h' : 'l'}`);
}

function setModes(prompt: Prompt, on: boolean): void {
  process.stdin.setRawMode(on);
  markPastes(prompt, on);
}

/** Stops like any job. */
export function suspend(prompt: Prompt): void {
  prompt.stepAside?.();
  setModes(prompt, false);
  stopJob(() => resume(prompt));
}

/** The shell has put its own modes in place while the job was stopped, and Node does not know. */
function resume(prompt: Prompt): void {
  process.stdin.setRawMode(false);
  setModes(prompt, true);
  prompt.askAgain();
}

/** Turns the terminal's own echo and editing off for one question, and on again however that ends. */
export async function withoutEcho<Result>(prompt: Prompt, work: () => Promise<Result>): Promise<Result> {
  const restore = (): void => {
    for (const [signal, listener] of listeners) process.off(signal, listener);
    process.off('exit', restore);
    if (isatty(0) && !isInBackground()) setModes(prompt, false);
  };
  const end = (signal: NodeJS.Signals): void => {
    if (!isInBackground()) process.exit(exitStatusFor(signal));
    markPastes(prompt, false);
    dieOf(signal);
  };
  const listeners: [NodeJS.Signals, NodeJS.SignalsListener][] = [
    ['SIGTSTP', () => suspend(prompt)],
    ['SIGCONT', onceContinued(() => resume(prompt))],
    ['SIGHUP', hangUp],
  ];
  for (const signal of ENDING_SIGNALS) listeners.push([signal, end]);
  // A background job stops here.
  killably(() => setModes(prompt, true));
  for (const [signal, listener] of listeners) process.on(signal, listener);
  process.on('exit', restore);
  return work().finally(() => {
    // A closed window ends the input before its signal is heard, if one comes at all.
    if (!isatty(0)) hangUp();
    restore();
  });
}
