import pty from '@lydell/node-pty';
import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { environment, PROGRAM } from './program.ts';

const PATIENCE_MS = 20_000;

/** A program in a pseudo-terminal, with an emulator reading what it draws. */
export class Terminal {
  output = '';
  ending = undefined;
  #waiting = new Set();

  constructor(args = [], { columns = 80, rows = 24, env = {}, command = [process.execPath, PROGRAM] } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.emulator.loadAddon(new unicode11.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.env = environment(env);
    this.process = pty.spawn(command[0], [...command.slice(1), ...args], {
      cols: columns,
      rows,
      env: this.env,
      name: this.env.TERM,
    });
    const recheck = () => {
      for (const check of this.#waiting) check();
    };
    this.process.onData((data) => {
      this.output += data;
      this.emulator.write(data, recheck);
    });
    this.process.onExit((ending) =>
      this.emulator.write('', () => {
        this.ending = ending;
        recheck();
      }),
    );
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)
        .translateToString(true)
        .trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  get scrollback() {
    const { normal } = this.emulator.buffer;
    return Array.from({ length: normal.length }, (_, row) => normal.getLine(row).translateToString(true)).join('\n');
  }

  cell(column, row) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + row).getCell(column);
  }

  /** Waits until a whole frame shows some text, matches a pattern or meets a condition. */
  until(wanted) {
    const holds =
      typeof wanted === 'function'
        ? wanted
        : () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} on:\n${this.text}`)), PATIENCE_MS);
      const check = () => {
        if (this.emulator.modes.synchronizedOutputMode || !holds()) return;
        clearTimeout(timer);
        this.#waiting.delete(check);
        resolve(this);
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** Sends all the keys in one write. */
  type(keys, wanted = () => true) {
    this.process.write(keys);
    return this.until(wanted);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  async exit() {
    await this.until(() => this.ending);
    return this.ending;
  }

  close() {
    if (!this.ending) this.process.kill('SIGKILL');
  }
}
