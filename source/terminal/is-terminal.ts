import fs from 'node:fs';
import tty from 'node:tty';

/** Asks the cheap question first: loading Node's terminals and streams takes a fifth of a short command's time. */
export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return fs.fstatSync(descriptor).isCharacterDevice() && tty.isatty(descriptor);
}
