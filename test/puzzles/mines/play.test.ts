import { expect, test } from 'vitest';
import { logicRules } from '../../../source/puzzles/kit/rules.ts';
import { logicSolver } from '../../../source/puzzles/kit/solver.ts';
import { kind } from '../../../source/puzzles/mines/kind.ts';
import { reasoner } from '../../../source/puzzles/mines/reasoner.ts';
import { facts, followHints, hintOf, move, reviewOf, said, start } from '../../support/play.ts';

const FIELD = 'o...../...*../....../.*...*/......';
const rules = logicRules(kind);
function fieldOf(text) {
  const clues = kind.read(text);
  function* generate() {
    return { clues, solution: clues.layout, hardest: '' };
  }
  return start({ rules, solver: logicSolver({ kind, reasoner: { ...reasoner, generate } }) });
}
const game = fieldOf(FIELD);

test('it starts with an area open, and tells the layout only at the end', () => {
  expect(facts(game)).toMatchObject({ grid: ['001...', '001...', '112...', '......', '......'], puzzle: undefined });
  expect(facts(followHints(game))).toMatchObject({ puzzle: FIELD });
});

test('flags count down the mines, and are not needed to win', () => {
  expect(said(move(game, 'r2c4 flag'))).toBe('r2c4 is flagged. 2 mines left, 18 cells to open.');
  expect(said(move(game, 'r1c4-r2c4 flag'))).toContain('The 1 at r1c3 touches too many flags.');
  const safe = [...FIELD.replaceAll('/', '')].flatMap((symbol, cell) =>
    symbol === '.' ? [`r${Math.floor(cell / 6) + 1}c${(cell % 6) + 1}`] : [],
  );
  expect(rules.status(move(game, `${safe.join(' ')} open`).turn.state)).toBe('won');
});

test('a number whose flags are complete opens its neighbors, or the mine that a wrong flag left', () => {
  expect(facts(move(game, 'r2c4 flag', 'r2c3 open')).grid.slice(0, 3)).toEqual(['0011..', '001F..', '1121..']);
  expect(facts(move(game, 'r3c4 flag', 'r2c3 open')).grid.slice(0, 3)).toEqual(['001...', '001*..', '112F..']);
});

test.each([
  [['r2c3 open'], 'The 1 at r2c3 touches 0 flags'],
  [['r1c4-r2c4 flag', 'r2c3 open'], 'The 1 at r2c3 touches 2 flags'],
  [['r2c4 flag', 'r2c4 open'], 'r2c4 has a flag'],
  [['r1c1 flag'], 'r1c1 is already open'],
  [['r1c1 clear'], 'r1c1 is already open'],
])('%j is refused', (moves, cause) => {
  expect(() => move(game, ...moves)).toThrow(cause);
});

test('a loss says whether the mine could have been known, and names a safe cell', () => {
  expect(said(move(fieldOf('o..../...../...*./.....'), 'r3c4 open'))).toMatch(
    /^r3c4 was a mine. That could have been known, from the 1 at/,
  );
  expect(said(move(game, 'r4c6 open'))).toMatch(
    /^r4c6 was a mine. That could not have been known yet. r\dc\d was sure to be safe, by the/,
  );
});

test('a verdict builds on the mines that were rightly flagged, and on no wrong flag', () => {
  const field = fieldOf('..*../.*.../...../..*../...../o...*');
  const verdict = (...moves) => said(move(field, ...moves, 'r2c2 open'));
  expect(verdict()).toMatch(/r3c3 was sure to be safe, by the 1 at r4c2 and the 1 at r5c2.$/);
  expect(verdict('r4c3 flag')).toMatch(/r3c3 was sure to be safe, by the 1 at r4c2 and the mines you had found.$/);
  expect(verdict('r1c1 flag')).toBe(verdict());
});

test('a review tells a lucky guess from a proof', () => {
  const { moves, summary } = reviewOf(move(game, 'r5c5 open', 'r3c4 open', 'r4c6 open'));
  expect(moves.map(({ grade }) => grade)).toEqual(['weak', 'good', 'mistake']);
  expect(moves[0].note).toMatch(/^A lucky guess: r5c5 could have been a mine. The simplest step was/);
  expect(summary).toContain('3 moves, 1 wrong. 1 was a lucky guess.');
});

test('line mode teaches opening first, and reads long stretches as one', () => {
  const { state } = game.turn;
  expect(rules.moveHelp(state)).toMatch(/^Type a move such as r3c4 open, .* also r3c4 flag,/);
  expect(rules.ask('row 3', state)).toBe('Row 3: 1, 1, 2, hidden, hidden, hidden.');
  expect(rules.ask('column 6', state)).toBe('Column 6: hidden in rows 1 to 5.');
});

test('a wrong flag is taken back before any other hint', () => {
  expect(hintOf(move(game, 'r5c1 flag'))).toMatchObject({ technique: 'mistake', move: 'r5c1 clear' });
});

test('a hint opens a cell, after telling only the unflagged mines that it needs', () => {
  const field = fieldOf('..*../.*.../...../..*../...../o...*');
  expect(hintOf(field)).toMatchObject({
    technique: 'all safe',
    move: 'r3c3 open',
    reason: expect.stringMatching(/^The 1 at r5c2 [^.]* r4c3 is a mine. The 1 at r4c2 [^.]* r3c3 is safe.$/),
  });
  expect(hintOf(move(field, 'r4c3 flag')).reason).not.toContain('is a mine');
});
