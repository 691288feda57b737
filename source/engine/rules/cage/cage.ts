// A cage's combinations, and which of them still fit its cells.
//
// A combination is laid one digit at a time, lowest first. What can follow depends only on which cells are taken, so
// each set of cells is tried once. A cage of nine then costs 512 sets, where it has 362,880 orders.
import { sum } from '../../../core/lists.ts';
import { remembered } from '../../../core/remembered.ts';
import { bitCount, digitBit } from '../../bits.ts';
import { cellName, type Grid } from '../../grid.ts';
import { isDecided, type Options, UNWRITTEN } from '../../model.ts';
import type { Group } from '../distinct.ts';

export type Operation = '+' | '−' | '×' | '÷';

export interface CageClue {
  /** In reading order. − and ÷ have two. */
  cells: readonly number[];
  operation: Operation;
  target: number;
  /** No digit comes twice in it, even in cells that share no house. */
  isDistinct?: boolean;
}

/** A square whose houses each hold every digit once. */
export interface Board extends Grid {
  size: number;
  houses: readonly Group[];
  peers: readonly (readonly number[])[];
  sees(cell: number, other: number): boolean;
}

export interface Combination {
  /** Lowest first. */
  digits: readonly number[];
  set: number;
}

/** What a cage can still be. Its cells are given by their places in it. */
export interface Fit {
  /** Each cell's options. */
  options: readonly number[];
  /** The cells that are not written in. */
  open: readonly number[];
  left: readonly Combination[];
  /** The digits that some of those still have to place, and that all of them have. */
  used: number;
  needed: number;
}

export const LARGEST_CAGE = 9;
const MOST_REMEMBERED = 20_000;

/** What some digits make, lowest first. */
export function resultOf(operation: Operation, digits: readonly number[]): number {
  if (operation === '+') return sum(digits);
  if (operation === '×') return digits.reduce((product, digit) => product * digit, 1);
  const [low, high] = digits as [number, number];
  return operation === '−' ? high - low : high / low;
}

/** "12×". A single cell has just its number, and so has a cage without repeats, which is always a sum. */
export function labelOf({ cells, operation, target, isDistinct }: CageClue): string {
  return `${target}${cells.length > 1 && !isDistinct ? operation : ''}`;
}

function everyCombination({ cells, operation, target, isDistinct }: CageClue, size: number): Combination[] {
  const combinations: Combination[] = [];
  const extend = (digits: number[], set: number, lowest: number): void => {
    const isWhole = digits.length === cells.length;
    if (isWhole && resultOf(operation, digits) === target) combinations.push({ digits, set });
    if (isWhole || (operation === '+' && sum(digits) >= target)) return;
    if (operation === '×' && target % resultOf(operation, digits) !== 0) return;
    for (let digit = lowest; digit <= size; digit++)
      extend([...digits, digit], set | digitBit(digit), isDistinct ? digit + 1 : digit);
  };
  extend([], 0, 1);
  return combinations;
}

function placesSeenFrom(cell: number, cells: readonly number[], board: Board): number {
  let places = 0;
  for (let at = 0; at < cells.length; at++) if (board.sees(cell, cells[at] as number)) places |= 1 << at;
  return places;
}

/** Cages of the same sum and shape share their lists. */
const listFor = remembered((_key: number | string): { list?: readonly Combination[] } => ({}), MOST_REMEMBERED);

/** For each set of cells, the last laying that came to it, and whether the rest could then be laid. */
const visited = new Float64Array(1 << LARGEST_CAGE);
const canFinish = new Uint8Array(1 << LARGEST_CAGE);
let laying = 0;

export class Cage implements CageClue {
  readonly cells: readonly number[];
  readonly operation: Operation;
  readonly target: number;
  readonly isDistinct: boolean;
  /** All that make its number, and those of them that its shape allows. */
  readonly every: readonly Combination[];
  readonly combinations: readonly Combination[];
  /** Work that no rule has yet counted. */
  effort = 0;
  /** For each cell, the places of those that cannot have the same digit. */
  readonly #clashes: readonly number[];
  #latest: Fit | undefined;

  constructor(
    clue: CageClue,
    readonly board: Board,
  ) {
    const { cells, operation, target, isDistinct = false } = clue;
    this.cells = cells;
    this.operation = operation;
    this.target = target;
    this.isDistinct = isDistinct;
    const clashes: number[] = [];
    for (const cell of cells) clashes.push(placesSeenFrom(cell, cells, board));
    this.#clashes = clashes;
    const kind = 2 * '+−×÷'.indexOf(operation) + Number(isDistinct);
    const clueKey = ((target * 10 + board.size) * 10 + cells.length) * 10 + kind;
    const ofClue = listFor(clueKey);
    // Digits that all differ can be laid in any shape.
    const ofShape = isDistinct ? ofClue : listFor(`${clueKey} ${clashes.join()}`);
    this.every = ofClue.list ??= everyCombination(clue, board.size);
    this.combinations = ofShape.list ??= this.every.filter((combination) =>
      this.fits(
        combination,
        cells.map(() => -1),
      ),
    );
  }

  /** "the 12× cage at r1c1". */
  get name(): string {
    return `the ${labelOf(this)} cage at ${cellName(this.board, this.cells[0] as number)}`;
  }

  /** "2×6", or "6÷2". */
  spell({ digits }: Combination): string {
    return ('+×'.includes(this.operation) ? digits : digits.toReversed()).join(this.operation);
  }

  /** Whether a combination can be laid in cells with these options. The digits that each can then have join `usable`. */
  fits({ digits, set }: Combination, options: readonly number[], usable?: number[]): boolean {
    let offered = 0;
    let everywhere = set;
    for (let place = 0; place < options.length; place++) {
      if (((options[place] as number) & set) === 0) return false;
      offered |= options[place] as number;
      everywhere &= options[place] as number;
    }
    if (set & ~offered) return false;
    // Digits that all differ need no laying if at most one of them is kept from any cell.
    const isLoose = bitCount(set) === digits.length && isDecided(set & ~everywhere);
    if (isLoose && !usable) return true;
    if (isLoose && usable && set === everywhere) {
      for (let place = 0; place < usable.length; place++) (usable[place] as number) |= set;
      return true;
    }
    laying++;
    return this.#lay(digits, 0, 0, 0, options, usable);
  }

  /** Several rules ask about the same options in turn, so the last answer is kept. */
  fitIn(all: Options): Fit {
    const { cells } = this;
    const latest = this.#latest;
    let lost = 0;
    let gained = latest ? 0 : -1;
    for (let place = 0; latest && place < cells.length; place++) {
      const before = latest.options[place] as number;
      lost |= before & ~(all[cells[place] as number] as number);
      gained |= ~before & (all[cells[place] as number] as number);
    }
    if (latest && (lost | gained) === 0) return latest;
    const options: number[] = [];
    const open: number[] = [];
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place] as number;
      options.push(all[cell] as number);
      if ((all[cell] as number) & UNWRITTEN) open.push(cell);
    }
    // While options only go, a combination that was out stays out, and one that has lost no digit still fits.
    const isNarrowed = latest !== undefined && gained === 0;
    const before = isNarrowed ? latest.left : this.combinations;
    const left: Combination[] = [];
    let used = 0;
    let needed = -1;
    for (let at = 0; at < before.length; at++) {
      const combination = before[at] as Combination;
      if ((!isNarrowed || combination.set & lost) && !this.fits(combination, options)) continue;
      const rest = restOf(combination, options);
      left.push(combination);
      used |= rest;
      needed &= rest;
    }
    this.#latest = { options, open, left, used, needed: needed & used };
    return this.#latest;
  }

  /** For each cell, the digits that it has in some arrangement of these combinations. */
  usableIn(combinations: readonly Combination[], options: readonly number[]): number[] {
    const usable: number[] = [];
    while (usable.length < options.length) usable.push(0);
    for (const combination of combinations) {
      let unproved = 0;
      for (let place = 0; place < usable.length; place++)
        unproved |= (options[place] as number) & ~(usable[place] as number);
      if (unproved & combination.set) this.fits(combination, options, usable);
    }
    return usable;
  }

  /** `barred` are the cells that cannot take this digit again. */
  #lay(
    digits: readonly number[],
    at: number,
    taken: number,
    barred: number,
    options: readonly number[],
    usable: number[] | undefined,
  ): boolean {
    if (at === digits.length) return true;
    const isRepeat = at > 0 && digits[at] === digits[at - 1];
    if (!isRepeat && visited[taken] === laying) return canFinish[taken] === 1;
    const bit = digitBit(digits[at] as number);
    const closed = isRepeat ? taken | barred : taken;
    let isLaid = false;
    this.effort += options.length;
    for (let place = 0; place < options.length && (usable || !isLaid); place++) {
      if ((closed >> place) & 1 || !((options[place] as number) & bit)) continue;
      // Twins are laid in order, so that no arrangement is met twice.
      const next = closed | (this.#clashes[place] as number) | ((1 << place) - 1);
      if (!this.#lay(digits, at + 1, taken | (1 << place), next, options, usable)) continue;
      isLaid = true;
      if (usable) (usable[place] as number) |= bit;
    }
    if (!isRepeat) {
      visited[taken] = laying;
      canFinish[taken] = Number(isLaid);
    }
    return isLaid;
  }
}

export function cagesOn(board: Board, clues: readonly CageClue[]): Cage[] {
  const cages: Cage[] = [];
  for (const clue of clues) cages.push(new Cage(clue, board));
  return cages;
}

/** Cells whose sum is worked out, not printed. */
export class HiddenCage extends Cage {
  override get name(): string {
    return `this hidden cage of ${this.target}`;
  }
}

/** How many times a combination has a digit, beyond those that are written in cells with these options. */
export function timesLeft({ digits }: Combination, options: readonly number[], digit: number): number {
  let times = 0;
  for (let at = 0; at < digits.length; at++)
    times += Number(digits[at] === digit) - Number(options[at] === digitBit(digit));
  return times;
}

/** The set of digits that a combination still has to place. */
export function restOf(combination: Combination, options: readonly number[]): number {
  let rest = combination.set;
  const hasRepeat = bitCount(rest) < options.length;
  for (let place = 0; place < options.length; place++) {
    const written = options[place] as number;
    if (written & UNWRITTEN || (hasRepeat && timesLeft(combination, options, 32 - Math.clz32(written)) > 0)) continue;
    rest &= ~written;
  }
  return rest;
}
