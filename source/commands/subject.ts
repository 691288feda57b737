import type { Listing } from '../catalog.ts';
import type { Command, Parameter } from '../core/command.ts';
import type { Archive } from '../store/archive.ts';
import type { Entry } from '../ui/entry.ts';
import { gameParameters } from './game-parameters.ts';

export type OpenArchive = () => Promise<Archive>;

/** An entry, with all that the command line needs of it loaded. */
export interface Subject {
  listing: Listing;
  entry: Entry;
  command: Command | undefined;
  parameters: readonly Parameter[];
}

type LoadPage = () => Promise<{ commandFor(open: OpenArchive): Command | Promise<Command> }>;

const PAGES: Readonly<Record<string, LoadPage>> = {
  exercises: () => import('./pages/exercises.ts'),
  print: () => import('./print/command.ts'),
  today: () => import('./pages/today.ts'),
  train: () => import('./pages/train.ts'),
  history: () => import('./pages/history.ts'),
  stats: () => import('./pages/stats.ts'),
  settings: () => import('./pages/settings.ts'),
};

export async function loadSubject(listing: Listing, open: OpenArchive): Promise<Subject> {
  const entry = await listing.load();
  const command = await (entry.command?.() ?? (await PAGES[listing.name]?.())?.commandFor(open));
  const own = entry.rules ? gameParameters(listing, entry.rules) : 'parameters' in entry && entry.parameters;
  const parameters = [...(own || []), ...(command?.parameters ?? [])];
  return { listing, entry, command, parameters };
}
