import { digitBit } from '../bits.ts';
import type { Edit, Position } from '../puzzle.ts';
import { type LatinClues, peersOf, type Sign, type Square, squareOf, type Unit } from './square.ts';

/** A position with full pencil marks, changed in place. */
export interface Sheet {
  square: Square;
  signs: readonly Sign[];
  digits: number[];
  /** The set of digits that each empty cell may still hold. A filled cell has none. */
  options: number[];
}

/** The digits above the lowest of a set. */
export function aboveLowest(digits: number): number {
  return -((digits & -digits) << 1);
}

/** The digits below the highest of a set. */
export function belowHighest(digits: number): number {
  return digits === 0 ? 0 : (1 << (31 - Math.clz32(digits))) - 1;
}

export function optionsAt({ options }: Sheet, cell: number): number {
  return options[cell] as number;
}

export function keepOnly({ options }: Sheet, cell: number, digits: number): void {
  options[cell] = (options[cell] as number) & digits;
}

export function signsAt({ signs }: Pick<Sheet, 'signs'>, cell: number): Sign[] {
  return signs.filter(({ greater, lesser }) => greater === cell || lesser === cell);
}

/** What a sign leaves one of its cells at a glance: by the other's digit, or else by the smallest and largest there are. */
export function allowedBy({ square, digits }: Sheet, { greater, lesser }: Sign, cell: number): number {
  const digit = digits[cell === greater ? lesser : greater];
  const other = digit ? digitBit(digit) : square.allDigits;
  return cell === greater ? aboveLowest(other) : belowHighest(other);
}

function obey(sheet: Sheet, sign: Sign): void {
  keepOnly(sheet, sign.greater, allowedBy(sheet, sign, sign.greater));
  keepOnly(sheet, sign.lesser, allowedBy(sheet, sign, sign.lesser));
}

/** The set of digits entered in some cells. */
export function enteredIn({ digits }: Sheet, cells: readonly number[]): number {
  let entered = 0;
  for (let at = 0; at < cells.length; at++) entered |= 1 << (digits[cells[at] as number] as number);
  return entered >> 1;
}

/** An empty cell's options are the digits that break no rule at a glance. */
export function sheetOf(clues: LatinClues, marks: Uint8Array = clues.givens): Sheet {
  const square = squareOf(clues);
  const sheet: Sheet = { square, signs: clues.signs, digits: square.zeros.slice(), options: square.zeros.slice() };
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === 0) sheet.options[cell] = square.allDigits;
    else sheet.digits[cell] = marks[cell] as number;
  }
  for (const { cells } of square.units) {
    const missing = ~enteredIn(sheet, cells);
    for (let at = 0; missing !== -1 && at < cells.length; at++) keepOnly(sheet, cells[at] as number, missing);
  }
  for (const sign of clues.signs) obey(sheet, sign);
  return sheet;
}

export function sheetAt({ clues, marks, ruledOut }: Position<LatinClues>): Sheet {
  const sheet = sheetOf(clues, marks);
  for (const [cell, digits] of ruledOut.entries()) keepOnly(sheet, cell, ~digits);
  return sheet;
}

export function copyOf({ square, signs, digits, options }: Sheet): Sheet {
  return { square, signs, digits: digits.slice(), options: options.slice() };
}

export function place(sheet: Sheet, cell: number, digit: number): void {
  const peers = peersOf(sheet.square, cell);
  const others = ~digitBit(digit);
  sheet.digits[cell] = digit;
  sheet.options[cell] = 0;
  for (let at = 0; at < peers.length; at++) keepOnly(sheet, peers[at] as number, others);
  for (let at = 0; at < sheet.signs.length; at++) {
    const sign = sheet.signs[at] as Sign;
    if (sign.greater === cell || sign.lesser === cell) obey(sheet, sign);
  }
}

export function apply(sheet: Sheet, edits: readonly Edit[]): void {
  for (const { cell, verb, value } of edits) {
    if (verb === 'mark') place(sheet, cell, value);
    else keepOnly(sheet, cell, ~value);
  }
}

export function isFull({ digits }: Sheet): boolean {
  return !digits.includes(0);
}

/** The cells of a unit that may hold any of a set of digits. */
export function placesFor(sheet: Sheet, { cells }: Unit, digits: number): number[] {
  return cells.filter((cell) => optionsAt(sheet, cell) & digits);
}

/** How often each digit is an option in a unit, as two sets. */
export function tally(sheet: Sheet, { cells }: Unit): { somewhere: number; once: number } {
  let somewhere = 0;
  let twice = 0;
  for (let at = 0; at < cells.length; at++) {
    const options = optionsAt(sheet, cells[at] as number);
    twice |= somewhere & options;
    somewhere |= options;
  }
  return { somewhere, once: somewhere & ~twice };
}
