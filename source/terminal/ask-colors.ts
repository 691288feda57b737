import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { colorQuery, type TerminalColors, UNKNOWN_COLORS, withReply } from './colors.ts';
import { Decoder, linkOf } from './decoder.ts';
import { isTerminal } from './is-terminal.ts';
import { isInBackground } from './signals.ts';

/** An answer that came later would be typed into the shell, so a network is given longer. */
const PATIENCE_MS = { local: 90, remote: 1000 };

/** The terminal itself, whatever standard input is. A process may have none. */
function openKeyboard(): ReadStream | undefined {
  try {
    return new ReadStream(openSync('/dev/tty', 'r'));
  } catch {
    return undefined;
  }
}

/** Asks the terminal for its colors, for a command. A pipe is never asked. */
export function askColors(): Promise<TerminalColors> {
  const query = isTerminal(1) && !isInBackground() ? colorQuery(process.env.TERM) : '';
  const keyboard = query === '' ? undefined : openKeyboard();
  if (!keyboard) return Promise.resolve(UNKNOWN_COLORS);

  return new Promise((resolve) => {
    let colors = UNKNOWN_COLORS;
    const finish = (): void => {
      clearTimeout(timer);
      keyboard.setRawMode(false).destroy();
      resolve(colors);
    };
    const timer = setTimeout(finish, PATIENCE_MS[linkOf(process.env)]);
    const decoder = new Decoder((events) => {
      for (const event of events) if (event.type === 'color') colors = withReply(colors, event);
      if (events.some(({ type }) => type === 'attributes')) finish();
    });
    keyboard.setRawMode(true).setEncoding('utf8');
    keyboard.on('data', (chunk: string) => {
      // A terminal that has begun to answer will finish, and the rest must not reach the shell.
      timer.refresh();
      decoder.feed(chunk);
    });
    process.stdout.write(query);
  });
}
