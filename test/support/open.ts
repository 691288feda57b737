import { onTestFinished } from 'vitest';
import { Terminal } from './terminal.ts';

/** Starts the built program for one test, and waits for its footer. */
export function open(args = [], options = {}, ready = / help /) {
  const terminal = new Terminal(args, options);
  onTestFinished(() => terminal.close());
  return terminal.until(ready);
}
