import { type ReactNode, useMemo } from 'react';
import type { ColorDepth } from '../../../core/command.ts';
import { clamp, itemAt, windowStart } from '../../../core/lists.ts';
import { anyDirection } from '../../../ui/bindings.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { Lines } from '../../../ui/layout.tsx';
import { clipped } from '../../../ui/measure.ts';
import type { Theme } from '../../../ui/theme.ts';
import { CHARTS, type Chart, type ChartName, letteringOn, paintSwatch, type Swatch } from '../charts.ts';
import type { Cursor } from '../lab.ts';
import { hexOf, rgbOf } from '../palette.ts';
import { codesOf, describeDegrading, describePen, draw, type Pen } from '../pen.ts';
import { contrastOf, describeContrast, nearestCssName } from '../perception.ts';
import { LabPage, type PageProps } from './page.tsx';

const INFO_ROWS = 2;

function useChart(name: ChartName): Chart {
  const { columns } = useRoom();
  return useMemo(() => CHARTS[name](columns), [name, columns]);
}

/** Rows differ in length, so a cursor may lie past the end of its own. */
function within({ rows }: Chart, { row, column }: Cursor): Cursor {
  const inside = clamp(row, 0, rows.length - 1);
  return { row: inside, column: clamp(column, 0, itemAt(rows, inside).swatches.length - 1) };
}

function swatchAt(chart: Chart, cursor: Cursor): Swatch {
  const { row, column } = within(chart, cursor);
  return itemAt(itemAt(chart.rows, row).swatches, column);
}

function painted(swatch: Swatch, depth: ColorDepth): string {
  return paintSwatch(swatch, (pen, text) => draw(pen, text, depth));
}

/** The cursor marks the label, or else one cell, so that the swatch still shows its true color. */
function pointedAt(swatch: Swatch, theme: Theme): string {
  const { label, sample, pen } = swatch;
  if (label) return label.replace(/\S(?:.*\S)?/, theme.inverse) + painted(swatch, theme.depth);
  const pointer = draw(
    { background: pen.background, text: pen.background && letteringOn(pen.background), styles: [1] },
    sample.length > 1 ? '▸' : '+',
    theme.depth,
  );
  return pointer + (sample.length > 1 ? painted({ ...swatch, sample: sample.slice(1) }, theme.depth) : '');
}

function infoLines(pen: Pen, theme: Theme): string[] {
  const color = pen.text ?? pen.background;
  const values = color && `${hexOf(color)}  rgb(${rgbOf(color).join(', ')})`;
  const figures =
    pen.text && pen.background
      ? `${hexOf(pen.text)} on ${hexOf(pen.background)} in xterm: ${describeContrast(contrastOf(pen.text, pen.background))}`
      : color && `${values} ${color.kind === 'named' ? 'in xterm' : ` nearest name: ${nearestCssName(color)}`}`;
  return [
    `${draw(pen, ' Sample ', theme.depth)}  ${theme.bold(`\\e[${codesOf(pen).join(';')}m`)}  ${describePen(pen)}`,
    describeDegrading(pen, theme.depth) ?? figures ?? '',
  ];
}

function ChartView({ chart, cursor, rows }: { chart: Chart; cursor: Cursor; rows: number }): ReactNode {
  const theme = useTheme();
  const { columns } = useRoom();
  const cells = useMemo(
    () => chart.rows.map(({ swatches }) => swatches.map((swatch) => swatch.label + painted(swatch, theme.depth))),
    [chart, theme],
  );
  const { row, column } = within(chart, cursor);
  const swatch = swatchAt(chart, cursor);

  const room = rows - INFO_ROWS - (chart.heading ? 1 : 0);
  const roomy = chart.rows.length * 2 <= room && !chart.continuous;
  const gapped = chart.rows.length + chart.rows.filter(({ gapAbove }) => gapAbove).length <= room;
  const first = windowStart(chart.rows.length, room, row);
  const lines = chart.rows
    .map(({ title, gapAbove }, index) => {
      const drawn = itemAt(cells, index);
      const line = title + (index === row ? drawn.with(column, pointedAt(swatch, theme)) : drawn).join('');
      return (roomy && index > 0) || (gapped && gapAbove) ? ['', line] : [line];
    })
    .slice(first, first + room)
    .flat();

  return (
    <>
      <Lines lines={[chart.heading && theme.muted(chart.heading), ...lines, lines.length < room && '']} />
      <Lines alignItems="center" lines={infoLines(swatch.pen, theme).map((line) => clipped(line, columns))} />
    </>
  );
}

/** A chart on its own, for the tour. */
export function ChartSlide({ name, cursor, rows }: { name: ChartName; cursor: Cursor; rows: number }): ReactNode {
  return <ChartView chart={useChart(name)} cursor={cursor} rows={rows} />;
}

export function ChartPage({ name, ...page }: PageProps & { name: ChartName }): ReactNode {
  const { rows } = useRoom();
  const chart = useChart(name);
  const cursor = within(chart, page.lab.cursors[name] ?? { row: 1, column: 0 });
  const move = (across: number, down: number): void =>
    page.dispatch({ cursor: within(chart, { row: cursor.row + down, column: cursor.column + across }) });
  return (
    <LabPage
      {...page}
      keys={[
        anyDirection('move', move),
        { keys: ['enter'], label: 'build', run: () => page.dispatch({ build: swatchAt(chart, cursor).pen }) },
      ]}
    >
      <ChartView chart={chart} cursor={cursor} rows={rows - 1} />
    </LabPage>
  );
}
