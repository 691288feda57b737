// An edge is crossed out if a line there would be led round into a loop that is not the whole one.
//
// The line is drawn on a sketch, and each of its two heads is followed for as long as it has no choice.
import { listed } from '../../core/words.ts';
import { EITHER, type Findings, NO, type Options, type Rule, YES } from '../model.ts';
import { Sketch } from '../sketch.ts';
import { crossesAt, having } from './degree.ts';
import { faultOf, type Looping } from './loop.ts';

interface Lane {
  edges: number[];
  /** Those of them that are not yet drawn. */
  added: number[];
  /** The nodes where no drawn line leads on. */
  forks: number[];
  /** The clues that shut a way there, and the nodes that do so by having two lines. */
  full: number[];
  taken: number[];
}

const NOWHERE = -1;
const LANE_EFFORT = 16;
/** More than this would be too much to see at once. */
const MOST_CLUES = 3;

/** The one edge on which a line can go on from its end at a node. It is drawn, and its causes go into any lane. */
function advance({ graph, bar }: Looping, node: number, sketch: Sketch, lane: Lane | undefined): number {
  const { options, lines } = sketch;
  const ways = graph.edgesAt(node);
  let next = NOWHERE;
  for (let at = 0; at < ways.length; at++) {
    const way = ways[at] as number;
    if (options[way] !== EITHER || (lines[graph.across(way, node)] as number) > 1) continue;
    if (bar?.(way, options) !== undefined) continue;
    if (next !== NOWHERE) return NOWHERE;
    next = way;
  }
  if (next === NOWHERE) return next;
  if (lane) {
    for (const way of ways) {
      if (way === next || options[way] !== EITHER) continue;
      if ((lines[graph.across(way, node)] as number) > 1) lane.taken.push(graph.across(way, node));
      else lane.full.push(bar?.(way, options) as number);
    }
    lane.added.push(next);
    lane.forks.push(node);
  }
  sketch.picture(next, YES);
  return next;
}

/** Gives whether a line on an edge would be led round into a loop, and fills in any lane. */
function closes(looping: Looping, first: number, sketch: Sketch, lane?: Lane): boolean {
  const { graph } = looping;
  let head = graph.firstEndOf(first);
  let tail = graph.across(first, head);
  let neck = first;
  let tailNeck = first;
  sketch.picture(first, YES);
  // A head that runs into the line's own side could go round for ever.
  for (let stuck = 0, length = 0; stuck < 2 && head !== tail && length < graph.nodes.length; ) {
    const lines = sketch.lines[head];
    const next = lines === 2 ? sketch.after(neck, head) : lines === 1 ? advance(looping, head, sketch, lane) : NOWHERE;
    if (next === NOWHERE) {
      const node = head;
      const edge = neck;
      head = tail;
      neck = tailNeck;
      tail = node;
      tailNeck = edge;
      stuck++;
      continue;
    }
    stuck = 0;
    length++;
    lane?.edges.push(next);
    neck = next;
    head = graph.across(next, head);
  }
  sketch.rubOut();
  return head === tail;
}

export function loopAhead(looping: Looping, technique: string): Rule {
  const { graph, reads } = looping;
  const sketch = new Sketch(graph);
  function crossOut(edge: number, options: Options, found: Findings): void {
    const lane: Lane = { edges: [edge], added: [edge], forks: [], full: [], taken: [] };
    closes(looping, edge, sketch, lane);
    const full = [...new Set(lane.full)];
    const loop = new Set(lane.edges);
    const stray = graph.edges.find((other) => options[other] === YES && !loop.has(other));
    const fault = full.length <= MOST_CLUES && faultOf(looping, lane.edges, stray, options);
    if (!fault) return;
    found.enter(edge, NO);
    found.step(() => {
      const name = graph.nameOf(edge);
      const clues = [...lane.added, ...full];
      const names = full.map((clue) => looping.nameOf(clue, options));
      const filling = names.length > 0 ? `, as it ${looping.words.does} ${listed(names, 'and')}` : '';
      const drawn = [...lane.edges, ...[...lane.taken, ...full].flatMap((site) => graph.space.around(site))];
      return {
        facts: [...having(drawn, options, YES), ...crossesAt(graph, options, lane.forks), ...fault.facts],
        clues: [...clues, ...(fault.clues ?? [])],
        lead: [
          {
            because: `a line on ${name} could only go on along the lit way${filling}`,
            clues,
            legend: [['the lit way adds', lane.added]],
          },
        ],
        because: `it would close a loop that ${fault.because}`,
        nudge: `See where a line would be led from ${graph.nameOf(graph.endsOf(edge)[0])}, and whether it closes.`,
        area: lane.edges,
      };
    });
  }
  return {
    technique,
    isLong: true,
    parts: [[...graph.edges, ...reads]],
    look(_, options, found) {
      sketch.copy(options);
      for (let at = 0; at < graph.edges.length; at++) {
        const edge = graph.edges[at] as number;
        if (options[edge] !== EITHER) continue;
        found.spend(LANE_EFFORT);
        if (!found.isRight(edge, YES) && closes(looping, edge, sketch)) crossOut(edge, options, found);
      }
    },
  };
}
