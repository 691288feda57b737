import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { USUAL_SETTINGS } from '../../source/core/records.ts';
import { pencilLines } from '../../source/figure/terminal/glyphs.ts';
import { layoutOf, paint } from '../../source/figure/terminal/paint.ts';
import { unmarked } from '../../source/ui/pointer.ts';
import { createTheme } from '../../source/ui/theme.ts';

/** The board's room beside the panel at 80x24. */
const ROOM = { columns: 50, rows: 21 };

function linesOf(lattice) {
  const figure = { rows: 10, columns: 12, lattice, holds: 'marks', cells: Array(120).fill({}) };
  const lines = paint(figure, { lights: new Map() }, layoutOf(figure, ROOM), createTheme(USUAL_SETTINGS, 0, 'blue'));
  return lines.map((line) => stripVTControlCharacters(unmarked(line)));
}

test.each([
  ['123456789', '¹⁻⁹'],
  ['123458', '¹⁻⁵⁸'],
  ['156789', '¹⁵⁻⁹'],
  ['1234', '¹²³⁴'],
  ['12456', '…'],
])('the marks %s in a line of four are %s', (digits, shown) => {
  const marks = [...digits].reduce((set, digit) => set | (1 << (digit - 1)), 0);
  expect(pencilLines(marks, 0, { size: 9, width: 4, height: 1, gutter: { columns: 1, rows: 1 } })).toEqual([shown]);
});

test('a board with one character to spare still numbers its rows', () => {
  expect(linesOf('dots').flatMap((line) => line.charAt(0).trim() || [])).toEqual([...'¹²³⁴⁵⁶⁷⁸⁹⁰']);
});

test("a column's units stand over its middle, clear of the panel", () => {
  const [ruler, row] = linesOf('centers');
  expect(ruler.trimEnd()).toHaveLength(row.trimEnd().length);
});
