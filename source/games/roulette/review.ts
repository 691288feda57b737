import type { Review, ReviewedMove, Step } from '../../core/game.ts';
import { luckOf } from '../../core/review.ts';
import { counted, grouped, sentences } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { type Bet, expectedValue, netOf, outcomesOf, stakeOf } from './bets.ts';
import { signed } from './money.ts';
import { named, type RouletteMove, type RouletteState, type Spin } from './rules.ts';
import { colorOf } from './wheels.ts';

type Verdict = Pick<ReviewedMove, 'move' | 'grade' | 'luck' | 'note' | 'cost'>;

const SPINS_A_SLICE = 50;

/** All bets have the same edge, so a spin is graded only on what it could do for the goal of leaving ahead. */
function faultOf(
  nets: readonly number[],
  { bankroll, start }: RouletteState,
): Pick<Verdict, 'grade' | 'note'> | undefined {
  const [worst, best] = [Math.min(...nets), Math.max(...nets)];
  if (best <= 0 && worst < 0) return { grade: 'mistake', note: 'No pocket could have brought a gain.' };
  if (bankroll > start && bankroll + worst <= start) return { grade: 'weak', note: 'It put your whole lead at risk.' };
  return undefined;
}

function judgeSpin({ bets, pocket }: Spin, before: RouletteState): Verdict {
  const nets = outcomesOf(bets, before.wheel);
  const net = netOf(bets, pocket);
  const expected = expectedValue(stakeOf(bets), before.wheel);
  const fault = faultOf(nets, before);
  return {
    move: `${grouped(stakeOf(bets))} on ${named(bets)}`,
    grade: fault?.grade ?? 'good',
    luck: luckOf(
      nets.map((worth) => ({ ways: 1, worth })),
      net,
    ),
    note: sentences(
      `${pocket} ${colorOf(pocket)}: ${signed(net)}, against an expected ${signed(expected)}.`,
      fault?.note,
    ),
    cost: Math.abs(expected),
  };
}

function judgeCashing({ bankroll, start }: RouletteState): Verdict {
  return bankroll > start
    ? { move: 'Cashed out', grade: 'best', note: 'Leaving ahead wins the game.', cost: 0 }
    : { move: 'Cashed out', grade: 'good', note: 'It is no win, but no bet gains on average.', cost: 0 };
}

function summaryOf({ wheel, start, bankroll, spins, staked }: RouletteState): string {
  if (spins === 0) return 'You made no bet.';
  const expected = expectedValue(staked, wheel);
  const luck = bankroll - start - expected;
  return sentences(
    `You staked ${grouped(staked)} in ${counted(spins, 'spin')}.`,
    `The result is ${signed(bankroll - start)}, against an expected value of ${signed(expected)}.`,
    `Luck: ${signed(luck)}.`,
  );
}

/** The summary and the expected line come from the state's totals, so they hold when only the latest steps are given. */
export function* review(steps: readonly Step<RouletteState, RouletteMove>[]): Work<Review<Bet>> {
  const moves: ReviewedMove<Bet>[] = [];
  for (const { before, move, turn } of steps) {
    moves.push({ turn, ...(move === 'cash' ? judgeCashing(before) : judgeSpin(move, before)) });
    if (moves.length % SPINS_A_SLICE === 0) yield moves.length / steps.length;
  }
  const states = [...steps.slice(0, 1).map(({ before }) => before), ...steps.map(({ after }) => after)];
  return {
    moves,
    summary: summaryOf(states.at(-1) as RouletteState),
    graph: {
      title: 'Net',
      values: states.map(({ bankroll, start }) => bankroll - start),
      against: {
        label: 'expected',
        values: states.map(({ staked, wheel }) => expectedValue(staked, wheel)),
      },
    },
  };
}
