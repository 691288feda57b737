import { expect, test } from 'vitest';
import { ENTER, paste, RIGHT, TAB } from '../support/keys.ts';
import { show } from '../support/show.ts';

const SUDOKU = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
const ROWS = SUDOKU.match(/.{9}/g).map((row) => row + ENTER);
const PROSE = 'try not to quit, you nearly won';

/** The screen after some reads that follow each other closely. */
async function afterReads(name, values, reads) {
  const screen = await show(name, values);
  for (const read of reads) {
    screen.send(read);
    await new Promise(setImmediate);
  }
  await screen.settle();
  return screen.text();
}

test.each([
  ['a Sudoku on one line', 'sudoku', {}, [SUDOKU], 'own puzzle'],
  ['a Sudoku on nine lines', 'sudoku', {}, [ROWS.join('')], 'own puzzle'],
  ['a Sudoku, a line to a read', 'sudoku', {}, ROWS, 'own puzzle'],
  ['a Sudoku whose last digit is late', 'sudoku', {}, [SUDOKU.slice(0, -1), '9'], 'own puzzle'],
  ['a Sudoku from a spreadsheet', 'sudoku', {}, [ROWS.map((row) => [...row].join(TAB)).join('')], 'own puzzle'],
  ['a Sudoku that is cut short', 'sudoku', {}, [SUDOKU.slice(0, 70)], 'Choose a level'],
  ['six rows of a Sudoku', 'sudoku', {}, [ROWS.slice(0, 6).join('')], 'has 6 rows'],
  ['a Star Battle with a short row', 'stars', {}, ['AAABB\rCAABD\rCCDDD\rEEDDD\rEEDD'], 'has 4 cells'],
  ['a nonogram that lacks a clue', 'nonogram', {}, ['width 3\rheight 2\rrows\r3\r1\rcolumns\r1\r2\r'], 'has 2 clues'],
  ['a tiny nonogram', 'nonogram', {}, ['2x2:2/1/2/1'], 'own puzzle'],
  ['a Sudoku on a board', 'sudoku', { seed: '1' }, [ROWS.join('')], 'nowhere to paste'],
  ['a Sudoku on the menu', undefined, {}, [SUDOKU], 'own puzzle'],
  ['a sentence on a board', 'mines', { seed: '1' }, [PROSE], 'nowhere to paste'],
  ['a sentence in a field for digits', 'guess', { seed: '42', name: 'A' }, [PROSE], 'arly won'],
  ['many lines in a field', 'guess', { seed: '42', name: 'A' }, ROWS, 'more than one line'],
])('%s acts the same without paste marks', async (_what, name, values, reads, sign) => {
  const marked = await afterReads(name, values, [paste(reads.join(''))]);
  expect(marked).toContain(sign);
  expect(await afterReads(name, values, reads)).toBe(marked);
});

test.each([
  ['a held key', 'sudoku', { seed: '1' }, `${'l'.repeat(70)}jj5`],
  ['a loop', 'balls', { level: 'two-player', balls: '99', seed: '1' }, `1${ENTER}2${ENTER}`.repeat(17)],
  ['a choice and some moves', 'stars', {}, `${TAB}7${ENTER}jk/jjlxhx`],
  ['a seed and a hint', 'sudoku', {}, `${TAB}my seed${ENTER}tt`],
  ['a game of tries', 'crack', { seed: '42' }, ['aabb', 'ccdd', 'eeff', 'abcd', 'bdeb', 'bedb', ''].join(ENTER)],
  ['digits between arrows', 'sudoku', { seed: '1' }, [...SUDOKU.slice(0, 30)].join(RIGHT)],
  ['long numbers in fields', 'compare', {}, `${SUDOKU.slice(0, 30)}${ENTER}4${ENTER}`],
  ['a very long number and Enter', 'compare', {}, SUDOKU + ENTER],
])('%s in one read acts as if typed slowly', async (_what, name, values, keys) => {
  const slow = await show(name, values);
  const before = slow.text();
  expect(await slow.type(keys)).not.toBe(before);
  expect(await afterReads(name, values, [keys])).toBe(slow.text());
});
