import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { randomFor } from '../../source/core/random.ts';
import { reviewOf, statusOf } from '../../source/core/session.ts';
import { STRATEGIES } from '../../source/games/balls/opponents.ts';
import { balls } from '../../source/games/balls/rules.ts';
import { facts, followHints, move, said, start } from '../support/play.ts';

test('perfect finds a winning take whenever exhaustive search does, in every setting', () => {
  for (const lastLoses of [false, true]) {
    for (const maxTake of range(8, 2)) {
      const moverWins = [lastLoses];
      for (const remaining of range(99, 1)) {
        const takes = range(Math.min(maxTake, remaining), 1);
        const winning = takes.filter((take) => !moverWins[remaining - take]);
        moverWins.push(winning.length > 0);
        expect(winning.length > 0 ? winning : takes).toContain(STRATEGIES.perfect({ remaining, maxTake, lastLoses }));
      }
    }
  }
});

test('each opponent clearly beats the one below it', () => {
  const winsOf = (first, second) =>
    range(400).filter((game) => {
      const random = randomFor('test', String(game), 'match', 0);
      let turn = game % 2;
      for (let remaining = 21; remaining > 0; turn = 1 - turn)
        remaining -= STRATEGIES[[first, second][turn]]({ remaining, maxTake: 4, lastLoses: false }, random);
      return turn === 1;
    }).length;
  expect(winsOf('normal', 'easy')).toBeGreaterThan(300);
  expect(winsOf('perfect', 'normal')).toBeGreaterThan(300);
});

test.each([
  ['no', 2, 'lost'],
  ['yes', 1, 'won'],
])('with last-loses %s, player 2 takes the last ball and player %i wins', (lastLoses, winner, status) => {
  const session = move(start(balls, { level: 'two-player', balls: '7', 'last-loses': lastLoses }), 4, 3);
  expect([facts(session).winner, statusOf(session)]).toEqual([winner, status]);
  expect(said(session)).toContain(`Player ${winner} wins!`);
});

test.each([
  ['0', '1 to 4'],
  ['5', '1 to 4'],
  ['two', 'not a whole number'],
])('a take of %s is refused', (text, cause) => {
  expect(() => move(start(balls), text)).toThrow(cause);
});

test('no one takes more than are left', () => {
  expect(() => move(start(balls, { balls: '2' }), 3)).toThrow('With 2 left');
});

test('the computer can start, and its reply comes with the answer', () => {
  const session = start(balls, { level: 'perfect', second: 'yes' });
  expect(facts(session)).toMatchObject({ remaining: 20, turn: 1 });
  expect(said(move(session, 2))).toContain('You took 2. The computer took 3. 15 balls left.');
});

test('hints beat perfect from 21, and the review names the slip that loses', () => {
  const opening = start(balls, { level: 'perfect' });
  expect(statusOf(followHints(opening))).toBe('won');
  expect(reviewOf(followHints(move(opening, 1, 1))).summary).toContain('Move 2 lost it. Taking 4 would have won');
});
