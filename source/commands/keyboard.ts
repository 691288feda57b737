import { setTimeout as pause } from 'node:timers/promises';
import { Decoder, linkOf } from '../terminal/decoder.ts';
import type { TerminalEvent } from '../terminal/events.ts';

/** Gives the next piece of input, or nothing at its end or once `deadline` has passed. */
type Read = (deadline?: Promise<undefined>) => Promise<string | undefined>;

/** Stands among the keys for a paste that was too long to take. */
export const OVERFLOW = 'paste too long';

function keysIn(event: TerminalEvent): string[] {
  if (event.type === 'key') return [event.name];
  if (event.type === 'paste too long') return [OVERFLOW];
  if (event.type !== 'paste') return [];
  const keys = event.text.match(/\r\n?|\n|\t|\P{Cc}/gu) ?? [];
  return keys.map((key) => (key === '\t' ? 'tab' : key < ' ' ? 'enter' : key));
}

/** The keys that a person presses at a prompt, by name. What is typed ahead waits here for the next one. */
export class Keyboard {
  /** The latest keys came several at once, and not as a marked paste. */
  isInBurst = false;
  #hasRead = false;
  #keys: string[] = [];
  #taken = 0;
  readonly #decoder = new Decoder((events) => {
    this.#keys = this.#keys.slice(this.#taken).concat(events.flatMap(keysIn));
    this.#taken = 0;
    this.isInBurst = events.filter(({ type }) => type === 'key').length > 1;
  }, linkOf(process.env));

  constructor(private readonly read: Read) {}

  /** The next key, if it has come. */
  get waiting(): string | undefined {
    return this.#keys[this.#taken];
  }

  /** Waits for a key without taking it. False at the end of the input, or after `patienceMs` of silence. */
  async hasKey(patienceMs?: number): Promise<boolean> {
    while (this.waiting === undefined) {
      const chunk = await this.read(patienceMs === undefined ? undefined : pause(patienceMs, undefined));
      if (chunk === undefined) return false;
      // Linux hands over as NUL a Ctrl+D that was typed before the program listened.
      this.#decoder.feed(this.#hasRead ? chunk : chunk.replaceAll('\0', '\x04'));
      this.#hasRead = true;
    }
    return true;
  }

  async next(): Promise<string | undefined> {
    return (await this.hasKey()) ? this.#keys[this.#taken++] : undefined;
  }
}
