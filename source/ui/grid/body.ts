// The cells and gutters in view. A key draws all of them, so each kind of edge and crossing is drawn only once.
import { range } from '../../core/lists.ts';
import { remembered, rememberedAlike } from '../../core/remembered.ts';
import { extentOf, gutterBefore, offsetOf } from './axis.ts';
import { areAlike, type Edge, flatEdge, junction, uprightEdge } from './edges.ts';
import type { Layout } from './layout.ts';

/** Cells are numbered row by row from 0. */
export interface BodyPainter {
  /** Exactly the tile's lines, each of its width. */
  cell(cell: number): readonly string[];
  /** The gutter between a cell and the next one `across` or `down`. At the frame, one of the two is missing. */
  edge?(before: number | undefined, after: number | undefined, direction: 'across' | 'down'): Edge | undefined;
  /** What marks the crossing at the top left of a place, which may be one past the last row or column. */
  corner?(row: number, column: number): Edge | undefined;
}

/** A line of cells says which row it is, and which line of that row. */
export interface BodyLine {
  text: string;
  row?: number;
  part?: number;
}

interface Gutter {
  edge: Edge | undefined;
  /** Tells it from the other kinds in this picture. */
  number: number;
  /** Its lines, once they have been needed. */
  upright?: string[];
  flat?: string[];
}

interface Edges {
  /** Left of each cell and of the one after the last, from the row above the view to the row under it. */
  uprights: Gutter[][];
  /** Over each row and the one after the last, from the column left of the view to the one right of it. */
  flats: Gutter[][];
  kinds: number;
}

function edgesOf({ across, down }: Layout, painter: BodyPainter, gutters: readonly number[]): Edges {
  let kinds = 1;
  const none: Gutter = { edge: undefined, number: 0 };
  const kindOf = rememberedAlike((edge: Edge): Gutter => ({ edge, number: kinds++ }), areAlike);
  const cellsIn = (row: number): (number | undefined)[] =>
    range(across.shown + 2, across.first - 1).map((column) =>
      row >= 0 && row < down.total && column >= 0 && column < across.total ? row * across.total + column : undefined,
    );
  const between = (before: number | undefined, after: number | undefined, direction: 'across' | 'down'): Gutter => {
    const edge = (before ?? after) === undefined ? undefined : painter.edge?.(before, after, direction);
    return edge ? kindOf(edge) : none;
  };
  const cells = range(down.shown + 2, down.first - 1).map(cellsIn);
  const uprights = cells.map((row) =>
    gutters.map((gutter, stop) => (gutter ? between(row[stop], row[stop + 1], 'across') : none)),
  );
  const flats = cells.slice(1).map((row, index) => {
    const above = cells[index] as typeof row;
    return gutterBefore(down, down.first + index) ? row.map((cell, stop) => between(above[stop], cell, 'down')) : [];
  });
  return { uprights, flats, kinds };
}

export function bodyOf(layout: Layout, painter: BodyPainter): BodyLine[] {
  const { across, down } = layout;
  const gutters = range(across.shown + 1, across.first).map((column) => gutterBefore(across, column));
  const rest = ' '.repeat(extentOf(across) - offsetOf(across, across.first + across.shown));
  const { uprights, flats, kinds } = edgesOf(layout, painter, gutters);
  const [cellParts, gutterParts] = [range(down.size), range(down.gutter)];
  const [cellMiddle, gutterMiddle] = [(down.size - 1) >> 1, (down.gutter - 1) >> 1];

  const uprightOf = (kind: Gutter): string[] =>
    (kind.upright ??= cellParts.map((part) => uprightEdge(kind.edge, across.gutter, part === cellMiddle)));
  const flatOf = (kind: Gutter): string[] =>
    (kind.flat ??= gutterParts.map((part) => flatEdge(kind.edge, across.size, part === gutterMiddle)));
  const crossingsWith = remembered((_: Edge | undefined) => new Map<number, string[]>());
  const crossingOf = (up: Gutter, under: Gutter, left: Gutter, right: Gutter, own?: Edge): string[] => {
    const key = ((up.number * kinds + under.number) * kinds + left.number) * kinds + right.number;
    const crossings = crossingsWith(own);
    const known = crossings.get(key);
    if (known) return known;
    const arms = [up.edge, under.edge, left.edge, right.edge] as const;
    const lines = gutterParts.map((part) => junction(arms, across.gutter, part, gutterMiddle, own));
    crossings.set(key, lines);
    return lines;
  };

  const lines: BodyLine[] = [];
  for (let index = 0; index <= down.shown; index++) {
    const row = down.first + index;
    const [above, beside, over] = [uprights[index], uprights[index + 1], flats[index]] as [
      Gutter[],
      Gutter[],
      Gutter[],
    ];
    const [ofGutter, ofCells]: [(readonly string[])[], (readonly string[])[]] = [[], []];
    for (let stop = 0; stop <= across.shown; stop++) {
      const left = over[stop];
      const right = over[stop + 1];
      if (left && right) {
        const own = painter.corner?.(row, across.first + stop);
        if (gutters[stop]) ofGutter.push(crossingOf(above[stop] as Gutter, beside[stop] as Gutter, left, right, own));
        if (stop < across.shown) ofGutter.push(flatOf(right));
      }
      if (index === down.shown) continue;
      if (gutters[stop]) ofCells.push(uprightOf(beside[stop] as Gutter));
      if (stop < across.shown) ofCells.push(painter.cell(row * across.total + across.first + stop));
    }
    if (ofGutter.length > 0) for (const part of gutterParts) lines.push({ text: joined(ofGutter, part) + rest });
    if (ofCells.length > 0) for (const part of cellParts) lines.push({ text: joined(ofCells, part) + rest, row, part });
  }
  return lines;
}

function joined(blocks: readonly (readonly string[])[], part: number): string {
  let text = '';
  for (let at = 0; at < blocks.length; at++) text += (blocks[at] as string[])[part];
  return text;
}
