import { sum } from '../../core/lists.ts';
import { spotNamed } from './spots.ts';
import { WHEELS, type Wheel } from './wheels.ts';

export interface Bet {
  /** The name of a spot. */
  on: string;
  amount: number;
}

export function wins({ on }: Bet, pocket: string): boolean {
  return spotNamed(on).pockets.has(pocket);
}

export function stakeOf(bets: readonly Bet[]): number {
  return sum(bets.map(({ amount }) => amount));
}

export function netOf(bets: readonly Bet[], pocket: string): number {
  return bets.reduce((net, bet) => net + bet.amount * (wins(bet, pocket) ? spotNamed(bet.on).payout : -1), 0);
}

/** The net result for each pocket of the wheel. */
export function outcomesOf(bets: readonly Bet[], wheel: Wheel): number[] {
  return WHEELS[wheel].map((pocket) => netOf(bets, pocket));
}

/** How many pockets would bring a gain. */
export function gainingPockets(bets: readonly Bet[], wheel: Wheel): number {
  return outcomesOf(bets, wheel).filter((net) => net > 0).length;
}

/** Every bet has the same edge, so the expected value depends on the stake alone. */
export function expectedValue(stake: number, wheel: Wheel): number {
  const pockets = WHEELS[wheel].length;
  return stake && (stake * (36 - pockets)) / pockets;
}

/** Joins bets on the same spot, keeping the order in which they were first placed. */
export function merged(bets: readonly Bet[]): Bet[] {
  const amounts = new Map<string, number>();
  for (const { on, amount } of bets) amounts.set(on, (amounts.get(on) ?? 0) + amount);
  return Array.from(amounts, ([on, amount]) => ({ on, amount }));
}
