import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';

/** Ink's input. Its widgets read here only the keys that the dispatcher has handed to them. */
class WidgetInput extends EventEmitter {
  readonly isTTY = true;
  readonly #keys: string[] = [];

  write(keys: string): void {
    this.#keys.push(keys);
    this.emit('readable');
  }

  read(): string | null {
    return this.#keys.shift() ?? null;
  }

  setRawMode(): void {}
  setEncoding(): void {}
}

/** Ink's output: as large as the window, but not a terminal, so Ink sets no modes and writes only whole frames. */
class FrameOutput extends EventEmitter {
  constructor(private readonly onFrame: (frame: string) => void) {
    super();
    process.stdout.on('resize', () => this.emit('resize'));
  }

  get columns(): number {
    return process.stdout.columns;
  }

  get rows(): number {
    return process.stdout.rows;
  }

  write(frame: string, done?: () => void): void {
    if (frame !== '') this.onFrame(frame);
    done?.();
  }
}

/** Runs Ink for layout alone. It never touches the terminal. */
export function renderFrames(app: ReactNode, onFrame: (frame: string) => void): Instance {
  return render(app, {
    stdin: new WidgetInput() as unknown as NodeJS.ReadStream,
    stdout: new FrameOutput(onFrame) as unknown as NodeJS.WriteStream,
    // With `debug`, Ink writes each frame whole and at once.
    debug: true,
    interactive: false,
    exitOnCtrlC: false,
    patchConsole: false,
  });
}
