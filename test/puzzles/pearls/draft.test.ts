import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { isWellSet } from '../../../source/puzzles/pearls/draft.ts';
import { BLACK, WHITE } from '../../../source/puzzles/pearls/text.ts';

/** Pearls of both colors on every other cell of a 12×10 board, but for the places that are bare. */
function boardWithout(isBare) {
  const pearls = range(120).map((cell) => {
    const [x, y] = [cell % 12, Math.floor(cell / 12)];
    return (x + y) % 2 || isBare(x, y) ? 0 : [BLACK, WHITE][(x >> 1) % 2];
  });
  return { rows: 10, columns: 12, pearls };
}

test.each([
  ['nothing', true, () => false],
  ['a block of 6×3', true, (x, y) => x < 6 && y < 3],
  ['a block of 4×4', false, (x, y) => x >= 8 && y >= 6],
  ['a block of 7×3', false, (x, y) => x >= 5 && y >= 7],
  ['a block of 3×7', false, (x, y) => x < 3 && y < 7],
  ['two rows', false, (_, y) => y < 2],
  ['most of the left half', false, (x, y) => x < 6 && y % 3 !== 1],
  ['most of the lower half', false, (x, y) => y >= 5 && x % 3 !== 1],
])('a board with %s bare is well set: %s', (_, expected, isBare) => {
  expect(isWellSet(boardWithout(isBare))).toBe(expected);
});
