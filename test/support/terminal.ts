import pty from '@lydell/node-pty';
import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { ESC } from './keys.ts';
import { cellOf, stroke } from './mouse.ts';
import { environment, PROGRAM } from './program.ts';

const PATIENCE_MS = 20_000;

/**
 * A program in a pseudo-terminal, with an emulator reading what it draws. `colors` are its answers by subject, such as
 * `{ 11: '#ffffff', '4;1': '#cc0000' }`. A `silent` one answers nothing at all.
 */
export class Terminal {
  output = '';
  ending = undefined;
  #waiting = new Set();

  constructor(
    args = [],
    { columns = 80, rows = 24, env = {}, command = [process.execPath, PROGRAM], colors = {}, silent = false } = {},
  ) {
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
    this.emulator.onData((reply) => silent || this.ending || this.process.write(reply));
    for (const code of [4, 10, 11]) {
      this.emulator.parser.registerOscHandler(code, (question) => {
        const subject = `${code};${question}`.replace(';?', '');
        const channels = colors[subject]?.match(/\w\w/g).map((hex) => hex + hex);
        if (channels) this.emulator.input(`\x1b]${subject};rgb:${channels.join('/')}\x1b\\`);
        return true;
      });
    }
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

  /** Sends exact bytes in one write. */
  send(bytes, wanted = () => true) {
    this.process.write(bytes);
    return this.until(wanted);
  }

  /** Sends all the keys in one write. An Esc before another key stays an Esc, and does not become Alt. */
  type(keys, wanted) {
    return this.send(keys.replace(/\x1b(?=[^[O\]])/g, `${ESC}[27u`), wanted);
  }

  /** Targets are those of `cellOf`, and options those of `mouse`. */
  click(target, wanted, options) {
    return this.drag([target], wanted, options);
  }

  drag(targets, wanted, options) {
    return this.send(
      stroke(
        targets.map((target) => cellOf(this.lines, target)),
        options,
      ),
      wanted,
    );
  }

  get cursor() {
    const { cursorX: x, cursorY: y } = this.emulator.buffer.active;
    return { x, y };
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
