// What keys do to a sheet. The cursor moves on by itself, as it does in text.
import { clamp, itemAt } from '../../../core/lists.ts';
import { columnOf, rowOf } from '../../../engine/grid.ts';
import { type Blank, cellsOn, type Sheet, withSymbol } from './sheet.ts';

export interface Writing {
  sheet: Sheet;
  cursor: number;
  /** The cursor waits on what was just typed, as when a number may have a further digit. */
  isOpen?: boolean;
}

function onward({ sheet, cursor }: Writing, step = 1): Writing {
  return { sheet, cursor: clamp(cursor + step, 0, sheet.rows * sheet.columns - 1) };
}

/** A key that is no symbol, such as a space, leaves a blank, or only ends an open number. */
export function typed(blank: Blank<unknown>, writing: Writing, key: string): Writing {
  const { sheet, cursor, isOpen } = writing;
  const symbols = blank.symbolsOf(sheet);
  const symbol = (isOpen ? cellsOn(blank, sheet)[cursor] : '') + key;
  const isSymbol = symbols.includes(symbol);
  if (isOpen && !isSymbol) return symbols.includes(key) ? typed(blank, onward(writing), key) : onward(writing);
  const written = { sheet: withSymbol(sheet, [cursor], isSymbol ? symbol : ''), cursor };
  // It waits after any number, and not only one that could grow, so that a space always does the same.
  const canGrow = isSymbol && symbols.some(({ length }) => length > 1);
  // In the last cell there is nowhere to go on to, and a space too many must not rub it out.
  const isLast = isSymbol && cursor === sheet.rows * sheet.columns - 1;
  return canGrow || isLast ? { ...written, isOpen: true } : onward(written);
}

/** Clears the cursor's cell, or if that is empty the one before. */
export function backspaced(blank: Blank<unknown>, writing: Writing): Writing {
  const { sheet, cursor } = cellsOn(blank, writing.sheet)[writing.cursor] ? writing : onward(writing, -1);
  return { sheet: withSymbol(sheet, [cursor], ''), cursor };
}

export function resized(blank: Blank<unknown>, { sheet, cursor }: Writing, across: number, down: number): Writing {
  const { sides } = blank;
  const next = (side: number, step: number): number =>
    itemAt(sides, clamp(sides.indexOf(side) + step, 0, sides.length - 1));
  const [columns, rows] = [next(sheet.columns, across), next(sheet.rows, down)];
  return {
    sheet: { ...sheet, rows, columns },
    cursor: Math.min(rowOf(sheet, cursor), rows - 1) * columns + Math.min(columnOf(sheet, cursor), columns - 1),
  };
}

/** The region that a stroke from a cell spreads: the cell's own, or else the first that is not in use. */
export function regionFrom(blank: Blank<unknown>, sheet: Sheet, cell: number): string | undefined {
  const cells = cellsOn(blank, sheet);
  return cells[cell] || blank.symbolsOf(sheet).find((symbol) => !cells.includes(symbol));
}
