// Grids that are read by where their characters stand, so that what lies between two cells is known too.
import type { Found } from '../puzzle.ts';
import { merged } from './found.ts';

export type Cells = readonly (readonly string[])[];

export interface Drawing {
  cells: Cells;
  /** For each cell, what is drawn between it and the next one. */
  right: Cells;
  below: Cells;
  /** All its lines, with whatever is written beside the grid. */
  text: string;
}

/** It takes up the lines from `line` to `last`. */
export interface Drawn<Clues> extends Found<Clues> {
  last: number;
}

/** The drawn puzzles, each in its turn among those that the other lines hold. */
export function withDrawn<Clues>(
  lines: readonly string[],
  drawn: readonly Drawn<Clues>[],
  othersIn: (lines: readonly string[]) => Iterable<Found<Clues>>,
): Iterable<Found<Clues>> {
  const rest = [...lines];
  for (const { line, last } of drawn) rest.fill('', line - 1, last);
  return merged(othersIn(rest), drawn);
}

/** The pairs of cells between which one of some characters is drawn, the upper or left cell first. */
export function pairsAt(
  { cells, right, below }: Drawing,
  across: RegExp,
  down: RegExp,
): [first: number, second: number][] {
  const columns = cells[0]?.length ?? 0;
  const [beside, under] = [right.flat(), below.flat()];
  return beside.flatMap((text, cell): [number, number][] => [
    ...(across.test(text) ? [[cell, cell + 1] as [number, number]] : []),
    ...(down.test(under[cell] ?? '') ? [[cell, cell + columns] as [number, number]] : []),
  ]);
}
