// A number at the end of a line counts the towers that are seen from there.
import { range } from '../../../core/lists.ts';
import type { Grid, Line } from '../../grid.ts';
import { type Findings, isDecided, type Options, UNWRITTEN, YES } from '../../model.ts';
import { atLeast, atMost, floorsOf } from './bounds.ts';

export interface Sight {
  grid: Grid;
  line: Required<Line>;
  /** Nearest first. */
  cells: readonly number[];
  /** How many towers are seen. */
  count: number;
  /** The site that is YES while the number is printed. */
  site: number;
}

/** One technique, for a printed clue. `facing` is the one at the other end of its line. */
export type Look = (sight: Sight, options: Options, found: Findings, facing: Sight | undefined) => void;

export type Fault = 'few' | 'many';

export function isPrinted({ site }: Sight, options: Options): boolean {
  return options[site] === YES;
}

export function optionsAlong({ cells }: Sight, options: Options, into: number[] = []): number[] {
  for (let place = 0; place < cells.length; place++) into[place] = options[cells[place] as number] as number;
  return into;
}

/** A line's options without its pencil marks. */
export function writtenOnly(along: readonly number[]): number[] {
  const written: number[] = [];
  for (const left of along) written.push(left & UNWRITTEN ? UNWRITTEN | ((1 << along.length) - 1) : left);
  return written;
}

/** Each place's heights, once those that are written are taken from the others. Nothing, if that leaves a place with none. */
export function heightsIn(along: readonly number[], into: number[] = []): number[] | undefined {
  let taken = 0;
  for (const left of along) {
    if (left & UNWRITTEN) continue;
    if (taken & left) return undefined;
    taken |= left;
  }
  for (let place = 0; place < along.length; place++) {
    const left = along[place] as number;
    into[place] = left & UNWRITTEN ? left & ~UNWRITTEN & ~taken : left;
    if (into[place] === 0) return undefined;
  }
  return into;
}

/** A place in a line, and a set of heights that it might have. */
export interface Tried {
  place: number;
  heights: number;
}

/** A line's heights if a place had one of a set, written `into` a list. Nothing, if that leaves a place with none. */
export function supposing(heights: readonly number[], tried: Tried, into = [...heights]): number[] | undefined {
  const taken = isDecided(tried.heights) ? tried.heights : 0;
  for (let place = 0; place < heights.length; place++) {
    into[place] = place === tried.place ? tried.heights : (heights[place] as number) & ~taken;
    if (into[place] === 0) return undefined;
  }
  return into;
}

const FLOORS = range(16);

/** Whether a line with these heights is sure to show too few towers, or too many. */
export function hasFault(count: number, heights: readonly number[] | undefined, fault: Fault): boolean {
  if (!heights) return false;
  floorsOf(heights, FLOORS);
  return fault === 'few' ? atMost(heights, FLOORS).count < count : atLeast(heights, FLOORS) > count;
}

/** Whether a line is sure not to have a fault, however it is filled. */
export function isSafeFrom(count: number, heights: readonly number[], fault: Fault): boolean {
  return fault === 'few' ? hasFault(count - 1, heights, 'many') : hasFault(count + 1, heights, 'few');
}
