// The controls of a puzzle that is drawn along the edges of a graph. The cursor stands on nodes, and a drag is one move.
import { useState } from 'react';
import { cycle, minBy } from '../../../core/lists.ts';
import { sentences } from '../../../core/words.ts';
import type { Graph } from '../../../engine/graph.ts';
import { cellNear } from '../../../figure/terminal/paint.ts';
import { anyDirection, type Bindings } from '../../../ui/bindings.ts';
import { useTheme } from '../../../ui/context.ts';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { keySpot, type SpotEvent } from '../../../ui/pointer.ts';
import { firstConflict } from '../glance.ts';
import { statusOf } from '../positions.ts';
import { type Edit, type Grid, type Kind, type LogicState, NO, UNDECIDED, YES } from '../puzzle.ts';
import type { Pen } from '../strokes.ts';
import type { Look } from '../view.ts';
import { asSentence, describe } from '../wording.ts';
import { type CellControls, SHIFTED, SHIFTED_SHOWN, useStrokeEnd } from './cells.tsx';
import { type LogicBoardProps, useCursor, WHY_KEY } from './cursor.tsx';
import { useLap } from './lap.tsx';
import { arrowsWith, moved, type Offset } from './movement.ts';
import { useKeyPen } from './pen.tsx';
import { dragged, editsOf, type Trace } from './tracing.ts';

interface Stroke {
  by: Pen;
  /** What a button went down on. Until there is a trace, the stroke is a click on that. */
  pressed?: number;
  trace?: Trace;
  /** The cells that a drag from a cell has shaded. */
  shaded?: readonly number[];
}

export interface LineControls<Clues extends Grid> extends CellControls<Clues> {
  /** For the side panel: the pens, and the cursor's place if the board has no room for its numbers. */
  tools: string[];
}

/** Alt and an arrow, with the way that it points. */
export const CROSSING = new Map(Object.entries(arrowsWith('alt')));

export function useLines<Clues extends Grid>(
  props: Pick<LogicBoardProps<Clues>, 'scene' | 'play' | 'ask'>,
  look: Look<Clues>,
  graph: Graph,
  /** For a line that has a beginning: the node that it has reached, where the pen is put down for the player. */
  penAt?: number,
): LineControls<Clues> {
  const theme = useTheme();
  const { kind } = look;
  const { space } = graph;
  const { marks, last } = props.scene.state;
  const shades = kind.marks.filter(({ isOnEdge }) => !isOnEdge);
  /** The mark that the arrows leave, or UNDECIDED while the pen is up. */
  const [pen, setPen] = useState(penAt === undefined || props.scene.drill ? UNDECIDED : YES);
  /** The next arrow picks the edge to ask about. */
  const [isAsking, setAsking] = useState(false);
  const [stroke, setStroke] = useState<Stroke>();

  const marking = (sites: readonly number[], value: number): Edit[] =>
    sites.flatMap((site) => (marks[site] === value ? [] : { site, verb: 'mark', value }));
  const toggling = (site: number, value: number): Edit[] => marking([site], marks[site] === value ? UNDECIDED : value);
  const editsBy = ({ by, pressed = 0, trace, shaded }: Stroke): Edit[] => {
    if (trace) return editsOf(trace, marks);
    const round = [UNDECIDED, ...shades.map(({ value }) => value)];
    if (shaded) return marking(shaded, cycle(round, marks[pressed] as number, by === 'right' ? -1 : 1));
    return graph.edges.includes(pressed) ? toggling(pressed, by === 'right' ? NO : YES) : [];
  };
  const pending = stroke ? editsBy(stroke) : [];
  const lastEdge = last.findLast(({ site }) => graph.edges.includes(site))?.site;
  const start = penAt ?? (lastEdge === undefined ? (graph.nodes[0] as number) : graph.endsOf(lastEdge)[1]);
  /** Between centers, all of a cell stands for its node. */
  const isThroughCells = space.isCell(start);
  const controls = useCursor(props, look, { start, pending, celebrated: useLap(kind, graph, props.scene) });
  const { cursor, moveTo, siteAt } = controls;
  const keyPen = useKeyPen(graph, marks, controls, pen, penAt);
  const { edit } = keyPen;

  const lift = (): void => {
    setStroke(undefined);
    edit(pending);
  };
  const draw = (next: Stroke): void => {
    setStroke(next);
    if (next.trace) moveTo(next.trace.node);
  };
  const step = (value: number, offset: Offset): void => keyPen.step(value, moved(space, cursor, offset));
  const moving = anyDirection(pen === YES ? 'draw' : pen ? 'cross out' : 'move', (...offset) => {
    if (pen) return step(pen, offset);
    keyPen.lift();
    controls.step(offset);
  });
  useStrokeEnd(stroke, false, lift);

  const distance = (one: number, other: number): number =>
    Math.abs(space.xOf(one) - space.xOf(other)) + Math.abs(space.yOf(one) - space.yOf(other));
  const press = (by: Pen, x: number, y: number): void => {
    const under = siteAt(x, y, true);
    const pressed = space.isCell(under) && !isThroughCells ? siteAt(x, y, false) : under;
    setStroke({ by, pressed, shaded: shades.length > 0 && space.isCell(pressed) ? [pressed] : undefined });
    moveTo(minBy(graph.nodes, (node) => distance(node, pressed)));
  };
  const drag = (from: Stroke, x: number, y: number): void => {
    const { by, pressed = cursor, shaded } = from;
    const site = siteAt(x, y, isThroughCells || shaded !== undefined);
    if (shaded && space.isCell(site) && !shaded.includes(site)) draw({ ...from, shaded: [...shaded, site] });
    if (shaded) return;
    // From the middle of an edge it starts at the end that it is leaving, so that the edge is part of it.
    const ends = graph.edges.includes(pressed) ? graph.endsOf(pressed) : [cursor];
    const node = minBy(ends, (end) => -distance(end, site));
    const trace = from.trace ?? { value: by === 'right' ? NO : YES, keepsErasing: true, node, steps: [] };
    const next = dragged(graph, marks, trace, space.xOf(site), space.yOf(site));
    if (next !== trace) draw({ ...from, trace: next });
  };
  const point = ({ action, button, x, y }: SpotEvent): void => {
    if (action === 'press') press(button, x, y);
    else if (!stroke) return;
    else if (action === 'cancel') setStroke(undefined);
    else if (action === 'release') lift();
    else if (action === 'drag') drag(stroke, x, y);
  };
  const crossOne = (key: string): void => {
    const edge = space.beside(cursor, ...(CROSSING.get(key) as Offset));
    if (graph.edges.includes(edge)) edit(toggling(edge, NO));
  };

  const asking = anyDirection('ask about that edge', (...offset) => {
    const edge = graph.edgesAt(cursor).find((site) => site === space.beside(cursor, ...offset));
    setAsking(false);
    if (edge !== undefined) controls.why(edge);
  });

  const switchPen = (value: number) => (): void => {
    keyPen.lift();
    setPen(pen === value ? UNDECIDED : value);
  };
  const keys: Bindings = [
    { keys: [' ', 'enter'], label: pen ? 'pen up' : 'pen down', run: switchPen(pen || YES) },
    isAsking ? asking : moving,
    { keys: [WHY_KEY], label: 'why, then an arrow', quiet: true, run: () => setAsking(!isAsking) },
    { keys: ['x'], label: 'crosses', run: switchPen(NO) },
    {
      keys: Object.keys(SHIFTED),
      shown: SHIFTED_SHOWN,
      label: 'draw',
      quiet: true,
      run: (key) => step(pen || YES, SHIFTED[key] as Offset),
    },
    { keys: [...CROSSING.keys()], shown: 'alt+arrow', label: 'cross one edge', quiet: true, run: crossOne },
    ...shades.map(({ symbol, verb, value }) => ({
      keys: [symbol],
      label: verb,
      quiet: true,
      run: () => edit(toggling(cellNear(space, cursor), value)),
    })),
    {
      keys: ['backspace', 'delete'],
      label: 'clear round the cursor',
      quiet: true,
      run: () => edit(marking(graph.edgesAt(cursor), UNDECIDED)),
    },
    ...controls.jumping,
  ];
  const button = (key: string, name: string, value: number, [up, down]: readonly [string, string]): string =>
    keySpot(key, `${theme.strong(name)} ${pen === value ? theme.badge(theme.hue)(down) : theme.muted(up)}`);
  const tools = [
    ...controls.whereabouts,
    button(' ', 'space', YES, ['draw lines', 'drawing']),
    button('x', 'x', NO, ['cross out', 'crossing out']),
    ...(isAsking ? [theme.bold('Which edge? Press an arrow.')] : []),
  ];
  // A drag can be the whole puzzle, so the words keep up with it.
  const words = pending.length > 0 ? lineCaption(kind, controls.state) : undefined;
  return { ...controls, keys, tools, words, pointers: { [GRID_SPOT]: point } };
}

/** The board shows a stroke, so the words keep to what is wrong and what is left. */
export function lineCaption<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string {
  if (state.last.length === 0 || !kind.progress || statusOf(kind, state) === 'won') return describe(kind, state);
  const conflict = firstConflict(kind, state);
  return sentences(conflict && asSentence(conflict), kind.progress(state));
}
