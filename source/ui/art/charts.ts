import { clamp, range } from '../../core/lists.ts';
import type { Paint, Theme } from '../theme.ts';

const LEVELS = ' ▁▂▃▄▅▆▇█';

/** A bar filled to `share` of its width. Anything above nothing shows. */
export function meter(theme: Theme, share: number, width: number, paint: Paint = theme.accent, rest = '·'): string {
  const filled = share > 0 ? clamp(Math.round(share * width), 1, width) : 0;
  return paint('▆'.repeat(filled)) + theme.muted(rest.repeat(width - filled));
}

/** One column for each share from 0 to 1, `rows` tall. */
export function columns(shares: readonly number[], rows: number, paintAt: (index: number) => Paint): string[] {
  return range(rows).map((row) =>
    shares
      .map((share, index) => {
        const eighths = Math.max(1, Math.round(share * rows * 8)) - (rows - 1 - row) * 8;
        return paintAt(index)(LEVELS.charAt(clamp(eighths, 0, 8)));
      })
      .join(''),
  );
}

export interface Label {
  /** The column to center it on. */
  at: number;
  text: string;
  paint?: Paint;
}

/** Places labels along a line. One that would touch an earlier label in the list is left out. */
export function labelLine(width: number, labels: readonly Label[]): string {
  const placed: (Label & { start: number })[] = [];
  for (const label of labels) {
    const start = clamp(label.at - ((label.text.length - 1) >> 1), 0, width - label.text.length);
    const isClear = placed.every(
      (other) => start > other.start + other.text.length || other.start > start + label.text.length,
    );
    if (isClear) placed.push({ ...label, start });
  }
  let [line, column] = ['', 0];
  for (const { start, text, paint } of placed.sort((a, b) => a.start - b.start)) {
    line += ' '.repeat(start - column) + (paint?.(text) ?? text);
    column = start + text.length;
  }
  return line + ' '.repeat(width - column);
}

/** A line that is solid from one column to another, inclusive, and faint elsewhere. */
export function span(theme: Theme, width: number, from: number, to: number, solid = '█'): string {
  return (
    theme.muted('·'.repeat(from)) + theme.accent(solid.repeat(to - from + 1)) + theme.muted('·'.repeat(width - to - 1))
  );
}

export interface Bar {
  label: string;
  /** Its length beside the others, in any unit. */
  size: number;
  count: string;
  marked?: boolean;
}

/** Labeled bars, one a line, the longest filling `width` together with its label and count. */
export function histogram(theme: Theme, bars: readonly Bar[], width: number): string[] {
  const widest = (part: 'label' | 'count'): number => Math.max(...bars.map((bar) => bar[part].length));
  const largest = Math.max(...bars.map(({ size }) => size));
  const room = Math.max(1, width - widest('label') - widest('count') - 2);
  return bars.map(({ label, size, count, marked }) => {
    const bar = meter(theme, size / largest, room, marked ? theme.text('gold') : theme.accent, ' ');
    return `${(marked ? theme.inverse : theme.muted)(label.padStart(widest('label')))} ${bar} ${count.padStart(widest('count'))}`;
  });
}
