import { between, type Random } from '../../core/random.ts';
import { mostToTake, type Opponent, type Pile } from './state.ts';

/**
 * The take that wins by force, if any. Whatever the other player takes can be made up to one more than
 * the limit, so whoever faces a multiple of that loses (a multiple plus one, if the last ball loses).
 */
export function winningTake({ remaining, maxTake, lastLoses }: Pile): number | undefined {
  return (remaining - Number(lastLoses)) % (maxTake + 1) || undefined;
}

function anyTake(pile: Pile, random: Random): number {
  return between(random, 1, mostToTake(pile));
}

export const STRATEGIES: Readonly<Record<Opponent, (pile: Pile, random: Random) => number>> = {
  easy: anyTake,
  // Sees the end coming only within the last two rounds.
  normal: (pile, random) =>
    (pile.remaining <= 2 * (pile.maxTake + 1) ? winningTake(pile) : undefined) ?? anyTake(pile, random),
  // When lost, it takes one: the longer the game, the more chances for the player to slip.
  perfect: (pile) => winningTake(pile) ?? 1,
};
