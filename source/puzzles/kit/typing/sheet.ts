// A puzzle while it is typed in: symbols on the cells and edges of a grid whose size may still change.
import * as v from 'valibot';
import { chunks, range } from '../../../core/lists.ts';
import { textSchema } from '../../../core/text-schema.ts';
import { wholeSchema } from '../../../core/whole-number.ts';
import type { Grid } from '../../../engine/grid.ts';
import { OUTSIDE, spaceOf } from '../../../engine/space.ts';
import type { Cell, Edge, Figure } from '../../../figure/figure.ts';
import type { Drawing } from '../files/drawing.ts';

export interface Sheet extends Grid {
  /** A number that goes with the grid, such as the stars in a row. */
  count: number;
  /** By place, so that a grid which is made smaller and then larger loses nothing. */
  symbols: Readonly<Record<string, string>>;
}

/** What a kind tells the kit, so that its puzzles can be typed in. */
export interface Blank<Clues> {
  /** In rising order. */
  sides: readonly number[];
  usualSide: number;
  isSquare?: boolean;
  /** What a cell may hold, as it is typed. */
  symbolsOf(grid: Grid): readonly string[];
  /** The symbols name regions, which a drag spreads. */
  hasRegions?: boolean;
  count?: { noun: string; most: number };
  /** What may stand between two cells: each as it is drawn across and down, and in a figure. */
  signs?: readonly { across: string; down: string; edge: Edge }[];
  /** How to go about it, in a sentence or two. */
  guide: string;
  frameOf(grid: Grid): Omit<Figure, 'cells' | keyof Grid>;
  /** A blank cell's symbol is "". */
  cellOf(symbol: string): Cell;
  /** Refuses what is no puzzle yet, with what it lacks. */
  read(drawing: Drawing, count: number): Clues;
}

const sheetSchema = v.object({
  rows: wholeSchema(),
  columns: wholeSchema(),
  count: wholeSchema({ min: 1, max: 9 }),
  symbols: v.record(v.string(), textSchema(4)),
});

export function numbersTo(last: number, first = 1): string[] {
  return range(last - first + 1, first).map(String);
}

export function printedNumber(symbol: string): Cell {
  return symbol ? { number: Number(symbol), isGiven: true } : {};
}

/** The sheet that was left last time, or else an empty one. */
export function sheetFrom({ sides, usualSide, isSquare, count }: Blank<unknown>, stored: unknown): Sheet {
  const { success, output: sheet } = v.safeParse(sheetSchema, stored);
  const fits = success && [sheet.rows, sheet.columns].every((side) => sides.includes(side));
  return fits && sheet.count <= (count?.most ?? 1) && !(isSquare && sheet.rows !== sheet.columns)
    ? sheet
    : { rows: usualSide, columns: usualSide, count: 1, symbols: {} };
}

function placeOf(grid: Grid, site: number): string {
  return `${spaceOf(grid).xOf(site)},${spaceOf(grid).yOf(site)}`;
}

export function withSymbol(sheet: Sheet, sites: readonly number[], symbol: string): Sheet {
  const symbols = { ...sheet.symbols };
  for (const site of sites) {
    if (symbol) symbols[placeOf(sheet, site)] = symbol;
    else delete symbols[placeOf(sheet, site)];
  }
  return { ...sheet, symbols };
}

/** Each cell's symbol. One that only a larger grid has does not show. */
export function cellsOn(blank: Blank<unknown>, sheet: Sheet): string[] {
  const allowed = new Set(blank.symbolsOf(sheet));
  const written = spaceOf(sheet).cells.map((cell) => sheet.symbols[placeOf(sheet, cell)] ?? '');
  return written.map((symbol) => (allowed.has(symbol) ? symbol : ''));
}

export function takesSign(blank: Blank<unknown>, grid: Grid, site: number): boolean {
  const space = spaceOf(grid);
  return blank.signs !== undefined && space.edges.includes(site) && !space.cellsBeside(site).includes(OUTSIDE);
}

/** The index of an edge's sign, or -1. */
function signAt(blank: Blank<unknown>, sheet: Sheet, edge: number): number {
  const written = sheet.symbols[placeOf(sheet, edge)];
  const isInside = written !== undefined && takesSign(blank, sheet, edge);
  return isInside ? (blank.signs ?? []).findIndex(({ across }) => across === written) : -1;
}

export function withNextSign(blank: Blank<unknown>, sheet: Sheet, edge: number): Sheet {
  return withSymbol(sheet, [edge], blank.signs?.[signAt(blank, sheet, edge) + 1]?.across ?? '');
}

export function drawingOf(blank: Blank<unknown>, sheet: Sheet): Drawing {
  const space = spaceOf(sheet);
  const signs = (way: 'across' | 'down', x: number, y: number): string[][] =>
    chunks(
      space.cells.map((cell) => blank.signs?.[signAt(blank, sheet, space.beside(cell, x, y))]?.[way] ?? ''),
      sheet.columns,
    );
  return {
    cells: chunks(cellsOn(blank, sheet), sheet.columns),
    right: signs('across', 1, 0),
    below: signs('down', 0, 1),
    text: '',
  };
}

export function figureOf(blank: Blank<unknown>, sheet: Sheet): Figure {
  const { rows, columns } = sheet;
  const frame = blank.frameOf({ rows, columns });
  const signs = spaceOf(sheet).edges.flatMap((site): [number, Edge][] => {
    const sign = blank.signs?.[signAt(blank, sheet, site)];
    return sign ? [[site, sign.edge]] : [];
  });
  const edges = blank.signs ? new Map(signs) : frame.edges;
  return { ...frame, rows, columns, cells: cellsOn(blank, sheet).map(blank.cellOf), edges };
}
