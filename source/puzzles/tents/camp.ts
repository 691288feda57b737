// Which tree a tent belongs to is no part of a solution, and may be open even then. So each tree and each cell beside it
// have a hidden site, which becomes YES once they are proved to belong together, and is otherwise never decided.
import { rememberedLately, rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, cellsTouching, everyLine } from '../../engine/grid.ts';
import { NO, type Options, YES } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';

export interface Tie {
  tree: number;
  cell: number;
  site: number;
}

/** What all boards of a size share. The lines are in the order of their counts. */
export const groundOf = rememberedWeakly((space: Space) => ({
  lines: everyLine(space),
  lineCells: everyLine(space).map((line) => cellsOf(space, line)),
  beside: space.cells.map((cell) => space.neighborsOf(cell)),
  touching: space.cells.map((cell) => cellsTouching(space, cell)),
  /** Each cell with those that touch it. */
  squares: space.cells.map((cell) => [cell, ...cellsTouching(space, cell)]),
}));

const NO_TIES: readonly Tie[] = [];

export class Camp {
  readonly space: Space;
  readonly trees: readonly number[];
  readonly ties: Tie[] = [];
  /** By cell: a tree's ties to the cells beside it, or any other cell's to its trees. */
  readonly tiesAt: readonly (readonly Tie[])[];
  /** The cells that have a tree beside them. */
  readonly pitches: number[] = [];
  /** For each tree, all that `placesOf` reads. */
  readonly treeParts: number[][] = [];

  constructor(readonly clues: Clues) {
    const space = spaceOf(clues);
    const { beside } = groundOf(space);
    const tiesAt = new Array<readonly Tie[]>(space.cells.length).fill(NO_TIES);
    this.space = space;
    this.trees = [...clues.trees];
    this.tiesAt = tiesAt;
    const isTree = new Uint8Array(tiesAt.length);
    for (const tree of this.trees) isTree[tree] = 1;
    for (const tree of this.trees) {
      const own: Tie[] = [];
      for (const cell of beside[tree] as number[]) {
        if (isTree[cell]) continue;
        const tie = { tree, cell, site: space.size + this.ties.length };
        this.ties.push(tie);
        own.push(tie);
        if (tiesAt[cell] === NO_TIES) tiesAt[cell] = [tie];
        else (tiesAt[cell] as Tie[]).push(tie);
      }
      tiesAt[tree] = own;
    }
    for (let cell = 0; cell < tiesAt.length; cell++)
      if (tiesAt[cell] !== NO_TIES && !isTree[cell]) this.pitches.push(cell);
    for (const tree of this.trees) {
      const sites: number[] = [];
      for (const { cell } of tiesAt[tree] as Tie[]) {
        sites.push(cell);
        for (const { site } of tiesAt[cell] as Tie[]) sites.push(site);
      }
      this.treeParts.push(sites);
    }
  }

  /** The tie that is proved at a tree or a tent, other than `but`. */
  provedAt(cell: number, options: Options, but?: Tie): Tie | undefined {
    const ties = this.tiesAt[cell] as Tie[];
    for (let at = 0; at < ties.length; at++) {
      const tie = ties[at] as Tie;
      if (tie !== but && options[tie.site] === YES) return tie;
    }
    return undefined;
  }

  /** The site that keeps a tree from a cell beside it: the cell if it is crossed out, or its tie to another tree. */
  barTo(tie: Tie, options: Options): number | undefined {
    return options[tie.cell] === NO ? tie.cell : this.provedAt(tie.cell, options, tie)?.site;
  }

  /** Where a tree's tent may be. */
  placesOf(tree: number, options: Options): Tie[] {
    return (this.tiesAt[tree] as Tie[]).filter((tie) => this.barTo(tie, options) === undefined);
  }

  /** The first of those places, or the next after one, for a look that should make no list. */
  placeOf(tree: number, options: Options, after?: Tie): Tie | undefined {
    const ties = this.tiesAt[tree] as Tie[];
    // A tree's ties have sites in a run.
    for (let at = after ? after.site - (ties[0] as Tie).site + 1 : 0; at < ties.length; at++)
      if (this.barTo(ties[at] as Tie, options) === undefined) return ties[at];
    return undefined;
  }

  /** The facts that leave a tree no other places. */
  barsOf(tree: number, options: Options): number[] {
    return (this.tiesAt[tree] as Tie[]).flatMap((tie) => this.barTo(tie, options) ?? []);
  }

  nameOf(cell: number): string {
    return `the ${this.clues.trees.has(cell) ? 'tree' : 'tent'} in ${cellName(this.space, cell)}`;
  }
}

export const campOf = rememberedLately((clues: Clues) => new Camp(clues));
