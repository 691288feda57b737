import * as v from 'valibot';
import type { Game, Hint, Status } from '../../core/game.ts';
import { keysOf } from '../../core/lists.ts';
import { pick } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { wholeSchema } from '../../core/whole-number.ts';
import { counted, grouped, listed, percent, sentences } from '../../core/words.ts';
import { type Bet, checkBets, groupsOn, labelOf, netOf, oddsOf, payoutOf, readBets, wins } from './bets.ts';
import { colorOf, WHEELS, type Wheel, zerosOf } from './wheels.ts';

const BANKROLL = { min: 1, max: 1e12, usual: 1000 };
/** Reaching this wins. It keeps every sum exact: 36 times as much is still a safe integer. */
const BANK = 1e14;
/** Past this many, a message counts the bets instead of naming them. */
const MOST_NAMED = 3;

const puzzleSchema = v.object({
  wheel: v.picklist(keysOf(WHEELS)),
  bankroll: wholeSchema(BANKROLL),
});

export interface Spin {
  bets: Bet[];
  pocket: string;
}

export type RouletteMove = Spin | 'cash';

export interface RouletteState {
  wheel: Wheel;
  start: number;
  bankroll: number;
  last?: Spin;
  cashed: boolean;
}

function status({ bankroll, start, cashed }: RouletteState): Status {
  if (!cashed && bankroll > 0 && bankroll < BANK) return 'playing';
  return bankroll > start ? 'won' : 'lost';
}

function named(bets: readonly Bet[]): string {
  const labels = bets.map(({ on }) => labelOf(on));
  return bets.length > MOST_NAMED ? counted(bets.length, 'bet') : listed(labels, 'and');
}

function describeSpin({ bets, pocket }: Spin): string {
  const won = bets.filter(({ on }) => wins(on, pocket));
  const lost = bets.filter(({ on }) => !wins(on, pocket));
  return sentences(
    `The ball lands on ${pocket}, ${colorOf(pocket)}.`,
    won.length > 0 && `You win ${grouped(netOf(won, pocket))} on ${named(won)}!`,
    lost.length > 0 && `You lose ${grouped(-netOf(lost, pocket))} on ${named(lost)}.`,
  );
}

function describe(state: RouletteState): string {
  const { wheel, bankroll, start, last, cashed } = state;
  if (cashed) {
    const change = `${bankroll > start ? 'up' : 'down'} ${grouped(Math.abs(bankroll - start))}`;
    return `You cash out with ${grouped(bankroll)}, ${bankroll === start ? 'just what you started with' : change}.`;
  }
  if (!last) {
    const paying = (payout: number): string =>
      listed(
        groupsOn(wheel).filter((on) => payoutOf(on) === payout),
        'and',
      );
    return `You have ${grouped(bankroll)}. Bets on ${paying(1)} pay 1 to 1; ${paying(2)} pay 2 to 1; one number pays 35 to 1.`;
  }
  const ending = {
    playing: `Bankroll: ${grouped(bankroll)}.`,
    won: 'You broke the bank!',
    lost: 'Your bankroll is empty.',
  };
  return `${describeSpin(last)} ${ending[status(state)]}`;
}

/** No bet gains on average, so the hint aims at the game's goal: to leave ahead, after risking as little as it can. */
function hint({ wheel, bankroll, start }: RouletteState): Hint {
  if (bankroll > start) return { move: 'cash', reason: 'You are ahead, and no bet gains anything on average.' };
  const needed = start - bankroll + 1;
  const stakeFor = (on: string): number => Math.ceil(needed / payoutOf(on));
  const on = ['even', '2nd12'].find((spot) => stakeFor(spot) <= bankroll) ?? '17';
  const amount = Math.min(bankroll, stakeFor(on));
  const { winning, pockets } = oddsOf([{ on, amount }], wheel);
  const aim =
    amount < stakeFor(on) ? 'Only long odds can bring you back' : 'It is the likeliest single bet that puts you ahead';
  return { move: `${on} ${amount}`, reason: `${aim}: it wins on ${winning} of ${pockets} pockets.` };
}

export const roulette: Game<v.InferOutput<typeof puzzleSchema>, RouletteState, RouletteMove> = {
  name: 'roulette',
  levels: keysOf(WHEELS).map((name) => ({
    name,
    summary: `${listed([...zerosOf(name), '1 to 36'], 'and')}; house edge ${percent(zerosOf(name).length / WHEELS[name].length)}`,
  })),
  usualLevel: 'classic',
  options: [{ name: 'bankroll', label: 'Bankroll', help: 'play money to start with', range: BANKROLL }],
  moveHelp:
    'Type a bet and an amount, such as "even 10", "2nd 12 10" or "17 5", with ";" between bets. "repeat" bets the same again, and "cash" ends the game.',
  scoring: { unit: 'bankroll', better: 'higher' },
  puzzleSchema,
  moveSchema: v.union([
    v.literal('cash'),
    v.object({ bets: v.array(v.object({ on: v.string(), amount: wholeSchema() })), pocket: v.string() }),
  ]),

  deal: ({ level, options }) => v.parse(puzzleSchema, { wheel: level, bankroll: options.bankroll }),
  start: ({ wheel, bankroll }) => ({ wheel, start: bankroll, bankroll, cashed: false }),

  read(text, { wheel, bankroll, last }, random) {
    const word = text.trim().toLowerCase();
    if (word === 'cash') return word;
    const bets = word === 'repeat' ? last?.bets : readBets(text, wheel, bankroll);
    if (!bets) throw new Refusal('There is no bet to repeat yet. Place one, such as "even 10".');
    return { bets, pocket: pick(random, WHEELS[wheel]) };
  },

  reduce(state, move) {
    if (move === 'cash') return { ...state, cashed: true };
    checkBets(move.bets, state.wheel, state.bankroll);
    if (!WHEELS[state.wheel].includes(move.pocket)) throw new Refusal('That pocket is not on this wheel.');
    return { ...state, bankroll: state.bankroll + netOf(move.bets, move.pocket), last: move };
  },

  status,
  describe,

  facts({ wheel, bankroll, last, cashed }) {
    if (!last || cashed) return { bankroll };
    const { winning, pockets, totalNet } = oddsOf(last.bets, wheel);
    const net = netOf(last.bets, last.pocket);
    return { pocket: last.pocket, net, bankroll, chance: winning / pockets, expectedValue: totalNet / pockets };
  },

  score: ({ bankroll }) => bankroll,
  hint,
};
