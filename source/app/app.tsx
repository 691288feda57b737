import { useApp, useWindowSize } from 'ink';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { listingNamed } from '../catalog.ts';
import type { ColorDepth } from '../core/command.ts';
import { type Settings, withChange } from '../core/records.ts';
import { restoreResults } from '../play/restore.ts';
import type { Archive } from '../store/archive.ts';
import { type TerminalColors, withChosenBackground } from '../terminal/colors.ts';
import type { InputEvent } from '../terminal/events.ts';
import type { Cancel, IsPaste } from '../terminal/queue.ts';
import {
  type Arcade,
  ArcadeContext,
  FocusedContext,
  NoticesContext,
  RoomContext,
  TerminalColorsContext,
  ThemeContext,
  WindowContext,
} from '../ui/context.ts';
import { Dispatcher, DispatcherContext, isDeliberate } from '../ui/dispatcher.ts';
import { createTheme } from '../ui/theme.ts';
import { roomIn } from '../ui/window-size.ts';
import { runJob } from './jobs.ts';
import { moveTo, storePlace } from './menu/place.ts';
import type { Notices } from './notices.ts';
import { loadRoute, type Route, Router } from './router.tsx';

/** What the app needs of the terminal beyond drawing. */
export interface Terminal {
  depth: ColorDepth;
  colors(): TerminalColors;
  onColors(listener: () => void): () => void;
  /** The rows on screen, with their marks. */
  frame(): readonly string[];
  listen(listener: (event: InputEvent) => void, isPaste: IsPaste): () => void;
  /** Keeps keys back until the work is done. With `onEscape`, Esc drops them and calls it. */
  holdKeys(work: Promise<unknown>, onEscape?: Cancel, atMostMs?: number): void;
  setMouse(on: boolean): void;
  copy(text: string): void;
  printOnExit(text: string): void;
  /** Stops the process until the shell continues it. */
  suspend(): Promise<void>;
}

export interface AppProps {
  archive: Archive;
  notices: Notices;
  terminal: Terminal;
  initial: Route;
}

export function App({ archive, notices, terminal, initial }: AppProps): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useWindowSize();
  // Ink gives a new object for the same size on arriving, which would draw everything twice.
  const window = useMemo(() => ({ columns, rows }), [columns, rows]);
  const [dispatcher] = useState(() => new Dispatcher(terminal.frame));
  const [settings, setSettings] = useState<Settings>(() => archive.settings());
  const [route, setRoute] = useState(initial);
  const [focused, setFocused] = useState(true);
  const showing = useSyncExternalStore(notices.subscribe, notices.current);
  const hue = route.listing?.hue ?? 'violet';
  const reported = useSyncExternalStore(terminal.onColors, terminal.colors);
  const colors = useMemo(() => withChosenBackground(reported, settings), [reported, settings]);
  const theme = useMemo(() => createTheme(settings, terminal.depth, hue, colors), [settings, terminal, hue, colors]);
  const room = useMemo(() => roomIn(window), [window]);

  const mouse = settings.preferences.mouse !== 'off';
  useEffect(() => terminal.setMouse(mouse), [terminal, mouse]);
  useEffect(
    () =>
      terminal.listen((event) => {
        if (isDeliberate(event)) notices.clear();
        if (event.type === 'focus') setFocused(event.isIn);
        const key = event.type === 'key' && event.name;
        if (key === 'ctrl+c') exit();
        else if (key === 'ctrl+z') terminal.holdKeys(terminal.suspend());
        else dispatcher.send(event);
      }, dispatcher.isPaste),
    [terminal, notices, dispatcher, exit],
  );

  const arcade = useMemo<Arcade>(
    () => ({
      records: {
        settings: () => settings,
        changeSettings(change) {
          archive.changeSettings(change);
          setSettings((now) => withChange(now, change));
        },
      },
      open(name, values = {}, back = undefined) {
        const arrive = (next: Route): void => setRoute((previous) => ({ ...next, back, from: previous.listing }));
        moveTo(archive, listingNamed(name));
        terminal.holdKeys(loadRoute(name, values, archive).then(arrive, exit));
      },
      wait: (loading) => terminal.holdKeys(loading.catch(exit)),
      run: (job) => runJob(job, { hold: terminal.holdKeys, notices, fail: exit }),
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

  useLayoutEffect(() => () => storePlace(archive), [archive]);

  const [isRestored, setRestored] = useState(false);
  const hasLooked = useRef(false);
  useEffect(() => {
    // Restoring lost results reads them all. So it waits until a page shows results, or a log is known to have gaps.
    if (hasLooked.current || !(route.listing?.group === 'You' || archive.results.hasGaps)) return;
    hasLooked.current = true;
    restoreResults(archive).then(setRestored, exit);
  }, [route, archive, exit]);
  // The menu and the player's pages show results, so they start again once missing ones are back.
  const edition = String(isRestored && (route.listing?.group ?? 'You') === 'You');
  const screen = useMemo(() => <Router key={edition} route={route} archive={archive} />, [edition, route, archive]);

  return (
    <TerminalColorsContext value={colors}>
      <DispatcherContext value={dispatcher}>
        <ArcadeContext value={arcade}>
          <ThemeContext value={theme}>
            <WindowContext value={window}>
              <RoomContext value={room}>
                <FocusedContext value={focused}>
                  <NoticesContext value={showing}>{screen}</NoticesContext>
                </FocusedContext>
              </RoomContext>
            </WindowContext>
          </ThemeContext>
        </ArcadeContext>
      </DispatcherContext>
    </TerminalColorsContext>
  );
}
