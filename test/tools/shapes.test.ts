import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { explainCell, readDrawing, rowsOf, SHAPE_NAMES } from '../../source/tools/shapes/drawing.ts';

import { snippetOf } from '../../source/tools/shapes/snippets.ts';

const draw = (shape, size, hollow) => rowsOf(readDrawing({ shape, size: String(size), hollow }), ' ');

test.each([
  ['line', '***'],
  ['square', '***/***/***'],
  ['rectangle', '******/******/******'],
  ['triangle', '*/**/***'],
  ['inverted', '***/**/*'],
  ['right aligned', '  */ **/***'],
  ['inverted-right', '***/ **/  *'],
  ['inverted-pyramid', '*****/ ***/  *'],
  ['Pyramid', '  */ ***/*****'],
  ['diamond', '  */ ***/*****/ ***/  *'],
  ['hourglass', '*****/ ***/  */ ***/*****'],
  ['cross', '  */  */*****/  */  *'],
  ['checkerboard', '* */ */* *'],
  ['square', '***/* */***', 'yes'],
])('%s at size 3', (shape, picture, hollow) => expect(draw(shape, 3, hollow).join('/')).toBe(picture));

test.each(SHAPE_NAMES)('%s has no trailing space, and hollow only removes marks', (shape) => {
  for (const size of range(12, 1)) {
    const [solid, hollow] = [draw(shape, size), draw(shape, size, 'yes')];
    expect([...solid, ...hollow].filter((row) => row.endsWith(' '))).toEqual([]);
    expect(solid[0]).toContain('*');
    expect(solid.at(-1)).toContain('*');
    expect(hollow.map((row) => row.length)).toEqual(solid.map((row) => row.length));
    expect(hollow.every((row, y) => [...row].every((cell, x) => cell === ' ' || solid[y][x] === '*'))).toBe(true);
  }
});

test.each(['circle', 'heart'])('%s is its own mirror image', (shape) => {
  const rows = draw(shape, 9);
  const width = Math.max(...rows.map((row) => row.length));
  expect(rows.map((row) => [...row.padEnd(width)].reverse().join('').trimEnd())).toEqual(rows);
});

test('a step gives the comparison that decided the cell', () => {
  const triangle = readDrawing({ shape: 'triangle' });
  expect([explainCell(triangle, 2, 2), explainCell(triangle, 2, 3)]).toEqual([
    '2 <= 2 is true: print *',
    '3 <= 2 is false: print a space',
  ]);
});

test.each([
  [{ size: '0' }, '1 to 1,000'],
  [{ size: '1001' }, '1 to 1,000'],
  [{ char: 'ab' }, 'one visible'],
  [{ char: '\x1b' }, 'one visible'],
  [{ char: ' ' }, 'one visible'],
  [{ width: '3' }, 'give --size'],
  [{ shape: 'rectangle', size: '2', width: '3', height: '4' }, 'nothing to set'],
  [{ shape: 'blob' }, 'pyramid'],
])('refuses %j', (values, cause) => expect(() => readDrawing({ shape: 'line', ...values })).toThrow(cause));

test('a rectangle takes a width and a height, and a character may bring a space', () => {
  const drawing = readDrawing({ shape: 'rectangle', width: '4', height: '3', char: '* ', hollow: 'yes' });
  expect(rowsOf(drawing, '  ')).toEqual(['* * * *', '*     *', '* * * *']);
});

test.each(SHAPE_NAMES)('the JavaScript for a %s prints it', (shape) => {
  for (const values of [{ size: '1' }, { size: '7', char: '" ' }, { size: '6', char: '\\', hollow: 'yes' }]) {
    const drawing = readDrawing({ shape, ...values });
    const [gap, printed] = [' '.repeat(drawing.character.length), []];
    new Function('console', snippetOf(drawing, gap, 'javascript').join('\n'))({ log: (line) => printed.push(line) });
    expect(printed).toEqual(rowsOf(drawing, gap));
  }
});

test('snippets use only their own language', () => {
  for (const shape of SHAPE_NAMES) {
    const snippet = (language) => snippetOf(readDrawing({ shape, hollow: 'yes' }), ' ', language).join('\n');
    expect(snippet('python')).not.toMatch(/&&|\|\||\^|;| \/ /);
    expect(snippet('cpp')).not.toMatch(/\^|Math|===/);
  }
});

test('a space is quoted as a space', () => {
  expect(() => readDrawing({ shape: 'square', char: ' ' })).toThrow('" " is not one visible character');
});
