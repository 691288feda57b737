import { once } from 'node:events';
import { printable } from '../core/text.ts';

export const PROGRAM = 'puzzle-arcade';
export const EXIT = { done: 0, ruleFailed: 1, badInput: 2, fault: 70 } as const;

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${PROGRAM}: ${printable(message.trim())}\n`);
}
