// What the techniques ask of the pencil marks.
import { digitsIn, lowestBit } from '../../../engine/bits.ts';
import { type Candidate, type Findings, lacking, type Options, UNWRITTEN, type Why } from '../../../engine/model.ts';

export function digitsAt(options: Options, cell: number): number {
  return (options[cell] as number) & ~UNWRITTEN;
}

export function digitsAmong(options: Options, cells: readonly number[]): number {
  let digits = 0;
  for (let at = 0; at < cells.length; at++) digits |= options[cells[at] as number] as number;
  return digits & ~UNWRITTEN;
}

/** Those of some cells that may hold any of a set of digits. */
export function placesFor(options: Options, cells: readonly number[], digits: number): number[] {
  return cells.filter((cell) => (options[cell] as number) & digits);
}

/** Writes each digit's places into a list, as the bits of their positions. */
export function placesByDigit(options: Options, cells: readonly number[], places: number[]): void {
  for (let digit = 0; digit < places.length; digit++) places[digit] = 0;
  for (let at = 0; at < cells.length; at++)
    for (let rest = digitsAt(options, cells[at] as number); rest !== 0; rest &= rest - 1)
      (places[lowestBit(rest)] as number) |= 1 << at;
}

export function chosenOf<Item>(items: readonly Item[], positions: number): Item[] {
  return items.filter((_, at) => positions & (1 << at));
}

export function ruleOutOf(found: Findings, cells: readonly number[], digits: number): void {
  for (const cell of cells) found.ruleOut(cell, digits);
}

export function candidatesIn(
  options: Options,
  cells: readonly number[],
  digits: number,
  role: Candidate['role'] = 'on',
): Candidate[] {
  return cells.flatMap((cell) => digitsIn(digitsAt(options, cell) & digits).map((digit) => ({ cell, digit, role })));
}

/** The evidence that some digits can go only in some of an area's cells. Those are lit, and the others are the facts. */
export function confined(options: Options, area: readonly number[], digits: number): Omit<Why, 'because'> {
  const clues = placesFor(options, area, digits);
  const others = area.filter((cell) => !clues.includes(cell));
  return {
    facts: lacking(others, digits),
    unlit: others,
    clues,
    candidates: candidatesIn(options, clues, digits),
    area,
  };
}
