import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { replay, reviewOf, statusOf } from '../../source/core/session.ts';
import { guess } from '../../source/games/guess/rules.ts';
import { facts, followHints, move, said, start } from '../support/play.ts';

const withSecret = (level, secret) => replay(guess, start(guess, { level }).setup, { level, secret }, []);

test.each([
  ['easy', 20, 5],
  ['normal', 50, 7],
  ['hard', 100, 10],
])('%s: every secret up to %i falls to halving within %i', (level, highest, attempts) => {
  for (const secret of range(highest + 1)) {
    expect(facts(withSecret(level, secret)).attemptsLeft).toBe(attempts);
    expect(statusOf(followHints(withSecret(level, secret)))).toBe('won');
    let reversed = start(guess, { level, reverse: 'yes' });
    while (statusOf(reversed) === 'playing')
      reversed = move(reversed, ['too low', 'Correct', 'HIGH'][Math.sign(facts(reversed).guess - secret) + 1]);
    expect([statusOf(reversed), facts(reversed).secret]).toEqual(['won', secret]);
  }
  const dealt = new Set(range(1500).map((seed) => start(guess, { level, seed: String(seed) }).puzzle.secret));
  expect([...dealt].sort((a, b) => a - b)).toEqual(range(highest + 1));
});

test('clues say which way the guess was wrong', () => {
  expect([10, 40, 30].map((number) => facts(move(withSecret('normal', 30), number)).clue)).toEqual([
    'low',
    'high',
    'correct',
  ]);
});

test.each([
  ['51', 'from 0 to 50'],
  ['-1', 'from 0 to 50'],
  ['ten', 'not a whole number'],
  ['010', 'already tried 10'],
])('%s is refused', (text, cause) => {
  expect(() => move(withSecret('normal', 30), 10, text)).toThrow(cause);
});

test('a loss shows the answer, and the review names the guess that lost it', () => {
  const session = move(withSecret('easy', 20), 10, 5, 11, 12, 13);
  expect(said(session)).toContain('out of attempts. The number was 20.');
  expect(reviewOf(session).summary).toContain('Guess 2 (5) lost it');
  expect(reviewOf(session).summary).toContain('ignores the clue that 10 was too low');
});

test('the review tells a lucky guess from a good one', () => {
  expect(reviewOf(move(withSecret('normal', 3), 3)).moves).toMatchObject([{ grade: 'weak', luck: 'lucky' }]);
});

test('reverse mode names the two answers that contradict each other', () => {
  const session = move(start(guess, { level: 'easy', reverse: 'yes' }), 'low', 'high', 'high');
  expect(() => move(session, 'high')).toThrow(
    'Answers 1 and 4 contradict each other: 10 was too low, so 11 cannot be too high.',
  );
});
