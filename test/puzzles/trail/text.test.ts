import { expect, test } from 'vitest';
import { readAloud } from '../../../source/puzzles/kit/aloud.ts';
import { puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { readParts } from '../../../source/puzzles/kit/moves.ts';
import { startState, withEdits } from '../../../source/puzzles/kit/positions.ts';
import { clashIn } from '../../../source/puzzles/kit/wording.ts';
import { finder } from '../../../source/puzzles/trail/files.ts';
import { kind } from '../../../source/puzzles/trail/kind.ts';

const found = (text) => [...puzzlesIn(kind, finder, text)].map((puzzle) => kind.write(readFound(puzzle)));

test('a file may have texts with walls, titles, comments, CRLF and grids', () => {
  const file =
    '3x3: today\r\n# 2x2:d\r\nFirst: 3x3:1g2; R2C1 | r1c1;r1c1|r2c1\r\n\r\n. 3 . .\r\n. . . .\r\n2 . . 1\r\n';
  expect(found(file)).toEqual(['3x3:1g2;r1c1|r2c1', '4x3:a3f2b1']);
});

test.each([
  ['51x5:y', /width must be from 2 to 50/],
  ['3x3:1g3', /number 2 is missing/],
  ['3x3:1f2_2', /number 2 is there twice/],
  ['3x3:1h', /at least a 1 and a 2/],
  ['3x3:1g2;r1c1|r2c2', /share no side/],
  ['3x3:1g2;r1c1-r1c2', /is no wall/],
  ['3x3:1g2;c1r1|c2r1', /is no wall/],
])('%s is refused with its line and cause', (id, cause) => {
  expect(() => found(`# mine\n${id}`)).toThrow(cause);
  expect(() => found(`# mine\n${id}`)).toThrow(/^Line 2/);
});

test('a wall is read aloud, and no run may cross it', () => {
  const clues = kind.read('3x3:1g2;r1c1|r2c1');
  expect(readAloud(kind, startState(kind, clues, new Uint8Array()), 'column 1')).toBe(
    'Column 1: r1c1 has number 1, a wall below; r2c1 has a wall above.',
  );
  expect(() => readParts(kind, clues, 'r1c1-r3c1 line')).toThrow('There is a wall across r1c1-r2c1.');
});

test('ends on the wrong squares of a checkerboard are named as the fault', () => {
  expect(clashIn(kind, kind.read('10x10:1zzzt2'))).toMatch(/ends must differ in color/);
  expect(clashIn(kind, kind.read('3x3:a1e2a'))).toMatch(/corners' color/);
  expect([clashIn(kind, kind.read('3x3:1g2')), clashIn(kind, kind.read('2x2:1_2b'))]).toEqual([undefined, undefined]);
});

test('the next number is the lowest that the trail has yet to meet', () => {
  const clues = kind.read('3x3:1a3a2c4');
  const start = startState(kind, clues, new Uint8Array());
  const state = withEdits(kind, start, readParts(kind, clues, 'r1c1-r1c3 line').flat());
  expect(kind.progress(state)).toBe('6 cells to go, and 2 is next.');
});
