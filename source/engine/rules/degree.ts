// How a line passes the nodes of a graph. An edge is YES where the line runs.
import type { Graph } from '../graph.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why, YES } from '../model.ts';

export function having(edges: readonly number[], options: Options, value: number): number[] {
  const some: number[] = [];
  for (let at = 0; at < edges.length; at++) if (options[edges[at] as number] === value) some.push(edges[at] as number);
  return some;
}

export function countOf(edges: readonly number[], options: Options, value: number): number {
  let count = 0;
  for (let at = 0; at < edges.length; at++) if (options[edges[at] as number] === value) count++;
  return count;
}

/** A line is followed this far in one step. */
const LONGEST_RUN = 4;

/** A node has two lines or none, so what would branch or lead nowhere is crossed out at a glance. */
export function twoOrNone(graph: Graph): Rule {
  const { space, nodes } = graph;
  const parts = nodes.map((node) => graph.edgesAt(node));
  const explaining = (part: number, options: Options, values: number, words: string) => (): Why => ({
    facts: [YES, NO].flatMap((value) => (value & values ? having(parts[part] as number[], options, value) : [])),
    clues: [nodes[part] as number],
    because: `${words} ${space.nameOf(nodes[part] as number)}`,
  });
  return {
    parts,
    look(part, options, found) {
      const edges = parts[part] as readonly number[];
      const lines = countOf(edges, options, YES);
      const open = countOf(edges, options, EITHER);
      if (lines > 2) found.broken(explaining(part, options, YES, 'the line branches at'));
      else if (lines === 1 && open === 0)
        found.broken(explaining(part, options, EITHER, 'the line comes to a dead end at'));
      else if (lines === 2 ? open > 0 : lines === 0 && open === 1) {
        for (let at = 0; at < edges.length; at++)
          if (options[edges[at] as number] === EITHER) found.enter(edges[at] as number, NO);
        const words = lines ? 'the line already passes' : 'a line would have no way on from';
        found.step(explaining(part, options, lines ? YES : NO, words));
      }
    },
  };
}

/** Where a line that comes to a node along `edge` must go on: along another line, or the one edge that is left. */
function wayOn(graph: Graph, options: Options, edge: number, node: number): number | undefined {
  const edges = graph.edgesAt(node);
  let way: number | undefined;
  let open = 0;
  for (let at = 0; at < edges.length; at++) {
    const other = edges[at] as number;
    if (other === edge || options[other] === NO) continue;
    if (options[other] === YES) return other;
    open++;
    way = other;
  }
  return open === 1 ? way : undefined;
}

export function crossesAt(graph: Graph, options: Options, nodes: readonly number[]): number[] {
  return nodes.flatMap((node) => having(graph.edgesAt(node), options, NO));
}

/** A line goes on for as long as it has no choice, or until it comes to one of the `stops` where a path ends. */
export function onlyWayOn(graph: Graph, technique: string, stops: readonly number[] = []): Rule {
  const { space, nodes } = graph;
  const parts = nodes.map((node) => graph.edgesAt(node));
  function follow(start: number, options: Options, found: Findings): void {
    const line = having(graph.edgesAt(start), options, YES)[0] as number;
    const passed: number[] = [];
    for (let edge = line, node = start; passed.length < LONGEST_RUN; node = graph.across(edge, node)) {
      const next = stops.includes(node) ? undefined : wayOn(graph, options, edge, node);
      if (next === undefined || options[next] === YES) break;
      edge = next;
      passed.push(node);
      found.enter(edge, YES);
    }
    found.step(() => {
      const where = space.nameOf(start, space.sideOf(wayOn(graph, options, line, start) as number)[0]);
      return {
        facts: [line, ...crossesAt(graph, options, passed)],
        because: `the line that ends at ${where} has only one way on${passed.length > 1 ? ` for ${passed.length} steps` : ''}`,
        nudge: `Follow the line that ends at ${where}.`,
        area: [start, line],
      };
    });
  }
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const edges = parts[part] as readonly number[];
      if (countOf(edges, options, EITHER) === 1 && countOf(edges, options, YES) === 1)
        follow(nodes[part] as number, options, found);
    },
  };
}
