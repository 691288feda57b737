import { describe, expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { squareOf } from '../../../source/puzzles/latin/houses.ts';
import { swapLeftBy, swapsIn } from '../../../source/puzzles/latin/swaps.ts';

const SUDOKU = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

/** The cells of the swap that some cages leave, where each other cell is a cage of its own. */
function leftBy(square, digits, ...cages) {
  const solution = Uint8Array.from(digits, Number);
  const loose = range(solution.length).filter((cell) => !cages.some(({ cells }) => cells.includes(cell)));
  const all = [...cages, ...loose.map((cell) => ({ cells: [cell], operation: '+', target: solution[cell] }))];
  return swapLeftBy(all, swapsIn(square, solution), solution)?.toSorted((one, other) => one - other);
}

describe('a swap', () => {
  const inFour = (...cages) => leftBy(squareOf(4), '1234214334124321', ...cages);
  const top = { cells: [0, 1], operation: '÷', target: 2 };

  test('is left by cages that make the same numbers either way', () => {
    expect(inFour(top, { cells: [4, 5], operation: '−', target: 1 })).toEqual([0, 1, 4, 5]);
  });

  test('is ruled out by one cage that tells them apart', () => {
    expect(inFour(top, { cells: [5, 6], operation: '+', target: 5 })).toBeUndefined();
    expect(inFour(top)).toBeUndefined();
  });

  test('may turn three digits between two rows', () => {
    const rows = [0, 3].map((first) => ({ cells: range(3, first), operation: '×', target: 6 }));
    expect(leftBy(squareOf(3), '123231312', ...rows)).toEqual(range(6));
  });

  test('leaves every row, column and box whole', () => {
    const [square, solution] = [squareOf(9, 3), Uint8Array.from(SUDOKU, Number)];
    const swaps = swapsIn(square, solution);
    expect(new Set(swaps.map(({ length }) => length))).toEqual(new Set([4, 6, 8]));
    for (const swap of swaps) {
      const digitAt = (cell) => solution[swap.includes(cell) ? swap[swap.indexOf(cell) ^ 1] : cell];
      expect(square.houses.filter(({ cells }) => new Set(cells.map(digitAt)).size < 9)).toEqual([]);
    }
  });
});
