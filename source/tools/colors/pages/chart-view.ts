import { clamp, itemAt, sum, windowStart } from '../../../core/lists.ts';
import { atFocus } from '../../../ui/pointer.ts';
import type { Theme } from '../../../ui/theme.ts';
import type { Cursor } from '../lab.ts';
import { type Chart, framing, letteringOn, paintSwatch, type Swatch, widthOfSwatch } from '../swatches.ts';
import type { Canvas } from './canvas.tsx';

/** A chart painted once, so that moving the cursor repaints one swatch. */
export interface ChartView {
  swatchAt(cursor: Cursor): Swatch;
  /** Rows differ in length, so a cursor may lie past the end of its own. */
  within(cursor: Cursor): Cursor;
  lines(cursor: Cursor): string[];
  /** The swatch nearest a cell of those lines. */
  cursorAt(x: number, y: number, cursor: Cursor): Cursor;
}

/** The cursor marks the label, or else one cell, so that the swatch still shows its true color. */
function pointedAt(swatch: Swatch, { paint, palette }: Canvas, theme: Theme): string {
  const { label, sample, pen } = swatch;
  if (label) {
    const marked = label.replace(/\S(?:.*\S)?/, (words) => atFocus(theme.inverse(words)));
    return marked + paintSwatch({ ...swatch, label: '' }, paint);
  }
  const at = Math.max(0, sample.search(/\S/) - 1);
  const pointer = { background: pen.background, text: pen.background && letteringOn(pen.background, palette) };
  const part = (text: string): string => text && paintSwatch({ ...swatch, sample: text }, paint);
  const mark = paint({ ...pointer, styles: ['1'] }, sample.trim() ? '▸' : '+');
  return part(sample.slice(0, at)) + atFocus(mark) + part(sample.slice(at + 1));
}

export function viewOf({ rows }: Chart, height: number, canvas: Canvas, theme: Theme): ChartView {
  // With color off, a swatch without words would leave nothing to point at.
  const visible = (swatch: Swatch): Swatch =>
    canvas.depth > 0 || swatch.sample.trim() ? swatch : { ...swatch, sample: '·'.padEnd(swatch.sample.length) };
  const cells = rows.map(({ swatches }) => swatches.map((swatch) => paintSwatch(visible(swatch), canvas.paint)));
  const frames = rows.map((row) => framing(row, canvas.paint));
  const gapped = sum(rows.map((row) => row.height + (row.gapAbove ? 1 : 0))) <= height;
  const gaps = rows.map(({ gapAbove }) => (gapped && gapAbove ? [' '] : []));
  const rowOfLine = rows.flatMap((row, index) => Array<number>(row.height + itemAt(gaps, index).length).fill(index));
  const topFor = ({ row }: Cursor): number => windowStart(rowOfLine.length, height, rowOfLine.indexOf(row));

  const within = ({ row, column }: Cursor): Cursor => {
    const inside = clamp(row, 0, rows.length - 1);
    return { row: inside, column: clamp(column, 0, itemAt(rows, inside).swatches.length - 1) };
  };
  const swatchAt = ({ row, column }: Cursor): Swatch => itemAt(itemAt(rows, row).swatches, column);
  return {
    within,
    swatchAt,
    lines(cursor) {
      const pointed = pointedAt(swatchAt(cursor), canvas, theme);
      return cells
        .flatMap((drawn, row) => [
          ...itemAt(gaps, row),
          ...itemAt(frames, row)((row === cursor.row ? drawn.with(cursor.column, pointed) : drawn).join('')),
        ])
        .slice(topFor(cursor), topFor(cursor) + height);
    },
    cursorAt(x, y, cursor) {
      const row = itemAt(rowOfLine, clamp(topFor(cursor) + y, 0, rowOfLine.length - 1));
      const { title, swatches } = itemAt(rows, row);
      let edge = title.length;
      const passed = swatches.filter((swatch) => {
        edge += widthOfSwatch(swatch);
        return edge <= x;
      });
      return within({ row, column: passed.length });
    },
  };
}
