import { describe, expect, test } from 'vitest';
import { attempt } from '../../../source/core/refusal.ts';
import { LONGEST_INPUT } from '../../../source/core/text.ts';
import { kind as greater } from '../../../source/puzzles/greater/kind.ts';
import { logicCommand } from '../../../source/puzzles/kit/command.ts';
import { ownPuzzle, puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { gridsIn } from '../../../source/puzzles/kit/files/grids.ts';
import { kind as nonogram } from '../../../source/puzzles/nonogram/kind.ts';
import { kind as stars } from '../../../source/puzzles/stars/kind.ts';
import { kind as sudoku } from '../../../source/puzzles/sudoku/kind.ts';
import { reasoner } from '../../../source/puzzles/sudoku/reasoner.ts';
import { readerOf } from '../../support/files.ts';
import { blankRow, csv, dashed, joined, LAYOUTS, numbers } from '../../support/layouts.ts';

const SUDOKU = '....3...9.7.9..64...8.4..71.89....24.........41....59.86..5.2...57..1.6.9...6....';
const STARS = 'AAABB/CAABD/CCDDD/EEDDD/EEDDD';
const [readSudokus, readStars] = await Promise.all([readerOf(sudoku), readerOf(stars)]);
const sudokuCells = (text) => text.match(/.{9}/g).map((row) => [...row]);

describe.each([
  ['a Sudoku', readSudokus, SUDOKU, sudokuCells(SUDOKU)],
  ['a Star Battle', readStars, STARS, STARS.split('/').map((row) => [...row])],
])('%s', (_, read, puzzle, grid) => {
  test.each(Object.entries(LAYOUTS))('is found %s', (_, layOut) => {
    const lines = layOut(grid);
    const puzzles = (text) => read(text).map(([, found]) => found);
    expect(puzzles(lines.join('\n'))).toEqual([puzzle]);
    expect(puzzles(['The one for Monday', ...lines, '', ...lines, 'From a friend of mine', ''].join('\r\n'))).toEqual([
      puzzle,
      puzzle,
    ]);
  });
});

test("a Sudoku's first row may be 1 to 9, and a spreadsheet's may be empty", () => {
  for (const top of ['123456789', '.........']) {
    const puzzle = top + SUDOKU.slice(9);
    expect(readSudokus(csv(sudokuCells(puzzle)).join('\n'))).toEqual([[1, puzzle]]);
  }
});

test('where an empty edge could be a margin, nothing is guessed', () => {
  const grid = sudokuCells(`.........${SUDOKU.slice(9)}`);
  expect(() => readSudokus(csv([...grid, blankRow(grid)]).join('\n'))).toThrow('two ways');
  const sideways = grid.map((_, column) => [...grid.map((row) => row[column]), '']);
  expect(() => readSudokus(csv(sideways).join('\n'))).toThrow('two ways');
});

test('the rows of broken grids do not make a grid together', () => {
  const eight = joined(sudokuCells(SUDOKU).slice(1), '').join('\n');
  expect(() => readSudokus(new Array(9).fill(eight).join('\n\n'))).toThrow('The grid has');
});

async function solving(lines) {
  const answers = [];
  const context = {
    read: async function* () {
      yield lines.join('\n');
    },
  };
  for await (const { text } of logicCommand(sudoku, async () => reasoner).run({ solve: '-' }, context))
    answers.push(text);
  return answers;
}

test.each([0, 4, 8, 9, 17])('a short row at %i spoils only its own of two grids that touch', async (at) => {
  const rows = SUDOKU.repeat(2).match(/.{9}/g);
  const answers = await solving(rows.with(at, '12345678'));
  const [broken, whole] = at < 9 ? answers : answers.toReversed();
  expect(answers).toHaveLength(2);
  expect(broken).toBe(`Line ${at + 1}: The row has 8 cells, and the others have 9.`);
  expect(whole).toContain(`Line ${at < 9 ? 10 : 1}: ${SUDOKU}\nOne solution`);
});

test('among dashes for blanks, a rule as long as a row is passed over, unless a blank row looks the same', () => {
  const ruled = (puzzle) => dashed(puzzle.match(/.{9}/g)).toSpliced(3, 0, '---------').join('\n');
  const withNoBlankRow = `${SUDOKU.slice(0, 36)}5${SUDOKU.slice(37)}`;
  expect(readSudokus(ruled(withNoBlankRow))).toEqual([[1, withNoBlankRow]]);
  expect(() => readSudokus(ruled(SUDOKU))).toThrow('The grid has 10 rows');
});

test('a slip is reported on its own line', () => {
  const grid = sudokuCells(SUDOKU);
  expect(() => readSudokus(csv(grid.with(6, grid[6].with(8, 'Zzz'))).join('\n'))).toThrow('Line 7: r7c9 holds "Zzz"');
  expect(() => readStars(STARS.replaceAll('/', '\n').replace('CCDDD', 'CC?DD'))).toThrow('Line 3: Row 3 has "?"');
});

test.each([
  ['column labels', numbers],
  ['a margin', blankRow],
])('where %s may stand in for a row, a faulty puzzle says so', async (looks, above) => {
  const grid = sudokuCells(SUDOKU);
  const lines = csv([above(grid), ...grid.slice(0, 8)]);
  const doubt = `A row may be missing, as line 1 was read as one but looks like ${looks}.`;
  expect((await solving(lines))[0]).toContain(doubt);
  const finder = await sudoku.finder();
  expect(() => ownPuzzle(sudoku, finder, lines.join('\n'), 1)).toThrow(doubt);
});

test('a sound puzzle with an empty top row raises no doubt', async () => {
  const grid = sudokuCells(SUDOKU);
  const [answer] = await solving(csv([4, 3, 5, 0, 1, 2, 6, 7, 8].map((row) => grid[row])));
  expect(answer).toContain('One solution');
  expect(answer).not.toContain('missing');
});

test('a grid may be oblong, with cells of several characters', () => {
  const reader = {
    cell: /^(\d\d?|\.|)$/,
    sides: [3, 50],
    isSquare: false,
    faultIn: () => undefined,
    read: (cells) => cells,
    onOneLine: () => [],
  };
  const lines = ['Boxes for today', '12 . . 4', '. . 30 .', '6 . . .', '', '', '8,,', ',,', ',,12', ',4,'];
  expect(Array.from(gridsIn(lines, reader), ({ read }) => joined(read(), ' '))).toEqual([
    ['12 . . 4', '. . 30 .', '6 . . .'],
    ['8  ', '  ', '  12', ' 4 '],
  ]);
});

describe.each([
  [sudoku, SUDOKU],
  [stars, `2:${STARS}`],
  [greater, '3:0R,0,2D,0,0UL,0,0,0,0U,'],
  [nonogram, '2x2:1/1/1/1,Ad'],
])('$0.name', (kind, puzzle) => {
  const outcomes = async (text) => {
    const finder = await kind.finder();
    const all = attempt(() => Array.from(puzzlesIn(kind, finder, text), (found) => attempt(() => readFound(found))));
    return all.value ?? [all];
  };

  test('refuses a line past the limit in its turn, and reads the rest', async () => {
    const [one, long, other] = await outcomes([puzzle, '1'.repeat(LONGEST_INPUT + 1), puzzle].join('\n'));
    expect([kind.write(one.value), kind.write(other.value)]).toEqual([puzzle, puzzle]);
    expect(long).toEqual({ code: 'too-long', error: 'Line 2: The line is too long. The limit is 16,384 characters.' });
  });
});

test.each(['\n', '\r\n', '\r'])('a line may end in %j', async (end) => {
  const puzzle = 'AAABB/CAABD/CCDDD/EEDDD/EEDDD';
  expect((await readerOf(stars))(`${puzzle}${end}${puzzle}${end}`)).toEqual([
    [1, puzzle],
    [2, puzzle],
  ]);
});
