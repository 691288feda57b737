// What a digit key does to the cells that it is meant for: the one under the cursor, or all that are selected.
import { digitBit } from '../../engine/bits.ts';
import { candidatesOf, givensOf } from './glance.ts';
import { marksShown, togglingMark } from './pencil.ts';
import { type Edit, type Grid, type Kind, type Position, UNDECIDED } from './puzzle.ts';

function freeAmong<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, cells: readonly number[]): number[] {
  const givens = givensOf(kind, clues);
  return cells.filter((cell) => !givens[cell]);
}

/** If they all hold the digit already, it is taken out. */
export function entering<Clues extends Grid>(
  kind: Kind<Clues>,
  { clues, marks }: Position<Clues>,
  cells: readonly number[],
  digit: number,
): Edit[] {
  const free = freeAmong(kind, clues, cells);
  const lacking = free.filter((cell) => marks[cell] !== digit);
  const [sites, value] = lacking.length > 0 ? [lacking, digit] : [free, UNDECIDED];
  return sites.map((site) => ({ site, verb: 'mark', value }));
}

/** Adds the mark wherever it could stand and is missing. If it is missing nowhere, it is taken away. */
export function penciling<Clues extends Grid>(
  kind: Kind<Clues>,
  position: Position<Clues>,
  cells: readonly number[],
  digit: number,
): Edit[] {
  const [options, shown, bit] = [candidatesOf(kind, position), marksShown(kind, position), digitBit(digit)];
  const open = cells.filter((cell) => Number(options[cell]) & bit);
  const lacking = open.filter((cell) => !(Number(shown[cell]) & bit));
  return (lacking.length > 0 ? lacking : open).map((cell) => togglingMark(kind, position, cell, digit));
}

/** Takes out the entries, or if there are none, the pencil marks. */
export function clearing<Clues extends Grid>(
  kind: Kind<Clues>,
  { clues, marks }: Position<Clues>,
  cells: readonly number[],
): Edit[] {
  const free = freeAmong(kind, clues, cells);
  const entered = free.filter((cell) => marks[cell] !== UNDECIDED);
  // If all the cells are givens, the edit is made anyway, so that the rules refuse it with the reason.
  const sites = [entered, free].find(({ length }) => length > 0) ?? cells;
  return sites.map((site) => ({ site, verb: 'mark', value: UNDECIDED }));
}
