import { useApp } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { CATALOG, DAILIES, type Group, type Listing } from '../../catalog.ts';
import { clamp, itemAt, range } from '../../core/lists.ts';
import { type Mark, markOf } from '../../play/marks.ts';
import type { Archive } from '../../store/archive.ts';
import { logo } from '../../ui/art/lettering.ts';
import { horizontal, vertical } from '../../ui/bindings.ts';
import { PageContext, type Room, useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Column, Line, Lines, Row } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { atFocus, onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { useToday } from '../use-today.ts';
import { aboutOf, loadPreview, PICTURE, usePicture } from './previews.ts';
import { todayStrip } from './today-strip.ts';

const SIDES: readonly (readonly Group[])[] = [
  ['Puzzles', 'Games'],
  ['Tools', 'You'],
];
const COLUMNS = SIDES.map((groups) => CATALOG.filter(({ group }) => groups.includes(group)));
const MARKS: Readonly<Record<Mark, [glyph: string, note: string]>> = {
  unfinished: ['•', 'Unfinished: Enter resumes it.'],
  'done today': ['✓', 'Done for today.'],
};
const LABEL_WIDTH = 18;

const ABOUT = [
  'Choose a game or a tool. Every game shows its seed and can be replayed from it, gives a hint when asked, and is saved after each move.',
  'A • marks an unfinished game, and a ✓ a daily puzzle that is done. In a text field every printable key is text, so there the help is on Ctrl+G or F1.',
];

function isRoomy({ columns, rows }: Room): boolean {
  return columns >= 110 && rows >= 38;
}

function columnText(
  listings: readonly Listing[],
  selected: Listing | undefined,
  marks: ReadonlyMap<Listing, Mark | undefined>,
  room: Room,
  theme: Theme,
): string {
  const lines = listings.flatMap((listing, index) => {
    const { key, title, group, hue } = listing;
    const mark = marks.get(listing);
    const label = `${title} ${mark ? MARKS[mark][0] : ''}`.padEnd(LABEL_WIDTH);
    const item =
      listing === selected ? atFocus(theme.badge(hue)(`▸ ${key} ${label}`)) : `  ${theme.text(hue)(key)} ${label}`;
    const heading =
      group === listings[index - 1]?.group
        ? []
        : [...(index > 0 && !room.compact ? [''] : []), theme.muted(`  ${group.toUpperCase()}`)];
    const spaced = [...heading, spot('entry', item, CATALOG.indexOf(listing))];
    return isRoomy(room) ? spaced.flatMap((line) => (line ? [line, ''] : [line])) : spaced;
  });
  return lines.join('\n').trimEnd();
}

function Preview({ listing, archive, note = '' }: { listing: Listing; archive: Archive; note?: string }): ReactNode {
  const [base, room] = [useTheme(), useRoom()];
  const theme = useMemo(() => base.withHue(listing.hue), [base, listing]);
  const picture = usePicture(listing, archive, base);
  const width = clamp(room.columns - 62, PICTURE.columns, 48);
  const rows = range(PICTURE.rows).map((row) => picture[row] ?? '');
  const about = isRoomy(room) ? ['', ...wrapped(aboutOf(listing), width, 8).map(theme.muted)] : [];
  const gap = isRoomy(room) ? [''] : [];
  return (
    <Column width={width}>
      <Line
        text={[
          theme.strong(listing.title),
          ...gap,
          ...wrapped(listing.blurb, width, 2),
          '',
          ...rows,
          ...about,
          '',
          theme.accent(note),
        ].join('\n')}
      />
    </Column>
  );
}

export function Menu({ archive, initial = itemAt(CATALOG, 0) }: { archive: Archive; initial?: Listing }): ReactNode {
  const { exit } = useApp();
  const { open, wait } = useArcade();
  const [theme, room] = [useTheme(), useRoom()];
  const [selected, setSelected] = useState(initial);
  const today = useToday(archive);
  const marks = useMemo(
    () => new Map(CATALOG.map((listing) => [listing, markOf(archive, listing.name, today)])),
    [archive, today],
  );
  const title = useMemo(
    () => logo(theme, room.compact, isRoomy(room) && room.columns >= 148).join('\n'),
    [theme, room],
  );
  const strip = useMemo(() => todayStrip(archive, today, room, theme), [archive, today, room, theme]);
  const page = useMemo(
    () => ({ title: 'Puzzle Arcade', rules: ABOUT, keys: [{ keys: ['q'], label: 'quit', run: () => exit() }] }),
    [exit],
  );

  const select = (listing: Listing): void => wait(loadPreview(listing).then(() => setSelected(listing)));
  const side = COLUMNS.findIndex((column) => column.includes(selected));
  const across = (step: number): void => {
    const other = itemAt(COLUMNS, side + step);
    select(itemAt(other, Math.min(itemAt(COLUMNS, side).indexOf(selected), other.length - 1)));
  };
  const mark = marks.get(selected);
  const margin = room.compact ? 0 : isRoomy(room) ? 2 : 1;

  return (
    <PageContext value={page}>
      <Screen
        borderless
        keys={[
          vertical('move', (step) => select(itemAt(CATALOG, CATALOG.indexOf(selected) + step))),
          horizontal('column', across),
          { keys: ['enter'], label: 'open', run: () => open(selected.name) },
          {
            keys: CATALOG.map(({ key }) => key),
            shown: "entry's key",
            label: 'jump',
            quiet: true,
            run: (pressed) => open(CATALOG.find(({ key }) => key === pressed)?.name),
          },
        ]}
        pointers={{
          entry: onClick(({ index }) => open(itemAt(CATALOG, index).name)),
          daily: onClick(({ index }) => open(itemAt(DAILIES, index).name, { daily: 'today' })),
        }}
      >
        <Lines lines={[title]} />
        <Row gap={isRoomy(room) ? 6 : room.compact ? 4 : 1} marginY={margin}>
          {COLUMNS.map((listings, index) => (
            <Line key={index} text={columnText(listings, selected, marks, room, theme)} />
          ))}
          {!room.compact && <Preview listing={selected} archive={archive} note={mark && MARKS[mark][1]} />}
        </Row>

        <Lines alignItems="center" lines={[room.compact && theme.text(selected.hue)(selected.blurb), ...strip]} />
      </Screen>
    </PageContext>
  );
}
