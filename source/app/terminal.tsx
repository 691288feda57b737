import type { Instance } from 'ink';
import type { Start } from '../core/command.ts';
import { printable } from '../core/text.ts';
import { openArchive } from '../store/open.ts';
import { EventQueue } from '../terminal/queue.ts';
import { TerminalSession } from '../terminal/session.ts';
import { exitStatusFor } from '../terminal/signals.ts';
import type { Terminal } from './app.tsx';
import { reactIsIdle } from './idle.ts';
import { Notices } from './notices.ts';

/** Runs the full-screen app, and gives the terminal back however it ends. Gives whether every change was stored. */
export async function runArcade({ name, values, depth, save }: Start): Promise<boolean> {
  const { stdout } = process;
  const notices = new Notices();
  const farewells = new Set<string>();
  const refusePaste = (): void => notices.add('That paste is too long, so none of it was taken.');
  const queue = new EventQueue(reactIsIdle, refusePaste);
  const session = new TerminalSession((events) => queue.add(events), refusePaste);
  const terminal: Terminal = {
    depth,
    colors: () => session.colors,
    onColors: (listener) => session.onColors(listener),
    frame: () => session.frame,
    listen: (listener, isPaste) => queue.listen(listener, isPaste),
    holdKeys: (work, onEscape, patience) =>
      queue.hold(patience ? Promise.race([work, new Promise((end) => setTimeout(end, patience))]) : work, onEscape),
    setMouse: (on) => session.setMouse(on),
    printOnExit: (text) => void farewells.add(text),
    copy: (text) => void stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
    suspend: () => session.suspend(),
  };
  const archive = openArchive(save, (notice) => notices.add(printable(notice)));

  // Opened first, so that keys typed while the screen loads are neither echoed nor lost.
  const signaled = session.open();
  const crashed = new Promise<never>((_, reject) => process.on('uncaughtException', reject));
  let app: Instance | undefined;
  let ending: unknown;
  // A closed window ends the process at once, and leaving a screen is what stores its half-made move.
  process.once('exit', () => app?.unmount());
  try {
    const { App, loadRoute, renderFrames } = await import('./screens.ts');
    const route = await loadRoute(name, values, archive);
    // The terminal has usually told its colors by now, and reading them first saves drawing twice.
    await new Promise(setImmediate);
    app = renderFrames(<App archive={archive} notices={notices} terminal={terminal} initial={route} />, (frame) =>
      session.show(frame),
    );
    ending = await Promise.race([app.waitUntilExit(), signaled, crashed]);
  } finally {
    const closed = session.close();
    app?.unmount();
    await closed;
    for (const text of farewells) stdout.write(`${text}\n`);
  }
  const isStored = archive.folder.flush();
  if (typeof ending === 'string') process.exit(exitStatusFor(ending as NodeJS.Signals));
  return isStored;
}
