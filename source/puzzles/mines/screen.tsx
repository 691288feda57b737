import type { ReactNode } from 'react';
import { cellsTouching, countOf } from '../../engine/grid.ts';
import { SMALL } from '../../figure/terminal/glyphs.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { sizeOf } from '../../ui/grid/layout.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { Table, useSurroundings } from '../../ui/table.tsx';
import { useCells } from '../kit/controls/cells.tsx';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { type Edit, NO, UNDECIDED, YES } from '../kit/puzzle.ts';
import { arrangeOf, viewOf } from '../kit/view.ts';
import type { Clues } from './clues.ts';
import { look } from './figure.ts';
import { statusOf } from './play.ts';

const COUNTER_WIDTH = 8;

export const view = viewOf(look);
export const arrange = arrangeOf(look);

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const [theme, room, { panes }] = [useTheme(), useRoom(), useSurroundings()];
  const { state } = props.scene;
  const { clues, marks } = state;
  const marking = (cell: number, value: number): Edit[] => [{ site: cell, verb: 'mark', value }];
  const opening = (cell: number): Edit[] =>
    marks[cell] !== NO || cellsTouching(clues, cell).some((other) => marks[other] === UNDECIDED)
      ? marking(cell, NO)
      : [];
  const flagging = (cell: number): Edit[] =>
    marks[cell] === NO ? [] : marking(cell, marks[cell] === YES ? UNDECIDED : YES);
  const grid = useCells(props, look, {
    stroke: ([cell = 0], by) => (by === 'right' ? flagging(cell) : opening(cell)),
    start: clues.start,
    stops: {
      name: 'the frontier',
      isAt: (cell) => marks[cell] === UNDECIDED && cellsTouching(clues, cell).some((other) => marks[other] === NO),
    },
  });
  const { cursor, edit } = grid;
  const left = statusOf(state) === 'won' ? 0 : clues.mineCount - countOf(marks, YES);
  const counter = [`${theme.bad(SMALL.flag.charAt(0))} ${theme.bold(String(left))}`, theme.muted('left')];
  const hasCorner = panes.arrangement === 'above' && room.columns - sizeOf(grid.layout).columns >= COUNTER_WIDTH;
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
      tools={[`${counter.join(' ')}${theme.muted(` of ${clues.mineCount}`)}`]}
    >
      <Row>
        {grid.picture}
        {hasCorner && <Lines lines={counter} width={COUNTER_WIDTH} paddingLeft={2} paddingTop={1} />}
      </Row>
    </Table>
  );
}
