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

const TEAL = createTheme(USUAL_SETTINGS, 24, 'teal', { background: [0, 0, 0], palette: [] });
const digits = (size, cell, fields) => ({
  rows: size,
  columns: size,
  holds: 'digits',
  cells: Array(size * size).fill(cell),
  ...fields,
});
const painted = (figure, emphasis) =>
  paint(figure, { lights: new Map(), ...emphasis }, layoutOf(figure, ROOM), TEAL)
    .map(unmarked)
    .join('\n');
const colored = (...parts) => ({ colors: new Map([[0, new Map(parts)]]) });

test("a Sudoku's marks are parted, show the cursor, and keep their places from initials", () => {
  const figure = digits(9, { pencil: 0b111100100 }, { lattice: 'boxes', box: 3 });
  expect(painted(figure, { cursor: 0 })).toContain('\x1b[7m⁹');
  const text = stripVTControlCharacters(painted(figure, colored([6, 'orange'], [7, 'teal'])));
  expect(text).toContain('1   ₃ ▕  ₃ ▕  ₃  ┃');
  expect(text).not.toMatch(/[ot]/);
});

test("an initial keeps clear of a label, and the cursor of the player's colors", () => {
  const figure = digits(7, { region: 0, label: '1−', pencil: 127 }, { lattice: 'ruled' });
  expect(stripVTControlCharacters(painted(figure, colored([0, 'orange'])))).toContain('1−  o₇');
  const [teal] = TEAL.tint('teal', 'strong')('x').split('x');
  expect(painted(figure, { cursor: 1 })).toContain(teal);
  expect(painted(figure, { cursor: 1, ...colored([0, 'orange']) })).not.toContain(teal);
});

test('9×9 cages have room for large entries at 160x48', () => {
  const figure = digits(9, { region: 0, label: '45' }, { lattice: 'ruled', box: 3 });
  expect(layoutOf(figure, { columns: 111, rows: 45 }).tile.height).toBe(4);
});
