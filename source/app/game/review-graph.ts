import type { Grade, Graph, Review } from '../../core/game.ts';
import { clamp, itemAt, range } from '../../core/lists.ts';
import { grouped, rounded } from '../../core/words.ts';
import { apart, widthOf } from '../../ui/measure.ts';
import { spot } from '../../ui/pointer.ts';
import type { Hue, Theme } from '../../ui/theme.ts';

export const GRADES: Readonly<Record<Grade, [mark: string, hue: Hue]>> = {
  best: ['★', 'green'],
  good: ['✓', 'teal'],
  weak: ['?', 'gold'],
  mistake: ['✗', 'red'],
  forced: ['·', 'gray'],
};

const WORST_FIRST: readonly Grade[] = ['mistake', 'weak', 'good', 'best', 'forced'];
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const WIDEST_BAR = 4;

function figure(value: number): string {
  return Math.abs(value) < 100 ? rounded(value, 1) : grouped(Math.round(value));
}

/** The positions that each bar stands for. */
function barsOf(count: number, columns: number): number[][] {
  const size = Math.ceil(count / columns);
  return range(Math.ceil(count / size)).map((bar) => range(Math.min(size, count - bar * size), bar * size));
}

function heightsOf({ values, against, logarithmic }: Graph): (value: number) => number {
  const scaled = (value: number): number => (logarithmic ? Math.log(Math.max(1, value) * 2) : value);
  const all = [...values, ...(against?.values ?? [])].map(scaled);
  const [lowest, highest] = [Math.min(0, ...all), Math.max(...all)];
  return (value) => (scaled(value) - lowest) / (highest - lowest || 1);
}

/**
 * A bar for each position, in the color of the move that led to it, over a row of the moves' marks. `rows` counts
 * the title and the marks. A click on a bar goes to its position.
 */
export function reviewGraph(
  { moves, graph }: Review,
  at: number,
  columns: number,
  rows: number,
  theme: Theme,
): string[] {
  const bars = barsOf(moves.length + 1, columns);
  const width = clamp(Math.floor(columns / bars.length), 1, WIDEST_BAR);
  const solid = Math.max(1, width - 1);
  const gradeOf = (bar: readonly number[]): Grade | undefined =>
    WORST_FIRST.find((grade) => bar.some((position) => moves[position - 1]?.grade === grade));
  const drawn = (cellOf: (bar: number[], hue: Hue, mark: string) => string): string =>
    bars
      .map((bar) => {
        const [mark, hue] = GRADES[gradeOf(bar) ?? 'forced'];
        const target = bar.find((position) => moves[position - 1]?.grade === 'mistake') ?? bar[0];
        return spot('position', cellOf(bar, hue, mark) + ' '.repeat(width - solid), target);
      })
      .join('');
  const marks = drawn((bar, hue, mark) =>
    (bar.includes(at) ? theme.badge(hue) : theme.text(hue))(mark.padStart((solid + 1) >> 1).padEnd(solid)),
  );
  if (!graph || rows < 3) return [marks];

  const [heightOf, tall] = [heightsOf(graph), rows - 2];
  const eighths = (values: readonly number[], bar: readonly number[]): number | undefined => {
    const own = bar.flatMap((position) => values[position] ?? []);
    return own.length > 0 ? Math.max(1, Math.round(heightOf(Math.max(...own)) * tall * 8)) : undefined;
  };
  const body = range(tall).map((row) =>
    drawn((bar, hue) => {
      const below = (tall - 1 - row) * 8;
      const filled = clamp((eighths(graph.values, bar) ?? 0) - below, 0, 8);
      const other = (graph.against && eighths(graph.against.values, bar)) ?? 0;
      const paint = theme.text(bar.includes(at) ? theme.hue : hue);
      const cells = EIGHTHS.charAt(filled).repeat(solid);
      if (other <= below || other > below + 8) return paint(cells);
      return paint(cells.slice(1)) + theme.bold('◆');
    }),
  );
  const title = `${theme.muted(`${graph.title}:`)} ${theme.bold(figure(itemAt(graph.values, at)))}`;
  const legend = theme.muted(graph.against ? `◆ ${graph.against.label}` : `top ${figure(Math.max(...graph.values))}`);
  const span = Math.min(columns, Math.max(bars.length * width, widthOf(title) + widthOf(legend) + 3));
  const line = widthOf(title) + widthOf(legend) < span ? apart(title, legend, span) : title;
  return [line, ...body, marks];
}
