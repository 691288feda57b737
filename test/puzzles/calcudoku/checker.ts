import { linesOf, range, solutionsOf } from '../brute-force.ts';

const MAKES = {
  a: (digits) => digits.reduce((total, digit) => total + digit),
  m: (digits) => digits.reduce((total, digit) => total * digit),
  s: ([one, other]) => Math.abs(one - other),
  d: ([one, other]) => Math.max(one / other, other / one),
};

export function cagesOf(size, walls) {
  const edges = walls
    .replace(/(\D)(\d+)/g, (_, letter, times) => letter.repeat(times))
    .replace(/[a-x]/g, (letter) => `${'.'.repeat(letter.charCodeAt(0) - 96)}_`);
  const isOpen = (flat, line, at) => at >= 0 && at < size - 1 && edges[(flat * size + line) * (size - 1) + at] === '.';
  const seen = new Set();
  const flood = (cell) => {
    if (seen.has(cell)) return [];
    seen.add(cell);
    const [row, column] = [Math.floor(cell / size), cell % size];
    const steps = [
      isOpen(0, row, column) && 1,
      isOpen(0, row, column - 1) && -1,
      isOpen(1, column, row) && size,
      isOpen(1, column, row - 1) && -size,
    ];
    return [cell, ...steps.filter(Boolean).flatMap((step) => flood(cell + step))];
  };
  return range(size * size)
    .map(flood)
    .filter(({ length }) => length > 0);
}

export function read(text) {
  const [side, walls, numbers] = text.split(/[:,]/);
  const [size, clues] = [Number(side), numbers.match(/\D\d+/g)];
  const digits = range(size, 1);
  const lines = linesOf(size, size).map(({ line, sites }) => ({
    rule: line.split(' ')[0],
    sites,
    holds: (values) =>
      sites.every((site) => !values[site] || sites.every((other) => other === site || values[other] !== values[site])),
  }));
  const cages = cagesOf(size, walls).map((sites, at) => {
    const [makes, target] = [MAKES[clues[at][0]], Number(clues[at].slice(1))];
    const canMake = (some) =>
      some.includes(0) ? digits.some((digit) => canMake(some.with(some.indexOf(0), digit))) : makes(some) === target;
    return { rule: clues[at][0], clue: sites[0], sites, holds: (values) => canMake(sites.map((site) => values[site])) };
  });
  return { values: range(size * size).map(() => digits), givens: [], constraints: [...lines, ...cages] };
}

/** No clue can be taken away, so most cages get the operation that tells least. That seldom allows more, so it tries again. */
export function loosened(text, random, tries = 10) {
  const board = read(text);
  const [solution] = solutionsOf(board.constraints, board.values, { wanted: 1 });
  const clues = board.constraints
    .filter(({ clue }) => clue !== undefined)
    .map(({ rule, sites }) => {
      const letter = random() < 0.1 ? rule : sites.length === 2 && random() < 0.4 ? 's' : 'a';
      return letter + MAKES[letter](sites.map((site) => solution[site]));
    });
  const loose = `${text.split(',')[0]},${clues.join('')}`;
  const isUnique = solutionsOf(read(loose).constraints, board.values).length < 2;
  return isUnique && tries > 1 ? loosened(text, random, tries - 1) : loose;
}

export const LEVELS = ['easy', 'normal', 'hard'];

/** Each row is two cages of two. */
const PAIRS = '4:ab3a_12,a5m6s2d2a5a5a5a5';

export const BREAKS = {
  row: [PAIRS, 'r3c1 r3c3 1'],
  column: [PAIRS, 'r3c1 r4c1 1'],
  a: [PAIRS, 'r1c1 1; r1c2 2'],
  m: [PAIRS, 'r1c3 4'],
  s: [PAIRS, 'r2c1 1; r2c2 2'],
  d: [PAIRS, 'r2c3 3'],
};
