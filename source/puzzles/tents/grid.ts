// Tents as a grid of trees, with the counts along one side and along the top or the bottom.
import { itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import type { Cells } from '../kit/files/drawing.ts';
import { type Clues, cluesOf, LARGEST } from './text.ts';

const TREE = /^(?:[Tt✤♣🌲🌳]\p{M}?)$/u;
const BLANK = /^[-._·]?$/;
const COUNT = /^\d\d?$/;
export const CELL = new RegExp([TREE, BLANK, COUNT].map(({ source }) => source).join('|'), 'u');

function isCount(cell = ''): boolean {
  return COUNT.test(cell);
}

/** No cell of the board holds a number, so the margins cannot be mistaken for it. */
export function readGrid(lines: Cells): Clues {
  const written = lines.filter((row) => row.some(Boolean));
  const stray = written.flat().find((cell) => !CELL.test(cell));
  if (stray) throw new Refusal(`${quoted(stray)} cannot be in the grid. Write T for a tree, a dot, or a count.`);
  const isMargin = (row: readonly string[]): boolean => row.filter(isCount).length > 1;
  const [margins, rows] = [written.filter(isMargin), written.filter((row) => !isMargin(row))];
  if (margins.length !== 1 || !(isMargin(itemAt(written, 0)) || isMargin(itemAt(written, -1))))
    throw new Refusal("The grid needs the columns' counts on one line, above or below it, and no other numbers.");
  const down = itemAt(margins, 0).filter(isCount);
  for (const side of [rows.length, down.length]) checkRange(side, 'The length of a side', 2, LARGEST);
  const place = itemAt(rows, 0).findIndex(isCount);
  const [from, to] = place < down.length ? [place + 1, place + 1 + down.length] : [place - down.length, place];
  const cells = rows.flatMap((row, index) => {
    const own = row.slice(from, to);
    if (!isCount(row[place])) throw new Refusal(`Row ${index + 1} needs its count, at the same end as every row's.`);
    const isWhole =
      own.length === down.length && !row.some((cell, at) => cell && at !== place && (at < from || at >= to));
    if (isWhole && own.every((cell) => TREE.test(cell) || BLANK.test(cell))) return own;
    throw new Refusal(`Row ${index + 1} needs ${counted(down.length, 'cell')}, each a T for a tree or a dot.`);
  });
  const trees = new Set(cells.flatMap((cell, index) => (TREE.test(cell) ? index : [])));
  return cluesOf({ rows: rows.length, columns: down.length }, trees, [
    ...down,
    ...rows.map((row) => itemAt(row, place)),
  ]);
}
