import type { ReactNode } from 'react';
import { countOf } from '../../engine/grid.ts';
import { useTheme } from '../../ui/context.ts';
import { onClick } from '../../ui/pointer.ts';
import { Table } from '../../ui/table.tsx';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { useMarks } from '../kit/controls/marks.tsx';
import { YES } from '../kit/puzzle.ts';
import { arrangeOf, type Look, viewOf } from '../kit/view.ts';
import { figure } from './figure.ts';
import { CROSS_FULL_LINES } from './full-lines.ts';
import { kind } from './kind.ts';
import type { Clues } from './text.ts';

const look: Look<Clues> = { kind, figure };

export const view = viewOf(look);
export const arrange = arrangeOf(look);

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const theme = useTheme();
  const grid = useMarks(props, look, { clicksEntry: true });
  const { clues, marks } = grid.state;
  return (
    <Table
      keys={[...grid.keys, { keys: ['f'], label: 'cross full lines', run: () => props.play(CROSS_FULL_LINES) }]}
      pointers={{
        ...grid.pointers,
        row: onClick(({ index }) => props.play(`row ${index + 1} cross`)),
        column: onClick(({ index }) => props.play(`column ${index + 1} cross`)),
      }}
      words={grid.words}
      tools={[`${theme.text('orange')('▲')} ${theme.bold(String(countOf(marks, YES)))} of ${clues.trees.size}`]}
    >
      {grid.picture}
    </Table>
  );
}
