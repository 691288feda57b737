import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { statusOf } from '../../source/core/session.ts';
import { groupsOn, netOf, oddsOf } from '../../source/games/roulette/bets.ts';
import { feltFor, moved, spotAt } from '../../source/games/roulette/felt.ts';
import { roulette } from '../../source/games/roulette/rules.ts';
import { colorOf, WHEELS } from '../../source/games/roulette/wheels.ts';
import { facts, move, said, start } from '../support/play.ts';

// In 1-10 and 19-28 the odd numbers are red; elsewhere the even ones are.
const isRed = (n) => (n % 2 === 1) === (n <= 10 || (n >= 19 && n <= 28));
const RULES = {
  even: [1, (n) => n % 2 === 0],
  odd: [1, (n) => n % 2 === 1],
  '1st12': [2, (n) => Math.ceil(n / 12) === 1],
  '2nd12': [2, (n) => Math.ceil(n / 12) === 2],
  '3rd12': [2, (n) => Math.ceil(n / 12) === 3],
  red: [1, isRed],
  black: [1, (n) => !isRed(n)],
  low: [1, (n) => n < 19],
  high: [1, (n) => n > 18],
};
const LEVELS = [
  ['classic', [], 5],
  ['european', ['0'], 9],
  ['american', ['0', '00'], 9],
];

test.each(LEVELS)('%s: every bet on every pocket, and the house edge', (wheel, zeros, groups) => {
  expect(WHEELS[wheel].toSorted()).toEqual([...zeros, ...range(36, 1).map(String)].sort());
  expect(groupsOn(wheel)).toEqual(Object.keys(RULES).slice(0, groups));
  for (const on of [...groupsOn(wheel), ...WHEELS[wheel]]) {
    for (const pocket of WHEELS[wheel]) {
      const wins = RULES[on] ? !zeros.includes(pocket) && RULES[on][1](Number(pocket)) : on === pocket;
      expect(netOf([{ on, amount: 10 }], pocket), `${on} on ${pocket}`).toBe(wins ? 10 * (RULES[on]?.[0] ?? 35) : -10);
    }
    expect(oddsOf([{ on, amount: 1 }], wheel)).toMatchObject({
      totalNet: 0 - zeros.length,
      pockets: 36 + zeros.length,
    });
  }
});

test.each(LEVELS)('%s: colors alternate round the wheel, and the arrows reach every bet', (wheel) => {
  expect(WHEELS[wheel].map((pocket) => colorOf(pocket)[0]).join('')).not.toMatch(/rr|bb|gg/);
  const felt = feltFor(wheel);
  const reached = new Map([['', { row: 4, column: 3 }]]);
  for (const cursor of reached.values()) {
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const next = moved(felt, cursor, across, down);
      reached.set(JSON.stringify(next), next);
    }
  }
  expect(new Set([...reached.values()].map((cursor) => spotAt(felt, cursor)))).toEqual(
    new Set([...groupsOn(wheel), ...WHEELS[wheel]]),
  );
});

test('several bets settle on one spin, and the message names them', () => {
  const { state } = start(roulette).turn;
  const after = roulette.reduce(state, {
    bets: [
      { on: 'even', amount: 10 },
      { on: '17', amount: 5 },
    ],
    pocket: '17',
  });
  expect(roulette.facts(after)).toMatchObject({ pocket: '17', net: 165, bankroll: 1165 });
  expect(roulette.describe(after)).toBe(
    'The ball lands on 17, black. You win 175 on number 17! You lose 10 on Even. Bankroll: 1,165.',
  );
});

test.each([
  ['red 10', 'no bet "red"'],
  ['0 10', 'no bet "0"'],
  ['37 1', 'no bet "37"'],
  ['even', 'needs one amount'],
  ['even 0', 'from 1 to 1,000'],
  ['even 600; odd 600', 'come to 1,200'],
  ['repeat', 'no bet to repeat'],
])('classic refuses %s', (text, cause) => expect(() => move(start(roulette), text)).toThrow(cause));

test('cashing out wins only above the start, and an empty bankroll loses', () => {
  const opening = start(roulette, { seed: '5' });
  const [won, lost] = ['even', 'odd']
    .map((on) => move(opening, `${on} 1000`))
    .sort((a, b) => facts(b).net - facts(a).net);
  expect([move(opening, 'cash'), move(won, ' CASH '), lost].map(statusOf)).toEqual(['lost', 'won', 'lost']);
  expect(said(lost)).toContain('Your bankroll is empty.');
  expect(facts(move(opening, '2nd 12 10'))).toEqual(facts(move(opening, '2ND12 10')));
});
