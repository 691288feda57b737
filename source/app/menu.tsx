import { useApp } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { CATALOG, GAMES } from '../catalog.ts';
import { itemAt, windowStart } from '../core/lists.ts';
import type { Archive } from '../store/archive.ts';
import { progressMarks } from '../store/plays.ts';
import { logo } from '../ui/art/lettering.ts';
import { PageContext, useArcade, useRoom, useTheme } from '../ui/context.ts';
import type { Entry } from '../ui/entry.ts';
import { Column, Line, Row } from '../ui/layout.tsx';
import { List, listItem, listKeys } from '../ui/list.tsx';
import { wrapped } from '../ui/measure.ts';
import { Screen } from '../ui/screen.tsx';
import type { Theme } from '../ui/theme.ts';

/** The list handles 1 to 9 itself. */
const SHORTCUTS = [...'1234567890abcdefgh'];
const PICTURE_ROWS = 8;
const LIST_WIDTH = 24;
const MARKS = { unfinished: ['•', 'Unfinished: Enter resumes it.'], 'done today': ['✓', 'Done for today.'] } as const;

const RULES = [
  'Choose a game or a tool. Every game shows its seed and can be replayed from it, gives a hint when asked, and is saved after each move.',
  'A • marks an unfinished game, and a ✓ the daily puzzle once it is done. In a text field every printable key is text, so there the help is on Ctrl+G or F1.',
];

/** The lines above an item: its group's heading, if it is the first. */
function headingOf(index: number, spaced: boolean, theme: Theme): string[] {
  const { group } = itemAt(CATALOG, index);
  if (group === CATALOG[index - 1]?.group) return [];
  return [...(spaced && index > 0 ? [''] : []), theme.muted(`  ${group.toUpperCase()}`)];
}

function Preview({ entry, theme, note }: { entry: Entry; theme: Theme; note?: string }): ReactNode {
  const { compact } = useRoom();
  const picture = useMemo(
    () => [...entry.preview(theme), ...Array(PICTURE_ROWS).fill('')].slice(0, PICTURE_ROWS),
    [entry, theme],
  );
  const width = compact ? 31 : 46;
  return (
    <Column width={width} justifyContent="center">
      <Line
        text={[
          theme.strong(entry.title),
          ...wrapped(entry.blurb, width, compact ? 2 : 1),
          '',
          ...picture,
          '',
          theme.accent(note ?? ''),
        ].join('\n')}
      />
    </Column>
  );
}

export function Menu({ archive, initial }: { archive: Archive; initial?: Entry }): ReactNode {
  const { exit } = useApp();
  const { open } = useArcade();
  const theme = useTheme();
  const { rows, compact } = useRoom();
  const [selected, setSelected] = useState(initial ? CATALOG.indexOf(initial) : 0);
  const [marks] = useState(() => progressMarks(archive, GAMES));
  const themes = useMemo(() => CATALOG.map(({ hue }) => theme.withHue(hue)), [theme]);
  const title = useMemo(() => (compact ? logo(theme, true) : ['', ...logo(theme), '']), [theme, compact]);

  const entry = itemAt(CATALOG, selected);
  const listRows = rows + 2 - title.length;
  const groups = new Set(CATALOG.map(({ group }) => group)).size;
  const spaced = CATALOG.length + 2 * groups - 1 <= listRows;
  const visible = Math.min(CATALOG.length, listRows - groups);
  const first = windowStart(CATALOG.length, visible, selected);

  const draw = (index: number, highlighted: boolean): string[] => {
    if (index < first || index >= first + visible) return [];
    const item = itemAt(CATALOG, index);
    const mark = marks.get(item.name);
    const label = `${item.title} ${mark ? MARKS[mark][0] : ''}`.padEnd(LIST_WIDTH - 6);
    return [
      ...headingOf(index, spaced, theme),
      listItem(itemAt(themes, index), itemAt(SHORTCUTS, index), label, highlighted),
    ];
  };
  const openAt = (index: number): void => open(itemAt(CATALOG, index).name);
  const mark = marks.get(entry.name);

  return (
    <PageContext
      value={{ title: 'Puzzle Arcade', rules: RULES, keys: [{ keys: ['q'], label: 'quit', run: () => exit() }] }}
    >
      <Screen
        borderless
        keys={[
          ...listKeys(CATALOG.length, 'open'),
          {
            keys: SHORTCUTS.slice(9, CATALOG.length),
            label: 'jump',
            quiet: true,
            run: (key) => openAt(SHORTCUTS.indexOf(key)),
          },
        ]}
      >
        <Line text={title.join('\n')} />
        <Row gap={compact ? 1 : 2}>
          <Column width={LIST_WIDTH}>
            <List count={CATALOG.length} initial={selected} draw={draw} onHighlight={setSelected} onSelect={openAt} />
          </Column>
          {!compact && (
            <Line
              text={Array(visible + (spaced ? 2 * groups - 1 : groups))
                .fill(theme.muted('│'))
                .join('\n')}
            />
          )}
          <Preview entry={entry} theme={itemAt(themes, selected)} note={mark && MARKS[mark][1]} />
        </Row>
      </Screen>
    </PageContext>
  );
}
