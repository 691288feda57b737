import { expect, test } from 'vitest';
import { statusOf } from '../../../source/core/session.ts';
import { variantOf } from '../../../source/core/setup.ts';
import { finish } from '../../../source/core/work.ts';
import { begin } from '../../../source/play/beginning.ts';
import { PLAYABLE } from '../../support/home.ts';
import { facts, followHints, start } from '../../support/play.ts';

const { sudoku } = PLAYABLE;
const read = await sudoku.rules.ownReader();
const SIX = '.1..3...4..12.5..3....5.6..1...4...2';
const rowsOf = (text, size) => text.match(new RegExp(`.{${size}}`, 'g'));

/** By plain trial, with boxes two rows high. */
function solutionsOf(text, size) {
  const cell = text.indexOf('.');
  if (cell < 0) return [text];
  const housesOf = (at) => [
    Math.floor(at / size),
    at % size,
    `${Math.floor(at / size / 2)} ${Math.floor((2 * (at % size)) / size)}`,
  ];
  const own = housesOf(cell);
  const seen = [...text].filter((_, at) => housesOf(at).some((house, sort) => house === own[sort]));
  const free = [...'123456'.slice(0, size)].filter((digit) => !seen.includes(digit));
  return free.flatMap((digit) => solutionsOf(text.replace('.', digit), size));
}

test.each([
  [4, 'easy'],
  [6, 'easy'],
  [6, 'normal'],
  [6, 'hard'],
  [6, 'expert'],
])('size %i, %s, has one solution, which the hints reach at that level', (size, level) => {
  const session = start(sudoku, { size: String(size), level });
  const won = followHints(session);
  expect(statusOf(won)).toBe('won');
  expect(solutionsOf(session.puzzle.text, size)).toEqual([facts(won).grid.join('')]);
  expect(finish(sudoku.solver.gradeOf(session.puzzle)).level).toBe(level);
  expect(variantOf(session.rules, session.setup)).toBe(`${level}, size ${size}`);
});

test('a size or a level that cannot be had is refused', () => {
  expect(() => start(sudoku, { size: '4', level: 'hard' })).toThrow('There is no hard level: singles solve every 4×4.');
  expect(() => start(sudoku, { size: '5' })).toThrow(/9, 6 or 4/);
});

test('a small puzzle of your own is counted with its size', () => {
  const { setup } = start(sudoku, { puzzle: '.4..12.4....4.21' });
  expect(variantOf(sudoku.rules, finish(begin(undefined, sudoku, setup)).session.setup)).toBe(
    'easy, size 4, own puzzle',
  );
});

test.each([
  [SIX, SIX],
  [`Monday\n${rowsOf(SIX, 6).join('\r\n')}`, SIX],
  ['1 . | . 4\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . 1', '1..4..1..1..4..1'],
  ['# small\n1004001001004001', '1..4..1..1..4..1'],
  ['2x2:1b4b1b1b4b1', '1..4..1..1..4..1'],
])('%j is read', (text, puzzle) => expect(read(text).puzzle).toBe(puzzle));

test.each([
  [rowsOf(SIX.replace('6', '7'), 6).join('\n'), 'cannot hold a 7'],
  [rowsOf(SIX, 9).join('\n'), '4 rows of 9 cells'],
  ['3x2:a1b3c4b1_2a5b3d5a6b1c4c2', 'another kind'],
])('%j is refused', (text, cause) => expect(() => read(text)).toThrow(cause));
