import { type ReactNode, useState } from 'react';
import { useAnimationClock } from '../../ui/animation.ts';
import { useTheme } from '../../ui/context.ts';
import { Table } from '../../ui/table.tsx';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { useMarks } from '../kit/controls/marks.tsx';
import type { LogicState } from '../kit/puzzle.ts';
import { arrangeOf, viewOf } from '../kit/view.ts';
import { lookAt, newBulbs } from './figure.ts';
import { darkCells } from './kind.ts';
import type { Clues } from './text.ts';

/** Light crosses the whole board in this time. */
const SPREAD_MS = 240;

export const view = viewOf(lookAt(Infinity));
export const arrange = arrangeOf(lookAt(Infinity));

/** How many cells the light of a bulb that was just placed has come. An undo places none. */
function useReach(state: LogicState<Clues>): number {
  const [elapsed, start] = useAnimationClock();
  const [before, setBefore] = useState(state);
  // An effect would draw the board twice.
  if (state !== before) {
    if (newBulbs(state).some((bulb) => before.marks[bulb] !== state.marks[bulb])) start(SPREAD_MS);
    setBefore(state);
  }
  return 1 + Math.floor((elapsed / SPREAD_MS) * Math.max(state.clues.rows, state.clues.columns));
}

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const theme = useTheme();
  const grid = useMarks(props, lookAt(useReach(props.scene.state)), { clicksEntry: true });
  const dark = darkCells(grid.state).length;
  return (
    <Table
      keys={grid.keys}
      pointers={grid.pointers}
      words={grid.words}
      tools={props.scene.over ? [] : [`${theme.bold(String(dark))} ${theme.muted('still dark')}`]}
    >
      {grid.picture}
    </Table>
  );
}
