import { describe, expect, test } from 'vitest';
import { readerOf } from '../../support/files.ts';
import { GREATER, SUDOKU } from './puzzles.ts';

const readers = new Map([
  [SUDOKU, await readerOf(SUDOKU.kind)],
  [GREATER, await readerOf(GREATER.kind)],
]);

function puzzlesIn(game, text) {
  return readers
    .get(game)(text)
    .map(([, puzzle]) => puzzle);
}

describe('sudoku', () => {
  const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
  const LINE = '1.3....8945.7.9...........6.14365.9.3...9...4.9.214.6.5...........9.8.3197....6.2';
  const rows = LINE.match(/.{9}/g);
  const spaced = (row, bar) =>
    row
      .match(/.../g)
      .map((three) => [...three].join(' '))
      .join(` ${bar} `);
  const banded = (bar, rule) =>
    rows.map((row, index) => `${index && index % 3 === 0 ? `${rule}\n` : ''} ${spaced(row, bar)}`).join('\n');

  test.each([
    ['a line', LINE],
    ['zeros', LINE.replaceAll('.', '0')],
    ['underscores', LINE.replaceAll('.', '_')],
    ['dashes', LINE.replaceAll('.', '-')],
    ['full-width digits', LINE.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))],
    ['a spaced line', [...LINE].join(' ')],
    ['rows joined by spaces', rows.join(' ')],
    ['rows joined by slashes', rows.join('/')],
    ['nine lines', rows.join('\n')],
    ['a ruled grid', banded('|', '-------|-------|-------')],
    ['a ruled grid pasted on one line', banded('|', '------+-------+------').replaceAll('\n', ' ')],
    ['a grid of box lines', banded('│', '───────┼───────┼───────')],
    ['bands set apart', banded('', '')],
    ['a spreadsheet', rows.map((row) => [...row].join(',').replaceAll('.', '')).join('\n')],
    ['cells copied from a spreadsheet', rows.map((row) => [...row].join('\t').replaceAll('.', '')).join('\r\n')],
    ['crosses', LINE.replaceAll('.', 'x')],
    ['nine lines with crosses', rows.join('\n').replaceAll('.', 'X')],
    ['a link', `https://example.com/play?bd=${LINE.replaceAll('.', '0')}&mode=1`],
    ['a title, a date and a comment', `Grid 01\n2027-01-31\n# 123456789\n\n${rows.join('\n')}\nNumber of Givens: 24`],
    ["qqwing's CSV", `Puzzle,Solution,Givens,\n${LINE},${SOLVED},24,Expert,`],
    ['its solution after it', `${LINE}\n${SOLVED}`],
    ['an id and a rating', `000123456789 ${LINE.replaceAll('.', '0')}  7.2`],
    ['a long id of digits before it', `${'1234567890'.repeat(4)},${LINE}`],
    ['long rules around it', `${'-'.repeat(40)} 1\n${LINE}\n${'_'.repeat(81)}`],
    ...['3x3', '3x3r2', '3x3a', '3x3md4du', '3x3m8da', '3', '3de'].map((parameters) => [
      `Solo's id for ${parameters}`,
      `${parameters}:1a3d8_9_4_5a7a9k6a1_4_3_6_5a9a3c9c4a9a2_1_4a6a5k9a8a3_1_9_7d6a2`,
    ]),
  ])('reads %s', (_, text) => expect(puzzlesIn(SUDOKU, text)).toEqual([LINE]));

  test.each([
    [
      'an .opensudoku file',
      (games) => `<opensudoku>${games.map((one) => `<game data="${one}"/>`).join('')}</opensudoku>`,
    ],
    ['a list on one line', (games) => JSON.stringify(games.slice(0, 100)), 100],
  ])('finds every puzzle of %s', (_, write, count = 300) => {
    const games = Array.from({ length: 300 }, (_, index) => (index % 2 ? LINE : LINE.replace('1', '.')));
    expect(puzzlesIn(SUDOKU, write(games))).toEqual(games.slice(0, count));
  });

  test('finds each puzzle of a file, with its first line', () => {
    const lines = ['Title', ...rows, ...rows, '', LINE];
    expect(
      readers
        .get(SUDOKU)(lines.join('\n'))
        .map(([line]) => line),
    ).toEqual([2, 11, 21]);
  });

  test.each([
    [LINE.slice(1), 'this has 80'],
    [`abc ${LINE}1 7.2`, 'this has 82'],
    [LINE.replace('3', 'Z'), '"Z" cannot be in a Sudoku'],
    [rows.slice(1).join('\n'), 'has 8 rows'],
    [rows.with(3, '12345678').join('\n'), 'Line 4: The row has 8 cells, and the others have 9'],
    [['123456789', ...rows.with(8, '12345678')].join('\n'), 'Line 10: The row has 8 cells'],
    [['123456789', '-----', ...rows.slice(1)].join('\n'), 'has 8 rows'],
    [rows.with(3, '1234o6789').join('\n'), 'Line 4: r4c5 holds "o"'],
    [rows.map((row) => [...row].join(' ').replace('.', '2345679')).join('\n'), 'r1c2 holds "2345679"'],
    [`<opensudoku>\n<game data="${LINE}"/>\n<game data="${LINE}`, 'Line 3: The XML is broken'],
    ['3x3ka:a7c5', 'another kind of Sudoku'],
    ['Dear all,\nsee below', 'No puzzle was found. Give 81 cells'],
    ['9j:a7c5', 'another kind of Sudoku'],
    ['3x3x:a7c5', 'another kind of Sudoku'],
    ['3x2:a1c2', 'another kind of Sudoku'],
    ['3x3de#12345', 'a seed for Solo'],
  ])('refuses %j', (text, cause) => expect(() => puzzlesIn(SUDOKU, text)).toThrow(cause));
});

describe('greater', () => {
  const ID = '3:0R,0,2D,0,0UL,0,0,0,0U,';

  test('a letter names a neighbor that the cell exceeds', () => {
    const { givens, signs } = GREATER.kind.read(ID);
    expect(givens.join('')).toBe('002000000');
    expect(signs.map(({ greater, lesser }) => `${greater}>${lesser}`).join(' ')).toBe('0>1 2>5 4>1 4>3 8>5');
  });

  test.each([
    ['no last comma', ID.slice(0, -1)],
    ['spaces and small letters', ID.toLowerCase().replace(/[,:]/g, '$& ')],
    ['letters in any order', ID.replace('UL', 'LU')],
    ['a row on each line', '3:\n0R,0,2D,\n0,0UL,0,\n0,0,0U'],
    ['letters that skip blank cells', '3:0R,a2D,a0UL,c0U'],
    ['skips and a difficulty', '3dk:0R,a2D,a0UL,ab0U,'],
    ['a title and a comment', `1: my puzzles\n# ${ID}\n\n${ID}`],
  ])('reads %s', (_, text) => expect(puzzlesIn(GREATER, text)).toEqual([ID]));

  test.each([
    [ID.replace('0,', ''), 'has 9 cells between commas, and this has 8'],
    [ID.replace('2D', '4D'), 'r1c3 is "4D"'],
    [ID.replace('2D', '2X'), 'r1c3 is "2X"'],
    [ID.replace('2D', '2R'), 'its R points off the grid'],
    [`${ID.replace('0R', '?').replace('0UL', '?')}\n${ID}`, 'r1c1 is "?"'],
    ['3:0R,a2D,a0UL,d0U', 'and this has 10'],
    [ID.slice(2), 'starts with its size'],
    [ID.replace('3:', '3a:'), 'Adjacent'],
    [`10:${'0,'.repeat(100)}`, 'from 3 to 9'],
    ['6dk#12345', 'a seed for Unequal'],
  ])('refuses %j', (text, cause) => expect(() => puzzlesIn(GREATER, text)).toThrow(cause));
});
