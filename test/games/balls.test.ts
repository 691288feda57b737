import { describe, expect, test } from 'vitest';
import { attempt } from '../../source/core/refusal.ts';
import { statusOf } from '../../source/core/session.ts';
import { hintFor } from '../../source/games/balls/hints.ts';
import { rules } from '../../source/games/balls/rules.ts';
import { solver } from '../../source/games/balls/solver.ts';
import { facts, followHints, hintOf, move, reviewOf, said, start } from '../support/play.ts';

const balls = { rules, solver };

test.each([
  ['no', 2, 'lost'],
  ['yes', 1, 'won'],
])('with last-loses %s, player 2 takes the last ball and player %i wins', (lastLoses, winner, status) => {
  const session = move(start(balls, { level: 'two-player', balls: '7', 'last-loses': lastLoses }), 4, 3);
  expect([facts(session).winner, statusOf(session)]).toEqual([winner, status]);
  expect(said(session)).toContain(`Player ${winner} wins!`);
});

test.each([
  [{}, '0', '1 to 4', 'out-of-range'],
  [{}, '5', '1 to 4', 'out-of-range'],
  [{}, 'two', 'not a whole number', 'unreadable'],
  [{}, 'A 1', 'not a whole number', 'unreadable'],
  [{ balls: '2' }, '3', 'With 2 left', 'out-of-range'],
  [{ piles: '3,4' }, '2', "needs a pile's letter", 'unreadable'],
  [{ piles: '3,4' }, '2 3', "needs a pile's letter", 'unreadable'],
  [{ piles: '3,4' }, 'C 1', 'no pile C. Take from A or B.', 'out-of-range'],
  [{ piles: '3,4' }, 'A 4', 'With 3 in A, a take must be from 1 to 3, not 4', 'out-of-range'],
  [{ piles: '3,4' }, 'A -1', 'not -1', 'out-of-range'],
  [{ piles: '3,4' }, 'A 1 B 1', 'not a whole number', 'unreadable'],
  [{ piles: '3,9', 'max-take': '2' }, 'B 3', 'from 1 to 2', 'out-of-range'],
])('with %j, a take of %s is refused', (values, text, cause, code) => {
  expect(attempt(() => move(start(balls, values), text))).toEqual({ error: expect.stringContaining(cause), code });
});

describe('piles', () => {
  const duel = (piles) => start(balls, { piles, level: 'two-player' });

  test.each(['B 9', 'b9', ' b, 9 ', '9 B', '9 from b', 'pile B: 9', 'Ｂ　９'])('%s takes nine from B', (text) => {
    expect(facts(move(duel('3,9'), text))).toMatchObject({ piles: [3, 0], remaining: 3, turn: 2 });
  });

  test('an empty pile is refused, and the only one left needs no letter', () => {
    const session = move(duel('3,9'), 'A 3');
    expect(attempt(() => move(session, 'A 1'))).toEqual({
      error: 'Pile A is empty. Take from B.',
      code: 'not-allowed',
    });
    expect(facts(move(session, 4)).piles).toEqual([0, 5]);
  });

  test.each(['3,4,5', ' 3, 4, 5 ', '3 4 5', '３，４，５'])('--piles %j', (text) => {
    expect(duel(text).setup.options.piles).toBe('3,4,5');
  });

  test.each([
    ['345', 'two to five piles'],
    ['1,1,1,1,1,1', 'two to five piles'],
    ['3,10', 'from 1 to 9, not 10'],
    ['3,0', 'from 1 to 9, not 0'],
    ['3,4.5', 'decimal point'],
  ])('--piles %s is refused', (text, cause) => expect(() => duel(text)).toThrow(cause));
});

test('the computer can start, and its move comes with the answer', () => {
  const session = start(balls, { level: 'perfect', second: 'yes' });
  expect(JSON.stringify(session.puzzle)).toBe(
    '{"opponent":"perfect","balls":21,"maxTake":4,"lastLoses":false,"second":true,"opening":1}',
  );
  expect(rules.terms(session.turn.state)).toEqual({ balls: 21, maxTake: 4, lastLoses: false, first: 2 });
  expect(facts(session)).toEqual({ remaining: 20, turn: 1, computerMove: '1' });
  expect(said(move(session, 2))).toContain('You took 2. The computer took 3. 15 balls left.');
  expect(facts(move(start(balls, { level: 'perfect', piles: '3,4,5' }), 'A 3')).computerMove).toBe('C 1');
});

test.each([
  [{}, 'contest'],
  [{ piles: '3,4,5' }, 'contest'],
  [{ balls: '6' }, 'contest'],
  [{ level: 'two-player' }, 'played'],
  [{ balls: '1' }, 'played'],
  [{ balls: '4' }, 'played'],
  [{ balls: '1', 'last-loses': 'yes' }, 'played'],
  [{ balls: '5', 'last-loses': 'yes' }, 'played'],
  [{ balls: '5', second: 'yes' }, 'played'],
  [{ piles: '1,1,1' }, 'played'],
  [{ piles: '1,7', 'last-loses': 'yes' }, 'played'],
])('a game with %j counts as %s', (values, counts) => {
  expect(rules.countsAs(followHints(start(balls, values)).turn.state)).toBe(counts);
});

test('a hint spoils only where it gives the rule', () => {
  expect(hintOf(start(balls))).toMatchObject({ move: '1', spoils: true });
  expect(hintOf(start(balls, { balls: '3' })).spoils).toBeUndefined();
});

test('the review names the slip that loses, and grades two players apart', () => {
  expect(reviewOf(followHints(move(start(balls, { level: 'perfect' }), 1, 1))).summary).toContain('Move 2 lost it.');
  expect(reviewOf(move(start(balls, { level: 'two-player', balls: '7' }), 1, 2, 4)).summary).toBe(
    'Player 1: 1 of 2 choices sound. Player 2: 0 of 1 choice sound. Move 2 lost it for Player 2.',
  );
});

test('two equal piles are explained by copying, not by powers of two', () => {
  const reasonWith = (lastLoses) => hintFor({ piles: [1, 4, 4], maxTake: 9, lastLoses }).reason;
  expect(reasonWith(false)).toMatch(/leaves two piles of 4, so a take from one can be copied.*Keep copying/);
  expect(reasonWith(true)).toContain('Copy until you can leave a single ball');
});
