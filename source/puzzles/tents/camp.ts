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
}));

export class Camp {
  readonly space: Space;
  readonly ties: Tie[] = [];
  /** By cell: a tree's ties to the cells beside it, or any other cell's to its trees. */
  readonly tiesAt: readonly Tie[][];
  /** The cells that have a tree beside them. */
  readonly pitches: readonly number[];

  constructor(readonly clues: Clues) {
    const space = spaceOf(clues);
    const { beside } = groundOf(space);
    this.space = space;
    this.tiesAt = space.cells.map(() => []);
    for (const tree of clues.trees) {
      for (const cell of beside[tree] as number[]) {
        if (clues.trees.has(cell)) continue;
        const tie = { tree, cell, site: space.size + this.ties.length };
        this.ties.push(tie);
        this.tiesAt[tree]?.push(tie);
        this.tiesAt[cell]?.push(tie);
      }
    }
    this.pitches = space.cells.filter((cell) => this.tiesAt[cell]?.length && !clues.trees.has(cell));
  }

  /** The tie that is proved at a tree or a tent, other than `but`. */
  provedAt(cell: number, options: Options, but?: Tie): Tie | undefined {
    return this.tiesAt[cell]?.find((tie) => tie !== but && options[tie.site] === YES);
  }

  /** The site that keeps a tree from a cell beside it: the cell if it is crossed out, or its tie to another tree. */
  barTo(tie: Tie, options: Options): number | undefined {
    return options[tie.cell] === NO ? tie.cell : this.provedAt(tie.cell, options, tie)?.site;
  }

  /** Where a tree's tent may be. */
  placesOf(tree: number, options: Options): Tie[] {
    return (this.tiesAt[tree] as Tie[]).filter((tie) => this.barTo(tie, options) === undefined);
  }

  /** The facts that leave a tree no other places. */
  barsOf(tree: number, options: Options): number[] {
    return (this.tiesAt[tree] as Tie[]).flatMap((tie) => this.barTo(tie, options) ?? []);
  }

  /** All that `placesOf` reads. */
  sitesRound(tree: number): number[] {
    const sites: number[] = [];
    for (const { cell } of this.tiesAt[tree] as Tie[]) {
      sites.push(cell);
      for (const { site } of this.tiesAt[cell] as Tie[]) sites.push(site);
    }
    return sites;
  }

  nameOf(cell: number): string {
    return `the ${this.clues.trees.has(cell) ? 'tree' : 'tent'} in ${cellName(this.space, cell)}`;
  }
}

export const campOf = rememberedLately((clues: Clues) => new Camp(clues));
