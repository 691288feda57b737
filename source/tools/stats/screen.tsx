import { type ReactNode, useState } from 'react';
import type { NamedGame } from '../../core/command.ts';
import { itemAt, range, sum, windowStart, wrapIndex } from '../../core/lists.ts';
import type { Records } from '../../core/records.ts';
import { statsOf, type Tally } from '../../core/stats.ts';
import { grouped, percent } from '../../core/words.ts';
import { type Bar, histogram } from '../../ui/art/charts.ts';
import { vertical } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { padded } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';

interface StatsRow {
  label: string;
  isGame: boolean;
  unit: string;
  tally: Tally;
}

const HEADINGS = ['played', 'won', 'streak', 'longest', 'best'];
const FIGURE_WIDTH = 8;

function rowsOf(games: readonly NamedGame[], records: Records): StatsRow[] {
  const results = records.results();
  return games.flatMap(({ name, title, game }) => {
    const stats = statsOf(name, game, results, records.today());
    const { unit } = game.scoring;
    const levels = game.levels.length > 1 ? Object.entries(stats.levels) : [];
    return [
      { label: title, isGame: true, unit, tally: stats },
      ...levels.map(([level, tally]) => ({ label: `  ${level}`, isGame: false, unit, tally })),
    ];
  });
}

/** Up to `most` bars, each for one score or, where the scores lie far apart, for a stretch of them. */
function barsOf({ histogram: wins }: Tally, most: number): Bar[] {
  const scores = Object.keys(wins)
    .map(Number)
    .sort((a, b) => a - b);
  const highest = Math.max(most, scores.at(-1) ?? 0);
  const lowest = Math.min(scores[0] ?? 0, highest - most + 1);
  const spread = highest - lowest + 1;
  const stretch = Math.ceil(spread / most);
  return range(Math.ceil(spread / stretch)).map((index) => {
    const from = lowest + index * stretch;
    const size = sum(
      scores.filter((score) => score >= from && score < from + stretch).map((score) => wins[score] ?? 0),
    );
    return {
      label: stretch === 1 ? grouped(from) : `${grouped(from)}-${grouped(from + stretch - 1)}`,
      size,
      count: grouped(size),
    };
  });
}

function figure(value: number | null): string {
  const text = value === null ? '-' : grouped(value);
  return (text.length < FIGURE_WIDTH ? text : Number(value).toExponential(1)).padStart(FIGURE_WIDTH);
}

export function Tool(): ReactNode {
  const theme = useTheme();
  const room = useRoom();
  const { games, records } = useArcade();
  const [rows] = useState(() => rowsOf(games, records));
  const [selected, setSelected] = useState(() =>
    Math.max(
      0,
      rows.findIndex(({ tally }) => tally.played > 0),
    ),
  );
  const width = Math.min(room.columns, 72);
  const chartRows = room.compact ? 6 : 9;
  const visible = Math.min(rows.length, room.rows - chartRows - 2);
  const first = windowStart(rows.length, visible, selected);
  const labelWidth = width - HEADINGS.length * FIGURE_WIDTH;

  const table = rows.slice(first, first + visible).map(({ label, isGame, tally }, index) => {
    const figures = [tally.played, tally.won, tally.streak, tally.longestStreak, tally.best].map(figure).join('');
    const line = padded(`${room.compact ? '' : ' '}${label}`, labelWidth) + figures;
    if (first + index === selected) return theme.badge(theme.hue)(line);
    return tally.played === 0 ? theme.muted(line) : isGame ? theme.bold(line) : line;
  });
  const { tally, unit } = itemAt(rows, selected);
  const chart =
    tally.won > 0
      ? [
          `${theme.strong(`Wins by ${unit}`)}  ${theme.muted(`${percent(tally.won / tally.played)} won`)}`,
          ...histogram(theme, barsOf(tally, chartRows - 1), width),
        ]
      : [theme.muted('No win here yet. The first one starts the histogram.')];

  return (
    <Screen
      status={visible < rows.length ? `row ${selected + 1} of ${rows.length}` : undefined}
      keys={[vertical('move', (step) => setSelected(wrapIndex(selected + step, rows.length)))]}
    >
      <Lines
        width={width}
        lines={[
          theme.muted(' '.repeat(labelWidth) + HEADINGS.map((heading) => heading.padStart(FIGURE_WIDTH)).join('')),
          ...table,
          '',
        ]}
      />
      <Lines width={width} height={chartRows} lines={chart} />
    </Screen>
  );
}
