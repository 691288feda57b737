import { type ReactNode, useLayoutEffect, useReducer, useState } from 'react';
import { LEVELS, type Listing, PUZZLES } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { addDays, monthOf, secondsToMidnight, waitInWords } from '../../core/dates.ts';
import { clamp, cycle, itemAt, range } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { type Daily, idOf, streakOf, unfinishedDailies } from '../../play/dailies.ts';
import { type DailyProgress, dailiesOn, daySet, isInFive, leftIn, othersOn } from '../../play/day.ts';
import { dayCard, resultWords } from '../../play/day-card.ts';
import { readPastDate } from '../../play/requests.ts';
import type { Archive } from '../../store/archive.ts';
import { journalFile } from '../../store/journals.ts';
import { anyDirection, type Bindings, horizontal, stepping, vertical } from '../../ui/bindings.ts';
import { type Room, type Size, useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { centered } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { keySpot, onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { type CalendarSize, calendar, dayInWords, dayOfMonth, monthName } from '../calendar.ts';
import { entryOf, loadPreview } from '../menu/previews.ts';
import type { View } from '../router.tsx';
import { everyDaily } from '../today/every-daily.ts';
import { Finish } from '../today/finish.tsx';
import { heading, legend, list, TILES_WIDTH, tiles } from '../today/five.ts';
import { useOpenDaily } from '../today/open-daily.ts';
import { useToday } from '../use-today.ts';

const WEEKS = 6;
const EARLIEST = '2000-01-01';
/** From this many rows, a wide window shows the five as tiles, above the calendar and every daily. */
const TILED_ROWS = 42;

interface Layout {
  isTiled: boolean;
  width: number;
  headingRows: number;
  /** The rows for the list, or the table, and the calendar. */
  rows: number;
  listWidth: number;
  day: CalendarSize;
}

function layoutFor({ columns, rows, compact }: Room): Layout {
  if (columns >= TILES_WIDTH && rows >= TILED_ROWS) {
    return {
      isTiled: true,
      width: TILES_WIDTH,
      headingRows: 3,
      rows: 22,
      listWidth: 66,
      day: { width: 10, height: 3 },
    };
  }
  if (compact)
    return { isTiled: false, width: 56, headingRows: 2, rows: 10, listWidth: 34, day: { width: 3, height: 1 } };
  const height = columns >= 104 ? clamp(Math.floor((rows - 10) / WEEKS), 1, 3) : 1;
  const day = { width: height > 1 ? 8 : 4, height };
  const width = Math.min(columns, 48 + 7 * day.width);
  return { isTiled: false, width, headingRows: 3, rows: Math.max(13, 3 + WEEKS * height), listWidth: 40, day };
}

function pastNote(archive: Archive, daily: DailyProgress): string {
  if (daily.result) return '';
  const journal = finish(archive.journals.read(journalFile('dailies', idOf(daily))))?.data;
  return journal?.heading.begunOn === daily.date
    ? 'Begun on its day, so a win still counts for the streak.'
    : 'A past day played now mends no streak.';
}

/** Loads the pictures of these puzzles, and draws the screen again once they are there. */
function usePictures(listings: readonly Listing[]): void {
  const { wait } = useArcade();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const missing = listings.filter((listing) => !entryOf(listing));
  useLayoutEffect(() => {
    if (missing.length > 0) wait(Promise.all(missing.map(loadPreview)).then(redraw));
  }, [missing.map(({ name }) => name).join()]);
}

/** `values` may name a `game` and `level` to select and the `view`. With `celebrate`, a finished set gets its moment. */
function Today({ archive, values }: { archive: Archive; values: Values }): ReactNode {
  const [theme, room, openDaily] = [useTheme(), useRoom(), useOpenDaily()];
  const today = useToday(archive, true);
  const [chosen, setChosen] = useState(() => {
    const named = attempt(() => readPastDate(values.date ?? today, today)).value;
    // Today itself is not held on to, so that the page turns at midnight.
    return named === today ? undefined : named;
  });
  const date = chosen ?? today;
  const layout = layoutFor(room);
  const set = daySet(archive, date);
  const [view, setView] = useState(() => (values.celebrate && leftIn(set).length === 0 ? 'finish' : values.view));
  const [wanted, select] = useState<Partial<Daily>>({ game: values.game, level: values.level });
  usePictures(layout.isTiled ? set.map(({ listing }) => listing) : []);

  const status = `next puzzles in ${waitInWords(secondsToMidnight(archive.now()))}`;
  if (view === 'finish' || view === 'card') {
    return (
      <Finish
        day={dayCard(archive, date)}
        isFresh={view === 'finish'}
        status={status}
        onClose={() => setView('five')}
      />
    );
  }

  const others = layout.isTiled ? [] : othersOn(archive, date);
  const listed = [...set, ...others];
  const inTable = view === 'all';
  const table = inTable || layout.isTiled ? dailiesOn(archive, date) : [];
  const isWanted = ({ game, level }: Daily): boolean => game === wanted.game && level === wanted.level;
  const selected = inTable
    ? (table.flat().find(isWanted) ?? itemAt(table.flat(), 0))
    : (listed.find(isWanted) ?? leftIn(set)[0] ?? itemAt(set, 0));

  const choose = (day: string): void => setChosen(day >= today ? undefined : day < EARLIEST ? EARLIEST : day);
  const turnMonth = (step: number): void =>
    choose(dayOfMonth(dayOfMonth(date, step < 0 ? 0 : 32), Math.min(28, Number(date.slice(8)))));
  const play = (daily: Daily | undefined, from?: 'all'): void => daily && openDaily(daily, set, from);
  const stepInTable = (across: number, down: number): void => {
    const row = itemAt(table, PUZZLES.indexOf(selected.listing) + down);
    select(itemAt(row, Math.min(row.length - 1, LEVELS.indexOf(selected.level)) + across));
  };
  const unfinished = unfinishedDailies(archive).filter((daily) => daily.date !== date && daily.date <= today);
  const earlier = unfinished.find((daily) => daily.date < date) ?? unfinished[0];
  const showEarlier = (daily: Daily): void => {
    choose(daily.date);
    select(daily);
    const isListed = !layout.isTiled || isInFive(daily);
    setView(isListed ? 'five' : 'all');
  };

  // Tiles stand side by side, so there the arrows trade places.
  const [along, across] = layout.isTiled ? [horizontal, vertical] : [vertical, horizontal];
  const keys: Bindings = [
    inTable ? anyDirection('choose', stepInTable) : along('puzzle', (step) => select(cycle(listed, selected, step))),
    { keys: ['enter'], label: 'play', run: () => play(selected, inTable ? 'all' : undefined) },
    {
      keys: ['tab', 'shift+tab'],
      label: inTable ? 'the five' : 'all',
      vital: true,
      run: () => setView(inTable ? 'five' : 'all'),
    },
    earlier && { keys: ['u'], label: 'unfinished', run: () => showEarlier(earlier) },
    !inTable && across('day', (step) => choose(addDays(date, step))),
    { keys: ['c'], label: 'card', run: () => setView('card') },
    date < today && { keys: ['t', 'home'], label: 'today', run: () => choose(today) },
    { ...stepping(['pageup', '['], ['pagedown', ']'], 'month', turnMonth), shown: '[ ]' },
    {
      keys: range(set.length, 1).map(String),
      shown: '1-5',
      label: 'play one of the five',
      quiet: true,
      run: (key) => play(set[Number(key) - 1]),
    },
  ];

  const isTableAlone = inTable && !layout.isTiled;
  const top = heading(date, set, streakOf(archive), { columns: layout.width, rows: layout.headingRows }, theme);
  const size = { columns: layout.listWidth, rows: layout.rows };
  const next = (monthOf(date) < monthOf(today) ? theme.accent : theme.muted)(' ›');
  const month = `${keySpot('pageup', theme.accent('‹ '))}${theme.bold(centered(`${monthName(date)} ${date.slice(0, 4)}`, 15))}${keySpot('pagedown', next)}`;
  const note =
    date < today
      ? theme.muted(pastNote(archive, selected))
      : earlier &&
        theme.text('gold')(`${counted(unfinished.length, 'earlier puzzle is', 'earlier puzzles are')} unfinished.`);
  const tableIn = (space: Size): string[] => [
    theme.strong(`Every daily of ${dayInWords(date)}`),
    ...(space.rows > PUZZLES.length + 2 ? [''] : []),
    ...everyDaily(
      table,
      inTable ? selected : undefined,
      { ...space, rows: space.rows - (space.rows > PUZZLES.length + 2 ? 2 : 1) },
      theme,
    ),
  ];

  return (
    <Screen
      status={status}
      keys={keys}
      pointers={{
        puzzle: onClick(({ index }) => play(listed[index])),
        cell: onClick(({ index }) => play(table[Math.floor(index / LEVELS.length)]?.[index % LEVELS.length], 'all')),
        day: onClick(({ index }) => choose(dayOfMonth(date, index))),
      }}
    >
      {isTableAlone ? (
        <>
          <Lines alignItems="center" lines={tableIn({ ...room, rows: room.rows - 2 })} />
          <Lines alignItems="center" lines={['', note || detailOf(selected, theme)]} />
        </>
      ) : (
        <>
          <Picture
            lines={[
              ...top,
              '',
              ...(layout.isTiled ? [...tiles(set, inTable ? undefined : set.indexOf(selected), theme), ''] : []),
            ]}
          />
          <Row
            width={layout.width}
            height={layout.rows}
            justifyContent={layout.isTiled ? 'space-around' : 'space-between'}
          >
            <Lines
              width={layout.listWidth}
              lines={layout.isTiled ? tableIn(size) : list(set, others, listed.indexOf(selected), size, theme)}
            />
            <Lines alignItems="center" lines={[month, '', ...calendar(archive, date, layout.day, theme)]} />
          </Row>
          <Lines
            alignItems="center"
            lines={[
              !room.compact && '',
              legend(theme),
              note || (layout.isTiled ? theme.muted('The pictures are samples.') : ''),
            ]}
          />
        </>
      )}
    </Screen>
  );
}

function detailOf(daily: DailyProgress, theme: Theme): string {
  const state = daily.result ? resultWords(daily) : `about ${counted(daily.minutes, 'minute')}`;
  return `${theme.bold(`${daily.listing.title}, ${daily.level}`)}: ${state}${isInFive(daily) ? theme.muted(' · one of the five') : ''}`;
}

export async function load(values: Values): Promise<View> {
  return (archive) => <Today archive={archive} values={values} />;
}
