// The controls of a puzzle that is cut into boxes. A box is stretched from one corner, by a drag or by keys, and is one move.
import { useState } from 'react';
import { cycle } from '../../../core/lists.ts';
import { areaOf, type Box, boxRound } from '../../../engine/box.ts';
import { OUTSIDE, spaceOf } from '../../../engine/space.ts';
import type { Figure } from '../../../figure/figure.ts';
import { cellNear } from '../../../figure/terminal/paint.ts';
import { anyDirection, type Bindings } from '../../../ui/bindings.ts';
import { useTheme } from '../../../ui/context.ts';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { cellAt } from '../../../ui/grid/layout.ts';
import { keySpot, type SpotEvent } from '../../../ui/pointer.ts';
import { boxAt, boxEdits, isWithinBox } from '../boxes.ts';
import { type Grid, type LogicState, NO, UNDECIDED, YES } from '../puzzle.ts';
import type { Pen } from '../strokes.ts';
import type { Look } from '../view.ts';
import { type CellControls, SHIFTED, SHIFTED_SHOWN, useStrokeEnd } from './cells.tsx';
import { type LogicBoardProps, useCursor, WHY_KEY } from './cursor.tsx';
import { CROSSING } from './lines.tsx';
import { moved, type Offset } from './movement.ts';

export interface BoxLook<Clues extends Grid> extends Look<Clues> {
  /** The figure with a box that is being stretched to the cell `end`. */
  sketched(figure: Figure, state: LogicState<Clues>, box: Box, end: number): Figure;
  /** The area that a box should have, if its clues say. */
  areaWanted(clues: Clues, box: Box): number | undefined;
}

interface Stretch {
  by: Pen;
  from: number;
  to: number;
  /** The edge that a button went down on. Unless it moves off, that is a click on the edge. */
  edge?: number;
}

const PLACING = [' ', 'enter'];
const CLEARING = ['backspace', 'delete'];

export function useBoxes<Clues extends Grid>(
  props: Pick<LogicBoardProps<Clues>, 'scene' | 'play' | 'ask'>,
  look: BoxLook<Clues>,
): CellControls<Clues> & { tools: string[] } {
  const theme = useTheme();
  const { kind } = look;
  const { state } = props.scene;
  const { clues, marks, last } = state;
  const space = spaceOf(clues);
  const [stretch, setStretch] = useState<Stretch>();
  const box = stretch && stretch.edge === undefined ? boxRound(clues, [stretch.from, stretch.to]) : undefined;
  const shown: Look<Clues> =
    box && stretch ? { kind, figure: (...at) => look.sketched(look.figure(...at), state, box, stretch.to) } : look;
  const controls = useCursor(props, shown, {
    start: cellNear(clues, last[0]?.site ?? 0),
    stops: { name: 'a free cell', isAt: (cell) => !boxAt(kind, state, cell) },
  });
  const { cursor, moveTo, edit, layout } = controls;

  const callOff = (): void => setStretch(undefined);
  const reach = (next: Stretch): void => {
    setStretch(next);
    moveTo(next.to);
  };
  const extend = (offset: Offset): void =>
    reach({ by: 'shift', from: stretch?.from ?? cursor, to: moved(clues, cursor, offset) });
  const clear = (cleared: Box): boolean => edit(boxEdits(clues, cleared, 'clear'));
  const mark = (edge: number, value: number): boolean => edit([{ site: edge, verb: 'mark', value }]);
  const isInner = (edge: number): boolean => !space.cellsBeside(edge).includes(OUTSIDE);

  /** On one cell it takes away the box there, or draws one if that is all its clue wants. */
  const finish = ({ by, from, to, edge }: Stretch): void => {
    callOff();
    const [made, value] = [boxRound(clues, [from, to]), by === 'right' ? NO : YES];
    if (edge !== undefined) mark(edge, marks[edge] === value ? UNDECIDED : value);
    else if (from === to && boxAt(kind, state, from)) clear(made);
    else if (from !== to || look.areaWanted(clues, made) === 1)
      edit(boxEdits(clues, made, by === 'right' ? 'clear' : 'box'));
  };
  const point = ({ action, button, x, y }: SpotEvent): void => {
    const [site, cell] = [controls.siteAt(x, y, true), cellAt(layout, x, y)];
    const isOnEdge = space.edges.includes(site) && isInner(site) && !isWithinBox(kind, state, site);
    if (action === 'press') reach({ by: button, from: cell, to: cell, edge: isOnEdge ? site : undefined });
    else if (!stretch || stretch.by === 'shift') return;
    else if (action === 'cancel') callOff();
    else if (action === 'release') finish(stretch);
    else if (action !== 'drag' || !space.isCell(site)) return;
    // A drag from a line begins in the first cell that it reaches.
    else reach({ by: stretch.by, from: stretch.edge === undefined ? stretch.from : site, to: site });
  };
  const markSide = (key: string): void => {
    const edge = space.beside(cursor, ...(CROSSING.get(key) as Offset));
    if (isInner(edge)) mark(edge, cycle([UNDECIDED, YES, NO], marks[edge] as number, 1));
  };

  const stretching = anyDirection('stretch', (...offset) => extend(offset));
  useStrokeEnd(stretch, false, callOff, [...stretching.keys, ...PLACING, ...CLEARING]);
  const keys: Bindings = [
    {
      keys: PLACING,
      label: stretch ? 'place' : 'start a box',
      run: () => (stretch ? finish(stretch) : extend([0, 0])),
    },
    stretch ? stretching : controls.moving,
    {
      keys: CLEARING,
      label: stretch ? 'cancel' : 'remove',
      run: () => (stretch ? callOff() : clear(boxRound(clues, [cursor]))),
    },
    {
      keys: Object.keys(SHIFTED),
      shown: SHIFTED_SHOWN,
      label: 'start and stretch',
      quiet: true,
      run: (key) => extend(SHIFTED[key] as Offset),
    },
    { keys: [...CROSSING.keys()], shown: 'alt+arrow', label: 'wall or cross', quiet: true, run: markSide },
    { keys: [WHY_KEY], label: 'why this box', quiet: true, run: () => controls.why(cursor) },
    ...controls.jumping,
  ];
  const measured = (sized: Box): string => {
    const [area, wanted] = [areaOf(sized), look.areaWanted(clues, sized)];
    const size = theme.strong(`${sized.right - sized.left + 1}×${sized.bottom - sized.top + 1} = ${area}`);
    return `${size} ${area === wanted ? theme.good('✓') : theme.muted(wanted ? `of ${wanted}` : '')}`;
  };
  const tools = [
    ...controls.whereabouts,
    keySpot(' ', box ? measured(box) : `${theme.strong('space')} ${theme.muted('starts a box')}`),
  ];
  return { ...controls, keys, tools, pointers: { [GRID_SPOT]: point } };
}
