// How a puzzle's sites are named in moves and sentences, and set out in rows of text.
import { chunks, range } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import { cellName, columnOf, everyCell, type Grid, rowOf } from '../../engine/grid.ts';

export interface Notation {
  /** How many sites can be marked. */
  sitesIn(grid: Grid): number;
  /** A place as a move would name it, for examples. */
  example: string;
  /** The sites that a move means by its runs of cells and its other words, and those words without any that it used. */
  locate(grid: Grid, runs: readonly (readonly number[])[], words: string): { sites: number[]; words: string };
  /** Sites as a move names them, in order. Neighbors may share a place. */
  placesOf(grid: Grid, sites: readonly number[]): string[];
  /** Sites as the subject of a sentence. An edge of the cell `near` is named by that cell. */
  namesOf(grid: Grid, sites: readonly number[], near?: number): string;
  /** For a puzzle with marks on edges: the edges that are read aloud with a cell, each with its name there. */
  edgesOf?(grid: Grid, cell: number): (readonly [name: string, edge: number])[];
  /** How a move names an edge, as a sentence for the help. */
  edgeHelp?: string;
  /** Its moves also draw and clear boxes, by two corners. */
  hasBoxes?: boolean;
  /** The `grid` or the `solution` of line mode. A site that has no mark is a dot. */
  rowsOf(grid: Grid, symbolAt: (site: number) => string): string[];
}

/** From this many on, a sentence names the cells in a run by its ends. */
const SHORTEST_RUN_IN_WORDS = 4;

/** Splits cells into runs along a row or a column, keeping their order. */
export function runsOf(grid: Grid, cells: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (let start = 0; start < cells.length; start += runs.at(-1)?.length ?? 1) {
    const first = cells[start] as number;
    const step = cells[start + 1] === first + grid.columns ? grid.columns : 1;
    const run = [first];
    for (let next = first + step; cells[start + run.length] === next; next += step) {
      if (step === 1 && rowOf(grid, next) !== rowOf(grid, first)) break;
      run.push(next);
    }
    runs.push(run);
  }
  return runs;
}

/** The cells from one end to the other, if those share a row or a column. */
export function runBetween(grid: Grid, ends: readonly number[]): number[] | undefined {
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  if (rowOf(grid, first) === rowOf(grid, last)) return range(last - first + 1, first);
  if (columnOf(grid, first) !== columnOf(grid, last)) return undefined;
  return range((last - first) / grid.columns + 1).map((step) => first + step * grid.columns);
}

export function runName(grid: Grid, run: readonly number[], joint = '-'): string {
  return [...new Set([run[0], run.at(-1)])].map((cell) => cellName(grid, cell as number)).join(joint);
}

export function cellsInWords(grid: Grid, cells: readonly number[], conjunction: 'and' | 'or' = 'and'): string {
  const runs = runsOf(
    grid,
    cells.toSorted((one, other) => one - other),
  );
  const names = runs.flatMap((run) =>
    run.length < SHORTEST_RUN_IN_WORDS ? run.map((cell) => cellName(grid, cell)) : runName(grid, run, ' to '),
  );
  return listed(names, conjunction);
}

const CELLS: Notation = {
  sitesIn: ({ rows, columns }) => rows * columns,
  example: 'r3c4',
  locate: (_, runs, words) => ({ sites: runs.flat(), words }),
  placesOf: (grid, cells) => runsOf(grid, cells).map((run) => runName(grid, run)),
  namesOf: (grid, cells) => cellsInWords(grid, cells),
  rowsOf: (grid, symbolAt) => chunks(everyCell(grid).map(symbolAt), grid.columns).map((row) => row.join('')),
};

export function notationOf({ notation }: { notation?: Notation }): Notation {
  return notation ?? CELLS;
}
