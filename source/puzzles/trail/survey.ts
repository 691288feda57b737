// The pieces of trail that are drawn so far, and the numbers that they lead to.
import { type Graph, type Strand, strandsOf, throughCenters } from '../../engine/graph.ts';
import { type Options, type Rule, YES } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';

export const NONE = -1;
/** A look costs about as much as so many passes over the links. */
const PASSES = 8;

/** The site that is YES while a cell's number is printed. */
export function numberSite(space: Space, cell: number): number {
  return space.size + cell;
}

/** The cells with numbers, from 1 up. */
export function stopsOf({ numbers }: Clues): number[] {
  const stops: number[] = [];
  for (const [cell, number] of numbers.entries()) if (number) stops[number - 1] = cell;
  return stops;
}

/** Stops are known by their places in `stops`, which holds only those that are printed. */
export class Survey {
  readonly stops: readonly number[];
  /** For each cell, the stop that it is, or that lines join it to with no other between. */
  readonly ties: Int16Array;
  /** The lines that run from one stop to another, as that other's cell and the last link. */
  readonly arrivals: { from: number; to: number; link: number }[] = [];
  /** For each cell that is tied, its link toward that stop. */
  readonly #toward: Int16Array;
  #strands: Map<number, Strand> | undefined;

  constructor(
    readonly graph: Graph,
    all: readonly number[],
    readonly options: Options,
  ) {
    this.stops = all.filter((cell) => options[numberSite(graph.space, cell)] === YES);
    this.ties = new Int16Array(graph.nodes.length).fill(NONE);
    this.#toward = this.ties.slice();
    for (const [stop, cell] of this.stops.entries()) this.ties[cell] = stop;
    for (const [stop, cell] of this.stops.entries()) this.#spread(cell, stop);
  }

  /** The lines from a cell to its stop. */
  tieOf(cell: number): number[] {
    const link = this.#toward[cell] as number;
    return link === NONE ? [] : [link, ...this.tieOf(this.graph.across(link, cell))];
  }

  stopOf(cell: number): number {
    return this.stops[this.ties[cell] as number] as number;
  }

  /** The piece that ends in a cell. A cell without a line is a piece of its own. */
  pieceAt(cell: number): Strand {
    if (!this.#strands) {
      this.#strands = new Map();
      for (const strand of strandsOf(this.graph, this.options))
        for (const end of strand.ends) this.#strands.set(end, strand);
    }
    return this.#strands.get(cell) ?? { edges: [], ends: [cell, cell] };
  }

  #spread(cell: number, stop: number): void {
    const links = this.graph.edgesAt(cell);
    for (let at = 0; at < links.length; at++) {
      const link = links[at] as number;
      if (this.options[link] !== YES) continue;
      const next = this.graph.across(link, cell);
      const tie = this.ties[next] as number;
      if (tie > stop) this.arrivals.push({ from: cell, to: next, link });
      if (tie !== NONE) continue;
      this.ties[next] = stop;
      this.#toward[next] = link;
      this.#spread(next, stop);
    }
  }
}

export type Surveying = (technique: string, look: (survey: Survey, found: Parameters<Rule['look']>[2]) => void) => Rule;

/** Makes a puzzle's rules that look at the whole board. */
export function surveying(clues: Clues): Surveying {
  const [graph, stops] = [throughCenters(spaceOf(clues)), stopsOf(clues)];
  const parts = [[...graph.edges, ...stops.map((cell) => numberSite(graph.space, cell))]];
  return (technique, look) => ({
    technique,
    parts,
    look(_, options, found) {
      found.spend(PASSES * graph.edges.length);
      look(new Survey(graph, stops, options), found);
    },
  });
}
