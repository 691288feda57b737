import { clamp, itemAt, range } from '../../core/lists.ts';
import type { Hue, Theme } from '../../ui/theme.ts';
import { type Bet, groupsOn, payoutOf } from './bets.ts';
import { pocketHue } from './wheel-art.ts';
import { WHEELS, type Wheel, zerosOf } from './wheels.ts';

/** The table as rows of equal cells, each naming the bet it belongs to. A wide bet covers several. */
export type Felt = readonly (readonly string[])[];

export interface Cursor {
  row: number;
  column: number;
}

const CELL = 4;
const OUTSIDE = ['low', 'even', 'red', 'black', 'odd', 'high'];
const GROUP_LOOKS: Readonly<Record<string, [label: string, hue: Hue]>> = {
  '1st12': ['1st 12', 'wood'],
  '2nd12': ['2nd 12', 'wood'],
  '3rd12': ['3rd 12', 'wood'],
  low: ['1-18', 'wood'],
  even: ['Even', 'wood'],
  red: ['Red', 'ruby'],
  black: ['Black', 'coal'],
  odd: ['Odd', 'wood'],
  high: ['19-36', 'wood'],
};

export function feltFor(wheel: Wheel): Felt {
  const stretched = (spots: readonly string[]): string[] =>
    range(12).map((column) => itemAt(spots, Math.floor((column * spots.length) / 12)));
  const zeros = zerosOf(wheel);
  const rows = [
    ...[3, 2, 1].map((first) => range(12).map((column) => String(first + 3 * column))),
    stretched(['1st12', '2nd12', '3rd12']),
    stretched(OUTSIDE.filter((on) => groupsOn(wheel).includes(on))),
  ];
  const margin = [zeros[1], zeros[0]];
  return zeros.length === 0 ? rows : rows.map((row, index) => [margin[index] ?? '', ...row]);
}

export function spotAt(felt: Felt, { row, column }: Cursor): string {
  return felt[row]?.[column] ?? '';
}

export function moved(felt: Felt, from: Cursor, across: number, down: number): Cursor {
  const cells = itemAt(felt, from.row);
  const row = clamp(from.row + down, 0, felt.length - 1);
  if (down !== 0) return { row, column: spotAt(felt, { ...from, row }) ? from.column : 1 };
  const spot = spotAt(felt, from);
  const next = { row, column: across < 0 ? cells.indexOf(spot) - 1 : cells.lastIndexOf(spot) + 1 };
  if (spotAt(felt, next)) return next;
  // The zeros are in the margin, which is a step to the left from any row.
  return next.column === 0 ? { row: 1, column: 0 } : from;
}

/** An amount in at most `width` columns, rounded down to thousands or more if it must be. */
function chipText(amount: number, width: number): string {
  const forms = ['', 'k', 'M', 'B', 'T'].map((unit, power) => `${Math.floor(amount / 1000 ** power) || '<1'}${unit}`);
  return forms.find((form) => form.length <= width) ?? '+';
}

function middle(text: string, width: number): string {
  return text.padStart((width + text.length + 1) >> 1).padEnd(width);
}

export interface FeltView {
  wheel: Wheel;
  bets: readonly Bet[];
  selected?: string;
  /** Without room for a row of chips, a bet shows as a gold cell with a dot. */
  compact: boolean;
}

export function drawFelt(theme: Theme, felt: Felt, { wheel, bets, selected, compact }: FeltView): string[] {
  const cloth = theme.chip('felt');
  const rows = felt.flatMap((cells) => {
    const spots = [...new Set(cells)].map((spot) => {
      const width = cells.filter((cell) => cell === spot).length * CELL - 1;
      if (spot === '') return [cloth(' '.repeat(CELL)), cloth(' '.repeat(CELL))];
      const [name, hue] = WHEELS[wheel].includes(spot)
        ? [spot, pocketHue(spot)]
        : (GROUP_LOOKS[spot] ?? [spot, 'wood']);
      const label = middle(width > 2 * CELL ? `${name} (${payoutOf(spot)} to 1)` : name, width);
      const amount = bets.find(({ on }) => on === spot)?.amount;
      const isSelected = spot === selected;
      const face = isSelected ? 'snow' : compact && amount ? 'gold' : hue;
      const pointer = cloth(isSelected ? '▸' : compact && amount ? '•' : ' ');
      const edge =
        theme.depth === 0 || theme.ascii ? cloth(' '.repeat(width)) : theme.pixel(face, 'felt').repeat(width);
      return [
        pointer + (isSelected ? theme.badge : theme.chip)(face)(label),
        cloth(' ') + (amount ? theme.badge('gold')(middle(chipText(amount, width), width)) : edge),
      ];
    });
    return range(compact ? 1 : 2).map((row) => spots.map((lines) => lines[row]).join('') + cloth(' '));
  });
  return compact ? rows : [theme.pixel(undefined, 'felt').repeat(itemAt(felt, 0).length * CELL + 1), ...rows];
}
