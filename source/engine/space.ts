// A grid's cells, edges and corners as numbered sites, in that order. Each has a point in one system of coordinates,
// in which corners are at even x and y, cells at odd ones, and edges between.
import { range } from '../core/lists.ts';
import { remembered } from '../core/remembered.ts';
import { cellName, type Grid } from './grid.ts';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** Half a cell toward each side, in the order of SIDES. */
export const TOWARD: readonly (readonly [x: number, y: number])[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** There is no site there. */
export const OUTSIDE = -1;

export class Space implements Grid {
  readonly cells: readonly number[];
  /** The flat ones, then the upright ones, each row by row. */
  readonly edges: readonly number[];
  readonly corners: readonly number[];
  /** How many sites there are. A model numbers any of its own from here on. */
  readonly size: number;
  readonly #xs: number[] = [];
  readonly #ys: number[] = [];
  readonly #sites: Int32Array;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.#sites = new Int32Array((2 * rows + 1) * (2 * columns + 1));
    const number = (firstX: number, firstY: number): number[] => {
      const first = this.#xs.length;
      for (let y = firstY; y <= 2 * rows; y += 2) {
        for (let x = firstX; x <= 2 * columns; x += 2) {
          this.#sites[y * (2 * columns + 1) + x] = this.#xs.push(x) - 1;
          this.#ys.push(y);
        }
      }
      return range(this.#xs.length - first, first);
    };
    this.cells = number(1, 1);
    this.edges = [...number(1, 0), ...number(0, 1)];
    this.corners = number(0, 0);
    this.size = this.#xs.length;
  }

  xOf(site: number): number {
    return this.#xs[site] as number;
  }

  yOf(site: number): number {
    return this.#ys[site] as number;
  }

  siteAt(x: number, y: number): number {
    const isInside = x >= 0 && y >= 0 && x <= 2 * this.columns && y <= 2 * this.rows;
    return isInside ? (this.#sites[y * (2 * this.columns + 1) + x] as number) : OUTSIDE;
  }

  /** The site so many half cells to the right and down. */
  beside(site: number, x: number, y: number): number {
    return this.siteAt(this.xOf(site) + x, this.yOf(site) + y);
  }

  /** The sites half a cell away, in the order of SIDES: the edges of a cell, or those that meet at a corner. */
  around(site: number): number[] {
    return [this.beside(site, 0, -1), this.beside(site, 1, 0), this.beside(site, 0, 1), this.beside(site, -1, 0)];
  }

  /** The cells that share a side with a cell. */
  neighborsOf(cell: number): number[] {
    const { columns } = this;
    const neighbors: number[] = [];
    if (cell >= columns) neighbors.push(cell - columns);
    if ((cell + 1) % columns > 0) neighbors.push(cell + 1);
    if (cell + columns < this.cells.length) neighbors.push(cell + columns);
    if (cell % columns > 0) neighbors.push(cell - 1);
    return neighbors;
  }

  isCell(site: number): boolean {
    return site < this.cells.length;
  }

  isFlat(edge: number): boolean {
    return this.yOf(edge) % 2 === 0;
  }

  /** The cell above or left of an edge, and then the other. At the frame one is OUTSIDE. */
  cellsBeside(edge: number): [before: number, after: number] {
    const y = Number(this.isFlat(edge));
    const x = 1 - y;
    return [this.beside(edge, -x, -y), this.beside(edge, x, y)];
  }

  endsOf(edge: number): [first: number, last: number] {
    const [x, y] = this.isFlat(edge) ? [1, 0] : [0, 1];
    return [this.beside(edge, -x, -y), this.beside(edge, x, y)];
  }

  /** The edge that two neighboring cells share, or that joins two neighboring corners. */
  between(one: number, other: number): number {
    return this.siteAt((this.xOf(one) + this.xOf(other)) >> 1, (this.yOf(one) + this.yOf(other)) >> 1);
  }

  /** Sites with those that half a turn of the grid takes them to. Setters place clues so. */
  inOppositePairs(sites: readonly number[]): number[][] {
    return sites.flatMap((site) => {
      const opposite = this.siteAt(2 * this.columns - this.xOf(site), 2 * this.rows - this.yOf(site));
      return opposite < site ? [] : [[...new Set([site, opposite])]];
    });
  }

  /** An edge as a side of a cell: of `near` if it is one of that cell's, and else its top or left where it can be. */
  sideOf(edge: number, near = OUTSIDE): [cell: number, side: Side] {
    const [before, after] = this.cellsBeside(edge);
    if (after === OUTSIDE || (before === near && near !== OUTSIDE))
      return [before, this.isFlat(edge) ? 'bottom' : 'right'];
    return [after, this.isFlat(edge) ? 'top' : 'left'];
  }

  /** "r3c4", "the top of r3c4" or "the top-left corner of r3c4". */
  nameOf(site: number, near = OUTSIDE): string {
    if (this.isCell(site)) return cellName(this, site);
    if (site < this.cells.length + this.edges.length) {
      const [cell, side] = this.sideOf(site, near);
      return `the ${side} of ${cellName(this, cell)}`;
    }
    const cells = [1, -1]
      .flatMap((y) => [1, -1].map((x) => this.beside(site, x, y)))
      .filter((cell) => cell !== OUTSIDE);
    const cell = cells.includes(near) ? near : (cells[0] as number);
    const [upDown, leftRight] = [
      this.yOf(site) < this.yOf(cell) ? 'top' : 'bottom',
      this.xOf(site) < this.xOf(cell) ? 'left' : 'right',
    ];
    return `the ${upDown}-${leftRight} corner of ${cellName(this, cell)}`;
  }
}

const spaces = remembered((key: number) => new Space(key >> 16, key & 0xffff));

/** There is one for each size, so what is worked out from a space can be remembered by it. */
export function spaceOf({ rows, columns }: Grid): Space {
  return spaces((rows << 16) | columns);
}
