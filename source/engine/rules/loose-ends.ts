// Loose ends join up in pairs. So where an area has only one way in or out, a line takes it just if the area has an odd
// number of them. Such ways are the bridges among the undecided edges, which one depth-first walk finds.
import { counted } from '../../core/words.ts';
import type { Graph } from '../graph.ts';
import { EITHER, NO, type Rule, type Why, YES } from '../model.ts';
import { countOf } from './degree.ts';

/** `stops` are the nodes where a path begins and ends. Each is a loose end until it has its line. */
export function looseEnds(graph: Graph, technique: string, stops: readonly number[] = []): Rule {
  const { space, nodes } = graph;
  return {
    technique,
    parts: [graph.edges],
    look(_, options, found) {
      const isLoose = (node: number): boolean =>
        (countOf(graph.edgesAt(node), options, YES) + Number(stops.includes(node))) % 2 === 1;
      /** Nodes in the order of the walk, so that those beyond a bridge are a slice. `places` count from 1. */
      const [walked, places]: [number[], Int32Array] = [[], new Int32Array(space.size)];
      let bridges: { edge: number; from: number; to: number }[] = [];

      /** Gives the earliest place that can be reached from a node without going back over `entrance`. */
      function walk(node: number, entrance: number): number {
        const place = walked.push(node);
        places[node] = place;
        let earliest = place;
        for (const edge of graph.edgesAt(node)) {
          if (edge === entrance || options[edge] !== EITHER) continue;
          const next = graph.across(edge, node);
          earliest = Math.min(earliest, places[next] || walk(next, edge));
        }
        if (earliest === place && entrance >= 0) bridges.push({ edge: entrance, from: place - 1, to: walked.length });
        return earliest;
      }

      const explaining = (area: number[], ways: string) => (): Why => {
        const ends = area.filter(isLoose);
        const decided = area.flatMap((node) => graph.edgesAt(node)).filter((edge) => options[edge] !== EITHER);
        const [where, count] = [graph.nameOf(area[0] as number), counted(ends.length, 'loose end')];
        return {
          facts: decided,
          clues: area,
          legend: [['the lit area is', area]],
          because:
            ends.length > 0
              ? `loose ends join up in pairs, and the lit area round ${where} has ${count} and ${ways}`
              : `a line could never come back from the lit area round ${where}, which has no loose end and ${ways}`,
          nudge: `Count the loose ends in the area round ${where}, and its ways out.`,
          area,
        };
      };
      const isOdd = (area: readonly number[]): boolean => area.filter(isLoose).length % 2 === 1;

      for (const root of nodes) {
        if (places[root] || (countOf(graph.edgesAt(root), options, EITHER) === 0 && !isLoose(root))) continue;
        const first = walked.length;
        bridges = [];
        walk(root, -1);
        if (isOdd(walked.slice(first))) return found.broken(explaining(walked.slice(first), 'no way out'));
        for (const { edge, from, to } of bridges) {
          const isSmaller = 2 * (to - from) <= walked.length - first;
          const area = isSmaller ? walked.slice(from, to) : [...walked.slice(first, from), ...walked.slice(to)];
          found.enter(edge, isOdd(area) ? YES : NO);
          found.step(explaining(area, 'only one way out'));
        }
      }
    },
  };
}
