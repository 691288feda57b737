import type { ReactNode } from 'react';
import { cycle, itemAt } from '../../../core/lists.ts';
import { type Bindings, stepping } from '../../../ui/bindings.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { Column, Line } from '../../../ui/layout.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { type Lab, type LabAction, PAGES } from '../lab.ts';
import { DEPTH_NAMES } from '../pen.ts';

export interface PageProps {
  lab: Lab;
  dispatch(action: LabAction): void;
  startTour(): void;
}

const SHORTCUTS = PAGES.map((_, index) => String(index + 1));

/** The tabs and keys that all the lab's pages share. */
export function LabPage({
  lab,
  dispatch,
  startTour,
  keys,
  typing,
  children,
}: PageProps & { keys: Bindings; typing?: boolean | 'digits'; children: ReactNode }): ReactNode {
  const theme = useTheme();
  const { compact } = useRoom();
  const tabs = PAGES.map((page) => (page === lab.page ? theme.badge(theme.hue)(`[${page}]`) : ` ${page} `));
  const turnPage = stepping(['shift+tab'], ['tab'], 'page', (step) => dispatch({ page: cycle(PAGES, lab.page, step) }));
  return (
    <Screen
      typing={typing}
      status={`terminal: ${DEPTH_NAMES[theme.depth]}`}
      keys={[
        { ...turnPage, shown: 'tab' },
        ...keys,
        {
          keys: SHORTCUTS,
          shown: `1-${PAGES.length}`,
          label: 'jump to a page',
          quiet: true,
          run: (key) => dispatch({ page: itemAt(PAGES, Number(key) - 1) }),
        },
        { keys: ['t'], label: 'tour', run: startTour },
      ]}
    >
      <Line text={tabs.join(compact ? '' : '  ')} />
      <Column flexGrow={1} alignItems="center" justifyContent="center">
        {children}
      </Column>
    </Screen>
  );
}
