import { expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { readAloud } from '../../../source/puzzles/kit/aloud.ts';
import { puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { solutionRows } from '../../../source/puzzles/kit/wording.ts';
import { finder } from '../../../source/puzzles/pearls/files.ts';
import { kind } from '../../../source/puzzles/pearls/kind.ts';
import { reasoner } from '../../../source/puzzles/pearls/reasoner.ts';

const found = (text) => [...puzzlesIn(kind, finder, text)].map((puzzle) => kind.write(readFound(puzzle)));

test('a file may have ids, titles, comments, CRLF and grids', () => {
  const file = '3x3: by a friend\r\n# 2x2:d\r\nFirst: 3x2dt:BWd\r\n\r\nb . w .\r\n. . . .\r\n● . . ○\r\n';
  expect(found(file)).toEqual(['3x2:BWd', '4x3:BaWeBbW']);
});

test.each([
  ['5x5dt#123', /random seeds/],
  ['51x5:y', /width must be from 2 to 50/],
  ['5x5:x', /cover 24 cells, and the grid has 25/],
  ['5x5:x1', /"1" cannot be in the id/],
])('%s is refused with its line and cause', (id, cause) => {
  expect(() => found(`# mine\n${id}`)).toThrow(cause);
  expect(() => found(`# mine\n${id}`)).toThrow(/^Line 2/);
});

test('the solution is a picture, and a row is read with its pearls', () => {
  const clues = kind.read('3x3:BWfB');
  const [solution] = finish(reasoner.search(clues));
  expect(solutionRows(kind, clues, solution)).toEqual(['B-W-.', '|   |', '. . .', '|   |', '.-.-B']);
  expect(readAloud(kind, startState(kind, clues, solution), 'row 1')).toBe(
    'Row 1: r1c1 has a black pearl; r1c2 has a white pearl.',
  );
});
