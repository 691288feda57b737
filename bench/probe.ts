import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { environment } from '../test/support/program.ts';

const FRAME_END = '\x1b[?2026l';
/** For a color or the device's attributes. A real terminal answers both. */
const QUESTION = /\x1b\]([\d;]+);\?\x07|\x1b\[c/g;
/** Longer than stock Ink's frame limit, so that no key waits for the one before. */
const KEY_GAP_MS = 50;
const NO_FRAME_MS = 300;

/** Times a program in a pseudo-terminal. It reads raw bytes, as an emulator would add time of its own. */
export class Probe {
  readonly started = performance.now();
  readonly #child: pty.IPty;
  #onOutput = (): void => {};
  output = '';
  lastOutputAt = 0;

  constructor(args: string[], cols = 80, rows = 24, env = {}, tellsColors = true) {
    this.#child = pty.spawn(process.execPath, args, { cols, rows, env: environment(env), name: 'xterm-256color' });
    this.#child.onData((data) => {
      this.output += data;
      const replies = Array.from(data.matchAll(QUESTION), ([, color]) =>
        color ? (tellsColors ? `\x1b]${color};rgb:1414/1515/1a1a\x07` : '') : '\x1b[?62c',
      );
      if (replies.length > 0) this.#child.write(replies.join(''));
      this.lastOutputAt = performance.now();
      this.#onOutput();
    });
  }

  /** Waits for the end of a frame that holds some text. */
  frame(text = '', patience = 60_000): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`No frame with "${text}" in: ${this.output.slice(-4000)}`)),
        patience,
      );
      this.#onOutput = () => {
        const at = this.output.indexOf(text);
        if (at < 0 || !this.output.includes(FRAME_END, at)) return;
        clearTimeout(timer);
        resolve();
      };
      this.#onOutput();
    });
  }

  send(keys: string): void {
    this.output = '';
    this.#child.write(keys);
  }

  /** Where the last frame left the real cursor, counted from 0. */
  get cursor(): { x: number; y: number } {
    const [, row, column] = [...this.output.matchAll(/\x1b\[(\d+);(\d+)H/g)].at(-1) ?? [];
    return { x: Number(column) - 1, y: Number(row) - 1 };
  }

  /** Milliseconds that the main thread has run, which other work on the machine changes little. */
  get cpu(): number {
    return Number.parseInt(fs.readFileSync(`/proc/${this.#child.pid}/schedstat`, 'utf8'), 10) / 1e6;
  }

  /** It is running, or waiting for a core. False once it has ended. */
  get isBusy(): boolean {
    const file = `/proc/${this.#child.pid}/status`;
    return fs.existsSync(file) && /^State:\s*[RD]/m.test(fs.readFileSync(file, 'utf8'));
  }

  /** Times a key to the frame that shows some text. Without a text, a key that draws nothing takes NaN. */
  async key(key: string, shown?: string, gapMs = KEY_GAP_MS): Promise<{ time: number; output: string }> {
    await pause(gapMs);
    const start = performance.now();
    this.send(key);
    const time = await this.frame(shown, shown ? undefined : NO_FRAME_MS).then(
      () => performance.now() - start,
      (error) => (shown ? Promise.reject(error) : NaN),
    );
    return { time, output: this.output };
  }

  /** Waits until nothing has been drawn for a while, or until it is plain that something keeps moving. */
  async quiet(): Promise<void> {
    const since = performance.now();
    do await pause(KEY_GAP_MS);
    while (performance.now() - this.lastOutputAt < KEY_GAP_MS && performance.now() - since < 3000);
  }

  resize(columns: number, rows: number): void {
    this.#child.resize(columns, rows);
  }

  /** A figure from Linux's account of the process. */
  status(name: string): number {
    return Number(
      new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(fs.readFileSync(`/proc/${this.#child.pid}/status`, 'utf8'))?.[1],
    );
  }

  close(): Promise<{ exitCode: number }> {
    this.#child.write('\x03');
    return new Promise((resolve) => this.#child.onExit(resolve));
  }
}
