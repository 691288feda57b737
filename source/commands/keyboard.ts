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
  #keys: string[] = [];
  #taken = 0;
  readonly #decoder = new Decoder((events) => {
    this.#keys = this.#keys.slice(this.#taken).concat(events.flatMap(keysIn));
    this.#taken = 0;
  }, linkOf(process.env));

  constructor(private readonly read: Read) {}

  /** Waits for a key without taking it. False at the end of the input, or after `patienceMs` of silence. */
  async hasKey(patienceMs?: number): Promise<boolean> {
    while (this.#taken === this.#keys.length) {
      const chunk = await this.read(patienceMs === undefined ? undefined : pause(patienceMs, undefined));
      if (chunk === undefined) return false;
      this.#decoder.feed(chunk);
    }
    return true;
  }

  async next(patienceMs?: number): Promise<string | undefined> {
    return (await this.hasKey(patienceMs)) ? this.#keys[this.#taken++] : undefined;
  }
}
