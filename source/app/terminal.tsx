import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { render } from 'ink';
import type { ColorDepth, Values } from '../core/command.ts';
import { printable } from '../core/text.ts';
import { Archive } from '../store/archive.ts';
import { dataFolderPath, Folder } from '../store/folder.ts';
import type { Entry } from '../ui/entry.ts';
import { App, type Terminal } from './app.tsx';
import { KeyPump } from './key-pump.ts';
import { Notices } from './notices.ts';
import { loadRoute } from './router.tsx';

export interface Start {
  entry?: Entry;
  values: Values;
  depth: ColorDepth;
  save: boolean;
}

/** Ink's usual 30 frames a second would make a held key wait. This still merges the frames of a burst. */
const MAX_FPS = 250;

function exitStatusFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Every move is saved already. Node aborts if it cannot reset a terminal at exit, so the dead one is closed first. */
function hangUp(): void {
  process.once('exit', () => {
    for (const descriptor of [0, 1, 2]) closeSync(descriptor);
  });
  process.exit(exitStatusFor('SIGHUP'));
}

/** Stops like any job, and returns when the shell continues it. */
function stopJob(): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  // The whole group, so that a launcher such as npm stops too and the shell takes over.
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
  // The window may have been resized meanwhile, and only the shell was told.
  if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
}

/** Runs the full-screen app, and gives the terminal back however it ends. A crash is thrown on after that. */
export async function runArcade({ entry, values, depth, save }: Start): Promise<void> {
  const { stdin, stdout } = process;
  const notices = new Notices();
  const farewells = new Set<string>();
  const pump = new KeyPump(
    (raw) => stdin.setRawMode(raw),
    () => notices.add('That paste is too long, so none of it was taken.'),
  );
  const terminal: Terminal = {
    depth,
    holdKeys: (work) => pump.holdUntil(work),
    printOnExit: (text) => void farewells.add(text),
    copy: (text) => void stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
    stop: stopJob,
  };
  const archive = new Archive(new Folder(dataFolderPath(), save, (notice) => notices.add(printable(notice))));
  const route = await loadRoute(entry, values);

  // Raw before the first frame, so that keys typed at once are neither echoed nor lost.
  stdin.setRawMode(true).setEncoding('utf8');
  stdin.on('data', (chunk: string) => pump.feed(chunk));
  stdin.on('end', hangUp).on('error', hangUp);
  stdout.on('error', hangUp);
  process.on('SIGHUP', hangUp);

  const app = render(<App archive={archive} notices={notices} terminal={terminal} initial={route} />, {
    stdin: pump as unknown as NodeJS.ReadStream,
    alternateScreen: true,
    incrementalRendering: true,
    interactive: true,
    exitOnCtrlC: false,
    patchConsole: false,
    maxFps: MAX_FPS,
  });

  let signalled: NodeJS.Signals | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      signalled = signal;
      app.unmount();
    });
  }
  try {
    await Promise.race([app.waitUntilExit(), new Promise((_, reject) => process.on('uncaughtException', reject))]);
  } finally {
    app.unmount();
    stdin.setRawMode(false).destroy();
    for (const text of farewells) stdout.write(`${text}\n`);
  }
  if (signalled) process.exit(exitStatusFor(signalled));
}
