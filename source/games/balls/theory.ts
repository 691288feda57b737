import { sum } from '../../core/lists.ts';
import { legalTakes, type Position, remainingIn, type Take, without } from './state.ts';

/** What a pile counts as. Any take can be made up to one more than the limit, so each such lot cancels out. */
export function worthOf(size: number, { maxTake }: Position): number {
  return size % (maxTake + 1);
}

/** A worth as distinct powers of two, largest first. */
export function partsOf(worth: number): number[] {
  return [8, 4, 2, 1].filter((part) => worth & part);
}

/** Only here does it matter whether the last ball wins or loses. */
export function onlySingles(position: Position): boolean {
  return position.piles.every((size) => worthOf(size, position) <= 1);
}

/** Whether the side to move loses against best play: Bouton's rule for Nim, applied to the piles' worths. */
export function isLost(position: Position): boolean {
  const worths = position.piles.map((size) => worthOf(size, position));
  if (position.lastLoses && onlySingles(position)) return sum(worths) % 2 === 1;
  return worths.reduce((unpaired, worth) => unpaired ^ worth) === 0;
}

/** The takes that win by force, the largest first: it ends the game soonest. */
export function winningTakes(position: Position): Take[] {
  return legalTakes(position)
    .filter((take) => isLost(without(position, take)))
    .sort((a, b) => b.count - a.count);
}

/** When lost, take one from the largest pile: the longer the game, the more chances for a slip. */
export function bestTake(position: Position): Take {
  return winningTakes(position)[0] ?? { pile: position.piles.indexOf(Math.max(...position.piles)), count: 1 };
}

/** Whether there is nothing to work out: one take settles the game, or no take differs from another. */
export function isTrivial(position: Position): boolean {
  return (
    position.piles.every((size) => size <= 1) ||
    legalTakes(position).some(({ count }) => remainingIn(position) - count === Number(position.lastLoses))
  );
}
