import { GAMES, type Listing } from '../catalog.ts';
import type { Game, Rules } from '../core/game.ts';
import type { GameEntry } from '../ui/entry.ts';

/** A game under the name that its record has. */
export interface Named {
  name: string;
  title: string;
  rules: Rules;
}

export interface Playable extends Named, Game {}

export async function loadPlayable({ name, title }: Listing, entry: GameEntry): Promise<Playable> {
  return { name, title, rules: entry.rules, solver: await entry.solver() };
}

export function loadRules(listings: readonly Listing[] = GAMES): Promise<Named[]> {
  return Promise.all(
    listings.map(async ({ name, title, load }) => ({ name, title, rules: ((await load()) as GameEntry).rules })),
  );
}
