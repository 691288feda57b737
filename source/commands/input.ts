import { LONGEST_INPUT } from '../core/text.ts';
import type { Keyboard } from './edited-line.ts';
import { print, write } from './output.ts';
import { decoded } from './reading.ts';

const LINE_END = /[\r\n]/;

/** Standard input, a line at a time. Unlike readline, it gives up on an endless line instead of holding it. */
export class Input {
  #chunks: AsyncIterator<string> | undefined;
  #pending = '';
  /** What to drop before the next line: the LF of a CRLF, or the rest of an overlong line. */
  #leftover: RegExp | undefined;
  /** A read that has not been waited out. */
  #next: Promise<IteratorResult<string>> | undefined;
  #keyboard: Keyboard | undefined;

  /** `edits` is for a person at a terminal, whose own line editing knows no arrow keys. */
  constructor(private readonly edits: boolean) {}

  /** A line longer than LONGEST_INPUT is cut just past it, for its reader to refuse. */
  async line(): Promise<string | undefined> {
    if (this.edits) return this.ask('');
    for (;;) {
      this.#dropLeftover();
      const end = this.#pending.search(LINE_END);
      if (end >= 0 && end <= LONGEST_INPUT) return this.#take(end, 1, this.#pending[end] === '\r' ? /^\n/ : undefined);
      if (this.#pending.length > LONGEST_INPUT) return this.#take(LONGEST_INPUT + 1, 0, /^[^\n]*\n?/);
      const chunk = await this.#read();
      if (chunk === undefined) return this.#pending === '' ? undefined : this.#take(this.#pending.length, 0);
      this.#pending += chunk;
    }
  }

  async ask(question: string): Promise<string | undefined> {
    if (this.edits) return this.#edited('shownLine', question);
    await write(question);
    const reply = await this.line();
    // A terminal echoes the reply's line break; a pipe does not.
    if (!process.stdin.isTTY || reply === undefined) await print('');
    return reply;
  }

  async askHidden(question: string): Promise<string | undefined> {
    if (!process.stdin.isTTY) return this.ask(question);
    return this.#edited('hiddenLine', question);
  }

  close(): void {
    if (this.#chunks) process.stdin.destroy();
  }

  async #edited(way: 'shownLine' | 'hiddenLine', question: string): Promise<string | undefined> {
    const editing = await import('./edited-line.ts');
    this.#keyboard ??= new editing.Keyboard(
      async (deadline) => this.#take(this.#pending.length, 0) || this.#read(deadline),
    );
    return editing[way](question, this.#keyboard);
  }

  #take(length: number, skipped: number, leftover?: RegExp): string {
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

  async #read(deadline?: Promise<undefined>): Promise<string | undefined> {
    this.#chunks ??= decoded('-');
    this.#next ??= this.#chunks.next();
    const result = await (deadline ? Promise.race([this.#next, deadline]) : this.#next);
    if (result) this.#next = undefined;
    return result?.value;
  }
}
