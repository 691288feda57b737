import type { ReactNode } from 'react';
import type { Values } from '../core/command.ts';
import type { Archive } from '../store/archive.ts';
import { PageContext, useArcade } from '../ui/context.ts';
import type { Entry } from '../ui/entry.ts';
import { Menu } from './menu.tsx';

/** The menu, or an entry with its screen loaded. */
export interface Route {
  entry?: Entry;
  view?(archive: Archive): ReactNode;
  /** Where the player was before, for the menu to highlight. */
  from?: Entry;
}

export async function loadRoute(entry: Entry | undefined, values: Values): Promise<Route> {
  if (!entry) return {};
  if (entry.game) {
    const [board, { GameHost }] = await Promise.all([entry.screen(), import('./game-host.tsx')]);
    return { entry, view: (archive) => <GameHost entry={entry} board={board} values={values} archive={archive} /> };
  }
  const { Tool } = await entry.screen();
  return { entry, view: () => <Tool values={values} /> };
}

export function Router({ route: { entry, view, from }, archive }: { route: Route; archive: Archive }): ReactNode {
  const { open } = useArcade();
  if (!entry) return <Menu archive={archive} initial={from} />;
  const keys = [{ keys: ['esc'], label: 'menu', run: () => open() }];
  return (
    <PageContext key={entry.name} value={{ title: entry.title, rules: entry.rules, keys }}>
      {view?.(archive)}
    </PageContext>
  );
}
