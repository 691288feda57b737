import type { ReactNode } from 'react';
import { cycle } from '../../core/lists.ts';
import { alongSides } from '../../engine/graph.ts';
import { spaceOf } from '../../engine/space.ts';
import { useTheme } from '../../ui/context.ts';
import { keySpot } from '../../ui/pointer.ts';
import { usePreference } from '../../ui/preference.ts';
import { Table } from '../../ui/table.tsx';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { lineCaption, useLines } from '../kit/controls/lines.tsx';
import type { LogicState } from '../kit/puzzle.ts';
import { arrangeOf, type Look, viewOf } from '../kit/view.ts';
import { LOOP_CROSSING } from './crossing.ts';
import { figure } from './figure.ts';
import { kind } from './kind.ts';
import type { Clues } from './text.ts';

const LOOKS: Readonly<Record<'off' | 'on', Look<Clues>>> = {
  off: { kind, figure },
  on: { kind, figure: (state, moment) => figure(state, moment, true) },
};

export const view = viewOf(LOOKS.off);
export const arrange = arrangeOf(LOOKS.off);
export const caption = (state: LogicState<Clues>): string => lineCaption(kind, state);

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const theme = useTheme();
  const [crossing, setCrossing] = usePreference(LOOP_CROSSING);
  const { keys, pointers, tools, words, picture } = useLines(
    props,
    LOOKS[crossing],
    alongSides(spaceOf(props.scene.state.clues)),
  );
  const switchCrossing = (): void => setCrossing(cycle(LOOP_CROSSING.choices, crossing, 1));
  return (
    <Table
      keys={[...keys, { keys: ['a'], label: 'auto cross', quiet: true, run: switchCrossing }]}
      pointers={pointers}
      words={words}
      tools={
        props.scene.over
          ? []
          : [...tools, keySpot('a', `${theme.strong('a')} ${theme.muted('auto cross:')} ${crossing}`)]
      }
    >
      {picture}
    </Table>
  );
}
