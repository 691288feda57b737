import fs from 'node:fs';
import tty from 'node:tty';

/** Asks the cheap question first: loading Node's terminals and streams takes a fifth of a short command's time. */
export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  const file = fs.fstatSync(descriptor);
  const isDevice = file.isCharacterDevice() && file.rdev !== fs.statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
  return isDevice && tty.isatty(descriptor);
}
