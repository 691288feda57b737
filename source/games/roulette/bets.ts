import { sum } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange, narrowed, readWholeNumber } from '../../core/whole-number.ts';
import { grouped, listed } from '../../core/words.ts';
import { colorOf, NUMBERS, WHEELS, type Wheel, zerosOf } from './wheels.ts';

export interface Bet {
  /** A pocket, or the name of a group of them. */
  on: string;
  amount: number;
}

interface Group {
  label: string;
  covers(number: number): boolean;
  needsZero?: boolean;
}

const GROUPS: ReadonlyMap<string, Group> = new Map<string, Group>([
  ['even', { label: 'Even', covers: (number) => number % 2 === 0 }],
  ['odd', { label: 'Odd', covers: (number) => number % 2 === 1 }],
  ['1st12', { label: '1st 12 (1-12)', covers: (number) => number <= 12 }],
  ['2nd12', { label: '2nd 12 (13-24)', covers: (number) => number > 12 && number <= 24 }],
  ['3rd12', { label: '3rd 12 (25-36)', covers: (number) => number > 24 }],
  ['red', { label: 'Red', covers: (number) => colorOf(String(number)) === 'red', needsZero: true }],
  ['black', { label: 'Black', covers: (number) => colorOf(String(number)) === 'black', needsZero: true }],
  ['low', { label: 'Low (1-18)', covers: (number) => number <= 18, needsZero: true }],
  ['high', { label: 'High (19-36)', covers: (number) => number > 18, needsZero: true }],
]);

export function groupsOn(wheel: Wheel): string[] {
  return [...GROUPS].filter(([, { needsZero }]) => wheel !== 'classic' || !needsZero).map(([name]) => name);
}

export function labelOf(on: string): string {
  return GROUPS.get(on)?.label ?? `number ${on}`;
}

export function wins(on: string, pocket: string): boolean {
  const group = GROUPS.get(on);
  return group ? colorOf(pocket) !== 'green' && group.covers(Number(pocket)) : on === pocket;
}

const GROUP_PAYOUTS = new Map(
  [...GROUPS.keys()].map((on) => [on, NUMBERS.length / NUMBERS.filter((pocket) => wins(on, pocket)).length - 1]),
);

/** Every payout would be fair on a wheel without zeros. */
export function payoutOf(on: string): number {
  return GROUP_PAYOUTS.get(on) ?? NUMBERS.length - 1;
}

export function stakeOf(bets: readonly Bet[]): number {
  return sum(bets.map(({ amount }) => amount));
}

export function netOf(bets: readonly Bet[], pocket: string): number {
  return sum(bets.map(({ on, amount }) => (wins(on, pocket) ? amount * payoutOf(on) : -amount)));
}

export interface Odds {
  pockets: number;
  /** How many pockets would leave the player ahead. */
  winning: number;
  /** The net result added up over every pocket; divided by `pockets` it is the expected value. */
  totalNet: number;
}

export function oddsOf(bets: readonly Bet[], wheel: Wheel): Odds {
  const nets = WHEELS[wheel].map((pocket) => netOf(bets, pocket));
  return { pockets: nets.length, winning: nets.filter((net) => net > 0).length, totalNet: sum(nets) };
}

/** Joins bets on the same spot, keeping the order in which they were first placed. */
export function merged(bets: readonly Bet[]): Bet[] {
  const amounts = new Map<string, number>();
  for (const { on, amount } of bets) amounts.set(on, (amounts.get(on) ?? 0) + amount);
  return Array.from(amounts, ([on, amount]) => ({ on, amount }));
}

export function writeBets(bets: readonly Bet[]): string {
  return bets.map(({ on, amount }) => `${on} ${amount}`).join('; ');
}

function checkSpot(on: string, wheel: Wheel): string {
  if (WHEELS[wheel].includes(on) || groupsOn(wheel).includes(on)) return on;
  const choices = listed([...groupsOn(wheel), ...zerosOf(wheel), 'a number from 1 to 36'], 'or');
  throw new Refusal(`The ${wheel} table has no bet ${quoted(on)}. Bet on ${choices}.`);
}

export function checkBets(bets: readonly Bet[], wheel: Wheel, bankroll: number): void {
  for (const { on, amount } of bets) {
    checkSpot(on, wheel);
    checkRange(amount, 'An amount', 1, bankroll);
  }
  if (stakeOf(bets) > bankroll) {
    throw new Refusal(`These bets come to ${grouped(stakeOf(bets))}, but your bankroll is ${grouped(bankroll)}.`);
  }
}

function readBet(text: string, wheel: Wheel, bankroll: number): Bet {
  const [spot = '', amount, ...rest] = text
    .trim()
    .replace(/^(1st|2nd|3rd)\s+12(?!\S)/, (_, dozen: string) => `${dozen}12`)
    .split(/\s+/);
  const isNumber = spot !== '00' && /^[-+\d][-\d.,_]*$/.test(spot);
  const on = checkSpot(isNumber ? String(readWholeNumber(spot)) : spot, wheel);
  if (amount === undefined || rest.length > 0) {
    throw new Refusal(`${quoted(text)} needs one amount, as in "${on} 10". Put ";" between bets.`);
  }
  return { on, amount: checkRange(readWholeNumber(amount), 'An amount', 1, bankroll) };
}

export function readBets(text: string, wheel: Wheel, bankroll: number): Bet[] {
  const typed = narrowed(text)
    .toLowerCase()
    .split(';')
    .filter((bet) => bet.trim() !== '');
  if (typed.length === 0) throw new Refusal('There is no bet to spin for. Place one, such as "even 10".');
  return merged(typed.map((bet) => readBet(bet, wheel, bankroll)));
}
