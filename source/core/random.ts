import seedrandom from 'seedrandom';
import { itemAt } from './lists.ts';

export type Random = () => number;

/**
 * A fresh generator for one draw. JSON keeps keys apart: seedrandom alone gives '1' and '11' the same stream.
 * Released seeds depend on this encoding, so it never changes.
 */
export function randomFor(game: string, seed: string, purpose: string, moveNumber: number): Random {
  return seedrandom(JSON.stringify([game, seed.normalize().toLowerCase(), purpose, moveNumber]));
}

export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, between(random, 0, items.length - 1));
}

/** A quicker generator with 32 bits a draw, for work that needs thousands. */
export function quickRandom(random: Random): Random {
  return seedrandom.xor128(String(random())).quick;
}

/** Shuffles in place. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  random: Random,
  items: Items,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
