import type { ReactNode } from 'react';
import { type Listing, listingNamed } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import type { Archive } from '../store/archive.ts';
import { type Destination, type Page, PageContext, useArcade } from '../ui/context.ts';
import type { Entry } from '../ui/entry.ts';
import { Menu } from './menu/menu.tsx';
import { placeIn } from './menu/place.ts';
import { loadPreview } from './menu/previews.ts';

export type View = (archive: Archive) => ReactNode;

/** The menu, or an entry with its screen loaded. */
export interface Route {
  listing?: Listing;
  about?: readonly string[];
  picture?: Entry['preview'];
  view?: View;
  back?: Destination;
  /** Where the player was before, for the menu to highlight. */
  from?: Listing;
}

const PAGES: Readonly<Record<string, () => Promise<{ load(values: Values): Promise<View> }>>> = {
  exercises: () => import('./pages/exercises.tsx'),
  open: () => import('./pages/open.tsx'),
  today: () => import('./pages/today.tsx'),
  train: () => import('./train/page.tsx'),
  history: () => import('./pages/history.tsx'),
  stats: () => import('./pages/stats.tsx'),
  settings: () => import('./pages/settings.tsx'),
};

async function loadView(listing: Listing, entry: Entry, values: Values, archive: Archive): Promise<View | undefined> {
  if (entry.rules) {
    const loadGame = async (): Promise<View> => (await import('./game/host.tsx')).loadGame(listing, entry, values);
    return entry.trainer
      ? (await import('./train/routes.tsx')).loadPuzzle(listing, values, archive, loadGame)
      : loadGame();
  }
  if (!entry.screen) return (await PAGES[listing.name]?.())?.load(values);
  const { Tool } = await entry.screen();
  return () => <Tool values={values} />;
}

export async function loadRoute(name: string | undefined, values: Values, archive: Archive): Promise<Route> {
  const listing = listingNamed(name);
  const entry = await loadPreview(listing ?? placeIn(archive));
  if (!listing) return {};
  return { listing, about: entry.about, picture: entry.preview, view: await loadView(listing, entry, values, archive) };
}

export function Router({ route, archive }: { route: Route; archive: Archive }): ReactNode {
  const { listing, about = [], picture, view, back, from } = route;
  const { open } = useArcade();
  if (!listing) return <Menu archive={archive} from={from} />;
  const keys = [{ keys: ['esc'], label: back?.name ?? 'menu', run: () => open(back?.name, back?.values) }];
  const task: Page['task'] =
    listing.section === 'exercises'
      ? async (theme) => (await import('./pages/exercises.tsx')).loadTask(listing, theme)
      : undefined;
  return (
    <PageContext key={listing.name} value={{ title: listing.title, rules: about, picture, keys, task }}>
      {view?.(archive)}
    </PageContext>
  );
}
