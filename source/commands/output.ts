import { once } from 'node:events';
import { isatty } from 'node:tty';
import { printable } from '../core/text.ts';

export const PROGRAM = 'puzzle-arcade';
export const EXIT = { done: 0, ruleFailed: 1, badInput: 2, fault: 70 } as const;

let progressShowing = false;
let stderrWatched = false;

/** A failing stderr changes nothing: the exit status still tells what happened. */
function writeAside(text: string): void {
  if (!stderrWatched) process.stderr.on('error', () => {});
  stderrWatched = true;
  process.stderr.write(text);
}

/** Replaces the last progress line. An empty text takes it away. */
export function showProgress(text: string): void {
  if (!progressShowing && (text === '' || !isatty(2) || process.env.TERM === 'dumb')) return;
  progressShowing = text !== '';
  writeAside(`\r${printable(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function write(text: string): Promise<void> {
  showProgress('');
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

export function note(message: string): void {
  showProgress('');
  if (isatty(2)) writeAside(`${printable(message)}\n`);
}

export function warn(message: string): void {
  showProgress('');
  writeAside(`${PROGRAM}: ${printable(message.trim())}\n`);
}
