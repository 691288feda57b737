import { type ReactNode, useMemo, useState } from 'react';
import { listingNamed } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { clockTime } from '../../core/dates.ts';
import type { Rules } from '../../core/game.ts';
import { clamp, cycle } from '../../core/lists.ts';
import type { Result } from '../../core/records.ts';
import { counted, grouped } from '../../core/words.ts';
import { type Filter, historyOf, outcomeOf, readFilter } from '../../play/history.ts';
import { loadRules, type Named } from '../../play/playable.ts';
import { scoreText } from '../../play/stats.ts';
import type { Archive } from '../../store/archive.ts';
import { horizontal } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { clipped, padded, widthOf, wrapped } from '../../ui/measure.ts';
import { keySpot, onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { View } from '../router.tsx';
import { LastPosition } from './last-position.tsx';
import { loadOffers, NoGamesYet } from './no-games-yet.tsx';
import { type Rows, rowKeys, rowLines, useResults } from './rows.ts';

interface HistoryProps {
  archive: Archive;
  games: readonly Named[];
  initial: Filter;
  /** The id of the result to start on. */
  at: string | undefined;
}

const OUTCOMES = { won: '✓ won', lost: '✗ lost', played: '· played' };
/** Columns in the order in which they are shown, with the width of room that each needs to show at all. */
const COLUMNS: readonly [heading: string, width: number, from: number][] = [
  ['date', 11, 0],
  ['game', 17, 0],
  ['level', 0, 0],
  ['result', 9, 0],
  ['score', 13, 70],
  ['time', 8, 0],
  ['hints', 6, 70],
  ['seed', 16, 100],
];

const WIDE_SCORE = 20;

/** The figure matters more than its unit. */
function scoreIn(width: number, rules: Rules | undefined, score: number): string {
  if (!rules?.scoring) return '';
  const figure = scoreText(rules, score);
  const named = `${rules.scoring.unit}: ${figure}`;
  return named.length <= width ? named : figure;
}

function History({ archive, games, initial, at }: HistoryProps): ReactNode {
  const [theme, room, { open }] = [useTheme(), useRoom(), useArcade()];
  const all = useResults(archive);
  const [filter, setFilter] = useState(initial);
  const [moved, setMoved] = useState<number>();
  const items = useMemo(() => historyOf(all ?? [], filter), [all, filter]);
  const played = useMemo(
    () => [undefined, ...games.map(({ name }) => name).filter((name) => all?.some(({ game }) => game === name))],
    [all, games],
  );
  const selected =
    moved ??
    Math.max(
      0,
      items.findIndex(({ id }) => id === at),
    );
  if (!all) return <Screen>{null}</Screen>;
  if (all.length === 0) return <NoGamesYet page="history" />;

  const boardColumns =
    room.columns >= 132 && room.rows >= 27 ? clamp(room.columns - 110, Math.min(66, room.columns - 76), 90) : 0;
  const width = Math.min(room.columns - boardColumns, 110) - 1;
  const columns = COLUMNS.filter(([, , from]) => from <= width).map(
    ([heading, own]) => [heading, heading === 'score' && width >= 100 ? WIDE_SCORE : own] as const,
  );
  const scoreWidth = Number(new Map(columns).get('score')) - 1;
  const rest = width - columns.reduce((total, [, own]) => total + own, 0);
  const row = (cells: Readonly<Record<string, string>>): string =>
    columns.map(([heading, own]) => `${padded(cells[heading] ?? '', (own || rest) - 1)} `).join('');
  const draw = (result: Result, highlighted: boolean): string => {
    const { date, game, variant, score, seconds, hints, seed, daily, won } = result;
    const [listing, rules, outcome] = [
      listingNamed(game),
      games.find(({ name }) => name === game)?.rules,
      outcomeOf(result),
    ];
    const ink = (paint: (text: string) => string, text: string): string => (highlighted ? text : paint(text));
    return row({
      date: ink(theme.muted, date),
      game: ink(theme.text(listing?.hue ?? 'gray'), listing?.title ?? game),
      level: variant,
      result: ink({ won: theme.good, lost: theme.bad, played: theme.muted }[outcome], OUTCOMES[outcome]),
      score: won ? scoreIn(scoreWidth, rules, score) : '',
      time: seconds === null ? '' : clockTime(seconds),
      hints: hints ? grouped(hints) : '',
      seed: ink(theme.muted, daily ? `daily ${daily.date.slice(5)}` : seed),
    });
  };
  const current = items[selected];
  const variant = current?.variant ?? '';
  const inFull = widthOf(variant) < rest ? [] : wrapped(`level: ${variant}`, width);
  const rows: Rows<Result> = { items, selected, visible: room.rows - 3 - inFull.length, draw };
  const review = (index: number): void => {
    const result = items[index];
    if (result && listingNamed(result.game))
      open(result.game, { review: result.id }, { name: 'history', values: { ...filter, at: result.id } });
  };
  const turn = (step: number): void => {
    setFilter({ game: cycle(played, filter.game, step) });
    setMoved(0);
  };
  const subject = [listingNamed(filter.game)?.title ?? 'All games', filter.variant ?? filter.level]
    .filter(Boolean)
    .join(', ');

  return (
    <Screen
      status={items.length > 0 ? `${grouped(selected + 1)} of ${counted(items.length, 'game')}` : undefined}
      keys={[
        ...rowKeys(rows, setMoved),
        { keys: ['enter'], label: 'review', run: () => review(selected) },
        horizontal('game', turn),
      ]}
      pointers={{ row: onClick(({ index }) => review(index)) }}
    >
      <Lines
        lines={[
          `${keySpot('left', theme.accent('‹ '))}${theme.bold(clipped(subject, width - 4))}${keySpot('right', theme.accent(' ›'))}`,
          '',
        ]}
      />
      <Row>
        <Lines
          width={width + 1}
          height={room.rows - 2}
          lines={[
            theme.muted(` ${row(Object.fromEntries(columns.map(([heading]) => [heading, heading])))}`),
            ...rowLines(rows, theme),
            ...inFull.map((line) => ` ${theme.accent(line)}`),
            items.length === 0 && ' None of these is finished yet.',
          ]}
        />
        {boardColumns > 0 && current && (
          <LastPosition archive={archive} result={current} size={{ columns: boardColumns, rows: room.rows - 2 }} />
        )}
      </Row>
    </Screen>
  );
}

export async function load(values: Values): Promise<View> {
  const [games] = await Promise.all([loadRules(), loadOffers()]);
  const filter = readFilter(games, values);
  return (archive) => <History archive={archive} games={games} initial={filter} at={values.at} />;
}
