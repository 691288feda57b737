import type { BoxProps } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Binding } from './bindings.ts';
import { useNotices, usePage, useTheme, useWindow } from './context.ts';
import { drawnKey, footer } from './footer.ts';
import { Column, Line, Lines, Row } from './layout.tsx';
import { clipped, padded, widthOf, wrapped } from './measure.ts';
import type { Theme } from './theme.ts';
import { isTooSmall, roomIn, SMALLEST } from './window-size.ts';

export interface FrameProps {
  keys: readonly Binding[];
  status?: string;
  /** A few words in the bottom border, where they hide nothing. */
  aside?: string;
  /** A key that stays in sight there, however full the footer is. */
  corner?: Binding;
  /** For the menu, which has the title in it and no border. */
  borderless?: boolean;
  children: ReactNode;
}

function topBorder(title: string, status: string | undefined, width: number, theme: Theme): string {
  const left = `${theme.accent('╭─')}${theme.badge(theme.hue)(theme.bold(` ${title} `))}`;
  const right = status ? ` ${clipped(status, width - widthOf(left) - 5)} ` : '';
  const rule = '─'.repeat(width - widthOf(left) - widthOf(right) - 2);
  return left + theme.accent(rule) + right + theme.accent('─╮');
}

function bottomBorder({ aside, corner }: Pick<FrameProps, 'aside' | 'corner'>, width: number, theme: Theme): string {
  if (corner && !aside) {
    const key = ` ${drawnKey(corner, theme)} `;
    return theme.accent(`╰${'─'.repeat(width - 3 - widthOf(key))}`) + key + theme.accent('─╯');
  }
  const words = aside ? ` ${clipped(aside, width - 6)} ` : '';
  const rule = width - 2 - widthOf(words);
  return (
    theme.accent(`╰${'─'.repeat(rule >> 1)}`) + theme.bold(words) + theme.accent(`${'─'.repeat(rule - (rule >> 1))}╯`)
  );
}

function sideBorders(theme: Theme): BoxProps {
  const side = theme.accent(theme.ascii ? '|' : '│');
  const borderStyle = {
    left: side,
    right: side,
    top: '',
    bottom: '',
    topLeft: '',
    topRight: '',
    bottomLeft: '',
    bottomRight: '',
  };
  return { borderStyle, borderTop: false, borderBottom: false, paddingX: 1 };
}

/** Fills the window exactly: the content in its border, any notices over it, and the footer. */
export function Frame({ keys, status, aside, corner, borderless, children }: FrameProps): ReactNode {
  const theme = useTheme();
  const { title } = usePage();
  const notices = useNotices();
  const window = useWindow();
  const room = roomIn(window);
  const width = room.columns + 4;
  // The bindings are made anew for each frame, but seldom read differently.
  const keyLine = useMemo(() => footer(keys, width - 2, theme), [JSON.stringify(keys), width, theme]);
  const tooSmall = isTooSmall(window);
  const noticeLines = notices.flatMap((notice) => wrapped(notice, room.columns - 2)).slice(0, room.rows);
  const needs = `Please enlarge the window to ${SMALLEST.columns}×${SMALLEST.rows}. It is ${window.columns}×${window.rows} now.`;

  return (
    <Column width={window.columns} height={window.rows} overflowY="hidden">
      {tooSmall && <Lines lines={wrapped(needs, window.columns).slice(0, window.rows)} />}
      {/* Hidden rather than removed, so that nothing is lost while the window is too small. */}
      <Column display={tooSmall ? 'none' : 'flex'} width={width}>
        {!borderless && <Line text={topBorder(title, status, width, theme)} />}
        <Column
          height={borderless ? room.rows + 2 : room.rows}
          overflowY="hidden"
          {...(!borderless && sideBorders(theme))}
        >
          {children}
          {noticeLines.length > 0 && (
            <Lines
              position="absolute"
              bottom={0}
              marginLeft={borderless ? 2 : 0}
              lines={noticeLines.map((line) => theme.badge('gold')(padded(` ${line}`, room.columns)))}
            />
          )}
        </Column>
        {!borderless && <Line text={bottomBorder({ aside, corner }, width, theme)} />}
        <Row paddingX={1}>
          <Line text={keyLine} />
        </Row>
      </Column>
    </Column>
  );
}
