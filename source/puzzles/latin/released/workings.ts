// Filling in a square at top speed, with no trail and no reasons. Only the released dealer uses this: its seeds depend
// on the order of the draws in `solve`, and it settles thousands of squares for one deal.
import { pick, type Random } from '../../../core/random.ts';
import { rememberedWeakly } from '../../../core/remembered.ts';
import { bitCount, digitBit, digitsIn, lowestBit } from '../../../engine/bits.ts';
import { UNWRITTEN } from '../../../engine/model.ts';
import type { Square } from '../houses.ts';

export const BROKEN = -1;

export interface Workings<Extra = unknown> {
  tables: Tables;
  /** For each cell, as the engine has them. */
  options: number[];
  /** The puzzle's own clues. */
  extras: Extra[];
  /** Narrows the options by those, and drops any that every choice obeys. It gives how many changed anything, or BROKEN. */
  narrow?(options: number[], extras: Extra[]): number;
}

/** A square's lists laid end to end, which are quicker to go through. */
interface Tables {
  size: number;
  allDigits: number;
  peerCount: number;
  peers: Uint8Array;
  houses: Uint8Array;
  blank: readonly number[];
}

const tablesOf = rememberedWeakly(
  ({ size, allDigits, cells, peers, parts }: Square): Tables => ({
    size,
    allDigits,
    peerCount: (peers[0] as number[]).length,
    peers: Uint8Array.from(peers.flat()),
    houses: Uint8Array.from(parts.flat()),
    blank: cells.slice().fill(UNWRITTEN | allDigits),
  }),
);

export function write({ tables: { peers, peerCount }, options }: Workings, cell: number, bit: number): void {
  options[cell] = bit;
  for (let at = cell * peerCount, end = at + peerCount; at < end; at++)
    (options[peers[at] as number] as number) &= ~bit;
}

export function blankWorkings<Extra>(square: Square, narrow?: Workings<Extra>['narrow']): Workings<Extra> {
  const tables = tablesOf(square);
  return { tables, options: tables.blank.slice(), extras: [], narrow };
}

export function copyOf<Extra>({ tables, options, extras, narrow }: Workings<Extra>): Workings<Extra> {
  return { tables, options: options.slice(), extras: extras.slice(), narrow };
}

export function isFull({ options }: Workings): boolean {
  for (let cell = 0; cell < options.length; cell++) if ((options[cell] as number) & UNWRITTEN) return false;
  return true;
}

function writeLastDigits(workings: Workings): number {
  const { options } = workings;
  let written = 0;
  for (let cell = 0; cell < options.length; cell++) {
    const left = (options[cell] as number) ^ UNWRITTEN;
    if ((left & (left - 1)) !== 0) continue;
    if (left === 0 || left === UNWRITTEN) return BROKEN;
    write(workings, cell, left);
    written++;
  }
  return written;
}

function writeLastPlaces(workings: Workings): number {
  const { tables, options } = workings;
  let written = 0;
  const { houses, size } = tables;
  for (let first = 0; first < houses.length; first += size) {
    const end = first + size;
    let somewhere = 0;
    let settled = 0;
    for (let at = first; at < end; at++) {
      const left = options[houses[at] as number] as number;
      settled |= left & (somewhere | ((left >> 15) - 1));
      somewhere |= left;
    }
    if (tables.allDigits & ~somewhere) return BROKEN;
    const once = tables.allDigits & ~settled;
    for (let at = first; once !== 0 && at < end; at++) {
      const single = (options[houses[at] as number] as number) & once;
      if (single === 0) continue;
      write(workings, houses[at] as number, single & -single);
      written++;
    }
  }
  return written;
}

/** Writes in every digit that is plainly forced. False if that breaks the rules. */
export function settle(workings: Workings): boolean {
  for (;;) {
    const narrowed = workings.narrow ? workings.narrow(workings.options, workings.extras) : 0;
    if (narrowed === BROKEN) return false;
    const changed = writeLastDigits(workings) || narrowed || writeLastPlaces(workings);
    if (changed <= 0) return changed === 0;
  }
}

/** The empty cell with the fewest options for each time that it has led to a dead end, or -1 if there is none. */
function tightestCell({ options }: Workings, deadEnds: readonly number[]): number {
  let best = -1;
  let fewest = Infinity;
  for (let cell = 0; cell < options.length; cell++) {
    const left = (options[cell] as number) ^ UNWRITTEN;
    if (left & UNWRITTEN) continue;
    const score = bitCount(left) / (1 + (deadEnds[cell] as number));
    if (score < fewest) {
      best = cell;
      fewest = score;
    }
  }
  return best;
}

/** A solution by trial, if there is one. `choose` gives the bit of the digit to try next. It uses up the workings. */
function solve(start: Workings, choose: (cell: number, digits: number) => number): Workings | undefined {
  const deadEnds = start.tables.blank.slice().fill(0);
  const waiting = [{ workings: start, branchedAt: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { workings, branchedAt } = next;
    if (!settle(workings)) {
      (deadEnds[branchedAt] as number)++;
      continue;
    }
    const cell = tightestCell(workings, deadEnds);
    if (cell < 0) return workings;
    const bit = choose(cell, (workings.options[cell] as number) ^ UNWRITTEN);
    const trial = copyOf(workings);
    (workings.options[cell] as number) &= ~bit;
    write(trial, cell, bit);
    waiting.push({ workings, branchedAt: cell }, { workings: trial, branchedAt: cell });
  }
  return undefined;
}

export function randomSolution(square: Square, random: Random): Uint8Array {
  const workings = solve(blankWorkings(square), (_, digits) => digitBit(pick(random, digitsIn(digits))));
  return new Uint8Array((workings as Workings).options.map((bit) => lowestBit(bit) + 1));
}

/** Any solution is likely to be much like a known one of a similar puzzle, so its digits are tried first. */
export function solutionLike(workings: Workings, like: Uint8Array): Workings | undefined {
  return solve(workings, (cell, digits) => digits & digitBit(like[cell] as number) || digits & -digits);
}
