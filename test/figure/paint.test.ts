import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { spaceOf } from '../../source/engine/space.ts';
import { layoutOf, paint } from '../../source/figure/terminal/paint.ts';
import { tilesFor } from '../../source/figure/terminal/tiles.ts';
import { fitGrid, pointAt, sizeOf } from '../../source/ui/grid/layout.ts';
import { unmarked } from '../../source/ui/pointer.ts';
import { createTheme } from '../../source/ui/theme.ts';

const themeOf = (depth, ascii = false) =>
  createTheme({ theme: 'default', ascii, preferences: {} }, depth, 'violet', { background: [0, 0, 0], palette: [] });
const PLAIN = themeOf(0);
/** Beside the host's words at 80×24. */
const ROOM = { columns: 50, rows: 21 };
const HUGE = { columns: 999, rows: 999 };
const NOTHING = { lights: new Map() };

const bare = (lines) => lines.map((line) => stripVTControlCharacters(unmarked(line)));
const drawn = (figure, room, emphasis = NOTHING, theme = PLAIN) =>
  bare(paint(figure, emphasis, layoutOf(figure, room), theme));
const figureOf = (columns, rows, fields, cellAt = () => ({})) => ({
  rows,
  columns,
  lattice: 'ruled',
  holds: 'marks',
  cells: range(rows * columns).map(cellAt),
  ...fields,
});

test('lines on edges join at their corners, and a cross stands between dots', () => {
  const space = spaceOf({ rows: 1, columns: 2 });
  const edges = new Map([...space.around(0).map((edge) => [edge, { stroke: 'line' }])]);
  edges.set(space.around(1)[0], { stroke: 'cross' });
  const figure = figureOf(2, 1, { lattice: 'dots', holds: 'numbers', edges }, (cell) => (cell ? { number: 1 } : {}));
  expect(drawn(figure, { columns: 9, rows: 3 })).toEqual(['┏━━━┓ × ·', '┃   ┃ 1  ', '┗━━━┛   ·']);
});

test('clues stand in all four margins', () => {
  const clues = (...numbers) => numbers.map((number) => [{ number }]);
  const margins = { left: clues(1), top: clues(2, 3), right: clues(4), bottom: clues(5, 6) };
  expect(drawn(figureOf(2, 1, { margins }), { columns: 16, rows: 6 })).toEqual([
    '    2   3       ',
    '  ┌───┬───┐     ',
    '1 │   │   │ 4 r1',
    '  └───┴───┘     ',
    '    5   6       ',
    '   c1  c2       ',
  ]);
});

test('at 80×24 a 12×10 loop fits, and so do 7×7 cages with their labels and every pencil mark', () => {
  expect(layoutOf(figureOf(12, 10, { lattice: 'dots', holds: 'numbers' }), ROOM).whole).toBe(true);
  const cages = figureOf(7, 7, { holds: 'digits' }, (region) => ({ region, label: '1260×', pencil: 127 }));
  const text = drawn(cages, ROOM).join('\n');
  expect(text.match(/1260×/g)).toHaveLength(49);
  for (const mark of '¹²³⁴⁵⁶₇') expect(text.split(mark)).toHaveLength(50);
});

test('a pencil mark has the same place in its cell whatever is beside it', () => {
  const placesOf = (pencil, tile) => {
    const figure = figureOf(9, 1, { lattice: 'boxes', box: 3, holds: 'digits' }, (cell) => (cell ? {} : { pencil }));
    const lines = bare(
      paint(figure, NOTHING, { ...fitGrid(figure, [tile], HUGE), numbers: { columns: 0, rows: 1 } }, themeOf(24)),
    );
    return range(9, 1).map((digit) => lines.slice(1).join('').normalize('NFKC').indexOf(digit));
  };
  const tiles = tilesFor(figureOf(9, 9, { lattice: 'boxes', box: 3, holds: 'digits' }), HUGE);
  for (const tile of tiles.filter(({ height }) => height > 1)) {
    expect(range(9).map((bit) => placesOf(1 << bit, tile)[bit])).toEqual(placesOf(511, tile));
    expect(placesOf(511, tile)).not.toContain(-1);
  }
});

test('the pointer finds the cell, edge or corner that is drawn under it', () => {
  const layout = layoutOf(figureOf(2, 1, { lattice: 'dots', holds: 'numbers' }), { columns: 20, rows: 6 });
  const across = (exactly) => range(17).map((x) => pointAt(layout, x, 0, exactly)[0]);
  expect(across(true).join('')).toBe('01111111233333334');
  expect(across(false).join('')).toBe('00111112223333344');
  expect(range(5).map((y) => pointAt(layout, 0, y)[1])).toEqual([0, 1, 1, 1, 2]);
});

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const STYLES = [
  [
    { holds: 'digits', lattice: 'boxes', box: 2 },
    { number: maybe(1, 4), pencil: maybe(5, 15), isGiven: fc.boolean() },
  ],
  [{ holds: 'digits', lattice: 'open' }, { number: maybe(2), pencil: maybe(1, 14) }, { sign: maybe('<', '>') }],
  [{ holds: 'digits' }, { number: maybe(3), pencil: maybe(15), region: fc.nat(1), label: maybe('12×') }],
  [{}, { emblem: maybe('sun', 'moon'), isGiven: fc.boolean() }, { sign: maybe('=', '×') }],
  [{ regionNames: ['A', 'B'] }, { emblem: maybe('star', 'cross'), region: fc.nat(1), standing: maybe('implied') }],
  [{ holds: 'numbers' }, { shade: maybe('covered'), emblem: maybe('flag'), number: maybe(2) }],
  [{ box: 2 }, { shade: maybe('solid') }],
  [
    { holds: 'numbers', lattice: 'dots' },
    { number: maybe(0), shade: maybe('inside') },
    { stroke: maybe('line', 'cross') },
  ],
];
const space = spaceOf({ rows: 2, columns: 4 });
const exactly = (count, fields) => fc.array(fc.record(fields), { minLength: count, maxLength: count });
const figures = fc.oneof(
  ...STYLES.map(([fields, cell, edge]) =>
    fc.tuple(exactly(8, cell), exactly(space.edges.length, edge ?? {})).map(([cells, edges]) => {
      const inner = space.edges.map((site, at) => [site, edges[at]]);
      return figureOf(4, 2, { ...fields, cells, edges: edge && new Map(inner) });
    }),
  ),
);
const site = fc.nat(space.size - 1);
const emphases = fc.record({
  cursor: site,
  chosen: maybe(1, 4),
  hint: maybe('nudge', 'reason'),
  lights: fc
    .array(fc.tuple(site, fc.constantFrom('area', 'basis', 'entry', 'exclusion', 'wrong')), { maxLength: 4 })
    .map((lights) => new Map(lights)),
});

test.each([
  [0, true],
  [4, false],
  [24, false],
])('at depth %i any figure is just its size, and what is drawn again looks as it would afresh', (depth, ascii) => {
  const shared = themeOf(depth, ascii);
  fc.assert(
    fc.property(figures, emphases, fc.nat(), (figure, emphasis, pick) => {
      const tiles = tilesFor(figure, HUGE);
      const layout = fitGrid(figure, [tiles[pick % tiles.length]], HUGE);
      paint(figure, { ...NOTHING, cursor: pick % 8, chosen: 1 }, layout, shared);
      const lines = paint(figure, emphasis, layout, shared);
      const { columns, rows } = sizeOf(layout);
      expect(bare(lines).map((line) => stringWidth(line))).toEqual(Array(rows).fill(columns));
      expect(lines).toEqual(paint({ ...figure }, emphasis, layout, themeOf(depth, ascii)));
    }),
    { seed: 1, numRuns: 150 },
  );
});
