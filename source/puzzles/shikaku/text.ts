// The text form is Tatham's id for Rectangles: "4x4:4c2_2…", where a letter stands for so many cells without a number.
import { sum } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Grid } from '../../engine/grid.ts';
import { readId, readRuns, writeRuns } from '../kit/runs.ts';

export interface Clues extends Grid {
  /** For each cell its number, or 0. */
  numbers: readonly number[];
}

export const LARGEST = 50;
/** A cell has room for three digits. */
export const HIGHEST = 999;

export function checked(clues: Clues): Clues {
  const [total, { length }] = [sum(clues.numbers), clues.numbers];
  if (total !== length) throw new Refusal(`The numbers add up to ${total}, and the grid has ${length} cells.`);
  return clues;
}

export function readClues(text: string): Clues {
  const { grid, body } = readId(text, '3x2:a4c2', LARGEST);
  return checked({ ...grid, numbers: readRuns(body, grid, 'number', HIGHEST) });
}

export function writeClues({ rows, columns, numbers }: Clues): string {
  return `${columns}x${rows}:${writeRuns(numbers)}`;
}
