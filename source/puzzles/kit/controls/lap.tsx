// The moment when a line is finished: color runs along it from the last stroke.
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { type Graph, strandsOf } from '../../../engine/graph.ts';
import { useAnimationClock } from '../../../ui/animation.ts';
import { statusOf } from '../positions.ts';
import type { Grid, Kind } from '../puzzle.ts';
import type { LogicScene } from '../view.ts';

const LAP_MS = 1400;

/** The share of the way that the color has run. Nothing, unless a lap is under way. */
export function useLapShare<Clues extends Grid>(
  kind: Kind<Clues>,
  { state, over }: LogicScene<Clues>,
): number | undefined {
  const [elapsed, start] = useAnimationClock();
  const isWon = over && statusOf(kind, state) === 'won';
  const [wasWon, setWasWon] = useState(isWon);
  const begin = useEffectEvent(() => {
    if (isWon && !wasWon) start(LAP_MS);
    setWasWon(isWon);
  });
  useLayoutEffect(() => void (isWon !== wasWon && begin()), [isWon, wasWon]);
  return isWon && elapsed < LAP_MS ? elapsed / LAP_MS : undefined;
}

/** The edges that the color has reached, with the cells beside them. */
export function useLap<Clues extends Grid>(
  kind: Kind<Clues>,
  graph: Graph,
  scene: LogicScene<Clues>,
): ReadonlySet<number> | undefined {
  const [share, { state }] = [useLapShare(kind, scene), scene];
  if (share === undefined) return undefined;
  const [{ edges = [], ends = [] } = {}] = strandsOf(graph, state.marks);
  const latest = Math.max(0, edges.indexOf(state.last.at(-1)?.site ?? 0));
  // Along a path it runs toward the last stroke, as the pen did.
  if (ends.length > 0 && 2 * latest < edges.length) edges.reverse();
  const first = ends.length > 0 ? 0 : latest;
  const reached = [...edges.slice(first), ...edges.slice(0, first)].slice(0, Math.ceil(edges.length * share));
  return new Set(reached.flatMap((edge) => [edge, ...graph.space.cellsBeside(edge)]));
}
