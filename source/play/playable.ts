import { GAMES, type Listing } from '../catalog.ts';
import type { Game, Rules } from '../core/game.ts';
import type { GameEntry } from '../ui/entry.ts';

/** A game under the name that its record has. */
export interface Named extends Pick<Listing, 'name' | 'title' | 'dailyAliasOf'> {
  rules: Rules;
}

export interface Playable extends Named, Game {}

export async function loadPlayable(listing: Listing, entry: GameEntry): Promise<Playable> {
  return { ...listing, rules: entry.rules, solver: await entry.solver() };
}

export function loadRules(listings: readonly Listing[] = GAMES): Promise<Named[]> {
  return Promise.all(
    listings.map(async (listing) => ({ ...listing, rules: ((await listing.load()) as GameEntry).rules })),
  );
}
