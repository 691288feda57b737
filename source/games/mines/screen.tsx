import type { ReactNode } from 'react';
import { arrangeOf, type LogicBoardProps, useGrid } from '../../logic/board.tsx';
import { cellsTouching } from '../../logic/cells.ts';
import { viewOf } from '../../logic/look.ts';
import { type Edit, NO, UNDECIDED, YES } from '../../logic/puzzle.ts';
import { Lines } from '../../ui/layout.tsx';
import { Table } from '../../ui/table.tsx';
import type { Clues } from './clues.ts';
import { kind } from './kind.ts';
import { look } from './look.ts';

export const view = viewOf(look);
export const arrange = arrangeOf(look);

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const { state } = props.scene;
  const { clues, marks } = state;
  const marking = (cell: number, value: number): Edit[] => [{ cell, verb: 'mark', value }];
  const opening = (cell: number): Edit[] =>
    marks[cell] !== NO || cellsTouching(clues, cell).some((other) => marks[other] === UNDECIDED)
      ? marking(cell, NO)
      : [];
  const flagging = (cell: number): Edit[] =>
    marks[cell] === NO ? [] : marking(cell, marks[cell] === YES ? UNDECIDED : YES);
  const grid = useGrid(props, kind, look, {
    // A press that slides to another cell is called off, as opening cannot be taken back for free.
    stroke: ([cell = 0, another], by) => (another !== undefined ? [] : by === 'right' ? flagging(cell) : opening(cell)),
    start: clues.start,
  });
  const { cursor, edit } = grid;
  return (
    <Table
      keys={[
        { keys: [' ', 'enter', 'o'], label: 'open', run: () => edit(opening(cursor)) },
        { keys: ['f'], label: 'flag', run: () => edit(flagging(cursor)) },
        {
          keys: ['backspace', 'delete'],
          label: 'clear',
          quiet: true,
          run: () => marks[cursor] === YES && edit(flagging(cursor)),
        },
        ...grid.keys,
      ]}
      pointers={grid.pointers}
    >
      <Lines lines={grid.lines} />
    </Table>
  );
}
