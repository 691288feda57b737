import { clamp, range } from '../../core/lists.ts';
import type { Scene } from '../../ui/board.ts';
import type { Size } from '../../ui/context.ts';
import { apart, centered, clipped, padded, widthOf, wrapped } from '../../ui/measure.ts';
import { keySpot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Bet } from './bets.ts';
import { feltFor } from './felt.ts';
import { drawFelt, feltSize, type Marks, type Tile } from './felt-art.ts';
import {
  bankrollGraph,
  bankrollLine,
  betList,
  brief,
  oddsLine,
  recentLine,
  recentPockets,
  reckoning,
  resultLine,
  settledBets,
  spotName,
} from './ledger.ts';
import type { RouletteState } from './rules.ts';
import { wheelPicture, wheelStrip } from './wheel-art.ts';
import { WHEELS, type Wheel } from './wheels.ts';

export interface Sight extends Marks {
  state: RouletteState;
  /** The latest positions, oldest first, for the graph. A review has its own. */
  history?: readonly RouletteState[];
  /** Where the ball is, in pockets from the top of the wheel. */
  ball?: number;
  /** For the right end of the top line, given the columns that are free. */
  corner(columns: number): string;
}

const TILES: readonly Tile[] = [
  { width: 8, height: 4, outside: 3, line: 3, edged: true },
  { width: 6, height: 3, outside: 3, line: 2, edged: true },
  { width: 5, height: 2, outside: 2, line: 1, edged: true },
  { width: 4, height: 2, outside: 1, line: 1, edged: true },
  { width: 3, height: 2, outside: 1, line: 1, edged: true },
  { width: 4, height: 1, outside: 1, line: 1, edged: true },
  { width: 3, height: 1, outside: 1, line: 1, edged: true },
  { width: 3, height: 1, outside: 1, line: 1, edged: false },
  { width: 2, height: 2, outside: 1, line: 1, edged: true },
  { width: 2, height: 1, outside: 1, line: 1, edged: false },
];
const SMALLEST_WHEEL = 18;
const TALLEST_GRAPH = 12;
const SHORTEST_GRAPH = 3;
const SHORTEST_LEDGER = 4;
const LONGEST_LIST = 5;
const LIST_COLUMNS = 40;
const WIDEST_TEXT = 56;

interface Layout extends Size {
  tile: Tile;
  /** How many pixels the wheel is across, or 0 where there is no room for it. */
  wheelSize: number;
}

/** The largest table that leaves room for a wheel to match it, or else the largest that fits alone. */
function layoutFor(wheel: Wheel, room: Size): Layout | undefined {
  const layouts = TILES.map((tile) => {
    const { columns, rows } = feltSize(feltFor(wheel), tile);
    const wheelSize = Math.min(room.columns - columns - 1, 2 * rows) & ~1;
    return { tile, columns, rows, wheelSize: wheelSize >= Math.max(SMALLEST_WHEEL, 1.25 * rows) ? wheelSize : 0 };
  }).filter(({ columns, rows }) => columns <= room.columns && rows + 1 <= room.rows);
  return layouts.find(({ wheelSize, tile }) => wheelSize > 0 && tile.width > 2) ?? layouts[0];
}

export function stripOf({ state, ball }: Sight, columns: number, theme: Theme): string {
  return wheelStrip(theme, WHEELS[state.wheel], ball, (columns - 4) >> 3);
}

/** Beside the table: the wheel, made smaller where the graph and the recent pockets must share its column. */
function wheelSide(sight: Sight, size: Size, history: Sight['history'], theme: Theme): string[] {
  const { state, ball, pocket = '' } = sight;
  const { columns } = size;
  const across = history ? clamp(2 * (size.rows - 2 - SHORTEST_GRAPH), SMALLEST_WHEEL, columns) : columns;
  const picture = wheelPicture(theme, WHEELS[state.wheel], across, ball, theme.ascii ? '' : pocket);
  const margin = ' '.repeat((columns - across) / 2);
  const lines = [
    ...picture.map((line) => margin + keySpot(' ', line) + margin),
    centered(stripOf(sight, columns, theme), columns),
  ].slice(0, size.rows);
  const spare = size.rows - lines.length - 1;
  if (!history || spare < 2) return lines;
  const gap = spare > SHORTEST_GRAPH ? [' '.repeat(columns)] : [];
  const graph = bankrollGraph(history, { columns, rows: spare - gap.length }, theme);
  return [...lines, ...gap, ...graph, centered(recentPockets(history, columns, theme), columns)];
}

/** In a room too low for the table: the wheel's rim, and the bets by name. */
function withoutTable(sight: Sight, room: Size, theme: Theme): string[] {
  const bets = sight.bets.map(({ on, amount }) => `${brief(amount, 7)} on ${spotName(on, theme)}`);
  return [
    stripOf(sight, room.columns, theme),
    '',
    ...wrapped(bets.join(', '), room.columns, Math.max(1, room.rows - 3)),
  ];
}

/** Under a large table: the recent pockets, the graph and the list of bets. */
function ledger({ state, bets, history }: Sight, size: Size, theme: Theme): string[] {
  const rows = Math.min(TALLEST_GRAPH, size.rows - 3);
  if (!history || rows < SHORTEST_LEDGER) return [];
  const listColumns = Math.min(LIST_COLUMNS, size.columns >> 1);
  const columns = size.columns - listColumns - 3;
  const list = betList(bets, state.wheel, { columns: listColumns, rows: rows + 1 }, theme);
  const graph = [
    padded(recentLine(history, columns, theme), columns),
    ...bankrollGraph(history, { columns, rows }, theme),
  ];
  return ['', ...graph.map((line, row) => `${line}   ${list[row] ?? ''}`)].map((line) => padded(line, size.columns));
}

export interface DrawnTable {
  /** The top line and the table, with the wheel beside them if it fits. */
  table: string[];
  /** What goes under them, if there is room. */
  ledger: string[];
  columns: number;
  hasWheel: boolean;
}

export function drawTable(sight: Sight, room: Size, theme: Theme): DrawnTable {
  const { state, bets, history } = sight;
  const layout = layoutFor(state.wheel, room);
  const wheelSize = layout?.wheelSize ?? 0;
  const width = Math.max(layout?.columns ?? 0, wheelSize > 0 ? 0 : Math.min(room.columns - 2, WIDEST_TEXT));
  const bankroll = bankrollLine(state, theme);
  const felt = layout
    ? drawFelt(theme, feltFor(state.wheel), layout.tile, sight)
    : withoutTable(sight, { ...room, columns: width }, theme);
  const left = [
    apart(bankroll, sight.corner(width - widthOf(bankroll) - 2), width),
    ...felt.map((line) => (layout?.columns === width ? line : centered(line, width))),
  ];
  const idle = history && wheelSize === 0 ? recentLine(history, width, theme) : '';
  if (left.length < room.rows) left.push(padded(bets.length > 0 ? oddsLine(bets, state.wheel, theme) : idle, width));

  const columns = wheelSize > 0 ? width + 1 + wheelSize : width;
  const below = ledger(sight, { columns, rows: room.rows - left.length }, theme);
  if (wheelSize === 0) return { table: left, ledger: below, columns, hasWheel: false };
  const right = wheelSide(
    sight,
    { columns: wheelSize, rows: left.length },
    below.length === 0 ? history : undefined,
    theme,
  );
  const top = (left.length - right.length) >> 1;
  const table = left.map((line, row) => `${line} ${right[row - top] ?? ' '.repeat(wheelSize)}`);
  return { table, ledger: below, columns, hasWheel: true };
}

/** A position after a spin, with the chips as they lay. */
export function view({ state }: Scene<RouletteState, Bet>, room: Size, theme: Theme): string[] {
  const spin = state.cashed ? undefined : state.last;
  const sight: Sight = {
    state,
    bets: spin?.bets ?? [],
    pocket: spin?.pocket,
    ball: spin && WHEELS[state.wheel].indexOf(spin.pocket),
    corner: (columns) => (spin ? clipped(resultLine(spin, theme), columns) : ''),
  };
  const { table, columns } = drawTable(sight, room, theme);
  const rows = Math.min(LONGEST_LIST, room.rows - table.length - 1);
  if (rows < SHORTEST_LEDGER) return table;
  // The list has its full height at every step, so that the table stays put.
  const width = Math.min(columns, LIST_COLUMNS);
  const list = spin
    ? settledBets(spin, { columns: width, rows }, theme)
    : state.spins > 0
      ? reckoning(state, width, theme)
      : [];
  return [...table, '', ...range(rows).map((row) => centered(list[row] ?? '', columns))];
}
