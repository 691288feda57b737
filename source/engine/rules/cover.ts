// Some of a list of boxes, the pieces, cover every cell once. The player marks only edges: YES round a piece and NO within
// one. Each piece has a site that no mark shows, which becomes NO once it is out.
//
// Boxes that overlap in pairs all share a cell. So a piece that blocks every piece over some cell cuts into their common
// part, and crossing out the edges within that part says all that such a clash could.
import { minBy } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { type Box, cellsIn, edgesOf, holds } from '../box.ts';
import { EITHER, type Findings, NO, type Options, type Rule, YES } from '../model.ts';
import { OUTSIDE, type Space } from '../space.ts';

export interface Piece extends Box {
  site: number;
}

/** The edges between two cells, each as the one site of a part. */
export const innerEdgesOf = rememberedWeakly((space: Space) => {
  const edges = space.edges.filter((edge) => !space.cellsBeside(edge).includes(OUTSIDE));
  return { edges, parts: edges.map((edge) => [edge]), cells: edges.map((edge) => space.cellsBeside(edge)) };
});

export class Cover<Each extends Piece = Piece> {
  /** For each cell, the pieces that hold it. */
  readonly over: readonly Each[][];
  /** The parts of a rule that looks at each cell's pieces. */
  readonly byCell: Rule['parts'];

  constructor(
    readonly space: Space,
    pieces: readonly Each[],
  ) {
    const over = space.cells.map((): Each[] => []);
    const byCell = space.cells.map((): number[] => []);
    for (const piece of pieces) {
      for (const cell of cellsIn(space, piece)) {
        over[cell]?.push(piece);
        byCell[cell]?.push(piece.site);
      }
    }
    this.over = over;
    this.byCell = byCell;
  }

  /** The pieces that could still cover a cell. */
  leftOver(cell: number, options: Options): Each[] {
    const over = this.over[cell] as Each[];
    const left: Each[] = [];
    for (let at = 0; at < over.length; at++) if (options[(over[at] as Each).site] !== NO) left.push(over[at] as Each);
    return left;
  }

  /** Why no other piece can: a few marks, as near to the cell as may be. */
  groundsAt(cell: number, options: Options): number[] {
    const { space } = this;
    const distance = (edge: number): number =>
      Math.abs(space.xOf(edge) - space.xOf(cell)) + Math.abs(space.yOf(edge) - space.yOf(cell));
    const grounds = new Set<number>();
    for (const piece of this.over[cell] as Each[]) {
      if (options[piece.site] !== NO) continue;
      const { rim, inside } = edgesOf(space, piece);
      const walls = inside.filter((edge) => options[edge] === YES);
      const marks = walls.length > 0 ? walls : rim.filter((edge) => options[edge] === NO);
      if (!marks.some((edge) => grounds.has(edge))) grounds.add(minBy(marks, distance));
    }
    return [...grounds];
  }

  /** Concludes that the cells of a box are in one piece, and with `isWhole` that no others are. */
  join(box: Box, isWhole: boolean, found: Findings): void {
    const { rim, inside } = edgesOf(this.space, box);
    for (const edge of inside) found.enter(edge, NO);
    if (isWhole) for (const edge of rim) found.enter(edge, YES);
  }

  /** At a glance, no piece has a wall within it, or parts two cells that a cross joins. */
  fitting(): Rule {
    const { space, over } = this;
    const { edges, parts, cells } = innerEdgesOf(space);
    const sift = (near: number, far: number, isWall: boolean, options: Options, found: Findings): void => {
      const pieces = over[near] as Each[];
      for (let at = 0; at < pieces.length; at++) {
        const piece = pieces[at] as Each;
        if (options[piece.site] !== NO && holds(space, piece, far) === isWall) found.enter(piece.site, NO);
      }
    };
    return {
      parts,
      look(part, options, found) {
        const edge = edges[part] as number;
        if (options[edge] === EITHER) return;
        const beside = cells[part] as [number, number];
        const isWall = options[edge] === YES;
        sift(beside[0], beside[1], isWall, options, found);
        if (!isWall) sift(beside[1], beside[0], isWall, options, found);
        found.step(() => ({ facts: [edge], because: `no box goes against the mark on ${space.nameOf(edge)}` }));
      },
    };
  }
}
