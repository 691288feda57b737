import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { logo } from './art/lettering.ts';
import { type Binding, spellBriefly } from './bindings.ts';
import { useNotices, usePage, useTheme, useWindow } from './context.ts';
import { Column, Line, Lines, Row } from './layout.tsx';
import { centered, clipped, padded, widthOf, wrapped } from './measure.ts';
import { isTooSmall, MARQUEE_ROWS, roomIn, SMALLEST, stageIn } from './stage.ts';
import type { Theme } from './theme.ts';

export interface FrameProps {
  keys: readonly Binding[];
  status?: string;
  /** For the menu, which has the title in it and no border. */
  borderless?: boolean;
  children: ReactNode;
}

/** The last two bindings, help and the way out, are always shown. Others drop off from the end. */
function footer(keys: readonly Binding[], width: number, theme: Theme): string {
  const shown = keys.filter(({ quiet }) => !quiet);
  const needed = (gap: number): number =>
    shown.reduce((total, key) => total + spellBriefly(key).length + key.label.length + 1 + gap, -gap);
  while (shown.length > 2 && needed(2) > width) shown.splice(-3, 1);
  const gap = ' '.repeat(needed(3) <= width ? 3 : 2);
  return centered(
    shown.map((key) => `${theme.bold(spellBriefly(key))} ${theme.muted(key.label)}`).join(gap),
    width,
  ).trimEnd();
}

function topBorder(title: string, status: string | undefined, width: number, theme: Theme): string {
  const left = `${theme.accent('╭─')}${theme.badge(theme.hue)(theme.bold(` ${title} `))}`;
  const right = status ? ` ${clipped(status, width - widthOf(left) - 5)} ` : '';
  const rule = '─'.repeat(width - widthOf(left) - widthOf(right) - 2);
  return left + theme.accent(rule) + right + theme.accent('─╮');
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
export function Frame({ keys, status, borderless, children }: FrameProps): ReactNode {
  const theme = useTheme();
  const { title } = usePage();
  const notices = useNotices();
  const window = useWindow();
  const stage = stageIn(window);
  const room = roomIn(window);
  const marquee = !borderless && !room.compact && window.rows >= stage.rows + MARQUEE_ROWS;
  const tooSmall = isTooSmall(window);
  const noticeLines = notices.flatMap((notice) => wrapped(notice, room.columns - 2)).slice(0, room.rows);
  const needs = `Please enlarge the window to ${SMALLEST.columns}×${SMALLEST.rows}. It is ${window.columns}×${window.rows} now.`;

  return (
    <Column width={window.columns} height={window.rows} overflowY="hidden">
      {tooSmall && <Lines lines={wrapped(needs, window.columns).slice(0, window.rows)} />}
      {/* Hidden rather than removed, so that nothing is lost while the window is too small. */}
      <Column
        display={tooSmall ? 'none' : 'flex'}
        width={stage.columns}
        marginLeft={Math.max(0, window.columns - stage.columns) >> 1}
        marginTop={Math.max(0, window.rows - stage.rows - (marquee ? MARQUEE_ROWS : 0)) >> 1}
      >
        {marquee && <Lines lines={logo(theme)} alignItems="center" height={MARQUEE_ROWS} />}
        {!borderless && <Line text={topBorder(title, status, stage.columns, theme)} />}
        <Column
          height={borderless ? stage.rows - 1 : room.rows}
          overflowY="hidden"
          {...(borderless ? { paddingX: 2 } : sideBorders(theme))}
        >
          {children}
          {noticeLines.length > 0 && (
            <Lines
              position="absolute"
              bottom={0}
              lines={noticeLines.map((line) => theme.badge('gold')(padded(` ${line}`, room.columns)))}
            />
          )}
        </Column>
        {!borderless && <Line text={theme.accent(`╰${'─'.repeat(stage.columns - 2)}╯`)} />}
        <Row paddingX={1}>
          <Line text={footer(keys, stage.columns - 2, theme)} />
        </Row>
      </Column>
    </Column>
  );
}
