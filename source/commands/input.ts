import { characters, LONGEST_INPUT } from '../core/text.ts';
import { print, write } from './output.ts';
import { textOf } from './reading.ts';

const LINE_END = /[\r\n]/;
const INTERRUPTED = 130;

/** Applies the erasing keys that a terminal handles itself when it is echoing. */
function edited(typed: string): string {
  const kept: string[] = [];
  for (const key of characters(typed.slice(typed.lastIndexOf('\x15') + 1))) {
    if (key === '\x7f' || key === '\b') kept.pop();
    else kept.push(key);
  }
  return kept.join('');
}

/** Standard input, a line at a time. Unlike readline, it gives up on an endless line instead of holding it. */
export class Input {
  #chunks: AsyncIterator<string> | undefined;
  #pending = '';
  /** What to drop before the next line: the LF of a CRLF, or the rest of an overlong line. */
  #leftover: RegExp | undefined;
  #hidden = false;

  /** A line longer than LONGEST_INPUT is cut just past it, for its reader to refuse. */
  async line(): Promise<string | undefined> {
    for (;;) {
      this.#dropLeftover();
      const end = this.#pending.search(LINE_END);
      if (end >= 0 && end <= LONGEST_INPUT) return this.#take(end, 1, this.#pending[end] === '\r' ? /^\n/ : undefined);
      if (this.#pending.length > LONGEST_INPUT) return this.#take(LONGEST_INPUT + 1, 0, /^[^\n]*\n?/);
      const chunk = await this.#read();
      if (chunk === undefined) return this.#pending === '' ? undefined : this.#take(this.#pending.length, 0, undefined);
      this.#pending += chunk;
    }
  }

  async ask(question: string): Promise<string | undefined> {
    await write(question);
    const reply = await this.line();
    // A terminal echoes the reply's line break; a pipe does not.
    if (!process.stdin.isTTY || reply === undefined) await print('');
    return reply;
  }

  async askHidden(question: string): Promise<string | undefined> {
    if (!process.stdin.isTTY) return this.ask(question);
    this.#hide(true);
    process.stderr.write(question);
    const reply = await this.line();
    this.#hide(false);
    process.stderr.write('\n');
    return reply && edited(reply);
  }

  close(): void {
    if (this.#chunks) process.stdin.destroy();
  }

  #hide(hidden: boolean): void {
    this.#hidden = hidden;
    process.stdin.setRawMode(hidden);
  }

  #take(length: number, skipped: number, leftover: RegExp | undefined): string {
    const line = this.#pending.slice(0, length);
    this.#pending = this.#pending.slice(length + skipped);
    this.#leftover = leftover;
    return line;
  }

  #dropLeftover(): void {
    if (!this.#leftover || this.#pending === '') return;
    const [dropped = ''] = this.#leftover.exec(this.#pending) ?? [];
    this.#pending = this.#pending.slice(dropped.length);
    if (dropped === '' || dropped.endsWith('\n')) this.#leftover = undefined;
  }

  async #read(): Promise<string | undefined> {
    this.#chunks ??= textOf('-');
    const chunk: string | undefined = (await this.#chunks.next()).value;
    // Without echo the terminal no longer acts on Ctrl+C and Ctrl+D itself.
    if (this.#hidden && chunk?.includes('\x03')) process.exit(INTERRUPTED);
    return this.#hidden && chunk === '\x04' ? undefined : chunk;
  }
}
