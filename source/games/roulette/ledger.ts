import { clamp } from '../../core/lists.ts';
import { capitalized, grouped, percent } from '../../core/words.ts';
import { columns } from '../../ui/art/charts.ts';
import type { Size } from '../../ui/context.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Bet, expectedValue, gainingPockets, netOf, stakeOf } from './bets.ts';
import { shortened, signed } from './money.ts';
import type { RouletteState, Spin } from './rules.ts';
import { spotNamed } from './spots.ts';
import { pocketChip, pocketHue } from './wheel-art.ts';
import { colorOf, WHEELS, type Wheel } from './wheels.ts';

const SCALE_COLUMNS = 6;
const POCKET_COLUMNS = 4;

/** An amount in full if that takes at most `width` columns. */
export function brief(amount: number, width: number): string {
  return grouped(amount).length <= width ? grouped(amount) : (shortened(amount, width) ?? '');
}

export function bankrollLine({ bankroll, start }: RouletteState, theme: Theme): string {
  const size = brief(Math.abs(bankroll - start), 7);
  const change = bankroll > start ? theme.good(` ▲ ${size}`) : theme.bad(` ▼ ${size}`);
  return `${theme.muted('Bankroll')} ${theme.bold(grouped(bankroll))}${bankroll === start ? '' : change}`;
}

function pocketName(pocket: string, theme: Theme): string {
  return theme.chip(pocketHue(pocket))(` ${pocket} ${colorOf(pocket)} `);
}

export function spotName(on: string, theme: Theme): string {
  const { kind, label } = spotNamed(on);
  return kind === 'number' ? pocketName(on, theme) : theme.bold(capitalized(label.replace(/^the /, '')));
}

export function spotLine(on: string, bets: readonly Bet[], wheel: Wheel, theme: Theme): string {
  const { payout, pockets } = spotNamed(on);
  const amount = bets.find((bet) => bet.on === on)?.amount;
  const chip = amount ? ` ${theme.chip('gold')(`●${brief(amount, 7)}`)}` : '';
  return `${spotName(on, theme)} pays ${payout} to 1, wins ${pockets.size} in ${WHEELS[wheel].length}${chip}`;
}

export function oddsLine(bets: readonly Bet[], wheel: Wheel, theme: Theme): string {
  const stake = stakeOf(bets);
  const expected = expectedValue(stake, wheel);
  return [
    `${theme.muted('Stake')} ${theme.bold(brief(stake, 7))}`,
    `${theme.muted('Chance to gain')} ${percent(gainingPockets(bets, wheel) / WHEELS[wheel].length)}`,
    `${theme.muted('Expected')} ${expected > -1000 ? signed(expected) : `-${brief(Math.round(-expected), 7)}`}`,
  ].join('  ');
}

export function resultLine({ bets, pocket }: Spin, theme: Theme): string {
  const net = netOf(bets, pocket);
  return `${pocketName(pocket, theme)} ${(net < 0 ? theme.bad : theme.good)(signed(net))}`;
}

/** The pockets that came up, the latest first. `states` are the latest positions, oldest first. */
export function recentPockets(states: readonly RouletteState[], width: number, theme: Theme): string {
  const pockets = states.flatMap(({ last, cashed }) => (last && !cashed ? [last.pocket] : [])).reverse();
  const chips = pockets.slice(0, Math.floor(width / POCKET_COLUMNS)).map((pocket) => pocketChip(theme, pocket));
  return chips.join('') || theme.muted('no spins yet');
}

/** The latest bankrolls as bars, beside a scale from the lowest among them to the highest. */
export function bankrollGraph(states: readonly RouletteState[], size: Size, theme: Theme): string[] {
  const width = size.columns - SCALE_COLUMNS - 1;
  const shown = states.slice(-width);
  const barWidth = clamp(Math.floor(width / Math.max(shown.length, 12)), 1, 3);
  const bars = shown.flatMap((state) => Array<RouletteState>(barWidth).fill(state));
  const amounts = bars.map(({ bankroll }) => bankroll);
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  // The lowest bar reaches the middle of the bottom row and the highest that of the top row, where the labels are.
  const shares = amounts.map((amount) => (0.5 + ((size.rows - 1) * (amount - low)) / (high - low || 1)) / size.rows);
  const lines = columns(shares, size.rows, (index) => {
    const { bankroll, start } = bars[index] as RouletteState;
    return bankroll < start ? theme.bad : bankroll > start ? theme.good : theme.muted;
  });
  return lines.map((line, row) => {
    const amount = row === size.rows - 1 ? low : row === 0 && high > low ? high : undefined;
    const scale = amount === undefined ? '│' : `${brief(amount, SCALE_COLUMNS)}┤`;
    return theme.muted(scale.padStart(SCALE_COLUMNS + 1)) + line + ' '.repeat(width - bars.length);
  });
}
