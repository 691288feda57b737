import type { Graph } from '../graph.ts';
import { NO, type Options, type Rule, type Why, YES } from '../model.ts';
import { having } from './degree.ts';

/** The loop is all of a piece, so it stays out of any part that crosses wall off from one of its lines. */
export function allConnected(graph: Graph, technique: string): Rule {
  /** The edges that can be reached from one without passing a cross, and the crosses that are met. One within the part is met twice. */
  function partFrom(first: number, options: Options, seen: Uint8Array): { edges: number[]; wall: number[] } {
    const [edges, wall]: [number[], number[]] = [[first], []];
    seen[first] = 1;
    // This also iterates over what is added along the way.
    for (const edge of edges) {
      for (const node of graph.endsOf(edge)) {
        if (seen[node]) continue;
        seen[node] = 1;
        for (const next of graph.edgesAt(node)) {
          if (options[next] === NO) wall.push(next);
          else if (!seen[next]) edges.push(next);
          seen[next] = 1;
        }
      }
    }
    return { edges, wall };
  }
  return {
    technique,
    parts: [graph.edges],
    look(_, options, found) {
      const line = graph.edges.find((edge) => options[edge] === YES);
      if (line === undefined) return;
      const seen = new Uint8Array(graph.space.size);
      partFrom(line, options, seen);
      for (const first of graph.edges) {
        if (seen[first] || options[first] === NO) continue;
        const { edges, wall } = partFrom(first, options, seen);
        const stray = having(edges, options, YES).slice(0, 1);
        const where = (): string => graph.space.nameOf(first);
        const explain = (): Why => ({
          facts: [line, ...stray, ...wall.filter((edge) => wall.indexOf(edge) === wall.lastIndexOf(edge))],
          because: `closed ways wall off the part round ${where()} from the line on ${graph.space.nameOf(line)}, and there is only one loop`,
          so: 'that whole part is crossed out',
          nudge: `See whether the loop can get to ${where()}.`,
          area: edges,
        });
        if (stray.length > 0) return found.broken(explain);
        for (const edge of edges) found.enter(edge, NO);
        found.step(explain);
      }
    },
  };
}
