import { Readable } from 'node:stream';
import { unstable_IdlePriority as IdlePriority, unstable_scheduleCallback as scheduleCallback } from 'scheduler';
import { LONGEST_INPUT } from '../core/text.ts';

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
const KEY = /^(?:\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO[@-~]|.)/su;
const UNFINISHED_KEY = /^\x1b(?:\[\[?[0-?]*|O)?$/;
/** Ink would wait to see whether a bare escape starts a sequence, and join it to the next key. This form it takes at once. */
const ESCAPE = '\x1b[27u';
const HELP = '\x07';
const SPELLINGS: Readonly<Record<string, string>> = {
  '\x1b': ESCAPE,
  '\n': '\r',
  '\x1bOM': '\r',
  '\x1bOP': HELP,
  '\x1b[11~': HELP,
};

/** How long the rest of an escape sequence may take to arrive. */
const SEQUENCE_WAIT_MS = 25;
/** How long input must pause before a flood, or a paste that lost its end marker, counts as over. */
const PAUSE_MS = 250;
/** More keys than this at once is a paste in a terminal that does not mark them. */
const LONGEST_BURST = 4000;
/** This many may be only the first read of such a paste, so they wait for a pause. */
const SUSPECT_BURST = 250;

function reactIsIdle(): Promise<void> {
  return new Promise((resolve) => scheduleCallback(IdlePriority, () => resolve()));
}

/**
 * The stream that Ink reads in place of the terminal. It hands over one key at a time and lets React finish with
 * each, so that keys that arrive together act as they would typed slowly. Pastes go through whole.
 */
export class KeyPump extends Readable {
  readonly isTTY = true;
  #text = '';
  #afterReturn = false;
  #pumping = false;
  #discarding: 'paste' | 'flood' | undefined;
  #timer: NodeJS.Timeout | undefined;
  #held: Promise<unknown> = Promise.resolve();

  constructor(
    readonly setRawMode: (raw: boolean) => void,
    private readonly onTooLong: () => void,
  ) {
    super({ read() {} });
  }

  /** Keeps later keys back until some work is done, such as loading the screen that they are meant for. */
  holdUntil(work: Promise<unknown>): void {
    this.#held = Promise.allSettled([this.#held, work]).then(() => undefined);
  }

  feed(chunk: string): void {
    clearTimeout(this.#timer);
    this.#text += chunk;
    const typed = this.#text.split(PASTE_START, 1)[0] ?? '';
    if (!this.#discarding && typed.length > LONGEST_BURST) this.#refuse('flood');
    if (!this.#discarding && typed.length > SUSPECT_BURST) this.#pumpAfter(PAUSE_MS);
    else void this.#pump(false);
  }

  #pumpAfter(pause: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#pump(true), pause).unref();
  }

  #refuse(kind: 'paste' | 'flood'): void {
    this.#discarding = kind;
    this.onTooLong();
  }

  #discard(paused: boolean): void {
    const end = this.#discarding === 'paste' ? this.#text.indexOf(PASTE_END) : -1;
    if (end >= 0 || paused) this.#discarding = undefined;
    if (end >= 0) this.#text = this.#text.slice(end + PASTE_END.length);
    else this.#text = paused ? '' : this.#text.slice(-PASTE_END.length);
  }

  #cut(length: number): string {
    const piece = this.#text.slice(0, length);
    this.#text = this.#text.slice(length);
    return piece;
  }

  #nextPaste(paused: boolean): string | undefined {
    const end = this.#text.indexOf(PASTE_END);
    if ((end < 0 ? this.#text.length : end) > LONGEST_INPUT + PASTE_START.length) {
      this.#refuse('paste');
      return '';
    }
    if (end >= 0) return this.#cut(end + PASTE_END.length);
    return paused ? this.#cut(this.#text.length) + PASTE_END : undefined;
  }

  /** Gives nothing until more input comes, and an empty string for input that means nothing. */
  #next(paused: boolean): string | undefined {
    if (this.#discarding) this.#discard(paused);
    if (this.#discarding || this.#text === '') return undefined;
    if (this.#text.startsWith(PASTE_START)) return this.#nextPaste(paused);
    if (!paused && UNFINISHED_KEY.test(this.#text)) return undefined;
    const key = this.#cut(KEY.exec(this.#text)?.[0].length ?? 1);
    const endsCrlf = key === '\n' && this.#afterReturn;
    this.#afterReturn = key === '\r';
    return endsCrlf ? '' : (SPELLINGS[key] ?? key);
  }

  async #pump(paused: boolean): Promise<void> {
    if (this.#pumping) return;
    this.#pumping = true;
    for (let held: unknown; ; paused = false) {
      while (held !== this.#held) {
        held = this.#held;
        await held;
        await reactIsIdle();
      }
      const key = this.#next(paused);
      if (key === undefined) break;
      if (key === '') continue;
      this.push(key);
      await reactIsIdle();
    }
    this.#pumping = false;
    if (this.#text === '' && !this.#discarding) return;
    this.#pumpAfter(this.#discarding || this.#text.startsWith(PASTE_START) ? PAUSE_MS : SEQUENCE_WAIT_MS);
  }
}
