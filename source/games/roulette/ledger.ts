import { stepsTo, type Turn } from '../../core/session.ts';
import { grouped, percent, rounded } from '../../core/words.ts';
import { columns } from '../../ui/art/charts.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Bet, labelOf, oddsOf, payoutOf, stakeOf } from './bets.ts';
import type { RouletteMove, RouletteState } from './rules.ts';
import { pocketChip } from './wheel-art.ts';
import { colorOf, WHEELS, type Wheel } from './wheels.ts';

type RouletteTurn = Turn<RouletteState, RouletteMove>;

export function bankrollLine({ bankroll, start }: RouletteState, theme: Theme): string {
  const change =
    bankroll > start ? theme.good(`▲ ${grouped(bankroll - start)}`) : theme.bad(`▼ ${grouped(start - bankroll)}`);
  return `${theme.muted('Bankroll')} ${theme.bold(grouped(bankroll))} ${bankroll === start ? '' : change}`;
}

export function spotLine(on: string, wheel: Wheel, theme: Theme): string {
  const { winning, pockets } = oddsOf([{ on, amount: 1 }], wheel);
  const name = WHEELS[wheel].includes(on) ? `${on} ${colorOf(on)}` : labelOf(on);
  return `${theme.strong(name)} pays ${payoutOf(on)} to 1 and wins ${winning} in ${pockets}`;
}

export function oddsLines(bets: readonly Bet[], wheel: Wheel, theme: Theme): string[] {
  if (bets.length === 0) return [theme.muted('Enter places a chip. Type digits for any amount.'), ''];
  const { winning, pockets, totalNet } = oddsOf(bets, wheel);
  const expected = totalNet === 0 ? '0' : `${grouped(totalNet)}/${pockets} = ${rounded(totalNet / pockets, 2)}`;
  return [
    `${theme.muted('Stake')} ${theme.bold(grouped(stakeOf(bets)))}  ${theme.muted('Chance to gain')} ${winning}/${pockets} = ${percent(winning / pockets)}`,
    `${theme.muted('Expected value')} ${expected}`,
  ];
}

export function recentLine(turn: RouletteTurn, count: number, theme: Theme): string {
  const pockets = stepsTo(turn, count).flatMap(({ move }) => (move === 'cash' ? [] : pocketChip(theme, move.pocket)));
  return `${theme.muted('Recent')} ${pockets.reverse().join('') || theme.muted('no spins yet')}`;
}

/** The latest bankrolls, scaled to the lowest and highest among them. */
export function bankrollGraph(turn: RouletteTurn, width: number, rows: number, theme: Theme): string[] {
  const { start, bankroll } = turn.state;
  const amounts = [...stepsTo(turn, width - 1).map(({ before }) => before.bankroll), bankroll];
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  const shares = amounts.map((amount) => (high === low ? 0.5 : 0.1 + (0.9 * (amount - low)) / (high - low)));
  const bars = columns(shares, rows, (index) => ((amounts[index] ?? 0) < start ? theme.bad : theme.good));
  return bars.map((line, row) => line + theme.muted((row === rows - 1 ? '▁' : ' ').repeat(width - amounts.length)));
}
