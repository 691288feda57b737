import type { ReactNode } from 'react';
import { cycle, itemAt } from '../../../core/lists.ts';
import { type Bindings, stepping, without } from '../../../ui/bindings.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { Column, Line } from '../../../ui/layout.tsx';
import { onClick, spot } from '../../../ui/pointer.ts';
import { Screen, type ScreenProps } from '../../../ui/screen.tsx';
import { type Lab, type LabAction, PAGES } from '../lab.ts';
import { DEPTH_NAMES } from '../pen.ts';

export interface PageProps {
  lab: Lab;
  dispatch(action: LabAction): void;
  startTour(): void;
}

/** A room with more rows than this can spare one under its heading. */
export const TALL_ROOM = 26;

const SHORTCUTS = PAGES.map((_, index) => String(index + 1));

/** The rows that a page has under the tabs. */
export function usePageRows(): number {
  const { rows } = useRoom();
  return rows - (rows > TALL_ROOM ? 2 : 1);
}

/** The tabs and keys that all the lab's pages share. */
export function LabPage({
  lab,
  dispatch,
  startTour,
  keys,
  pointers,
  typing,
  children,
}: PageProps & Pick<ScreenProps, 'pointers' | 'typing' | 'children'> & { keys: Bindings }): ReactNode {
  const theme = useTheme();
  const { compact, rows } = useRoom();
  const margin = compact ? '' : ' ';
  const tabs = PAGES.map((page, index) =>
    spot('tab', page === lab.page ? theme.badge(theme.hue)(`[${page}]`) : margin + page + margin, index),
  );
  const turnPage = stepping(['shift+tab'], ['tab'], 'page', (step) => dispatch({ page: cycle(PAGES, lab.page, step) }));
  const open = (index: number): void => dispatch({ page: itemAt(PAGES, index) });
  return (
    <Screen
      typing={typing}
      status={`terminal: ${DEPTH_NAMES[theme.depth]}`}
      pointers={{ ...pointers, tab: onClick(({ index }) => open(index)) }}
      keys={[
        { ...turnPage, shown: 'tab' },
        ...keys.map((binding) => binding && without(turnPage.keys, binding)),
        {
          keys: SHORTCUTS,
          shown: `1-${PAGES.length}`,
          label: 'jump to a page',
          quiet: true,
          run: (key) => open(Number(key) - 1),
        },
        { keys: ['t', 'ctrl+t'], label: 'tour', run: startTour },
      ]}
    >
      <Column height={rows - usePageRows()}>
        <Line text={tabs.join(' ')} />
      </Column>
      <Column flexGrow={1} alignItems="center" justifyContent="center">
        {children}
      </Column>
    </Screen>
  );
}
