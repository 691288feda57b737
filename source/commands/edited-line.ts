// Lines that a person types at a terminal, edited by readline as in a shell.
import { createInterface, type Interface, type ReadLineOptions } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../core/refusal.ts';
import { withoutReports } from '../terminal/decoder.ts';
import { note, print } from './output.ts';
import { suspend, withoutEcho } from './raw-prompt.ts';

const INTERRUPTED = 130;
/** In UTF-16 units. readline measures the whole line again after each key. */
const LONGEST_LINE = 2048;
const TOO_LONG = 'That line is too long.';
/** The rest of a paste follows its first line sooner than this. */
const PASTE_GAP_MS = 100;

export interface Keyboard {
  /** Gives the next piece of input, or nothing at its end or once `deadline` has passed. */
  read(deadline?: Promise<undefined>): Promise<string | undefined>;
  /** Keeps what was typed ahead for the next question. */
  unread(keys: string): void;
}

/** The lines typed so far, for the Up key. */
const history: string[] = [];

class Editor {
  readonly lines: string[] = [];
  readonly readline: Interface;
  readonly #keys = new PassThrough();
  #isClosed = false;

  constructor(askAgain: () => void, options: Partial<ReadLineOptions>) {
    this.readline = createInterface({ input: this.#keys, terminal: true, ...options })
      .on('line', (line) => this.lines.push(line))
      .on('SIGINT', () => process.exit(INTERRUPTED))
      .on('SIGTSTP', () => suspend(askAgain))
      .on('close', () => {
        this.#isClosed = true;
      });
  }

  get isTooLong(): boolean {
    return this.readline.line.length > LONGEST_LINE;
  }

  /** Passes keys on until it has `enough`, and then either keeps the rest for later or drops it. */
  async run(keyboard: Keyboard, enough: () => boolean, rest: 'kept' | 'dropped'): Promise<void> {
    while (!this.#isClosed && !(rest === 'kept' && enough())) {
      const mayBeOver = this.lines.length > 0 || this.isTooLong;
      const chunk = await keyboard.read(mayBeOver ? pause(PASTE_GAP_MS, undefined) : undefined);
      if (chunk === undefined) break;
      const keys = withoutReports(chunk).replaceAll('\r\n', '\r');
      let taken = 0;
      for (const key of keys) {
        if (this.isTooLong || enough()) break;
        this.#keys.emit('data', key);
        taken += key.length;
      }
      if (rest === 'kept' && enough()) keyboard.unread(keys.slice(taken));
    }
    this.readline.close();
  }
}

/** Asks for one line. Until it is edited, nothing is written but the question and the keys, as a screen reader needs. */
export async function shownLine(question: string, keyboard: Keyboard): Promise<string | undefined> {
  const { stdout } = process;
  const askAgain = (): void => editor.readline.prompt(true);
  // readline redraws from the start of the cursor's row, so it is told only of the question's last row.
  const prompt = question.slice(question.length - (question.length % (stdout.columns || Infinity)));
  const editor = new Editor(askAgain, { output: stdout, prompt, history });
  await withoutEcho(askAgain, () => {
    stdout.write(question);
    return editor.run(keyboard, () => editor.lines.length > 0, 'kept');
  });
  const [line] = editor.lines;
  if (line === undefined) await print(editor.isTooLong ? `\n${TOO_LONG}` : '');
  return editor.isTooLong ? shownLine(question, keyboard) : line;
}

/** Asks for one line that is never shown. The rest of a paste is dropped, or it would be shown later. */
export async function hiddenLine(question: string, keyboard: Keyboard): Promise<string | undefined> {
  const ask = (): void => void process.stderr.write(question);
  const editor = new Editor(ask, { historySize: 0 });
  await withoutEcho(ask, () => {
    ask();
    return editor.run(keyboard, () => Boolean(editor.lines[1]), 'dropped');
  });
  process.stderr.write('\n');
  if (editor.isTooLong) throw new Refusal(TOO_LONG);
  const [first = editor.lines[0], second] = [...editor.lines, editor.readline.line].filter(Boolean);
  if (second) note('That was more than one line. Only the first was taken.');
  return first;
}
