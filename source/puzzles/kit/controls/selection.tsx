// Several cells selected, so that one key marks them all as one move.
import { useState } from 'react';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { cellAt } from '../../../ui/grid/layout.ts';
import type { SpotEvent } from '../../../ui/pointer.ts';
import type { Grid } from '../puzzle.ts';
import { extended, type Stroke } from '../strokes.ts';
import type { Look } from '../view.ts';
import { type CellControls, type CellOptions, SHIFTED, SHIFTED_SHOWN, useCells } from './cells.tsx';
import type { LogicBoardProps } from './cursor.tsx';
import { moved, type Offset } from './movement.ts';

interface Selection {
  cells: ReadonlySet<number>;
  /** It is dropped once the cursor leaves this cell. One that is being picked key by key has none, until it is used. */
  end?: number;
}

/** A drag that is under way, and what was selected before it. */
interface Sweep {
  stroke: Stroke;
  before: ReadonlySet<number>;
}

export interface SelectionControls<Clues extends Grid> extends CellControls<Clues> {
  /** The cells that a key is meant for: those that are selected, or else the cursor's. */
  targets: readonly number[];
  isSelecting: boolean;
}

const NOTHING: ReadonlySet<number> = new Set();

/** From a cell that was selected, it deselects. */
function swept(before: ReadonlySet<number>, cells: readonly number[]): Set<number> {
  const isTaking = before.has(cells[0] as number);
  return new Set(isTaking ? [...before].filter((cell) => !cells.includes(cell)) : [...before, ...cells]);
}

/** `useCells` with a selection. A drag, or Shift and the arrows, select unless the options give them a stroke to draw. */
export function useSelection<Clues extends Grid>(
  props: Pick<LogicBoardProps<Clues>, 'scene' | 'play' | 'ask'>,
  look: Look<Clues>,
  options: CellOptions,
): SelectionControls<Clues> {
  const { state, stage } = props.scene;
  const [selection, setSelection] = useState<Selection>();
  const [sweep, setSweep] = useState<Sweep>();
  const grid = useCells(props, look, { ...options, picks: { ...options.picks, selected: selection?.cells } });
  const { cursor, layout, moveTo } = grid;
  // A hint hides the selection, and no key may act on cells that are not seen.
  if (selection && (stage || (selection.end ?? cursor) !== cursor)) setSelection(undefined);

  const select = (cells: ReadonlySet<number>, end?: number): void => {
    setSelection(cells.size > 0 ? { cells, end } : undefined);
    if (end !== undefined) moveTo(end);
  };
  const extend = (key: string): void => {
    const end = moved(state.clues, cursor, SHIFTED[key] as Offset);
    const cells = new Set([...(selection?.cells ?? []), cursor, end]);
    select(cells, selection && selection.end === undefined ? undefined : end);
    moveTo(end);
  };
  const draw = (next: Sweep, isAdding: boolean): void => {
    const { cells, end } = next.stroke;
    setSweep(next);
    select(isAdding || cells.length > 1 ? swept(next.before, cells) : NOTHING, end);
  };
  const point = (event: SpotEvent): void => {
    const { action, button, x, y } = event;
    const cell = cellAt(layout, x, y);
    // Terminals each keep some of these for themselves, so any will do.
    const isAdding = event.ctrl || event.alt || event.shift;
    const plainly = grid.pointers[GRID_SPOT];
    if (action === 'press' && (isAdding || !options.stroke)) {
      // Where a plain click only moves the cursor, the cell that was clicked before is meant too.
      const atCursor = options.stroke || cell === cursor ? NOTHING : new Set([cursor]);
      const before = isAdding ? (selection?.cells ?? atCursor) : NOTHING;
      draw({ stroke: { by: button, cells: [cell], end: cell }, before }, isAdding);
    } else if (!sweep) {
      if (action === 'press') setSelection(undefined);
      if (plainly) plainly(event);
    } else if (action !== 'drag') setSweep(undefined);
    else if (cell !== sweep.stroke.end) draw({ ...sweep, stroke: extended(state.clues, sweep.stroke, cell) }, true);
  };

  return {
    ...grid,
    targets: selection ? [...selection.cells].sort((one, other) => one - other) : [cursor],
    isSelecting: selection !== undefined,
    edit(edits) {
      if (selection) setSelection({ ...selection, end: cursor });
      return grid.edit(edits);
    },
    keys: [
      ...grid.keys,
      options.shiftLabel === undefined && {
        keys: Object.keys(SHIFTED),
        shown: SHIFTED_SHOWN,
        label: 'select a run',
        quiet: true,
        run: extend,
      },
      {
        keys: ['e'],
        label: 'select a cell',
        quiet: true,
        run: () => select(swept(selection?.cells ?? NOTHING, [cursor])),
      },
      selection && { keys: ['esc'], label: 'deselect', isWayOut: true, run: () => setSelection(undefined) },
    ],
    pointers: { [GRID_SPOT]: point },
  };
}
