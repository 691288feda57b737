import { type ReactNode, useMemo, useState } from 'react';
import type { Values } from '../../core/command.ts';
import type { Rules } from '../../core/game.ts';
import { clamp, itemAt, range, sum } from '../../core/lists.ts';
import type { Result } from '../../core/records.ts';
import { grouped, percent } from '../../core/words.ts';
import { loadRules, type Named } from '../../play/playable.ts';
import { scoreText, statsOf, type Tally, trendInWords, unitOf } from '../../play/stats.ts';
import type { Archive } from '../../store/archive.ts';
import { card, insideOf } from '../../ui/art/card.ts';
import { type Bar, histogram } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { clipped, padded, widthOf, wrapped } from '../../ui/measure.ts';
import { onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Hue, Theme } from '../../ui/theme.ts';
import { trendChart } from '../record.ts';
import type { View } from '../router.tsx';
import { loadOffers, NoGamesYet } from './no-games-yet.tsx';
import { type Rows, rowKeys, rowLines, useResults } from './rows.ts';

interface StatsRow {
  game: Named;
  /** Absent from the row for the whole game. */
  variant?: string;
  label: string;
  tally: Tally;
}

const HEADLINE_ROWS = 7;
const HEADLINES: readonly [figure: string, hue: Hue][] = [
  ['played', 'blue'],
  ['won', 'green'],
  ['streak', 'orange'],
  ['best', 'gold'],
  ['average', 'teal'],
];
const FIGURES: Readonly<Record<string, (tally: Tally, rules: Rules) => string>> = {
  played: ({ played }) => grouped(played),
  won: ({ won }) => grouped(won),
  lost: ({ lost }) => grouped(lost),
  streak: ({ streak }) => grouped(streak),
  longest: ({ longestStreak }) => grouped(longestStreak),
  best: ({ best }, rules) => (best === null ? '-' : scoreText(rules, best)),
  average: ({ average }, rules) => (average === null ? '-' : scoreText(rules, average)),
};

/** Only what has been played. A game played at one level takes one row. */
function rowsOf(games: readonly Named[], results: readonly Result[], today: string): StatsRow[] {
  return games.flatMap((game) => {
    const stats = statsOf(game, results, today);
    const levels = Object.entries(stats.levels).map(([variant, tally]) => ({
      game,
      variant,
      label: `  ${variant}`,
      tally,
    }));
    if (levels.length > 1) return [{ game, label: game.title, tally: stats }, ...levels];
    return levels.map((row) => ({ ...row, label: `${game.title}, ${row.variant}` }));
  });
}

/** Up to `most` bars, each for one score or, where the scores lie far apart, for a stretch of them. */
function barsOf({ histogram: wins }: Tally, rules: Rules, most: number): Bar[] {
  const scores = Object.keys(wins)
    .map(Number)
    .sort((a, b) => a - b);
  const [lowest, highest] = [itemAt(scores, 0), itemAt(scores, -1)];
  const stretch = Math.ceil((highest - lowest + 1) / most);
  return range(Math.ceil((highest - lowest + 1) / stretch)).map((index) => {
    const from = lowest + index * stretch;
    const size = sum(
      scores.filter((score) => score >= from && score < from + stretch).map((score) => wins[score] ?? 0),
    );
    const label = stretch === 1 ? scoreText(rules, from) : `${scoreText(rules, from)}+`;
    return { label: clipped(label, 12), size, count: grouped(size) };
  });
}

/** A row's main figures, each large on a card of its own. */
function headlines({ game, tally }: StatsRow, width: number, theme: Theme): string[] {
  const size = { columns: Math.floor((width + 1) / HEADLINES.length) - 1, rows: HEADLINE_ROWS };
  const cards = HEADLINES.map(([name, hue]) => {
    const text = FIGURES[name]?.(tally, game.rules) ?? '';
    const figure = large(theme, text, hue);
    const fits = widthOf(figure[0] ?? '') <= insideOf(size).columns;
    return card(theme, fits ? figure : [theme.bold(text)], { ...size, title: theme.text(hue)(name) });
  });
  return beside(cards, 1);
}

function Stats({ archive, games, row }: { archive: Archive; games: readonly Named[]; row: number }): ReactNode {
  const [theme, room, { open }] = [useTheme(), useRoom(), useArcade()];
  const results = useResults(archive);
  const items = useMemo(() => rowsOf(games, results ?? [], archive.today()), [games, results, archive]);
  const [selected, setSelected] = useState(row);
  const current = items[selected];
  if (!current) return results ? <NoGamesYet page="stats" /> : <Screen>{null}</Screen>;

  const isRoomy = room.columns >= 100 && room.rows >= 34;
  const width = Math.min(room.columns, isRoomy ? 134 : 110);
  const figures = Object.entries(FIGURES).filter(([name]) =>
    name === 'longest' ? width >= 90 : name === 'streak' || name === 'played' ? width >= 70 : true,
  );
  const labelWidth = items.reduce((widest, { label }) => Math.max(widest, label.length + 4), 0);
  const figureWidth = Math.max(8, Math.floor((width - labelWidth) / figures.length));
  const line = (label: string, cells: readonly string[]): string =>
    padded(label, width - 2 - cells.length * figureWidth) +
    cells
      .map((cell) => clipped(cell, figureWidth - 1).padStart(figureWidth))
      .join('')
      .concat(' ');
  const draw = ({ game, label, tally }: StatsRow, highlighted: boolean): string =>
    line(
      highlighted || label.startsWith(' ') ? label : theme.bold(label),
      figures.map(([, figure]) => figure(tally, game.rules)),
    );
  const chartRows = clamp(Math.floor(room.rows / 3), 5, 14);
  const rows: Rows<StatsRow> = {
    items,
    selected,
    visible: room.rows - chartRows - 4 - (isRoomy ? HEADLINE_ROWS + 2 : 0),
    draw,
  };
  const { tally, game, variant } = current;
  const showGames = (): void =>
    open('history', { game: game.name, variant }, { name: 'stats', values: { row: String(selected) } });
  const half = (width - 4) >> 1;
  const rate =
    tally.won + tally.lost > 0
      ? `${percent(tally.won / (tally.won + tally.lost))} won.`
      : 'These count as played only.';

  return (
    <Screen
      status={rows.visible < items.length ? `row ${selected + 1} of ${items.length}` : undefined}
      keys={[...rowKeys(rows, setSelected), { keys: ['enter'], label: 'these games', run: showGames }]}
      pointers={{ row: onClick(({ index }) => (index === selected ? showGames() : setSelected(index))) }}
    >
      <Lines
        width={width}
        lines={[
          theme.muted(
            ` ${line(
              '',
              figures.map(([name]) => name),
            )}`,
          ),
          ...rowLines(rows, theme),
          '',
        ]}
      />
      {isRoomy && <Lines lines={headlines(current, width, theme)} marginBottom={1} />}
      <Row width={width - 2} height={chartRows} gap={2}>
        {tally.won > 0 && (
          <Lines
            width={half}
            lines={[
              theme.strong(`Wins by ${unitOf(game.rules)}`),
              ...histogram(theme, barsOf(tally, game.rules, chartRows - 1), half),
            ]}
          />
        )}
        {tally.won > 0 && <Lines width={half} lines={trendChart(game.rules, tally, half, chartRows, theme)} />}
      </Row>
      <Lines
        alignItems="center"
        lines={['', ...wrapped(`${rate} ${trendInWords(game.rules, tally) ?? ''}`, width, 2).filter(Boolean)].slice(-2)}
      />
    </Screen>
  );
}

export async function load(values: Values): Promise<View> {
  const [games] = await Promise.all([loadRules(), loadOffers()]);
  return (archive) => <Stats archive={archive} games={games} row={Number(values.row ?? 0)} />;
}
