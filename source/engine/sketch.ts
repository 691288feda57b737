// A copy of a board's lines, on which a rule can picture a few more and rub them out again.
import type { Graph } from './graph.ts';
import { EITHER, type Options, YES } from './model.ts';

export class Sketch {
  options = new Int32Array();
  /** For each node, how many lines it has, and the sum of their edges. So a line is followed without a search. */
  readonly lines: Uint8Array;
  readonly #sums: Int32Array;
  /** The edges that are pictured are the first `count` of these. */
  readonly pictured: Int32Array;
  count = 0;

  constructor(readonly graph: Graph) {
    this.lines = new Uint8Array(graph.space.size);
    this.#sums = new Int32Array(graph.space.size);
    this.pictured = new Int32Array(graph.edges.length);
  }

  /** Starts again from these options. */
  copy(options: Options): void {
    const { edges } = this.graph;
    if (this.options.length !== options.length) this.options = new Int32Array(options.length);
    this.options.set(options);
    this.lines.fill(0);
    this.#sums.fill(0);
    for (let at = 0; at < edges.length; at++)
      if (options[edges[at] as number] === YES) this.#tally(edges[at] as number, 1);
  }

  /** Gives an undecided edge a value. */
  picture(edge: number, value: number): void {
    this.options[edge] = value;
    this.pictured[this.count++] = edge;
    if (value === YES) this.#tally(edge, 1);
  }

  /** Rubs out all but the first so many. */
  rubOut(kept = 0): void {
    while (this.count > kept) {
      const edge = this.pictured[--this.count] as number;
      if (this.options[edge] === YES) this.#tally(edge, -1);
      this.options[edge] = EITHER;
    }
  }

  /** The other line at a node that has two. */
  after(edge: number, node: number): number {
    return (this.#sums[node] as number) - edge;
  }

  #tally(edge: number, sign: number): void {
    const one = this.graph.firstEndOf(edge);
    const other = this.graph.across(edge, one);
    (this.lines[one] as number) += sign;
    (this.lines[other] as number) += sign;
    (this.#sums[one] as number) += sign * edge;
    (this.#sums[other] as number) += sign * edge;
  }
}
