import { range } from '../../core/lists.ts';
import { withPlainEmoji } from '../../ui/glyphs.ts';
import { widthOf } from '../../ui/measure.ts';
import { atFocus } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Drawing } from './drawing.ts';

/** The part of a drawing in sight, in cells. `top` and `left` count the cells scrolled past. */
export interface View {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export interface Cell {
  row: number;
  column: number;
}

export function cellWidth({ character }: Drawing): number {
  return Math.max(1, widthOf(character));
}

/** Works out only the cells in sight. With a `cursor`, the loops have not yet reached the cells after it. */
export function canvas(theme: Theme, drawing: Drawing, view: View, cursor?: Cell): string[] {
  const [mark, gap] = [withPlainEmoji(drawing.character), ' '.repeat(cellWidth(drawing))];
  return range(view.rows, view.top + 1).map((row) => {
    const cells = range(view.columns, view.left + 1).map((column) => (drawing.isDrawn(row, column) ? mark : gap));
    if (!cursor || row < cursor.row) return theme.accent(cells.join(''));
    const reached = row === cursor.row ? cursor.column - view.left : 0;
    const waiting = theme.muted('·'.padEnd(gap.length).repeat(view.columns - reached));
    return reached === 0
      ? waiting
      : theme.accent(cells.slice(0, reached - 1).join('')) +
          atFocus(theme.inverse(cells[reached - 1] ?? gap)) +
          waiting;
  });
}
