import { itemAt, range } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { nameFor, spotsOn } from './spots.ts';
import { type Wheel, zerosOf } from './wheels.ts';

/**
 * The table as a grid in which boxes and the lines between them take turns: even rows and columns are boxes, odd
 * ones are lines. Each place names the bet that a chip on it makes, or is empty. A large box covers several places.
 */
export type Felt = readonly (readonly string[])[];

export interface Cursor {
  row: number;
  column: number;
}

/** Twelve streets and the eleven lines between them. */
const ACROSS = 23;
/** The line under the numbers, which takes streets and six lines. */
const STREET_ROW = 5;
const OUTSIDE = ['low', 'even', 'red', 'black', 'odd', 'high'];

/** The boxes that a place touches along one direction: its own, or the two on either side of a line. */
function touching(place: number): number[] {
  return [...new Set([place >> 1, (place + 1) >> 1])];
}

function insideBet(row: number, column: number): string {
  const depths = row === STREET_ROW ? range(3) : touching(row);
  return nameFor(touching(column).flatMap((street) => depths.map((depth) => 3 * street + 3 - depth)));
}

function spread(names: readonly string[]): string[] {
  const each = (ACROSS + 1) / names.length;
  return range(ACROSS).map((column) => ((column + 1) % each === 0 ? '' : itemAt(names, Math.floor(column / each))));
}

function layOut(wheel: Wheel): Felt {
  const isOffered = (name: string): boolean => spotsOn(wheel).has(name);
  const middle = [
    ...range(STREET_ROW + 1).map((row) => range(ACROSS).map((column) => insideBet(row, column))),
    spread(['1st12', '2nd12', '3rd12']),
    spread(['']),
    spread(OUTSIDE.filter(isOffered)),
  ].map((names) => names.map((name) => (isOffered(name) ? name : '')));
  const [zero, doubleZero = zero] = zerosOf(wheel);
  if (!zero) return middle;
  const left = [doubleZero, doubleZero, zero, zero, zero];
  const right = ['col3', '', 'col2', '', 'col1'];
  return middle.map((names, row) => [left[row] ?? '', '', ...names, '', right[row] ?? '']);
}

export const feltFor = remembered(layOut);

export function spotAt(felt: Felt, { row, column }: Cursor): string {
  return felt[row]?.[column] ?? '';
}

export function cursorOn(felt: Felt, name: string): Cursor {
  const row = felt.findIndex((names) => names.includes(name));
  return { row, column: itemAt(felt, row).indexOf(name) };
}

/** The next bet in a direction. A `leap` passes over the lines that it crosses. */
export function moved(felt: Felt, from: Cursor, across: number, down: number, leap = false): Cursor {
  const stride = leap ? 2 : 1;
  for (let steps = stride; ; steps += stride) {
    const next = { row: from.row + steps * down, column: from.column + steps * across };
    if (felt[next.row]?.[next.column] === undefined) return leap ? moved(felt, from, across, down) : from;
    // Under a six line between two dozens there is only a gap, so the box to its left is taken.
    const reached = [next, { ...next, column: next.column - Math.abs(down) }].find(
      (cursor) => spotAt(felt, cursor) !== '' && spotAt(felt, cursor) !== spotAt(felt, from),
    );
    if (reached) return reached;
  }
}
