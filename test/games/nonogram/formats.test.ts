import { expect, test } from 'vitest';
import { kind } from '../../../source/games/nonogram/kind.ts';

const ID = '3x3:1/1.1/1/3//1';
const NON = 'title "Lamp"\nwidth 3\nheight 3\n\nrows\n3\n0\n1\n\ncolumns\n1\n1,1\n1\n\ngoal "111000010"';
const found = (text) => [...kind.find(text.split('\n'))].map(({ line, text }) => [line, kind.write(kind.read(text))]);

test('an id gives the columns, then the rows', () => {
  expect(kind.read('3x2:1/2/1/3/1')).toEqual({ rows: 2, columns: 3, runs: [[3], [1], [1], [2], [1]] });
});

test.each([
  ['an id', ID],
  ['an id with spaces and a 0', ' 3 X 3 : 1 / 1.1 / 1 / 3 / 0 / 1 '],
  ['a .non file', NON],
  ['CRLF', NON.replaceAll('\n', '\r\n')],
  ['double spacing', NON.replaceAll('\n', '\n\n')],
  ['a blank line for an empty row', NON.replace('\n0\n', '\n\n')],
  ['no size, the columns first, and spaces', 'COLUMNS\n1\n1 1\n1\n# a comment\nRows:\n3\n0\n1'],
])('it reads %s', (_, text) => {
  expect(kind.write(kind.read(text))).toBe(ID);
});

test.each([
  ['3x3:1/1/1', 'needs 6 clues'],
  ['3x3:1/1/1/1/2.1/1', `Row 2's clue, "2.1", does not fit into 3 cells`],
  ['3x3:1/?/1/1/1/1', `Column 2's clue, "?", must be the lengths`],
  ['3x3:1.0/1/1/1/1/1', 'has a run of 0'],
  ['101x3:1', 'The width is "101". It must be from 1 to 100'],
  [NON.replace('height 3', 'height 5'), 'The height is 5, but "rows" has 3 clues'],
  [NON.replace('1,1', '1a,1b'), 'Only black and white'],
  ['width 3\nrows\n1', 'no "columns" line'],
  ['hello', 'is not a nonogram'],
])('it refuses %j with the cause', (text, cause) => {
  expect(() => kind.read(text)).toThrow(cause);
});

test('a file may hold titles, ids and several .non puzzles', () => {
  expect(found(`15x15: my favorites\n# ${ID}\n${ID}\n${NON}\n${NON}\n${ID}`)).toEqual(
    [3, 5, 20, 34].map((line) => [line, ID]),
  );
});

test('a malformed id is not passed over as a title', () => {
  expect(() => found('3x3:1/1')).toThrow('needs 6 clues');
  expect(() => found('1/1.1/1/3//1')).toThrow('is not a nonogram');
});
