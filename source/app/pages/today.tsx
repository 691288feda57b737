import { type ReactNode, useState } from 'react';
import { DAILIES } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { addDays, monthOf, secondsToMidnight, waitInWords } from '../../core/dates.ts';
import { itemAt, wrapIndex } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { dailyResult, dailySetup, dailyStatus, streakOf, unfinishedDailies } from '../../play/dailies.ts';
import { loadRules, type Named } from '../../play/playable.ts';
import { readPastDate } from '../../play/requests.ts';
import { scoreText } from '../../play/stats.ts';
import type { Archive } from '../../store/archive.ts';
import { dailyId, journalFile } from '../../store/journals.ts';
import { card } from '../../ui/art/card.ts';
import { large } from '../../ui/art/lettering.ts';
import { horizontal, stepping, vertical } from '../../ui/bindings.ts';
import { type Room, useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { SMALL_PICTURE } from '../../ui/entry.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { centered } from '../../ui/measure.ts';
import { atFocus, keySpot, onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { type CalendarSize, calendar, dayInWords, dayOfMonth, MARKS, monthName } from '../calendar.ts';
import { loadPreview, ownPicture } from '../menu/previews.ts';
import type { View } from '../router.tsx';
import { useToday } from '../use-today.ts';

interface TodayProps {
  archive: Archive;
  games: readonly Named[];
  values: Values;
}

const WEEKS = 6;
/** The streak, the calendar's headings and the legend. */
const OTHER_ROWS = 11;
const PICTURE = { columns: 36, rows: 12 };
const EARLIEST = '2000-01-01';

function calendarSize({ columns, rows, compact }: Room): CalendarSize {
  const height = Math.min(4, Math.floor((rows - OTHER_ROWS) / WEEKS));
  if (columns >= 100 && height > 1) return { width: columns >= 140 ? 12 : columns >= 120 ? 10 : 8, height };
  return { width: compact ? 3 : 5, height: 1 };
}

function stateWords(archive: Archive, { name, rules }: Named, date: string): string {
  const result = dailyResult(archive, name, date);
  if (!result?.won) return dailyStatus(archive, name, date);
  return rules.scoring ? `in ${result.score}` : scoreText(rules, result.score);
}

function pastNote(archive: Archive, game: string, date: string): string {
  if (dailyResult(archive, game, date)) return '';
  const journal = finish(archive.journals.read(journalFile('dailies', dailyId(date, game))))?.data;
  return journal?.heading.begunOn === date
    ? 'Begun on its day, so a win still counts for the streak.'
    : 'A past day played now mends no streak.';
}

function legend(theme: Theme): string {
  const names = { won: 'won', late: 'won late', playing: 'begun', lost: 'lost' } as const;
  return Object.entries(names)
    .map(([state, name]) => {
      const [mark, hue] = MARKS[state as keyof typeof names];
      return `${theme.text(hue)(mark)} ${theme.muted(name)}`;
    })
    .join('  ');
}

function Today({ archive, games, values }: TodayProps): ReactNode {
  const [theme, room, { open }] = [useTheme(), useRoom(), useArcade()];
  const today = useToday(archive, true);
  const [chosen, setChosen] = useState(() => attempt(() => values.date && readPastDate(values.date, today)).value);
  const [selected, setSelected] = useState(() =>
    Math.max(
      0,
      games.findIndex(({ name }) => name === values.game),
    ),
  );

  const date = chosen || today;
  const choose = (day: string): void => setChosen(day >= today ? undefined : day < EARLIEST ? EARLIEST : day);
  const turnMonth = (step: number): void =>
    choose(dayOfMonth(dayOfMonth(date, step < 0 ? 0 : 32), Math.min(28, Number(date.slice(8)))));
  const play = (index: number): void => {
    const { name } = itemAt(games, index);
    open(name, { daily: date }, { name: 'today', values: { date: chosen, game: name } });
  };
  const others = unfinishedDailies(archive).filter((daily) => daily.date !== date && daily.date <= today);
  const earlier = others.find((daily) => daily.date < date) ?? others[0];
  const showEarlier = (): void => {
    choose(earlier?.date ?? date);
    setSelected(
      Math.max(
        0,
        games.findIndex(({ name }) => name === earlier?.game),
      ),
    );
  };

  const size = calendarSize(room);
  const puzzles = games.flatMap((game, index) => {
    const [mark, hue] = MARKS[dailyStatus(archive, game.name, date)];
    const { level } = dailySetup(game.rules, date);
    const label = `${game.title.padEnd(13)}${level.padEnd(7)}`;
    const state = theme.text(hue)(`${mark} ${stateWords(archive, game, date).padEnd(8)}`);
    const own = itemAt(DAILIES, index).hue;
    const item =
      index === selected
        ? atFocus(theme.badge(own)(`▸ ${label}`))
        : `  ${theme.text(own)(label.slice(0, 13))}${theme.muted(label.slice(13))}`;
    return [spot('puzzle', `${item} ${state}`, index), ...(size.height > 2 ? [''] : [])];
  });
  const listing = itemAt(DAILIES, selected);
  const look = { ...PICTURE, title: theme.text(listing.hue)(listing.title), note: 'A sample' };
  const picture = size.height > 3 ? card(theme, ownPicture(listing, SMALL_PICTURE, theme), look) : [];
  const streak = streakOf(archive);
  const wait = waitInWords(secondsToMidnight(archive.now()));
  const month = `${keySpot('pageup', theme.accent('‹ '))}${theme.bold(centered(`${monthName(date)} ${date.slice(0, 4)}`, 15))}${keySpot('pagedown', (monthOf(date) < monthOf(today) ? theme.accent : theme.muted)(' ›'))}`;
  const days = calendar(archive, date, size, theme);
  const figure = large(theme, String(streak), streak > 0 ? 'orange' : 'gray');

  return (
    <Screen
      status={`next puzzles in ${wait}`}
      keys={[
        vertical('puzzle', (step) => setSelected(wrapIndex(selected + step, games.length))),
        { keys: ['enter'], label: 'open', run: () => play(selected) },
        horizontal('day', (step) => choose(addDays(date, step))),
        earlier && { keys: ['u'], label: 'unfinished', run: showEarlier },
        chosen !== undefined && { keys: ['t', 'home'], label: 'today', run: () => choose(today) },
        { ...stepping(['pageup', '['], ['pagedown', ']'], 'month', turnMonth), shown: '[ ]' },
      ]}
      pointers={{
        puzzle: onClick(({ index }) => play(index)),
        day: onClick(({ index }) => choose(dayOfMonth(date, index))),
      }}
    >
      {!room.compact && (
        <Lines
          marginBottom={2}
          lines={figure.map(
            (line, row) => `${line}  ${row === 1 ? theme.bold(`${streak === 1 ? 'day' : 'days'} running`) : ''}`,
          )}
        />
      )}
      <Row gap={room.compact ? 1 : size.height > 1 ? 8 : 4}>
        <Lines
          width={size.height > 3 ? PICTURE.columns : 33}
          lines={[theme.bold(`  ${dayInWords(date)}`), '', ...puzzles, ...picture]}
        />
        <Lines alignItems="center" height={3 + WEEKS * size.height} lines={[month, '', ...days]} />
      </Row>
      <Lines
        alignItems="center"
        lines={[
          '',
          legend(theme),
          room.compact && `Streak: ${counted(streak, 'day')}`,
          date < today
            ? theme.muted(pastNote(archive, itemAt(games, selected).name, date))
            : earlier
              ? theme.text('gold')(`${counted(others.length, 'earlier puzzle is', 'earlier puzzles are')} unfinished.`)
              : '',
        ]}
      />
    </Screen>
  );
}

export async function load(values: Values): Promise<View> {
  const [games] = await Promise.all([loadRules(DAILIES), ...DAILIES.map(loadPreview)]);
  return (archive) => <Today archive={archive} games={games} values={values} />;
}
