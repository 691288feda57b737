import { useApp, useInput, usePaste, useWindowSize } from 'ink';
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { entryNamed, GAMES } from '../catalog.ts';
import type { ColorDepth } from '../core/command.ts';
import type { Settings } from '../core/records.ts';
import type { Archive } from '../store/archive.ts';
import { keyName } from '../ui/bindings.ts';
import { type Arcade, ArcadeContext, NoticesContext, RoomContext, ThemeContext, WindowContext } from '../ui/context.ts';
import { Dispatcher, DispatcherContext } from '../ui/dispatcher.ts';
import { roomIn } from '../ui/stage.ts';
import { createTheme } from '../ui/theme.ts';
import type { Notices } from './notices.ts';
import { loadRoute, type Route, Router } from './router.tsx';

/** What the app needs of the terminal beyond drawing. */
export interface Terminal {
  depth: ColorDepth;
  holdKeys(work: Promise<unknown>): void;
  copy(text: string): void;
  printOnExit(text: string): void;
  /** Stops the process until the shell continues it. */
  stop(): void;
}

export interface AppProps {
  archive: Archive;
  notices: Notices;
  terminal: Terminal;
  initial: Route;
}

/** Mounted first and for good, so that it hears each key before any widget does. */
function Keyboard({
  dispatcher,
  notices,
  terminal,
}: Pick<AppProps, 'notices' | 'terminal'> & { dispatcher: Dispatcher }): ReactNode {
  const { exit, suspendTerminal } = useApp();
  const suspend = useMemo(() => () => terminal.holdKeys(suspendTerminal(terminal.stop)), [terminal, suspendTerminal]);

  useEffect(() => {
    process.on('SIGTSTP', suspend);
    return () => void process.off('SIGTSTP', suspend);
  }, [suspend]);

  useInput((input, key) => {
    const name = keyName(input, key);
    notices.clear();
    dispatcher.send('key', name);
    if (name === 'ctrl+c') exit();
    if (name === 'ctrl+z') suspend();
  });
  usePaste((text) => {
    notices.clear();
    dispatcher.send('paste', text);
  });
  return null;
}

export function App({ archive, notices, terminal, initial }: AppProps): ReactNode {
  const { exit } = useApp();
  const window = useWindowSize();
  const [dispatcher] = useState(() => new Dispatcher());
  const [settings, setSettings] = useState<Settings>(() => archive.settings());
  const [route, setRoute] = useState(initial);
  const showing = useSyncExternalStore(notices.subscribe, notices.current);
  const hue = route.entry?.hue ?? 'violet';
  const theme = useMemo(() => createTheme(settings, terminal.depth, hue), [settings, terminal, hue]);
  const room = useMemo(() => roomIn(window), [window]);

  const arcade = useMemo<Arcade>(
    () => ({
      games: GAMES,
      records: {
        today: () => archive.today(),
        results: () => archive.results(),
        settings: () => settings,
        changeSettings(change) {
          archive.changeSettings(change);
          setSettings({ ...settings, ...change });
        },
      },
      open(name, values = {}) {
        const arrive = (next: Route): void => setRoute((previous) => ({ ...next, from: previous.entry }));
        terminal.holdKeys(loadRoute(entryNamed(name), values).then(arrive, exit));
      },
      notify: notices.add,
      printOnExit: terminal.printOnExit,
      copy(text) {
        terminal.copy(text);
        terminal.printOnExit(text);
        notices.add('Copied, if this terminal allows it. It is also printed when you leave.');
      },
    }),
    [archive, notices, terminal, settings, exit],
  );

  return (
    <>
      <Keyboard dispatcher={dispatcher} notices={notices} terminal={terminal} />
      <DispatcherContext value={dispatcher}>
        <ArcadeContext value={arcade}>
          <ThemeContext value={theme}>
            <WindowContext value={window}>
              <RoomContext value={room}>
                <NoticesContext value={showing}>
                  <Router route={route} archive={archive} />
                </NoticesContext>
              </RoomContext>
            </WindowContext>
          </ThemeContext>
        </ArcadeContext>
      </DispatcherContext>
    </>
  );
}
