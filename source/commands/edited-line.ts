// Lines that a person types at a terminal, edited by readline as in a shell.
import { createInterface, type Interface, type ReadLineOptions } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
import { Refusal } from '../core/refusal.ts';
import { grouped } from '../core/words.ts';
import { exitStatusFor } from '../terminal/signals.ts';
import { type Keyboard, OVERFLOW } from './keyboard.ts';
import { LineView } from './line-view.ts';
import { note, print } from './output.ts';
import { type Prompt, suspend, withoutEcho } from './raw-prompt.ts';
import { typistFor } from './typist.ts';

export { Keyboard } from './keyboard.ts';

/** In UTF-16 units. readline measures the whole line again after each key. */
const LONGEST_LINE = 2048;
const TOO_LONG = `That line is too long. At a terminal, one may have ${grouped(LONGEST_LINE)} characters.`;
const KEPT = '(what you typed is kept; Ctrl+U erases it) ';
/** The silence that ends an unmarked paste: after a line that may have been typed, and after one that was not. */
const PASTE_GAP_MS = { suspected: 100, seen: 1000 };

/** The lines typed so far, for the Up key. */
const history: string[] = [];

function interrupt(): never {
  process.stderr.write('\n');
  process.exit(exitStatusFor('SIGINT'));
}

function openEditor(prompt: Prompt, options: Partial<ReadLineOptions>): Interface {
  return createInterface({ input: new PassThrough(), terminal: true, ...options })
    .on('SIGINT', () => {
      prompt.stepAside?.();
      interrupt();
    })
    .on('SIGTSTP', () => suspend(prompt));
}

/** Passes keys on until Enter. Those past the limit are dropped, so that no part of a long line counts as another. */
async function edit(
  readline: Interface,
  keyboard: Keyboard,
  onKey?: (key: string) => void,
): Promise<{ line?: string; isTooLong?: boolean }> {
  let [line, isClosed, isTooLong]: [string | undefined, boolean, boolean] = [undefined, false, false];
  const type = typistFor(readline);
  readline.on('line', (text) => (line = text)).on('close', () => (isClosed = true));
  while (line === undefined && !isClosed) {
    const key = await keyboard.next();
    isTooLong ||= key === OVERFLOW || readline.line.length > LONGEST_LINE;
    if (key === undefined || (isTooLong && key === 'enter')) break;
    if (!isTooLong || key.startsWith('ctrl+')) type(key);
    if (line === undefined) onKey?.(key);
  }
  readline.close();
  return { line, isTooLong };
}

/** Asks for one line. Until it is edited, nothing is written but the question and the keys. */
export async function shownLine(question: string, keyboard: Keyboard): Promise<string | undefined> {
  const view = new LineView();
  const show = (): void => {
    const { line, cursor } = readline;
    view.show(question + line.slice(0, cursor), line.slice(cursor));
  };
  const askAgain = (): void => {
    view.forget();
    show();
  };
  const stepAside = (): void => view.show(question + readline.line, '');
  const prompt = { askAgain, stepAside, marksPastes: false };
  const readline: Interface = openEditor(prompt, { history });
  const { line, isTooLong } = await withoutEcho(prompt, () => {
    show();
    process.stdout.on('resize', show);
    return edit(readline, keyboard, (key) => {
      if (key === 'ctrl+l') view.clearWindow();
      if (keyboard.waiting === undefined) show();
    });
  });
  process.stdout.off('resize', show);
  view.finish(question + (line ?? readline.line));
  if (!isTooLong) return line;
  await print(TOO_LONG);
  return shownLine(question, keyboard);
}

/** Gives whether there was more of a paste. It is dropped, or it would be shown later. */
async function dropRest(keyboard: Keyboard): Promise<boolean> {
  let hasMore = false;
  while (await keyboard.hasKey(PASTE_GAP_MS[hasMore || keyboard.isInBurst ? 'seen' : 'suspected'])) {
    if (keyboard.waiting === 'ctrl+d') break;
    const key = await keyboard.next();
    if (key === 'ctrl+c') interrupt();
    hasMore ||= key === OVERFLOW || [...(key ?? '')].length === 1;
  }
  return hasMore;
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
