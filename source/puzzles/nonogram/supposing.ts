// The suppositions that a picture needs, found on the grader's bits. The engine would take too long for the search
// that chooses the pictures.
import { bitCount, lowestBit } from '../../engine/bits.ts';
import { NO, YES } from '../kit/puzzle.ts';
import { cross, EVERYTHING, type Grader, runsOf, writeLine } from './grader.ts';
import { Placements } from './placements.ts';
import { Strip } from './strip.ts';

/** A contradiction must come within one of these numbers of waves. The quicker ones are looked for first. */
const WAVES = [2, 3];
const BROKEN = -1;
/** A line's marks are one number: its filled places, and from this bit on its crossed ones. */
const CROSSES = 15;
const FILLS = (1 << CROSSES) - 1;
const SLOT_BITS = 15;

const strip = new Strip();
const placements = new Placements(strip);
/** Three numbers a slot: the line's solution and length, its marks, and what follows from them. */
const worked = new Int32Array(3 << SLOT_BITS);

function work(length: number, solution: number, marks: number): number {
  strip.begin(runsOf(solution), length);
  writeLine(strip.marks, 0, length, marks, marks | (marks >> CROSSES));
  if (!placements.trace()) return BROKEN;
  let next = 0;
  for (let place = 0; place < length; place++) {
    if (placements.options[place] === YES) next |= 1 << place;
    else if (placements.options[place] === NO) next |= 1 << (place + CROSSES);
  }
  return next;
}

/** A line's marks with all that follows from them, which may be wrong ones. */
function following(length: number, solution: number, marks: number): number {
  const line = solution | (1 << length);
  const slot = 3 * (Math.imul(Math.imul(line, 0x2c1b3c6d) ^ marks, 0x297a2d39) >>> (32 - SLOT_BITS));
  if (worked[slot] !== line || worked[slot + 1] !== marks) {
    worked[slot] = line;
    worked[slot + 1] = marks;
    worked[slot + 2] = work(length, solution, marks);
  }
  return worked[slot + 2] as number;
}

const [seen, next] = [new Int32Array(2 * CROSSES), new Int32Array(2 * CROSSES)];

/** Whether the wrong mark in a cell breaks a line within some waves. `lines` has the marks that are known. */
function fails({ side, filled }: Grader, lines: Int32Array, row: number, column: number, waves: number): boolean {
  const shift = ((filled[row] as number) >> column) & 1 ? CROSSES : 0;
  next.set(lines);
  next[row] = (next[row] as number) | (1 << (column + shift));
  next[side + column] = (next[side + column] as number) | (1 << (row + shift));
  let waiting = (1 << row) | (1 << (side + column));
  for (let wave = 0; wave < waves && waiting !== 0; wave++) {
    seen.set(next);
    let rest = waiting;
    for (waiting = 0; rest !== 0; rest &= rest - 1) {
      const number = lowestBit(rest);
      const marks = following(side, filled[number] as number, seen[number] as number);
      if (marks === BROKEN) return true;
      const [first, index] = number < side ? [side, number] : [0, number - side];
      const added = marks & ~(seen[number] as number);
      next[number] = (next[number] as number) | added;
      cross(next, first, index, added & FILLS);
      cross(next, first, index + CROSSES, added >> CROSSES);
      waiting |= ((added & FILLS) | (added >> CROSSES)) << first;
    }
    for (let rest = waiting; rest !== 0; rest &= rest - 1) {
      const marks = next[lowestBit(rest)] as number;
      if (marks & (marks >> CROSSES)) return true;
    }
  }
  return false;
}

/** Decides the first cell in which the wrong mark soon fails. False if there is none. */
function supposeOnce(grader: Grader): boolean {
  const { side, filled, known } = grader;
  const lines = known.map((places, number) => {
    const solution = filled[number] as number;
    return (places & solution) | ((places & ~solution) << CROSSES);
  });
  for (const waves of WAVES) {
    for (let row = 0; row < side; row++) {
      for (let open = ~(known[row] as number) & ((1 << side) - 1); open !== 0; open &= open - 1) {
        const column = lowestBit(open);
        if (!fails(grader, lines, row, column, waves)) continue;
        cross(known, 0, column, 1 << row);
        cross(known, side, row, 1 << column);
        return true;
      }
    }
  }
  return false;
}

export interface Stalls {
  /** The number of undecided cells at each point where no line tells more. */
  open: number[];
  /** If not, no supposition got past the last of them. */
  isFinished: boolean;
}

/** Solves on with at most some number of suppositions. */
export function stallsOf(grader: Grader, most: number): Stalls {
  const { side, known } = grader;
  const open: number[] = [];
  while (!grader.finishesWith(EVERYTHING)) {
    open.push(side * side - known.reduce((total, places) => total + bitCount(places), 0) / 2);
    if (open.length > most || !supposeOnce(grader)) return { open, isFinished: false };
  }
  return { open, isFinished: true };
}
