import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewGraph } from '../../source/app/game/review-graph.ts';
import { reviewList } from '../../source/app/game/review-list.ts';
import { range } from '../../source/core/lists.ts';
import { USUAL_SETTINGS } from '../../source/core/records.ts';
import { widthOf } from '../../source/ui/measure.ts';
import { createTheme } from '../../source/ui/theme.ts';

const theme = createTheme(USUAL_SETTINGS, 0, 'teal');
const movesFor = (count) => range(count, 1).map((turn) => ({ turn, move: `m${turn}`, grade: 'good', note: '' }));
const drawn = (graph, columns, rows) =>
  reviewGraph(
    { moves: movesFor(graph.values.length - 1), graph: { title: 'Net', ...graph } },
    columns,
    rows,
    theme,
  ).linesAt(0);
const plain = (lines) => lines.map((line) => stripVTControlCharacters(line).trimEnd());

test('a gain stands on the zero line and a loss hangs from it', () => {
  expect(plain(drawn({ values: [0, 50, -50, -10] }, 16, 7)).slice(1, -1)).toEqual([
    ' 50┤   ██',
    '   │   ██',
    '  0┤───▀▀─▄▄─▄▄─',
    '   │      ██',
    '-50┤      ██',
  ]);
});

test('the second line stands beside the bars, and goes on past the last', () => {
  const graph = { values: [100, 1], logarithmic: true, against: { label: 'solver', values: [100, 10, 1] } };
  expect(plain(drawn(graph, 13, 5)).slice(1, -1)).toEqual(['100┤██◆', ' 10┤██   ◆', '  1┤██ ▄▄   ◆']);
});

test('only the bar on show is lit, whichever was shown before', () => {
  const colored = createTheme(USUAL_SETTINGS, 3, 'teal');
  const graph = reviewGraph({ moves: movesFor(2), graph: { title: 'Net', values: [9, 9, 9] } }, 14, 5, colored);
  const boldFrom = (at) => widthOf(graph.linesAt(at)[2].split('\x1b[1m')[0]);
  expect([2, 0, 1, 2].map(boldFrom)).toEqual([10, 2, 6, 10]);
});

test('a click leads to its bar, and to a mistake if the bar stands for several moves', () => {
  const moves = movesFor(7).with(4, { turn: 5, grade: 'mistake' });
  const positionsIn = (columns) => range(columns).map(reviewGraph({ moves }, columns, 1, theme).positionAt);
  expect(positionsIn(16)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);
  expect(positionsIn(4)).toEqual([0, 2, 5, 6]);
});

test('any values fit the room', () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer()), {
    minLength: 2,
    maxLength: 90,
    size: 'max',
  });
  fc.assert(
    fc.property(values, fc.integer({ min: 22, max: 100 }), fc.integer({ min: 5, max: 14 }), (values, columns, rows) => {
      const lines = drawn({ values }, columns, rows);
      expect(lines).toHaveLength(rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
      expect(plain(lines).join('\n')).toMatch(/^ *0┤/m);
    }),
  );
});

test('the list keeps the move on show in view', () => {
  const turnsAt = (step) => plain(reviewList(movesFor(40), step, 40, 3, theme)).map((line) => line.slice(0, 4));
  expect(turnsAt(1)).toEqual(['▸  1', '   2', '   3']);
  expect(turnsAt(20)).toEqual(['  19', '▸ 20', '  21']);
  expect(turnsAt(41)).toEqual(['  38', '  39', '  40']);
});
