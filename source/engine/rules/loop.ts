// The lines on a graph make one loop, so a line may close only if that finishes the puzzle.
import { type Graph, type Strand, strandsOf } from '../graph.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why } from '../model.ts';
import { countOf, having } from './degree.ts';

/** Clues are known by their cells. */
export interface Looping {
  graph: Graph;
  /** The sites besides edges that `unmet` and `bar` read. */
  reads: readonly number[];
  /** A clue that would be left wanting if these edges were the whole loop. */
  unmet(loop: ReadonlySet<number>, options: Options): number | undefined;
  /** A clue that allows no line on an edge, because of the lines that are round it already. */
  bar?(edge: number, options: Options): number | undefined;
  /** "the 2 in r3c4". */
  nameOf(clue: number, options: Options): string;
  /** How a clue is `left` by a loop that does not meet it, and what a line `does` to one that then bars a way. */
  words: { left: string; does: string };
}

/** Why some edges cannot be the whole loop, if they cannot. `because` follows "a loop that". `stray` is a line elsewhere. */
export function faultOf(
  { unmet, nameOf, words }: Looping,
  loop: readonly number[],
  stray: number | undefined,
  options: Options,
): Why | undefined {
  if (stray !== undefined) return { facts: [stray], because: 'leaves other lines out' };
  const wanting = unmet(new Set(loop), options);
  if (wanting === undefined) return undefined;
  return { facts: [], clues: [wanting], because: `leaves ${nameOf(wanting, options)} ${words.left}` };
}

export function oneLoop(looping: Looping, technique: string): Rule {
  const { graph, reads } = looping;

  /** The undecided edge that would join a strand's two ends. */
  function closingOf({ ends }: Strand, options: Options): number | undefined {
    const ways = ends.length > 0 ? graph.edgesAt(ends[0] as number) : ends;
    for (let at = 0; at < ways.length; at++) {
      const way = ways[at] as number;
      if (options[way] === EITHER && graph.across(way, ends[0] as number) === ends[1]) return way;
    }
    return undefined;
  }

  /** For a strand that is closed, or that one more line would close. */
  function judge(strand: Strand, other: Strand | undefined, options: Options, found: Findings): void {
    const { edges, ends } = strand;
    const closing = closingOf(strand, options);
    const fault = faultOf(looping, closing === undefined ? edges : edges.concat(closing), other?.edges[0], options);
    if (!fault) {
      if (closing !== undefined) return;
      for (const edge of having(graph.edges, options, EITHER)) found.enter(edge, NO);
      found.step(() => ({ facts: edges, because: 'the loop is complete' }));
      return;
    }
    const explain = (): Why => ({
      facts: [...edges, ...fault.facts],
      clues: fault.clues,
      because: `${closing === undefined ? 'the line closes' : 'joining the two ends of this line would close'} a loop that ${fault.because}`,
      nudge: `Follow the line from ${graph.space.nameOf(ends[0] ?? 0)} to its other end.`,
      area: edges,
    });
    if (closing === undefined) found.broken(explain);
    else {
      found.enter(closing, NO);
      found.step(explain);
    }
  }

  return {
    technique,
    parts: [[...graph.edges, ...reads]],
    look(_, options, found) {
      const strands = strandsOf(graph, options);
      if (strands.length === 0 && countOf(graph.edges, options, NO) === graph.edges.length)
        found.broken(() => ({ facts: graph.edges, because: 'no room is left for a loop' }));
      for (let at = 0; at < strands.length; at++) {
        const strand = strands[at] as Strand;
        if (strand.ends.length === 0 || closingOf(strand, options) !== undefined)
          judge(strand, strands[at + 1] ?? strands[at - 1], options, found);
      }
    },
  };
}
