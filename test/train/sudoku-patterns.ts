// Every instance of some Sudoku techniques, by trying each combination. It shares no code with the engine.
// Each takes the 81 cells' candidates, as strings, and gives moves such as "r1c2 5" and "r1c2 not 5".
import { range } from '../puzzles/brute-force.ts';

const DIGITS = [...'123456789'];
const ROWS = range(9).map((row) => range(9, 9 * row));
const COLUMNS = range(9).map((column) => range(9).map((row) => 9 * row + column));
const BOXES = range(9).map((box) =>
  range(81).filter((cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3) === box),
);
const HOUSES = [...ROWS, ...COLUMNS, ...BOXES];

export const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const sees = (one, other) => one !== other && HOUSES.some((house) => house.includes(one) && house.includes(other));
const choose = (items, size) =>
  size === 0 ? [[]] : items.flatMap((item, at) => choose(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
const placesOf = (grid, cells, digit) => cells.filter((cell) => grid[cell].includes(digit));
const striking = (grid, cells, digits) =>
  digits.flatMap((digit) => placesOf(grid, cells, digit).map((cell) => `${nameOf(cell)} not ${digit}`));
const besides = (items, some) => items.filter((item) => !some.includes(item));

const naked = (size) => (grid) =>
  HOUSES.flatMap((house) =>
    choose(
      house.filter((cell) => grid[cell]),
      size,
    ).flatMap((cells) => {
      const digits = [...new Set(cells.map((cell) => grid[cell]).join(''))];
      return digits.length === size ? striking(grid, besides(house, cells), digits) : [];
    }),
  );

const hidden = (size) => (grid) =>
  HOUSES.flatMap((house) =>
    choose(
      DIGITS.filter((digit) => placesOf(grid, house, digit).length > 0),
      size,
    ).flatMap((digits) => {
      const cells = [...new Set(digits.flatMap((digit) => placesOf(grid, house, digit)))];
      if (cells.length !== size) return [];
      return [
        ...striking(grid, cells, besides(DIGITS, digits)),
        ...(size === 1 ? [`${nameOf(cells[0])} ${digits}`] : []),
      ];
    }),
  );

const locked = (grid) =>
  DIGITS.flatMap((digit) =>
    HOUSES.flatMap((house) => {
      const places = placesOf(grid, house, digit);
      const covers = HOUSES.filter((other) => places.length > 0 && besides(places, other).length === 0);
      return covers.flatMap((other) => striking(grid, besides(other, house), [digit]));
    }),
  );

const fish = (size) => (grid) =>
  DIGITS.flatMap((digit) =>
    [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ].flatMap(([lines, across]) =>
      choose(
        lines.filter((line) => placesOf(grid, line, digit).length > 0),
        size,
      ).flatMap((bases) => {
        const places = placesOf(grid, bases.flat(), digit);
        const covers = across.filter((line) => line.some((cell) => places.includes(cell)));
        return covers.length === size ? striking(grid, besides(covers.flat(), places), [digit]) : [];
      }),
    ),
  );

/** Chains of cells with two candidates each, of any of some lengths. */
const pairChains = (fewest, most) => (grid) => {
  const pairs = range(81).filter((cell) => grid[cell].length === 2);
  const from = (start, digit) => {
    const moves = [];
    const reached = new Set();
    for (
      let [ends, length] = [[[start, grid[start].replace(digit, '')]], 1];
      ends.length > 0 && length <= most;
      length++
    ) {
      for (const [end, on] of length >= fewest ? ends : [])
        if (on === digit && end === start) moves.push(...striking(grid, [start], besides(DIGITS, [digit])));
        else if (on === digit)
          moves.push(
            ...striking(
              grid,
              range(81).filter((cell) => sees(cell, start) && sees(cell, end)),
              [digit],
            ),
          );
      ends = ends
        .flatMap(([end, on]) =>
          placesOf(grid, pairs, on)
            .filter((next) => sees(next, end))
            .map((next) => [next, grid[next].replace(on, '')]),
        )
        .filter((end) => !reached.has(String(end)) && reached.add(String(end)));
    }
    return moves;
  };
  return pairs.flatMap((start) => [...grid[start]].flatMap((digit) => from(start, digit)));
};

/** Simplest first. */
export const PATTERNS = {
  'hidden single': hidden(1),
  'naked single': (grid) =>
    range(81).flatMap((cell) => (grid[cell].length === 1 ? `${nameOf(cell)} ${grid[cell]}` : [])),
  'locked candidates': locked,
  'naked pair': naked(2),
  'hidden pair': hidden(2),
  'naked triple': naked(3),
  'hidden triple': hidden(3),
  'x-wing': fish(2),
  'xy-wing': pairChains(3, 3),
  swordfish: fish(3),
  jellyfish: fish(4),
  'xy-chain': pairChains(3, 81),
};
