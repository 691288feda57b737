import { createInterface } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../core/refusal.ts';
import { withoutReports } from '../terminal/decoder.ts';
import { dieOf, ENDING_SIGNALS, isInBackground, onceContinued, stopJob } from '../terminal/signals.ts';
import { note } from './output.ts';

const INTERRUPTED = 130;
/** In UTF-16 units. readline measures the whole line again after each key. */
const LONGEST_LINE = 2048;
/** The rest of a paste follows its first line sooner than this. */
const PASTE_GAP_MS = 100;

/** Gives the next piece of input, or nothing at its end or once `deadline` has passed. */
type Read = (deadline?: Promise<undefined>) => Promise<string | undefined>;

/** The shell has put its own modes in place while the job was stopped, and Node does not know. */
function askAgain(question: string): void {
  process.stdin.setRawMode(false).setRawMode(true);
  process.stderr.write(question);
}

function suspend(question: string): void {
  process.stdin.setRawMode(false);
  stopJob(() => askAgain(question));
}

async function withoutEcho<Result>(question: string, work: () => Promise<Result>): Promise<Result> {
  const restore = (): void => {
    for (const [signal, listener] of listeners) process.off(signal, listener);
    process.stdin.setRawMode(false);
  };
  const end = (signal: NodeJS.Signals): void => {
    if (!isInBackground()) restore();
    dieOf(signal);
  };
  const listeners: [NodeJS.Signals, NodeJS.SignalsListener][] = [
    ['SIGTSTP', () => suspend(question)],
    ['SIGCONT', onceContinued(() => askAgain(question))],
    ['SIGHUP', end],
  ];
  for (const signal of ENDING_SIGNALS) listeners.push([signal, end]);
  // A background job stops here, and with listeners it could not be killed meanwhile.
  process.stdin.setRawMode(true);
  for (const [signal, listener] of listeners) process.on(signal, listener);
  return work().finally(restore);
}

/** The lines typed or pasted, as readline edits them. It has no output, so it shows nothing. */
async function editedLines(question: string, read: Read): Promise<string[]> {
  process.stderr.write(question);
  const [keys, lines] = [new PassThrough(), [] as string[]];
  let closed = false;
  const editor = createInterface({ input: keys, terminal: true, historySize: 0 })
    .on('line', (line) => lines.push(line))
    .on('SIGINT', () => process.exit(INTERRUPTED))
    .on('SIGTSTP', () => suspend(question))
    .on('close', () => {
      closed = true;
    });
  const isTooLong = (): boolean => editor.line.length > LONGEST_LINE;
  while (!closed) {
    const chunk = await read(lines.length > 0 || isTooLong() ? pause(PASTE_GAP_MS, undefined) : undefined);
    if (chunk === undefined) break;
    for (const key of withoutReports(chunk)) if (!isTooLong() && !lines[1]) keys.emit('data', key);
  }
  editor.close();
  process.stderr.write('\n');
  if (isTooLong()) throw new Refusal('That line is too long.');
  return editor.line === '' ? lines : [...lines, editor.line];
}

/** Asks at a terminal for one line that is never shown. The rest of a paste is dropped, or it would be shown later. */
export async function hiddenLine(question: string, read: Read): Promise<string | undefined> {
  const lines = await withoutEcho(question, () => editedLines(question, read));
  const [first = lines[0], second] = lines.filter(Boolean);
  if (second) note('That was more than one line. Only the first was taken.');
  return first;
}
