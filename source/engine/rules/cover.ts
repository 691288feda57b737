// Some of a list of boxes, the pieces, cover every cell once. The player marks only edges: YES round a piece and NO within
// one. Each piece has a site that no mark shows, which becomes NO once it is out.
//
// Boxes that overlap in pairs all share a cell. So a piece that blocks every piece over some cell cuts into their common
// part, and crossing out the edges within that part says all that such a clash could.
import { minBy } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { type Box, edgesOf } from '../box.ts';
import { columnOf, rowOf } from '../grid.ts';
import { EITHER, type Explain, type Findings, NO, type Options, type Rule, YES } from '../model.ts';
import { OUTSIDE, type Space } from '../space.ts';

export interface Piece extends Box {
  site: number;
  /** The cell of its clue. */
  owner: number;
}

/** The cells that some pieces all share. */
export interface Core extends Box {
  /** How many pieces there are. */
  count: number;
  /** OUTSIDE unless they all have the same. */
  owner: number;
}

interface Place {
  cell: number;
  row: number;
  column: number;
}

/** The edges between two cells, each as the one site of a part, and with its cells. */
export const innerEdgesOf = rememberedWeakly((space: Space) => {
  const edges = space.edges.filter((edge) => !space.cellsBeside(edge).includes(OUTSIDE));
  const placeOf = (cell: number): Place => ({ cell, row: rowOf(space, cell), column: columnOf(space, cell) });
  const places = edges.map((edge) => space.cellsBeside(edge).map(placeOf) as [Place, Place]);
  return { edges, parts: edges.map((edge) => [edge]), places };
});

export class Cover {
  /** For each cell, the sites of the pieces that hold it. */
  readonly byCell: Rule['parts'];

  /** The pieces' sites follow the space's own, in order. */
  constructor(
    readonly space: Space,
    private readonly pieces: readonly Piece[],
  ) {
    const byCell: number[][] = [];
    for (let cell = 0; cell < space.cells.length; cell++) byCell.push([]);
    for (const { top, left, bottom, right, site } of pieces) {
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++)
          (byCell[row * space.columns + column] as number[]).push(site);
    }
    this.byCell = byCell;
  }

  pieceAt(site: number): Piece {
    return this.pieces[site - this.space.size] as Piece;
  }

  /** The pieces that could still cover a cell. */
  leftOver(cell: number, options: Options): Piece[] {
    return (this.byCell[cell] as number[]).filter((site) => options[site] !== NO).map((site) => this.pieceAt(site));
  }

  /** What those have in common, without the list. */
  coreAt(cell: number, options: Options): Core {
    const sites = this.byCell[cell] as number[];
    const core = { top: 0, left: 0, bottom: this.space.rows, right: this.space.columns, count: 0, owner: OUTSIDE };
    for (let at = 0; at < sites.length; at++) {
      if (options[sites[at] as number] === NO) continue;
      const { top, left, bottom, right, owner } = this.pieceAt(sites[at] as number);
      core.top = Math.max(core.top, top);
      core.left = Math.max(core.left, left);
      core.bottom = Math.min(core.bottom, bottom);
      core.right = Math.min(core.right, right);
      core.owner = core.count++ === 0 || core.owner === owner ? owner : OUTSIDE;
    }
    return core;
  }

  /** Why no other piece can: a few marks, as near to the cell as may be. */
  groundsAt(cell: number, options: Options): number[] {
    const { space } = this;
    const distance = (edge: number): number =>
      Math.abs(space.xOf(edge) - space.xOf(cell)) + Math.abs(space.yOf(edge) - space.yOf(cell));
    const grounds = new Set<number>();
    for (const site of this.byCell[cell] as number[]) {
      if (options[site] !== NO) continue;
      const { rim, inside } = edgesOf(space, this.pieceAt(site));
      const walls = inside.filter((edge) => options[edge] === YES);
      const marks = walls.length > 0 ? walls : rim.filter((edge) => options[edge] === NO);
      if (!marks.some((edge) => grounds.has(edge))) grounds.add(minBy(marks, distance));
    }
    return [...grounds];
  }

  /** Concludes that the cells of a box are in one piece, and with `isWhole` that no others are. */
  join(box: Box, isWhole: boolean, found: Findings): void {
    const { rim, inside } = edgesOf(this.space, box);
    for (let at = 0; at < inside.length; at++) found.enter(inside[at] as number, NO);
    for (let at = 0; isWhole && at < rim.length; at++) found.enter(rim[at] as number, YES);
  }

  /** At a glance, no piece has a wall within it, or parts two cells that a cross joins. */
  fitting(): Rule {
    const { space, byCell } = this;
    const { edges, parts, places } = innerEdgesOf(space);
    const sift = (near: Place, { row, column }: Place, isWall: boolean, options: Options, found: Findings): void => {
      const sites = byCell[near.cell] as number[];
      for (let at = 0; at < sites.length; at++) {
        if (options[sites[at] as number] === NO) continue;
        const { top, left, bottom, right, site } = this.pieceAt(sites[at] as number);
        if ((row >= top && row <= bottom && column >= left && column <= right) === isWall) found.enter(site, NO);
      }
    };
    const why =
      (edge: number): Explain =>
      () => ({ facts: [edge], because: `no box goes against the mark on ${space.nameOf(edge)}` });
    return {
      parts,
      isIdleAtFirst: true,
      look(part, options, found) {
        const edge = edges[part] as number;
        if (options[edge] === EITHER) return;
        const beside = places[part] as [Place, Place];
        const isWall = options[edge] === YES;
        sift(beside[0], beside[1], isWall, options, found);
        if (!isWall) sift(beside[1], beside[0], isWall, options, found);
        found.step(why(edge));
      },
    };
  }
}
