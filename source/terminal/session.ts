import { ATTRIBUTES_QUERY, colorQuery, type TerminalColors, UNKNOWN_COLORS, withReply } from './colors.ts';
import { Decoder, linkOf, waitedMs } from './decoder.ts';
import { type InputEvent, isReply, type TerminalEvent } from './events.ts';
import { WindowFocus } from './focus.ts';
import { repaint } from './painter.ts';
import { dieOf, ENDING_SIGNALS, hangUp, isInBackground, killably, onceContinued, stopJob } from './signals.ts';

/** The alternate screen, marked pastes, focus reports, no wrapping at the right edge, and no visible cursor. */
const SCREEN = {
  on: '\x1b[?1049h\x1b[?2004h\x1b[?1004h\x1b[?7l\x1b[?25l',
  off: '\x1b[m\x1b[?25h\x1b[?7h\x1b[?1004l\x1b[?2004l\x1b[?1049l',
};
/** Presses, drags, and reports in the SGR form. */
const MOUSE = { on: '\x1b[?1000h\x1b[?1002h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1002l\x1b[?1000l' };
/** How long after a question its reply may still be on the way. A terminal that has answered once will answer again, and SSH may be slow. */
const REPLY_MS = { doubtful: 500, due: 2000 };
const SLOW_REPLY_MS = 40;

/** The terminal while the arcade has it. This is the one place that switches its modes on and off. */
export class TerminalSession {
  colors: TerminalColors = UNKNOWN_COLORS;
  /** The latest frame, with its marks. */
  frame: readonly string[] = [];
  #painted: readonly string[] = [];
  #taken = false;
  #closed = false;
  #mouse = false;
  readonly #decoder = new Decoder((events) => this.#receive(events), linkOf(process.env));
  readonly #focus = new WindowFocus();
  #askedAt = 0;
  #waitedBeforeAsking = 0;
  #hasAskedTwice = false;
  #unanswered = 0;
  #hasAnswered = false;
  #onColors: (() => void) | undefined;
  #onAllAnswered: (() => void) | undefined;

  constructor(
    private readonly onInput: (events: InputEvent[]) => void,
    private readonly onPasteTooLong: () => void,
  ) {}

  /** Takes the terminal over. Gives the first signal that asks the program to end. */
  open(): Promise<NodeJS.Signals> {
    const { stdin, stdout, env } = process;
    killably(() => this.#take());
    this.#ask(colorQuery(env.TERM));
    stdin.setEncoding('utf8').on('data', (chunk: string) => this.#decoder.feed(chunk));
    stdin.on('end', hangUp).on('error', hangUp);
    stdout.on('error', hangUp).on('resize', () => {
      this.#painted = [];
    });
    process.on('SIGHUP', () => {
      // The signal may come from a command, with the terminal still there.
      this.#giveBack();
      hangUp();
    });
    process.on('SIGTSTP', () => void this.suspend());
    process.on(
      'SIGCONT',
      onceContinued(() => this.#recover()),
    );
    process.on('exit', () => this.#giveBack());
    return new Promise((resolve) => {
      const end = (signal: NodeJS.Signals): void => {
        if (isInBackground()) {
          // The shell would get the answer to any question, and a change of mode would stop this job.
          this.#giveBack();
          dieOf(signal);
        }
        resolve(signal);
      };
      for (const signal of ENDING_SIGNALS) process.on(signal, end);
    });
  }

  onColors(listener: () => void): () => void {
    this.#onColors = listener;
    return () => {
      this.#onColors = undefined;
    };
  }

  /** Frames that come in one turn of the event loop are painted as one. */
  show(frame: string): void {
    this.frame = frame.split('\n');
    queueMicrotask(() => this.#paint());
  }

  setMouse(on: boolean): void {
    if (this.#taken && on !== this.#mouse) process.stdout.write(on ? MOUSE.on : MOUSE.off);
    this.#mouse = on;
  }

  /** Stops like any job, and returns when the shell continues it. */
  async suspend(): Promise<void> {
    if (!this.#taken || process.platform === 'win32') return;
    await this.#leave();
    stopJob(() => this.#resume());
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#leave();
    process.stdin.destroy();
  }

  #take(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(SCREEN.on + (this.#mouse ? MOUSE.on : ''));
    this.#taken = true;
    this.#painted = [];
  }

  #giveBack(): void {
    if (this.#taken) process.stdout.write(MOUSE.off + SCREEN.off);
    this.#taken = false;
  }

  /** Replies and reports that are still on the way are read here, or the shell would take them as typing. */
  async #leave(): Promise<void> {
    this.#giveBack();
    if (this.#hasAnswered) this.#ask(ATTRIBUTES_QUERY);
    const isDue = (): boolean => this.#hasAnswered || this.#decoder.link === 'remote';
    const patience = (): number => this.#askedAt + REPLY_MS[isDue() ? 'due' : 'doubtful'] - performance.now();
    while (this.#unanswered > 0 && patience() > 0) {
      await new Promise<void>((resolve) => {
        this.#onAllAnswered = resolve;
        setTimeout(resolve, patience()).unref();
      });
    }
    process.stdin.setRawMode(false);
  }

  #resume(): void {
    if (this.#closed) return;
    this.#take();
    this.onInput(this.#focus.assume());
    this.#paint();
    // The window may have been resized meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
  }

  /** SIGSTOP gives no warning, and the shell has put its own modes in place since. */
  #recover(): void {
    if (!this.#taken) return;
    process.stdin.setRawMode(false);
    this.#giveBack();
    this.#resume();
  }

  #ask(query: string): void {
    if (query === '') return;
    process.stdout.write(query);
    this.#askedAt = performance.now();
    this.#waitedBeforeAsking = waitedMs();
    this.#unanswered++;
  }

  #answered(): void {
    if (this.#unanswered === 0 || --this.#unanswered > 0) return;
    this.#onAllAnswered?.();
    if (waitedMs() - this.#waitedBeforeAsking > SLOW_REPLY_MS) this.#decoder.link = 'remote';
    // The first answer may have come at any time while the program was loading.
    else if (this.#taken && !this.#hasAskedTwice) this.#ask(ATTRIBUTES_QUERY);
    this.#hasAskedTwice = true;
  }

  #paint(): void {
    const { stdout } = process;
    if (!this.#taken || this.frame === this.#painted) return;
    stdout.write(repaint(this.#painted, this.frame.slice(0, stdout.rows || undefined), stdout.columns || Infinity));
    this.#painted = this.frame;
  }

  #receive(events: readonly TerminalEvent[]): void {
    const { colors } = this;
    const input: InputEvent[] = [];
    for (const event of events) {
      this.#hasAnswered ||= isReply(event);
      if (event.type === 'color') this.colors = withReply(this.colors, event);
      else if (event.type === 'paste too long') this.onPasteTooLong();
      else if (event.type === 'attributes') this.#answered();
      else input.push(...this.#focus.sift(event));
    }
    if (this.colors !== colors) this.#onColors?.();
    if (input.length > 0) this.onInput(input);
  }
}
