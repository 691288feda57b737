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
