import type { ReactNode } from 'react';
import { cycle } from '../../core/lists.ts';
import { countOf } from '../../engine/grid.ts';
import { useTheme } from '../../ui/context.ts';
import { keySpot } from '../../ui/pointer.ts';
import { usePreference } from '../../ui/preference.ts';
import { Table } from '../../ui/table.tsx';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { useMarks } from '../kit/controls/marks.tsx';
import { YES } from '../kit/puzzle.ts';
import { arrangeOf, viewOf } from '../kit/view.ts';
import { CROSSING } from './crossing.ts';
import { lookWith } from './figure.ts';
import type { Regions } from './text.ts';

export const view = viewOf(lookWith('all'));
export const arrange = arrangeOf(lookWith('all'));

export function Board(props: LogicBoardProps<Regions>): ReactNode {
  const theme = useTheme();
  const [crossing, setCrossing] = usePreference(CROSSING);
  const grid = useMarks(props, lookWith(crossing));
  const { clues, marks } = grid.state;
  const placed = countOf(marks, YES);
  return (
    <Table
      keys={[
        ...grid.keys,
        { keys: ['a'], label: 'auto cross', quiet: true, run: () => setCrossing(cycle(CROSSING.choices, crossing, 1)) },
      ]}
      pointers={grid.pointers}
      words={grid.words}
      tools={[
        `${theme.text('gold')('★')} ${theme.bold(String(placed))} of ${clues.rows * clues.stars}${theme.muted(`, ${clues.stars} per row`)}`,
        !props.scene.over && keySpot('a', `${theme.strong('a')} ${theme.muted('auto cross:')} ${crossing}`),
      ].filter((line) => line !== false)}
    >
      {grid.picture}
    </Table>
  );
}
