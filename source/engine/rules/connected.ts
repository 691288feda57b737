import type { Graph } from '../graph.ts';
import { type Findings, NO, type Options, type Rule, type Why, YES } from '../model.ts';
import { having } from './degree.ts';

/** The loop is all of a piece, so it stays out of any part that crosses wall off from one of its lines. */
export function allConnected(graph: Graph, technique: string): Rule {
  const { space, nodes } = graph;
  const seen = new Uint8Array(space.size);
  const reached = new Int32Array(nodes.length);

  /** Marks the nodes that can be reached from an edge without passing a cross, and gives how many of `reached` they fill. */
  function flood(first: number, options: Options): number {
    let count = 1;
    reached[0] = graph.firstEndOf(first);
    seen[graph.firstEndOf(first)] = 1;
    for (let next = 0; next < count; next++) {
      const node = reached[next] as number;
      const edges = graph.edgesAt(node);
      for (let at = 0; at < edges.length; at++) {
        const far = graph.across(edges[at] as number, node);
        if (options[edges[at] as number] === NO || seen[far]) continue;
        seen[far] = 1;
        reached[count++] = far;
      }
    }
    return count;
  }

  /** Crosses out the part round an edge, unless it has a line too. Gives whether it could. */
  function shutOut(first: number, line: number, options: Options, found: Findings): boolean {
    // An edge within the part is met from both its ends.
    const met = [...reached.subarray(0, flood(first, options))].flatMap((node) => graph.edgesAt(node));
    const edges = [...new Set(met)].filter((edge) => options[edge] !== NO);
    const stray = having(edges, options, YES).slice(0, 1);
    const explain = (): Why => ({
      facts: [line, ...stray, ...met.filter((edge) => met.indexOf(edge) === met.lastIndexOf(edge))],
      because: `closed ways wall off the part round ${space.nameOf(first)} from the line on ${space.nameOf(line)}, and there is only one loop`,
      so: 'that whole part is crossed out',
      nudge: `See whether the loop can get to ${space.nameOf(first)}.`,
      area: edges,
    });
    if (stray.length > 0) found.broken(explain);
    else {
      for (const edge of edges) found.enter(edge, NO);
      found.step(explain);
    }
    return stray.length === 0;
  }

  return {
    technique,
    parts: [graph.edges],
    look(_, options, found) {
      const { edges } = graph;
      const line = edges.find((edge) => options[edge] === YES);
      if (line === undefined) return;
      seen.fill(0);
      flood(line, options);
      for (let at = 0; at < edges.length; at++) {
        const edge = edges[at] as number;
        if (options[edge] !== NO && !seen[graph.firstEndOf(edge)] && !shutOut(edge, line, options, found)) return;
      }
    },
  };
}
