import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../source/core/lists.ts';
import { reviewOf, statusOf } from '../../source/core/session.ts';
import { clueBetween, pack, pegsOf, unpack } from '../../source/games/crack/codes.ts';
import { LOCKS, secretsOf } from '../../source/games/crack/locks.ts';
import { crack, daily } from '../../source/games/crack/rules.ts';
import { solverFor } from '../../source/games/crack/solver.ts';
import { facts, followHints, hintOf, move, said, start } from '../support/play.ts';

/** The way a person scores it: cross off the exact letters, then pair up the rest. */
function byHand(guess, secret) {
  const left = [...secret].filter((letter, dial) => letter !== guess[dial]);
  const exact = secret.length - left.length;
  const near = [...guess].filter(
    (letter, dial) => letter !== secret[dial] && left.includes(letter) && left.splice(left.indexOf(letter), 1),
  ).length;
  return { exact, near };
}
const codesOf = (lock) => Array.from(secretsOf(lock), (code) => unpack(code, lock.dials));
const code = (dials) => fc.string({ unit: fc.constantFrom(...'ABCDEFG'), minLength: dials, maxLength: dials });

test('clues match scoring by hand', () => {
  expect(pegsOf(clueBetween(pack('BBAB'), pack('AABB'), 4), 4)).toEqual({ exact: 1, near: 2 });
  const pairs = fc.integer({ min: 4, max: 6 }).chain((dials) => fc.tuple(code(dials), code(dials)));
  fc.assert(
    fc.property(pairs, ([guess, secret]) => {
      expect(pegsOf(clueBetween(pack(guess), pack(secret), guess.length), guess.length)).toEqual(byHand(guess, secret));
    }),
    { numRuns: 3000 },
  );
});

test('each level has its number of distinct codes', () => {
  expect(Object.values(LOCKS).map((lock) => new Set(secretsOf(lock)).size)).toEqual([1296, 16_807, 117_649, 216]);
});

test('candidates are the codes that fit every clue', () => {
  const session = move(start(crack, { seed: '9' }), 'a a b c', 'DEFA');
  const fits = (candidate) =>
    ['AABC', 'DEFA'].every(
      (guess) => JSON.stringify(byHand(guess, candidate)) === JSON.stringify(byHand(guess, session.puzzle.secret)),
    );
  expect(facts(session)).toMatchObject({ candidates: codesOf(LOCKS.easy).filter(fits).length, triesLeft: 8 });
});

test('the solver needs at most 5,668 tries for all of easy, and always opens factory in time', () => {
  const triesFor = (lock) => codesOf(lock).map(solverFor(lock));
  const easy = triesFor(LOCKS.easy);
  expect(easy.map((tries) => tries.at(-1))).toEqual(codesOf(LOCKS.easy));
  expect(sum(easy.map((tries) => tries.length))).toBeLessThanOrEqual(5668);
  expect(Math.max(...triesFor(LOCKS.factory).map((tries) => tries.length))).toBeLessThanOrEqual(6);
});

test('following the hints plays what the solver would, within 8 tries on hard', () => {
  const solve = solverFor(LOCKS.hard);
  for (const seed of '0123456789') {
    const { turn, puzzle } = followHints(start(crack, { level: 'hard', seed }));
    expect(turn.state.tries.map((tried) => tried.code)).toEqual(solve(puzzle.secret));
    expect(turn.number).toBeLessThanOrEqual(8);
  }
});

test('a hint depends on the clues alone', () => {
  const session = move(start(crack, { seed: '3' }), 'AABC');
  const blind = { ...session, turn: { ...session.turn, state: { ...session.turn.state, secret: undefined } } };
  expect(hintOf(blind)).toEqual(hintOf(session));
});

test('a loss shows the code, and the review names the clue that was ignored', () => {
  const session = move(start(crack, { seed: '1' }), ...Array(10).fill('AABB'));
  expect([statusOf(session), said(session)]).toEqual([
    'lost',
    expect.stringContaining(`The code was ${session.puzzle.secret}`),
  ]);
  expect(reviewOf(session).moves[1].grade).toBe('mistake');
  expect(reviewOf(session).summary).toContain('ignores try 1');
});

test('the daily is the normal lock for its date, and its shared result has no letters of the code', () => {
  const session = followHints(start(daily, { seed: '2027-01-15' }));
  expect(session.puzzle).toEqual(start(crack, { level: 'normal', seed: '2027-01-15' }).puzzle);
  const [title, ...rows] = daily.share(session.turn.state, '2027-01-15');
  expect(title).toBe(`Daily Lock 2027-01-15: ${rows.length}/10`);
  expect(rows.join('')).toMatch(/^[●○·]*●{5}$/);
});
