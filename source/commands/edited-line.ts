// Lines that a person types at a terminal, edited by readline as in a shell.
import { createInterface, type Interface, type ReadLineOptions } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
import { Refusal } from '../core/refusal.ts';
import { grouped } from '../core/words.ts';
import { type Keyboard, OVERFLOW } from './keyboard.ts';
import { note, print } from './output.ts';
import { type Prompt, suspend, withoutEcho } from './raw-prompt.ts';

export { Keyboard } from './keyboard.ts';

const INTERRUPTED = 130;
/** In UTF-16 units. readline measures the whole line again after each key. */
const LONGEST_LINE = 2048;
const TOO_LONG = `That line is too long. At a terminal, one may have ${grouped(LONGEST_LINE)} characters.`;
const KEPT = '(what you typed is kept; Ctrl+U erases it) ';
/** The silence that ends an unmarked paste: after its first line, and once more of it has come. */
const PASTE_GAP_MS = { suspected: 100, seen: 1000 };
/** readline's names, where they differ. It would yank only some of what was erased, so Ctrl+Y is left out. */
const RENAMED: Readonly<Record<string, string>> = {
  enter: 'return',
  'alt+left': 'alt+b',
  'alt+right': 'alt+f',
  'ctrl+y': '',
  'alt+y': '',
};

/** The lines typed so far, for the Up key. */
const history: string[] = [];

function press(readline: Interface, key: string): void {
  const [, ctrl, alt, name] = /^(ctrl\+)?(alt\+)?(.*)$/su.exec(RENAMED[key] ?? key) ?? [];
  if ([...key].length === 1 || key === 'tab') readline.write(key === 'tab' ? '\t' : key);
  else readline.write(null, { ctrl: Boolean(ctrl), meta: Boolean(alt), name });
}

function interrupt(): never {
  process.stderr.write('\n');
  process.exit(INTERRUPTED);
}

function openEditor(prompt: Prompt, options: Partial<ReadLineOptions>): Interface {
  return createInterface({ input: new PassThrough(), terminal: true, ...options })
    .on('SIGINT', interrupt)
    .on('SIGTSTP', () => suspend(prompt));
}

/** Passes keys on until Enter. Those past the limit are dropped, so that no part of a long line counts as another. */
async function edit(readline: Interface, keyboard: Keyboard): Promise<{ line?: string; isTooLong?: boolean }> {
  let [line, isClosed, isTooLong]: [string | undefined, boolean, boolean] = [undefined, false, false];
  readline.on('line', (text) => (line = text)).on('close', () => (isClosed = true));
  while (line === undefined && !isClosed) {
    const key = await keyboard.next();
    isTooLong ||= key === OVERFLOW || readline.line.length > LONGEST_LINE;
    if (key === undefined || (isTooLong && key === 'enter')) break;
    if (!isTooLong || key.startsWith('ctrl+')) press(readline, key);
  }
  readline.close();
  return { line, isTooLong };
}

/** Asks for one line. Until it is edited, nothing is written but the question and the keys, as a screen reader needs. */
export async function shownLine(question: string, keyboard: Keyboard): Promise<string | undefined> {
  const { stdout } = process;
  const prompt = { askAgain: () => readline.prompt(true), marksPastes: false };
  // readline redraws from the start of the cursor's row, so it is told only of the question's last row.
  const lastRow = question.slice(question.length - (question.length % (stdout.columns || Infinity)));
  const readline: Interface = openEditor(prompt, { output: stdout, prompt: lastRow, history });
  const { line, isTooLong } = await withoutEcho(prompt, () => {
    stdout.write(question);
    return edit(readline, keyboard);
  });
  if (line === undefined) await print(isTooLong ? `\n${TOO_LONG}` : '');
  return isTooLong ? shownLine(question, keyboard) : line;
}

/** Gives whether there was more of a paste. It is dropped, or it would be shown later. */
async function dropRest(keyboard: Keyboard): Promise<boolean> {
  for (let hasMore = false; ; ) {
    const key = await keyboard.next(PASTE_GAP_MS[hasMore ? 'seen' : 'suspected']);
    if (key === undefined) return hasMore;
    if (key === 'ctrl+c') interrupt();
    hasMore ||= key !== 'enter';
  }
}

/** Asks for one line that is never shown. */
export async function hiddenLine(question: string, keyboard: Keyboard): Promise<string | undefined> {
  let readline: Interface | undefined;
  const askAgain = (): void => void process.stderr.write(question + (readline?.line ? KEPT : ''));
  const prompt = { askAgain, marksPastes: process.stderr.isTTY && process.env.TERM !== 'dumb' };
  const { line, isTooLong, hasMore } = await withoutEcho(prompt, async () => {
    askAgain();
    for (;;) {
      readline = openEditor(prompt, { historySize: 0 });
      const edited = await edit(readline, keyboard);
      const isBlankStartOfPaste = edited.line === '' && (await keyboard.hasKey(PASTE_GAP_MS.suspected));
      if (!isBlankStartOfPaste) return { ...edited, hasMore: await dropRest(keyboard) };
    }
  });
  process.stderr.write('\n');
  if (isTooLong) throw new Refusal(TOO_LONG);
  if (hasMore) note('That was more than one line. Only the first was taken.');
  return line;
}
