import { type Grid, type Line, YES } from '../kit/puzzle.ts';

export type Runs = readonly number[];

export interface Clues extends Grid {
  /** For each row and then each column. A line's place in this list is its number. */
  runs: readonly Runs[];
  /** The marks at the start, which some of Pattern's ids have. */
  givens?: Uint8Array;
}

export const LONGEST_SIDE = 100;

export function lineAt({ rows }: Grid, number: number): Line {
  return number < rows ? { axis: 'row', index: number } : { axis: 'column', index: number - rows };
}

export function numberOf({ rows }: Grid, { axis, index }: Line): number {
  return axis === 'row' ? index : rows + index;
}

/** The fewest cells that runs fit into, with one gap between each two. */
export function spaceFor(runs: Runs, first = 0, last = runs.length - 1): number {
  let space = -1;
  for (let run = first; run <= last; run++) space += (runs[run] as number) + 1;
  return Math.max(0, space);
}

export function runsAlong(picture: Uint8Array, origin: number, stride: number, length: number): Runs {
  const runs: number[] = [];
  let run = 0;
  for (let place = 0; place <= length; place++) {
    if (place < length && picture[origin + place * stride] === YES) run++;
    else if (run > 0) {
      runs.push(run);
      run = 0;
    }
  }
  return runs;
}

export function cluesFor({ rows, columns }: Grid, picture: Uint8Array): Clues {
  const runs: Runs[] = [];
  for (let row = 0; row < rows; row++) runs.push(runsAlong(picture, row * columns, 1, columns));
  for (let column = 0; column < columns; column++) runs.push(runsAlong(picture, column, columns, rows));
  return { rows, columns, runs };
}

/** Cells are counted in fives, with a rule between the blocks. */
export const BLOCK = 5;
