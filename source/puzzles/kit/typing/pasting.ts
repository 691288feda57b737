// A pasted grid goes on the sheet with its slips, so that they can be mended there.
import { chunks } from '../../../core/lists.ts';
import { attempt, Refusal } from '../../../core/refusal.ts';
import { quoted } from '../../../core/text.ts';
import { counted, sentences } from '../../../core/words.ts';
import { cellName } from '../../../engine/grid.ts';
import type { Cells } from '../files/drawing.ts';
import { type GridReader, gridsIn } from '../files/grids.ts';
import { partOn } from '../files/rows.ts';
import { type Blank, type Sheet, withSymbol } from './sheet.ts';

const BLANK = /^[-0._·?*]?$/;

function cellsIn({ sides, isSquare = false, symbolsOf }: Blank<unknown>, text: string): Cells {
  const most = Math.max(...sides);
  const reader: GridReader<Cells> = {
    cell: new RegExp(`${BLANK.source}|^(?:${symbolsOf({ rows: most, columns: most }).join('|')})$`, 'i'),
    sides: [Math.min(...sides), most],
    isSquare,
    faultIn: () => undefined,
    read: (cells) => cells,
    onOneLine: () => [],
  };
  const lines = text.split(/\r\n?|\n/);
  const [found] = gridsIn(lines, reader);
  const whole = found && attempt(found.read).value;
  if (whole) return whole;
  if (!isSquare) return found?.read() ?? [];
  // A square's number of rows tells its size, even where a row is too long or too short.
  const rows = lines.map((line) => partOn(line, reader)).filter((part) => typeof part !== 'string');
  if (sides.includes(rows.length)) return rows;
  const longest = text.split(/\s+/).reduce((one, other) => (other.length > one.length ? other : one));
  const side = sides.find((each) => Math.abs(each * each - longest.length) <= 1);
  return side ? chunks([...longest.slice(0, side * side)], side) : (found?.read() ?? []);
}

/** The cursor goes to the first slip, which the notice names. */
export function pasted(
  blank: Blank<unknown>,
  old: Sheet,
  text: string,
): { sheet: Sheet; cursor: number; notice: string } {
  if (blank.signs) throw new Refusal('This board takes no paste. Paste it into the list of levels.');
  const cells = cellsIn(blank, text);
  const grid = { rows: cells.length, columns: blank.isSquare ? cells.length : (cells[0]?.length ?? 0) };
  if (![grid.rows, grid.columns].every((side) => blank.sides.includes(side)))
    throw new Refusal('That paste has no grid that fits this board.');
  const symbols = new Set(blank.symbolsOf(grid));
  const slips: { cell: number; words: string }[] = [];
  let sheet: Sheet = { ...old, ...grid, symbols: {} };
  for (const [row, own] of cells.entries()) {
    const first = row * grid.columns;
    if (own.length !== grid.columns)
      slips.push({ cell: first, words: `Row ${row + 1} had ${counted(own.length, 'cell')}.` });
    for (const [column, written] of own.slice(0, grid.columns).entries()) {
      const cell = first + column;
      if (symbols.has(written.toUpperCase())) sheet = withSymbol(sheet, [cell], written.toUpperCase());
      else if (!BLANK.test(written))
        slips.push({ cell, words: `${cellName(grid, cell)} had ${quoted(written)}, and is left blank.` });
    }
  }
  const [slip, ...others] = slips;
  const more = others.length > 0 && `Look for ${counted(others.length, 'other slip')}.`;
  return {
    sheet,
    cursor: slip?.cell ?? 0,
    notice: sentences(slip?.words ?? 'Pasted. Check it against its source.', more),
  };
}
