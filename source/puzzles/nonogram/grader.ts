// Grades a picture whose solution is known, without the engine, since each deal grades many variations of one.
//
// A line is two sets of bits: the places that are filled in the solution, and those that are known so far. Rows and
// columns take turns. Each line that has changed gets all that the techniques up to a rank prove, and hands that on to
// the lines that cross it. What is proved depends only on those bits and the rank, so it is kept in a hash table.
import { remembered } from '../../core/remembered.ts';
import { lowestBit } from '../../engine/bits.ts';
import { NO, UNDECIDED, YES } from '../kit/puzzle.ts';
import { type Runs, runsAlong } from './clues.ts';
import type { LineRule } from './line-rules.ts';
import { Placements } from './placements.ts';
import { Strip } from './strip.ts';
import { LINE_TECHNIQUES } from './techniques.ts';

const RULES = LINE_TECHNIQUES.flatMap(({ patterns }) => patterns);
/** For each rank, how many of those rules it may use. */
const COUNTS = LINE_TECHNIQUES.map(({ patterns }) => RULES.indexOf(patterns.at(-1) as LineRule) + 1);
/** The rank of the last line technique, which proves all that one line can. */
export const EVERYTHING = LINE_TECHNIQUES.length - 1;

const LONGEST_DEALT = 15;
const SLOT_BITS = 16;
const MOST_PATTERNS = 20_000;

const strip = new Strip();
const placements = new Placements(strip);
/** A picture is graded again after each small change, so most lines have been worked before. Three numbers a slot. */
const worked = new Int32Array(3 << SLOT_BITS);

export function writeLine(marks: Uint8Array, origin: number, length: number, filled: number, known: number): void {
  for (let place = 0; place < length; place++) {
    marks[origin + place] = (known >> place) & 1 ? ((filled >> place) & 1 ? YES : NO) : UNDECIDED;
  }
}

export const runsOf = remembered((filled: number): Runs => {
  writeLine(strip.marks, 0, LONGEST_DEALT, filled, -1);
  return runsAlong(strip.marks, 0, 1, LONGEST_DEALT);
}, MOST_PATTERNS);

/** The places of a line that the techniques up to a rank add to those known. */
function work(length: number, filled: number, known: number, rank: number): number {
  strip.begin(runsOf(filled), length);
  writeLine(strip.marks, 0, length, filled, known);
  placements.trace();
  // No rule proves more than a trace, which is quicker than trying them all in vain.
  const agreed = placements.agreed() & ~known;
  if (rank === EVERYTHING) return agreed;
  const count = COUNTS[rank] as number;
  let proved = 0;
  for (let counted = 0; proved !== agreed; strip.trim()) {
    let tried = 0;
    while (tried < count && !RULES[tried]?.(strip, placements)) tried++;
    if (tried === count) break;
    for (; counted < strip.decidedCount; counted++) {
      const place = strip.decided[counted] as number;
      strip.marks[place] = strip.verdicts[place] as number;
      proved |= 1 << place;
    }
  }
  return proved;
}

function recall(length: number, filled: number, known: number, rank: number): number {
  const line = filled | (1 << length);
  const task = known | (rank << LONGEST_DEALT);
  const slot = 3 * (Math.imul(Math.imul(line, 0x2c1b3c6d) ^ task, 0x297a2d39) >>> (32 - SLOT_BITS));
  if (worked[slot] !== line || worked[slot + 1] !== task) {
    worked[slot] = line;
    worked[slot + 1] = task;
    worked[slot + 2] = work(length, filled, known, rank);
  }
  return worked[slot + 2] as number;
}

/** The crosses and finished runs at a line's ends change nothing. Without them, far more lines are alike. */
function provedIn(length: number, filled: number, known: number, rank: number): number {
  const open = ~known & ((1 << length) - 1);
  const from = 32 - Math.clz32(~filled & ((open & -open) - 1));
  const span = lowestBit(~filled & (-1 << (32 - Math.clz32(open)))) - from;
  const stretch = (1 << span) - 1;
  return recall(span, (filled >> from) & stretch, (known >> from) & stretch, rank) << from;
}

/** How far the line techniques get with a square picture. Each row, and then each column, is a set of places as bits. */
export class Grader {
  readonly known: Int32Array;
  readonly filled: Int32Array;

  constructor(readonly side: number) {
    this.known = new Int32Array(2 * side);
    this.filled = new Int32Array(2 * side);
  }

  begin(rows: readonly number[]): void {
    const { side, filled } = this;
    this.known.fill(0);
    filled.fill(0).set(rows);
    for (let row = 0; row < side; row++) cross(filled, side, row, rows[row] as number);
  }

  /** Goes on with the techniques up to a rank. As in play, crosses are not needed to finish. */
  finishesWith(rank: number): boolean {
    const { side, filled, known } = this;
    const all = (1 << side) - 1;
    for (let first = 0, waiting = all, crossing = all; waiting !== 0; first = side - first) {
      let missing = 0;
      for (let index = 0; index < side; index++) {
        const number = first + index;
        if ((waiting >> index) & 1 && known[number] !== all) {
          const proved = provedIn(side, filled[number] as number, known[number] as number, rank);
          known[number] = (known[number] as number) | proved;
          cross(known, side - first, index, proved);
          crossing |= proved;
        }
        missing |= (filled[number] as number) & ~(known[number] as number);
      }
      if (missing === 0) return true;
      waiting = crossing;
      crossing = 0;
    }
    return false;
  }

  picture(): Uint8Array {
    const { side, filled } = this;
    const marks = new Uint8Array(side * side);
    for (let row = 0; row < side; row++) writeLine(marks, row * side, side, filled[row] as number, -1);
    return marks;
  }
}

/** Adds some places of one line to the lines that cross it there, which are listed from `first` on. */
export function cross(lines: Int32Array, first: number, index: number, places: number): void {
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const number = first + lowestBit(rest);
    lines[number] = (lines[number] as number) | (1 << index);
  }
}
