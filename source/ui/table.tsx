import { type ReactNode, useEffect, useState } from 'react';
import type { Binding } from './bindings.ts';
import { PageContext, provided, ShowingContext, usePage, useShowing, useTheme } from './context.ts';
import { Column, Lines, Row } from './layout.tsx';
import { clipped, evenWidth, wrapped } from './measure.ts';
import type { Panes } from './panes.ts';
import { keySpot } from './pointer.ts';
import { Screen, type ScreenProps } from './screen.tsx';
import type { Theme } from './theme.ts';

/** What the host sets around a board. */
export interface Surroundings {
  panes: Panes;
  /** Painted paragraphs. */
  words: readonly string[];
  /** The words matter more than the board's tools, which make way if there is no room for both. */
  urgent?: boolean;
  /** Lines that are never wrapped, ahead of the words. */
  heading?: readonly string[];
  /** Drawn first, so that it shows only where the board and the words leave room. */
  backdrop?: ReactNode;
  /** Lines that show in place of the board, its tools and the words. */
  cover?: readonly string[];
  onShowing?(showing: boolean): void;
}

export const [SurroundingsContext, useSurroundings] = provided<Surroundings>();

export interface TableProps
  extends Pick<ScreenProps, 'keys' | 'pointers' | 'typing' | 'back' | 'onPaste' | 'children'> {
  /** Lines for the panel, at most `useSurroundings().panes.words.columns` wide. They show only `beside` the board. */
  tools?: readonly string[];
  /** Stands in for the host's words while the board shows more than has been played. */
  words?: string;
}

/** Splits lines that are too many into pages, each but the last ending in a pointer to the next. */
function pagesOf(lines: readonly string[], rows: number, theme: Theme): string[][] {
  if (lines.length <= rows || rows < 2) return [lines.slice(0, rows)];
  return [
    [...lines.slice(0, rows - 1), keySpot('tab', theme.accent('… Tab for more'))],
    ...pagesOf(lines.slice(rows - 1), rows, theme),
  ];
}

function panelLines(
  { panes, words, urgent, heading = [] }: Surroundings,
  tools: readonly string[],
): [top: string[], text: string[]] {
  const { columns, rows } = panes.words;
  const fit = (lines: readonly string[]): string[] => lines.map((line) => clipped(line, columns));
  if (panes.arrangement === 'above') {
    const evenly = words.flatMap((text) => wrapped(text, evenWidth(text, columns)));
    return [fit(heading), evenly.length + heading.length <= rows ? evenly : wrapped(words.join(' '), columns)];
  }
  const text = words.flatMap((paragraph, index) => [...(index > 0 ? [''] : []), ...wrapped(paragraph, columns)]);
  const top = [heading, tools].filter(({ length }) => length > 0).flatMap((lines) => [...lines, '']);
  const crowded = top.length + (urgent ? text.length : Math.min(text.length, 3)) > rows;
  return [fit(crowded ? heading : top), text];
}

function Watcher({ onShowing, cover }: Pick<Surroundings, 'onShowing' | 'cover'>): ReactNode {
  const showing = useShowing() && !cover;
  useEffect(() => {
    onShowing?.(showing);
    return () => onShowing?.(false);
  }, [onShowing, showing]);
  return null;
}

function Playing({ children }: { children: ReactNode }): ReactNode {
  const [showing, { finished }] = [useShowing(), usePage()];
  return <ShowingContext value={showing && !finished}>{children}</ShowingContext>;
}

/** A board's screen: the board, and the host's words under or beside it. */
export function Table({ tools = [], words, children, back, ...screen }: TableProps): ReactNode {
  const theme = useTheme();
  const page = usePage();
  const hosts = useSurroundings();
  const surroundings = words === undefined ? hosts : { ...hosts, words: [words] };
  const { cover } = surroundings;
  const { arrangement, words: space } = surroundings.panes;
  const [top, text] = panelLines(surroundings, tools);
  const pages = pagesOf(text, space.rows - top.length, theme);
  const subject = surroundings.words.join();
  const [turned, setTurned] = useState({ subject, count: 0 });
  const count = turned.subject === subject ? turned.count : 0;
  const lines = [...top, ...(pages[count % pages.length] ?? [])];
  const more: Binding = {
    keys: ['tab'],
    label: 'more',
    quiet: true,
    run: () => setTurned({ subject, count: count + 1 }),
  };
  const board = <Playing>{children}</Playing>;

  return (
    <PageContext value={pages.length > 1 && !cover ? { ...page, keys: [more, ...page.keys] } : page}>
      <Screen {...screen} back={page.finished ? undefined : back}>
        <Watcher onShowing={surroundings.onShowing} cover={cover} />
        {surroundings.backdrop}
        {cover && <Lines lines={cover} alignItems="center" />}
        {/* Hidden rather than removed, so that the board keeps its cursor. */}
        <Column display={cover ? 'none' : 'flex'} alignItems="center" width="100%">
          {arrangement === 'above' ? (
            <>
              <Column alignItems="center">{board}</Column>
              <Lines
                lines={lines}
                height={space.rows}
                alignItems="center"
                paddingTop={lines.length < space.rows ? 1 : 0}
              />
            </>
          ) : (
            <Row alignItems="center" justifyContent="center" width="100%">
              <Column alignItems="center">{board}</Column>
              <Column width={5} minWidth={1} flexShrink={1} />
              <Lines
                lines={lines}
                width={space.columns}
                height={space.rows}
                paddingTop={lines.length < space.rows ? 1 : 0}
              />
            </Row>
          )}
        </Column>
      </Screen>
    </PageContext>
  );
}
