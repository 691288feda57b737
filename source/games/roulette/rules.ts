import * as v from 'valibot';
import type { Rules, Status } from '../../core/game.ts';
import { keysOf } from '../../core/lists.ts';
import { pick } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { narrowed, wholeSchema } from '../../core/whole-number.ts';
import { counted, grouped, listed, percent, sentences } from '../../core/words.ts';
import { BASICS, MORE_BETS, NO_ZERO, ON_A_ZERO } from './about.ts';
import { type Bet, expectedValue, gainingPockets, netOf, stakeOf, wins } from './bets.ts';
import { signed } from './money.ts';
import { checkBets, readBets } from './notation.ts';
import { spotNamed, spotsOn } from './spots.ts';
import { colorOf, houseEdge, WHEELS, type Wheel, zerosOf } from './wheels.ts';

const BANKROLL = { min: 1, max: 1e12, usual: 1000 };
/** Reaching this wins. It keeps every sum exact: 36 times as much is still a safe integer. */
const BANK = 1e14;
/** Past this many, a message counts the bets instead of naming them. */
const MOST_NAMED = 3;

export const puzzleSchema = v.object({
  wheel: v.picklist(keysOf(WHEELS)),
  bankroll: wholeSchema(BANKROLL),
});
export type RoulettePuzzle = v.InferOutput<typeof puzzleSchema>;

export const betsSchema = v.array(v.object({ on: v.string(), amount: wholeSchema() }));

export interface Spin {
  bets: Bet[];
  pocket: string;
}

export type RouletteMove = Spin | 'cash';

/** It keeps totals, not a history, so that any number of spins fits in the same memory. */
export interface RouletteState {
  wheel: Wheel;
  start: number;
  bankroll: number;
  spins: number;
  staked: number;
  last?: Spin;
  cashed: boolean;
}

function status({ bankroll, start, cashed }: RouletteState): Status {
  if (!cashed && bankroll > 0 && bankroll < BANK) return 'playing';
  return bankroll > start ? 'won' : 'lost';
}

export function named(bets: readonly Bet[]): string {
  const labels = bets.map(({ on }) => spotNamed(on).label);
  return bets.length > MOST_NAMED ? counted(bets.length, 'bet') : listed(labels, 'and');
}

export function lastBets({ last }: RouletteState): Bet[] {
  if (!last) throw new Refusal('There is no bet to repeat yet. Place one first.', 'unavailable');
  return last.bets;
}

function describeSpin({ bets, pocket }: Spin): string {
  const won = bets.filter((bet) => wins(bet, pocket));
  const lost = bets.filter((bet) => !wins(bet, pocket));
  return sentences(
    `The ball lands on ${pocket}, ${colorOf(pocket)}.`,
    won.length > 0 && `You win ${grouped(netOf(won, pocket))} on ${named(won)}!`,
    lost.length > 0 && `You lose ${grouped(stakeOf(lost))} on ${named(lost)}.`,
  );
}

function payouts(wheel: Wheel): string {
  return wheel === 'classic'
    ? 'Even and Odd pay 1 to 1, one number pays 35 to 1, and 1st 12, 2nd 12 and 3rd 12 pay 2 to 1.'
    : 'Half the numbers pay 1 to 1, a dozen or column 2, a six line 5, a corner 8, a street 11, a split 17 and one number 35 to 1.';
}

function describe(state: RouletteState): string {
  const { wheel, bankroll, start, last, cashed } = state;
  if (cashed) {
    const change = `${bankroll > start ? 'up' : 'down'} ${grouped(Math.abs(bankroll - start))}`;
    return `You cash out with ${grouped(bankroll)}, ${bankroll === start ? 'just what you started with' : change}.`;
  }
  if (!last) return `You have ${grouped(bankroll)}. ${payouts(wheel)}`;
  const ending = {
    playing: `Bankroll: ${grouped(bankroll)}.`,
    won: 'You broke the bank!',
    lost: 'Your bankroll is empty.',
  };
  return `${describeSpin(last)} ${ending[status(state)]}`;
}

function moveHelp({ wheel, bankroll }: RouletteState): string {
  const amount = Math.min(10, bankroll);
  return sentences(
    `Type a bet and an amount, such as "even ${amount}", "2nd 12 ${amount}" or "17 ${amount}", with ";" between bets.`,
    wheel !== 'classic' &&
      `This table also takes ${zerosOf(wheel).join(', ')}, red, black, low, high, col1 to col3, and numbers that meet on it, such as "17-20 ${amount}" or "16-17-18 ${amount}".`,
    '"repeat" bets the same again, and "cash" ends the game.',
  );
}

export const rules: Rules<RoulettePuzzle, RouletteState, RouletteMove> = {
  name: 'roulette',
  levels: keysOf(WHEELS).map((name) => ({
    name,
    summary: `${listed([...zerosOf(name), '1 to 36'], 'and')}; house edge ${percent(houseEdge(name))}`,
  })),
  usualLevel: 'classic',
  options: [{ name: 'bankroll', label: 'Bankroll', help: 'play money to start with', range: BANKROLL }],
  scoring: { unit: 'bankroll', better: 'higher', score: ({ bankroll }) => bankroll },
  puzzleSchema,
  moveSchema: v.union([v.literal('cash'), v.object({ bets: betsSchema, pocket: v.string() })]),

  start: ({ wheel, bankroll }) => ({ wheel, start: bankroll, bankroll, spins: 0, staked: 0, cashed: false }),

  read(text, state, random) {
    const word = narrowed(text).trim().toLowerCase();
    if (/^cash(?:\s*out)?$/.test(word)) return 'cash';
    const bets = word === 'repeat' ? lastBets(state) : readBets(text, state.wheel, state.bankroll);
    return { bets, pocket: pick(random, WHEELS[state.wheel]) };
  },

  reduce(state, move) {
    if (move === 'cash') return { ...state, cashed: true };
    checkBets(move.bets, state.wheel, state.bankroll);
    if (!WHEELS[state.wheel].includes(move.pocket)) throw new Refusal('That pocket is not on this wheel.');
    return {
      ...state,
      bankroll: state.bankroll + netOf(move.bets, move.pocket),
      spins: state.spins + 1,
      staked: state.staked + stakeOf(move.bets),
      last: move,
    };
  },

  status,
  describe,
  about: ({ wheel }) => (wheel === 'classic' ? [BASICS, NO_ZERO] : [BASICS, `${MORE_BETS} ${ON_A_ZERO}`]),
  moveHelp,

  terms: ({ wheel, start }) => ({
    startingBankroll: start,
    pockets: WHEELS[wheel],
    payouts: Object.fromEntries(Array.from(spotsOn(wheel).values(), ({ kind, payout }) => [kind, payout])),
    houseEdge: houseEdge(wheel),
  }),

  facts({ wheel, bankroll, spins, staked, last, cashed }) {
    const totals = { bankroll, spins, staked, expectedTotal: expectedValue(staked, wheel) };
    if (!last || cashed) return totals;
    return {
      pocket: last.pocket,
      net: netOf(last.bets, last.pocket),
      ...totals,
      chance: gainingPockets(last.bets, wheel) / WHEELS[wheel].length,
      expectedValue: expectedValue(stakeOf(last.bets), wheel),
    };
  },

  countsAs: ({ spins }) => (spins > 0 ? 'contest' : 'nothing'),
  headline: ({ spins }) => (spins > 0 ? undefined : 'No bets made'),
  share: ({ bankroll, start, spins }) => ({ score: `${signed(bankroll - start)} in ${counted(spins, 'spin')}` }),
};
