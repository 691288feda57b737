// Loose ends join up in pairs. So where an area has only one way in or out, a line takes it just if the area has an odd
// number of them. Such ways are the bridges among the undecided edges, which one depth-first walk finds.
import { counted } from '../../core/words.ts';
import type { Graph } from '../graph.ts';
import { EITHER, NO, type Options, type Rule, type Why, YES } from '../model.ts';
import { countOf } from './degree.ts';

interface Bridge {
  edge: number;
  /** The nodes beyond it, as a slice of the walk. */
  from: number;
  to: number;
}

/** `stops` are the nodes where a path begins and ends. Each is a loose end until it has its line. */
export function looseEnds(graph: Graph, technique: string, stops: readonly number[] = []): Rule {
  const { space, nodes } = graph;
  /** The nodes of one area in the order of the walk, and each node's place in that, from 1. */
  let walked: number[] = [];
  const places = new Int32Array(space.size);
  let bridges: Bridge[] = [];

  function isLoose(node: number, options: Options): boolean {
    return (countOf(graph.edgesAt(node), options, YES) + Number(stops.includes(node))) % 2 === 1;
  }

  function endsIn(area: readonly number[], options: Options): number {
    let ends = 0;
    for (let at = 0; at < area.length; at++) if (isLoose(area[at] as number, options)) ends++;
    return ends;
  }

  /** Gives the earliest place that can be reached from a node without going back over `entrance`. */
  function walk(node: number, entrance: number, options: Options): number {
    const place = walked.push(node);
    const edges = graph.edgesAt(node);
    places[node] = place;
    let earliest = place;
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at] as number;
      if (edge === entrance || options[edge] !== EITHER) continue;
      const next = graph.across(edge, node);
      earliest = Math.min(earliest, places[next] || walk(next, edge, options));
    }
    if (earliest === place && entrance >= 0) bridges.push({ edge: entrance, from: place - 1, to: walked.length });
    return earliest;
  }

  const explaining = (area: number[], options: Options, ways: string) => (): Why => {
    const ends = endsIn(area, options);
    const where = graph.nameOf(area[0] as number);
    return {
      facts: area.flatMap((node) => graph.edgesAt(node)).filter((edge) => options[edge] !== EITHER),
      clues: area,
      legend: [['the lit area is', area]],
      because:
        ends > 0
          ? `loose ends join up in pairs, and the lit area round ${where} has ${counted(ends, 'loose end')} and ${ways}`
          : `a line could never come back from the lit area round ${where}, which has no loose end and ${ways}`,
      nudge: `Count the loose ends in the area round ${where}, and its ways out.`,
      area,
    };
  };

  return {
    technique,
    parts: [graph.edges],
    look(_, options, found) {
      places.fill(0);
      for (let at = 0; at < nodes.length; at++) {
        const root = nodes[at] as number;
        if (places[root] || (countOf(graph.edgesAt(root), options, EITHER) === 0 && !isLoose(root, options))) continue;
        walked = [];
        bridges = [];
        walk(root, -1, options);
        if (endsIn(walked, options) % 2 === 1) return found.broken(explaining(walked, options, 'no way out'));
        for (const { edge, from, to } of bridges) {
          const area = 2 * (to - from) <= walked.length ? walked.slice(from, to) : walked.toSpliced(from, to - from);
          found.enter(edge, endsIn(area, options) % 2 === 1 ? YES : NO);
          found.step(explaining(area, options, 'only one way out'));
        }
      }
    },
  };
}
