import { range } from '../../core/lists.ts';
import { spot } from '../pointer.ts';
import { squeezed } from '../squeeze.ts';
import type { Theme } from '../theme.ts';
import { extentOf, gutterBefore, isScrolling, offsetOf } from './axis.ts';
import { type BodyPainter, bodyOf } from './body.ts';
import { hasRowNumbers, type Layout, numbersInFrame } from './layout.ts';
import { columnRuler, numberOf, scrollBar, squeezedNumber } from './rulers.ts';

/** The name of the spot that holds the cells. `cellAt` reads its events. */
export const GRID_SPOT = 'grid';

/** How a grid looks. It is asked only about what is in view. */
export interface Painter extends BodyPainter {
  /** The left margin beside a row: the tile's lines, each of the margin's width. */
  left?(row: number): readonly string[];
  /** The top margin over a column: the margin's lines, each of the tile's width. */
  top?(column: number): readonly string[];
  right?(row: number): readonly string[];
  bottom?(column: number): readonly string[];
  /** The numbers that stand out. Where numbers are crowded, the earlier columns here are sure to be shown. */
  litRows?: readonly number[];
  litColumns?: readonly number[];
}

const blank = (width: number): string => ' '.repeat(width);

function flatMargin({ across }: Layout, height: number | undefined, linesOf: Painter['top']): string[] {
  if (!height) return [];
  const clues = range(across.shown, across.first).map((column) => ({
    gap: blank(gutterBefore(across, column)),
    lines: linesOf?.(column),
  }));
  const rest = blank(extentOf(across) - offsetOf(across, across.first + across.shown - 1) - across.size);
  return range(height).map(
    (part) => clues.map(({ gap, lines }) => gap + (lines?.[part] ?? blank(across.size))).join('') + rest,
  );
}

/** Writes the column numbers into the top of the frame, which stops short of each so as not to strike it through. */
function withNumbersInFrame({ across }: Layout, painter: Painter, theme: Theme): Painter {
  return {
    ...painter,
    edge(before, after, direction) {
      const edge = painter.edge?.(before, after, direction);
      if (direction === 'across' || edge?.sign || before !== undefined || after === undefined) return edge;
      const sign = `${` ${after + 1}`.slice(-across.size)} `.slice(0, across.size);
      return { ...edge, sign, signInk: painter.litColumns?.includes(after) ? theme.strong : edge?.ink };
    },
  };
}

/** The picture of a grid: exactly `sizeOf(layout)`, with its margins, numbers and scroll bars. */
export function drawGrid(layout: Layout, painter: Painter, theme: Theme): string[] {
  const { tile, across, down, numbers } = layout;
  const { litRows = [], litColumns = [] } = painter;
  const body = bodyOf(layout, numbersInFrame(layout) ? withNumbersInFrame(layout, painter, theme) : painter);
  const bar = isScrolling(down) ? scrollBar(down, 'down', theme) : undefined;
  const [before, after] = tile.margin ? [tile.margin.columns, numbers.columns] : [numbers.columns, 0];
  const [r, c] = tile.isLettered ? 'rc' : ['', ''];
  const far = tile.farMargin?.columns ?? 0;
  const outside = (text: string): string => squeezed(blank(before) + text + blank(far + after + (bar ? 1 : 0)));

  let [clues, farClues]: (readonly string[] | undefined)[] = [];
  const middle = range(extentOf(down)).map((y) => {
    const { text, row, part = 0 } = body[y] ?? { text: blank(extentOf(across)) };
    if (part === 0) clues = row === undefined ? undefined : painter.left?.(row);
    if (part === 0 && far > 0) farClues = row === undefined ? undefined : painter.right?.(row);
    const numbered = numbers.columns > 0 && row !== undefined && part === (down.size - 1) >> 1;
    const units = numbered && !hasRowNumbers(layout) && squeezedNumber(row, litRows, theme);
    const number =
      numbered && !units && blank(numbers.columns - 1 - `${r}${row + 1}`.length) + numberOf(row, litRows, theme, r);
    const left = tile.margin ? clues?.[part] : units || (number && `${number} `);
    const right = tile.margin && number && ` ${number}`;
    const cells = y < body.length ? spot(GRID_SPOT, squeezed(text)) : text;
    return (
      squeezed(left || blank(before)) +
      cells +
      (farClues?.[part] ?? blank(far)) +
      (right || blank(after)) +
      (bar?.[y] ?? '')
    );
  });
  const ruler = numbers.rows > 0 ? [outside(columnRuler(across, litColumns, theme, c))] : [];
  const above = flatMargin(layout, tile.margin?.rows, painter.top).map(outside);
  const below = flatMargin(layout, tile.farMargin?.rows, painter.bottom).map(outside);
  return [
    ...(tile.margin ? [...above, ...middle, ...below, ...ruler] : [...ruler, ...middle]),
    ...(isScrolling(across) ? [outside(scrollBar(across, 'across', theme).join(''))] : []),
  ];
}
