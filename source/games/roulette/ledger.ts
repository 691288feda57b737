import { clamp, itemAt, range } from '../../core/lists.ts';
import { capitalized, grouped, percent } from '../../core/words.ts';
import { columns } from '../../ui/art/charts.ts';
import type { Size } from '../../ui/context.ts';
import { apart } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Bet, expectedValue, gainingPockets, netOf, stakeOf } from './bets.ts';
import { shortened, signed } from './money.ts';
import type { RouletteState, Spin } from './rules.ts';
import { spotNamed, spotsOn } from './spots.ts';
import { pocketChip, pocketHue } from './wheel-art.ts';
import { colorOf, WHEELS, type Wheel } from './wheels.ts';

const SCALE_COLUMNS = 6;
const POCKET_COLUMNS = 4;
/** One spot of each kind, and the kind's name. */
const PAY_TABLE = [
  ['even', 'Even, Odd'],
  ['red', 'Red, Black, Low, High'],
  ['1st12', 'Dozen'],
  ['col1', 'Column'],
  ['1-2-3-4-5-6', 'Six line'],
  ['1-2-4-5', 'Corner'],
  ['1-2-3', 'Street'],
  ['1-2', 'Split'],
  ['1', 'One number'],
] as const;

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

function netText(net: number, theme: Theme): string {
  return (net < 0 ? theme.bad : net > 0 ? theme.good : theme.muted)(signed(net));
}

export function resultLine({ bets, pocket }: Spin, theme: Theme): string {
  return `${pocketName(pocket, theme)} ${netText(netOf(bets, pocket), theme)}`;
}

/** The pockets that came up, the latest first. `states` are the latest positions, oldest first. */
export function recentPockets(states: readonly RouletteState[], width: number, theme: Theme): string {
  const pockets = states.flatMap(({ last, cashed }) => (last && !cashed ? [last.pocket] : [])).reverse();
  const chips = pockets.slice(0, Math.floor(width / POCKET_COLUMNS)).map((pocket) => pocketChip(theme, pocket));
  return chips.join('') || theme.muted('no spins yet');
}

export function recentLine(states: readonly RouletteState[], width: number, theme: Theme): string {
  const label = states.some(({ spins }) => spins > 0) ? 'Recent ' : '';
  return theme.muted(label) + recentPockets(states, width - label.length, theme);
}

function betRow({ on, amount }: Bet, outcome: string, width: number, theme: Theme): string {
  return apart(`${brief(amount, 6).padStart(6)} ${spotName(on, theme)}`, ` ${outcome}`, width);
}

function atMost(rows: number, lines: string[], theme: Theme): string[] {
  return lines.length <= rows
    ? lines
    : [...lines.slice(0, rows - 1), theme.muted(`and ${lines.length - rows + 1} more`)];
}

/** What each bet on the table would win, or with none there, what each kind of bet pays. */
export function betList(bets: readonly Bet[], wheel: Wheel, size: Size, theme: Theme): string[] {
  const placed = bets.map((bet) =>
    betRow(bet, `wins ${brief(bet.amount * spotNamed(bet.on).payout, 7)}`, size.columns, theme),
  );
  const offered = PAY_TABLE.filter(([on]) => spotsOn(wheel).has(on)).map(([on, kind]) =>
    apart(kind, `${spotNamed(on).payout} to 1`, size.columns),
  );
  const lines = bets.length > 0 ? [theme.muted('On the table'), ...placed] : [theme.muted('Payouts'), ...offered];
  return atMost(size.rows, lines, theme);
}

/** What each bet of a spin came to, the winners first. */
export function settledBets({ bets, pocket }: Spin, size: Size, theme: Theme): string[] {
  const lines = bets
    .map((bet) => ({ bet, net: netOf([bet], pocket) }))
    .sort((a, b) => Math.sign(b.net) - Math.sign(a.net))
    .map(({ bet, net }) => betRow(bet, netText(net, theme), size.columns, theme));
  return atMost(size.rows, lines, theme);
}

/** A whole game's result, as its expected value and its luck. */
export function reckoning({ wheel, start, bankroll, staked }: RouletteState, width: number, theme: Theme): string[] {
  const expected = expectedValue(staked, wheel);
  return [
    apart('Staked', grouped(staked), width),
    apart('Expected value', signed(expected), width),
    apart('Luck', signed(bankroll - start - expected), width),
    theme.bold(apart('Result', netText(bankroll - start, theme), width)),
  ];
}

/** The latest bankrolls as bars, beside a scale from the lowest among them to the highest. Dots mark the start. */
export function bankrollGraph(states: readonly RouletteState[], size: Size, theme: Theme): string[] {
  const width = size.columns - SCALE_COLUMNS - 1;
  const shown = states.slice(-width);
  const { start } = itemAt(shown, 0);
  const barWidth = clamp(Math.floor(width / Math.max(shown.length, 12)), 1, 3);
  const amounts = shown.flatMap(({ bankroll }) => range(barWidth).map(() => bankroll));
  const high = Math.max(start, ...amounts);
  const least = Math.min(start, ...amounts);
  const low = least < high ? least : 0;
  // The lowest bar reaches the middle of the bottom row and the highest that of the top row, where the labels are.
  const heightOf = (amount: number): number => ((size.rows - 1) * (amount - low)) / (high - low);
  const lines = columns(
    amounts.map((amount) => (0.5 + heightOf(amount)) / size.rows),
    size.rows,
    (index) => itemAt([theme.muted, theme.good, theme.bad], Math.sign(itemAt(amounts, index) - start)),
  );
  const rowOf = (amount: number): number => size.rows - 1 - Math.round(heightOf(amount));
  return lines.map((line, row) => {
    const amount = [high, low, start].find((each) => rowOf(each) === row);
    const scale = amount === undefined ? '│' : `${brief(amount, SCALE_COLUMNS)}┤`;
    const rest = (amount === start ? '·' : ' ').repeat(width - amounts.length);
    return theme.muted(scale.padStart(SCALE_COLUMNS + 1)) + line + theme.muted(rest);
  });
}
