// A cursor on cells, and strokes over them that are played as one move.
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Picks } from '../../../figure/emphasis.ts';
import type { KeyEvent } from '../../../terminal/events.ts';
import { type Bindings, folded } from '../../../ui/bindings.ts';
import { isDeliberate, useDispatcher, useReceiver } from '../../../ui/dispatcher.ts';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { cellAt, cellUnder } from '../../../ui/grid/layout.ts';
import type { Pointers, SpotEvent } from '../../../ui/pointer.ts';
import { statusOf, withEdits } from '../positions.ts';
import { type Edit, type Grid, type LogicState, UNDECIDED } from '../puzzle.ts';
import { extended, type Pen, runLength, type Stroke, stretched } from '../strokes.ts';
import { figureOf, type Look } from '../view.ts';
import { type CursorControls, type CursorOptions, type LogicBoardProps, useCursor, WHY_KEY } from './cursor.tsx';
import { arrowsWith, moved, type Offset } from './movement.ts';

export interface CellOptions extends Pick<CursorOptions, 'stops'> {
  /** What a click, a drag or a run of Shift and arrows does to the cells so far. Without it they move the cursor. */
  stroke?(cells: readonly number[], by: Pen): readonly Edit[];
  /** A drag keeps to one row or column. */
  straight?: boolean;
  /** The end of a stroke shows how long its run has become. */
  measured?: boolean;
  /** What Shift and an arrow does, for the help. Without it they are not bound. */
  shiftLabel?: string;
  /** Where the cursor starts in a new game. A resumed one has it at the last move. */
  start?: number;
  picks?: Picks;
}

export interface CellControls<Clues extends Grid> extends CursorControls<Clues> {
  keys: Bindings;
  pointers: Pointers;
  /** What to say in place of the host's words, while a stroke is ahead of them. */
  words?: string;
}

export const SHIFTED: Readonly<Record<string, Offset>> = {
  ...arrowsWith('shift'),
  H: [-1, 0],
  J: [0, 1],
  K: [0, -1],
  L: [1, 0],
};

export const SHIFTED_SHOWN = 'shift+arrow HJKL';

/** No terminal says when Shift is let go, so a pause ends the stroke. It is longer than the wait before a key repeats. */
const STROKE_PAUSE_MS = 800;

/**
 * A stroke ends at a pause, a win or anything else that the player does. The mouse sees to its own presses.
 * While a pen is down, `penKeys` carry the stroke on too, and a pause does not end it.
 */
export function useStrokeEnd(
  stroke: Pick<Stroke, 'by'> | undefined,
  wins: boolean,
  lift: () => void,
  penKeys?: readonly string[],
): void {
  const dispatcher = useDispatcher();
  const [waiting, setWaiting] = useState<KeyEvent>();
  const isEndedBy = (key: string): boolean =>
    stroke !== undefined && !(stroke.by === 'shift' && (key in SHIFTED || penKeys?.includes(folded(key))));
  useReceiver('field', {
    watch(event) {
      if (event.type === 'pointer' && stroke?.by !== 'shift') return;
      if (isDeliberate(event) && isEndedBy(event.type === 'key' ? event.name : '')) lift();
    },
    key(name) {
      // The key is meant for the position after the stroke, so it waits until that has been drawn.
      if (isEndedBy(name)) setWaiting({ type: 'key', name });
      return isEndedBy(name);
    },
  });
  useLayoutEffect(() => waiting && dispatcher.send(waiting), [waiting, dispatcher]);
  const isHeld = penKeys !== undefined;
  const liftLater = useEffectEvent(lift);
  useEffect(() => {
    if (stroke?.by !== 'shift' || (isHeld && !wins)) return;
    const timer = setTimeout(liftLater, wins ? 0 : STROKE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [stroke, wins, isHeld]);
}

/** A cell that the board shows as ruled out, by a dot, a light or grass, is as good as decided. */
function isUndecided<Clues extends Grid>(look: Look<Clues>, state: LogicState<Clues>, cell: number): boolean {
  const { ground, standing } = figureOf(look, state).cells[cell] ?? {};
  return state.marks[cell] === UNDECIDED && !ground && standing !== 'implied';
}

function numbered<Clues extends Grid>(look: Look<Clues>, cell: number, number: number): Look<Clues> {
  return {
    ...look,
    figure(...at) {
      const figure = look.figure(...at);
      return { ...figure, cells: figure.cells.with(cell, { shade: figure.cells[cell]?.shade, number }) };
    },
  };
}

export function useCells<Clues extends Grid>(
  props: Pick<LogicBoardProps<Clues>, 'scene' | 'play' | 'ask'>,
  look: Look<Clues>,
  { stroke: editsOf, straight, measured, shiftLabel, start = 0, picks, stops }: CellOptions = {},
): CellControls<Clues> {
  const { kind } = look;
  const { clues, last } = props.scene.state;
  const [stroke, setStroke] = useState<Stroke>();
  const edits = (stroke && editsOf?.(stroke.cells, stroke.by)) ?? [];
  // Uncovering cannot be taken back for free, so it takes a press and a release on one cell, with nothing between.
  const isWary = kind.uncovering !== undefined;
  const run = measured && stroke ? runLength(clues, withEdits(kind, props.scene.state, edits).marks, stroke) : 0;
  const controls = useCursor(props, stroke && run > 0 ? numbered(look, stroke.end, run) : look, {
    start: last.at(-1)?.site ?? start,
    pending: isWary ? [] : edits,
    picks,
    stops: stops ?? { name: 'a blank cell', isAt: (cell) => isUndecided(look, props.scene.state, cell) },
  });
  const { state, layout, cursor, moveTo } = controls;

  const callOff = (): void => setStroke(undefined);
  const lift = (): void => {
    callOff();
    controls.edit(edits);
  };
  const draw = (next: Stroke): void => {
    setStroke(next);
    moveTo(next.end);
  };
  useStrokeEnd(stroke, state !== props.scene.state && statusOf(kind, state) === 'won', isWary ? callOff : lift);

  const point = ({ action, button, x, y }: SpotEvent): void => {
    const [nearest, under] = [cellAt(layout, x, y), cellUnder(layout, x, y)];
    // A grid line belongs to no cell, so a drag from one begins at the first cell that it reaches.
    if (action === 'press' || (action === 'drag' && !stroke && !isWary)) {
      setStroke(under === undefined ? undefined : { by: button, cells: [under], end: under });
      moveTo(nearest);
    } else if (!stroke || stroke.by === 'shift' || action === 'click') return;
    else if (action === 'cancel' || (isWary && under !== stroke.end)) callOff();
    else if (action === 'release') lift();
    else if (nearest !== stroke.end) draw((straight ? stretched : extended)(clues, stroke, nearest));
  };
  const shift = (key: string): void => {
    const from: Stroke = stroke?.by === 'shift' ? stroke : { by: 'shift', cells: [cursor], end: cursor };
    draw(extended(clues, from, moved(clues, cursor, SHIFTED[key] as Offset)));
  };
  return {
    ...controls,
    words: run > 0 ? `A run of ${run}.` : undefined,
    keys: [
      controls.moving,
      shiftLabel !== undefined && {
        keys: Object.keys(SHIFTED),
        shown: SHIFTED_SHOWN,
        label: shiftLabel,
        quiet: true,
        run: shift,
      },
      { keys: [WHY_KEY], label: 'why this cell', quiet: true, run: () => controls.why(controls.cursor) },
      ...controls.jumping,
    ],
    pointers: { [GRID_SPOT]: point },
  };
}
