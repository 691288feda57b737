// The edges that a line can run along, and the nodes where they meet. Both are sites of a space.
import { rememberedWeakly } from '../core/remembered.ts';
import { YES } from './model.ts';
import { OUTSIDE, type Space } from './space.ts';

export class Graph {
  readonly edges: readonly number[];
  readonly #edgesAt: number[][];
  readonly #ends: (readonly [number, number])[];
  readonly #firstEnds: Int32Array;
  readonly #endSums: Int32Array;

  /** An edge with an end OUTSIDE is left out. */
  constructor(
    readonly space: Space,
    readonly nodes: readonly number[],
    endsOf: (edge: number) => readonly [number, number],
  ) {
    this.edges = space.edges.filter((edge) => !endsOf(edge).includes(OUTSIDE));
    this.#edgesAt = Array.from({ length: space.size }, () => []);
    this.#ends = new Array(space.size);
    this.#firstEnds = new Int32Array(space.size);
    this.#endSums = new Int32Array(space.size);
    for (const edge of this.edges) {
      const ends = endsOf(edge);
      this.#ends[edge] = ends;
      this.#firstEnds[edge] = ends[0];
      this.#endSums[edge] = ends[0] + ends[1];
      for (const node of ends) this.#edgesAt[node]?.push(edge);
    }
  }

  edgesAt(node: number): readonly number[] {
    return this.#edgesAt[node] as number[];
  }

  endsOf(edge: number): readonly [number, number] {
    return this.#ends[edge] as [number, number];
  }

  firstEndOf(edge: number): number {
    return this.#firstEnds[edge] as number;
  }

  /** A site in words. An edge that is crossed from cell to cell is named by those cells. */
  nameOf(site: number): string {
    const { space } = this;
    const ends = this.#ends[site];
    return ends && space.isCell(ends[0]) ? ends.map((end) => space.nameOf(end)).join('-') : space.nameOf(site);
  }

  /** The other end of an edge. */
  across(edge: number, node: number): number {
    return (this.#endSums[edge] as number) - node;
  }
}

/** For a line along the sides of cells, from corner to corner. */
export const alongSides = rememberedWeakly(
  (space: Space) => new Graph(space, space.corners, (edge) => space.endsOf(edge)),
);

/** For a line from center to center. It crosses the edges, and never those of the frame. */
export const throughCenters = rememberedWeakly(
  (space: Space) => new Graph(space, space.cells, (edge) => space.cellsBeside(edge)),
);

/** Lines that join up, as far as they go without branching. A closed one has no ends. */
export interface Strand {
  edges: number[];
  ends: number[];
}

const seenOn = rememberedWeakly(({ space }: Graph) => new Uint8Array(space.size));

/** The only other line at a node, or else -1. */
function lineAfter(graph: Graph, values: ArrayLike<number>, edge: number, node: number): number {
  const edges = graph.edgesAt(node);
  let next = -1;
  for (let at = 0; at < edges.length; at++) {
    const other = edges[at] as number;
    if (other === edge || values[other] !== YES) continue;
    if (next >= 0) return -1;
    next = other;
  }
  return next;
}

/** `values` are options or marks, by site. A line is YES in both. */
export function strandsOf(graph: Graph, values: ArrayLike<number>): Strand[] {
  const strands: Strand[] = [];
  const seen = seenOn(graph).fill(0);
  for (let at = 0; at < graph.edges.length; at++) {
    const first = graph.edges[at] as number;
    if (values[first] !== YES || seen[first]) continue;
    const edges = [first];
    const ends: number[] = [];
    for (let end = 0; end < 2; end++) {
      if (edges.length > 1) edges.reverse();
      let node = graph.endsOf(first)[end] as number;
      let edge = lineAfter(graph, values, first, node);
      for (; edge >= 0 && edge !== first; edge = lineAfter(graph, values, edge, node)) {
        edges.push(edge);
        seen[edge] = 1;
        node = graph.across(edge, node);
      }
      if (edge === first) break;
      ends.push(node);
    }
    strands.push({ edges, ends });
  }
  return strands;
}
