// What a picture must be like to be dealt at a level.
import { itemAt, range } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { heightOf, stacksOf } from '../../figure/terminal/stacks.ts';
import { BLOCK, type Clues, cluesFor } from './clues.ts';
import { EVERYTHING, Grader, runsOf } from './grader.ts';
import type { Rows } from './pictures/drawing.ts';
import { type Stalls, stallsOf } from './supposing.ts';
import { TECHNIQUES } from './techniques.ts';

export const SIDES: Readonly<Record<string, number>> = { easy: 5, normal: 10, hard: 15, expert: 15 };

/** With no more runs than these in a line, a picture and its clues fit an 80x24 window. */
const MOST_RUNS = { row: 6, column: 5 };
/** At expert: how many suppositions there are, and how many cells are undecided at the first and at the last. */
export const SUPPOSING = { fewest: 4, most: 10, first: 135, last: 65 };

const graderFor = remembered((side: number) => new Grader(side));

/** The grader for a picture's size, at the start of that picture. */
export function graderOn(rows: Rows): Grader {
  const grader = graderFor(rows.length);
  grader.begin(rows);
  return grader;
}

/** The ranks of a level's first and last techniques. */
export const ranksOf = remembered((level: string): [lowest: number, highest: number] => [
  TECHNIQUES.findIndex((technique) => technique.level === level),
  TECHNIQUES.findLastIndex((technique) => technique.level === level),
]);

export function puzzleOf(rows: Rows): { clues: Clues; solution: Uint8Array } {
  const solution = graderOn(rows).picture();
  return { clues: cluesFor({ rows: rows.length, columns: rows.length }, solution), solution };
}

/** At most the outermost line on each side is empty, and the clues fit a small window. */
export function isFramed({ side, filled }: Grader): boolean {
  return (
    [0, side - 2, side, 2 * side - 2].every((outer) => filled[outer] || filled[outer + 1]) &&
    filled.subarray(0, side).every((bits) => runsOf(bits).length <= MOST_RUNS.row) &&
    heightOf(stacksOf(Array.from(filled.subarray(side), runsOf), BLOCK)) <= MOST_RUNS.column
  );
}

function isHardThroughout({ open, isFinished }: Stalls): boolean {
  const { fewest, first, last } = SUPPOSING;
  return isFinished && open.length >= fewest && itemAt(open, 0) >= first && itemAt(open, -1) <= last;
}

/** The hardest technique that a picture needs, if the picture suits the level. */
export function hardestAt(level: string, rows: Rows): string | undefined {
  const [grader, [lowest, highest]] = [graderOn(rows), ranksOf(level)];
  if (!isFramed(grader)) return undefined;
  if (lowest > EVERYTHING)
    return isHardThroughout(stallsOf(grader, SUPPOSING.most)) ? itemAt(TECHNIQUES, lowest).name : undefined;
  if (lowest > 0 && grader.finishesWith(lowest - 1)) return undefined;
  const rank = range(highest - lowest + 1, lowest).find((each) => grader.finishesWith(each));
  return rank === undefined ? undefined : itemAt(TECHNIQUES, rank).name;
}
