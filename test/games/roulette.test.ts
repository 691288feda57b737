import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stepsTo } from '../../source/core/history.ts';
import { range } from '../../source/core/lists.ts';
import { attempt } from '../../source/core/refusal.ts';
import { statusOf } from '../../source/core/session.ts';
import { finish } from '../../source/core/work.ts';
import { cursorOn, feltFor, moved, spotAt } from '../../source/games/roulette/felt.ts';
import { rules } from '../../source/games/roulette/rules.ts';
import { solver } from '../../source/games/roulette/solver.ts';
import { spotsOn } from '../../source/games/roulette/spots.ts';
import { colorOf, WHEELS } from '../../source/games/roulette/wheels.ts';
import { facts, move, reviewOf, said, start } from '../support/play.ts';

const roulette = { rules, solver };
const NUMBERS = range(36, 1);
// In 1-10 and 19-28 the odd numbers are red; elsewhere the even ones are.
const isRed = (n) => (n % 2 === 1) === (n <= 10 || (n >= 19 && n <= 28));
const where = (covers) => NUMBERS.filter(covers);
const onLines = (n) => [
  ...(n % 3 !== 0 ? [[17, [n, n + 1]]] : []),
  ...(n <= 33 ? [[17, [n, n + 3]]] : []),
  ...(n % 3 === 1 ? [[11, range(3, n)]] : []),
  ...(n % 3 !== 0 && n <= 32 ? [[8, [n, n + 1, n + 3, n + 4]]] : []),
  ...(n % 3 === 1 && n <= 31 ? [[5, range(6, n)]] : []),
];
const CLASSIC = [
  ['even', 1, where((n) => n % 2 === 0)],
  ['odd', 1, where((n) => n % 2 === 1)],
  ['1st12', 2, range(12, 1)],
  ['2nd12', 2, range(12, 13)],
  ['3rd12', 2, range(12, 25)],
  ...NUMBERS.map((n) => [`${n}`, 35, [n]]),
];
const EUROPEAN = [
  ...CLASSIC,
  ['0', 35, ['0']],
  ['red', 1, where(isRed)],
  ['black', 1, where((n) => !isRed(n))],
  ['low', 1, range(18, 1)],
  ['high', 1, range(18, 19)],
  ...[1, 2, 3].map((first) => [`col${first}`, 2, range(12).map((street) => first + 3 * street)]),
  ...NUMBERS.flatMap(onLines).map(([payout, numbers]) => [numbers.join('-'), payout, numbers]),
];
const TABLES = { classic: CLASSIC, european: EUROPEAN, american: [...EUROPEAN, ['00', 35, ['00']]] };
const LEVELS = [
  ['classic', []],
  ['european', ['0']],
  ['american', ['0', '00']],
];
const opening = (wheel) => rules.start({ wheel, bankroll: 1000 });
const spun = (state, text, pocket) => rules.reduce(state, { ...rules.read(text, state, () => 0), pocket });
const namesIn = (text, wheel = 'european') => rules.read(text, opening(wheel), () => 0).bets.map(({ on }) => on);

describe.each(LEVELS)('%s', (wheel, zeros) => {
  const names = TABLES[wheel].map(([name]) => name);

  test('has these bets and no others, and each pays rightly on every pocket', () => {
    expect(WHEELS[wheel].toSorted()).toEqual([...zeros, ...NUMBERS.map(String)].sort());
    expect([...spotsOn(wheel).keys()].sort()).toEqual(names.toSorted());
    for (const [name, payout, covered] of TABLES[wheel]) {
      const nets = WHEELS[wheel].map((pocket) => spun(opening(wheel), `${name} 10`, pocket).bankroll - 1000);
      expect(nets, name).toEqual(
        WHEELS[wheel].map((pocket) => (covered.map(String).includes(pocket) ? 10 * payout : -10)),
      );
      const { expectedValue, chance } = rules.facts(spun(opening(wheel), `${name} 10`, '1'));
      expect(expectedValue).toBeCloseTo(nets.reduce((sum, net) => sum + net) / nets.length, 9);
      expect(chance).toBe(covered.length / nets.length);
    }
    expect(rules.terms(opening(wheel)).houseEdge).toBe(zeros.length / (36 + zeros.length));
  });

  test('colors alternate round the wheel', () => {
    expect(WHEELS[wheel].map((pocket) => colorOf(pocket)[0]).join('')).not.toMatch(/rr|bb|gg/);
  });

  test('the arrows reach every bet', () => {
    const felt = feltFor(wheel);
    const reached = new Map([['', cursorOn(felt, 'even')]]);
    for (const cursor of reached.values()) {
      for (const step of [-1, 1]) {
        for (const next of [moved(felt, cursor, step, 0), moved(felt, cursor, 0, step)])
          reached.set(JSON.stringify(next), next);
      }
    }
    expect(new Set([...reached.values()].map((cursor) => spotAt(felt, cursor)))).toEqual(new Set(names));
  });

  test('every claim of a hint holds, at every bankroll', () => {
    for (const bankroll of range(1001, 1)) {
      const { move: text, reason } = finish(solver.hint({ ...opening(wheel), bankroll }));
      expect(text === 'cash').toBe(bankroll > 1000);
      if (text === 'cash') continue;
      const [name, amount] = text.split(' ');
      const [, payout, covered] = TABLES[wheel].find(([each]) => each === name);
      const enough = TABLES[wheel].filter(([, pays]) => bankroll + bankroll * pays > 1000);
      const best = Math.max(1, ...enough.map(([, , pockets]) => pockets.length));
      expect([covered.length, Number(amount)]).toEqual([
        best,
        Math.min(bankroll, Math.floor((1000 - bankroll) / payout) + 1),
      ]);
      expect(reason).toContain(enough.length > 0 ? 'No single bet is likelier' : 'No one spin can put you ahead');
      expect(reason).toContain(`wins on ${covered.length} of ${36 + zeros.length} pockets`);
    }
  });
});

test('numbers are a bet, in any order, just where they meet on the table', () => {
  const bets = new Set(EUROPEAN.map(([name]) => name));
  const nearby = fc
    .tuple(fc.integer({ min: 1, max: 30 }), fc.shuffledSubarray(range(7), { minLength: 2 }))
    .map(([first, offsets]) => offsets.map((offset) => first + offset));
  fc.assert(
    fc.property(nearby, (numbers) => {
      const name = numbers.toSorted((a, b) => a - b).join('-');
      const { value, code } = attempt(() => namesIn(`${numbers.join('-')} 5`));
      expect(value ?? code).toEqual(bets.has(name) ? [name] : 'not-allowed');
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['20-17 5', '17-20'],
  ['17 - 20 5', '17-20'],
  ['17–20 5', '17-20'],
  ['17/20 5', '17-20'],
  ['17,20 5', '17-20'],
  ['16, 17, 18 5', '16-17-18'],
  ['１７－２０　５', '17-20'],
  ['Split 17-20 5', '17-20'],
  ['six line 1-2-3-4-5-6 5', '1-2-3-4-5-6'],
  ['COL 2 5', 'col2'],
  ['column3 5', 'col3'],
  ['1st column 5', 'col1'],
  ['2ND 12 1,000', '2nd12'],
  ['007 5', '7'],
])('%s is a bet on %s', (text, name) => expect(namesIn(text)).toEqual([name]));

test.each([
  ['classic', 'red 10', 'no bet "red"', 'not-allowed'],
  ['classic', 'col1 10', 'no bet "col1"', 'not-allowed'],
  ['classic', '0 10', 'no bet "0"', 'not-allowed'],
  ['classic', '17-20 5', 'needs the european or american table', 'not-allowed'],
  ['classic', '37 1', 'no bet "37"', 'out-of-range'],
  ['classic', 'evens 1', 'no bet "evens"', 'unreadable'],
  ['classic', 'even', 'needs one amount', 'unreadable'],
  ['classic', '2nd 12', 'needs one amount', 'unreadable'],
  ['classic', 'even 0', 'from 1 to 1,000', 'out-of-range'],
  ['classic', 'even 600; odd 600', 'come to 1,200', 'out-of-range'],
  ['classic', 'repeat', 'no bet to repeat', 'unavailable'],
  ['european', 'splits 5', 'Join numbers that meet', 'unreadable'],
  ['european', '00 1', 'no bet "00"', 'not-allowed'],
  ['european', '3-4 5', 'do not meet', 'not-allowed'],
  ['european', '16-21 5', 'write 16-17-18-19-20-21', 'not-allowed'],
  ['european', '1-18 5', 'write low', 'not-allowed'],
  ['european', '0-1 5', 'only a bet on that zero wins', 'not-allowed'],
  ['american', '0-00 5', 'only a bet on that zero wins', 'not-allowed'],
  ['european', '17-17 5', 'a number twice', 'not-allowed'],
  ['european', '36-39 5', 'from 1 to 36, not 39', 'out-of-range'],
  ['european', '17 20 5', 'needs one amount', 'unreadable'],
  ['european', '17 -20', 'not -20', 'out-of-range'],
])('%s refuses %s', (level, text, cause, code) => {
  expect(attempt(() => move(start(roulette, { level }), text))).toEqual({
    error: expect.stringContaining(cause),
    code,
  });
});

test('several bets settle on one spin, and the message names them', () => {
  const after = spun(opening('european'), 'even 10; 17 5; 20-17 1; 17-20 1', '17');
  expect(rules.facts(after)).toMatchObject({ pocket: '17', net: 199, bankroll: 1199, spins: 1, staked: 17 });
  expect(rules.describe(after)).toBe(
    'The ball lands on 17, black. You win 209 on number 17 and the split 17-20! You lose 10 on Even. Bankroll: 1,199.',
  );
});

test('cashing out wins only above the start, and an empty bankroll loses', () => {
  const session = start(roulette, { seed: '5' });
  const [won, lost] = ['even', 'odd']
    .map((on) => move(session, `${on} 1000`))
    .sort((a, b) => facts(b).net - facts(a).net);
  const ends = [move(session, 'cash'), move(won, ' CASH '), lost];
  expect(ends.map(statusOf)).toEqual(['lost', 'won', 'lost']);
  expect(ends.map(({ turn }) => rules.countsAs(turn.state))).toEqual(['nothing', 'contest', 'contest']);
  expect(said(lost)).toContain('Your bankroll is empty.');
});

test('help names only the bets of the table in play', () => {
  expect(rules.moveHelp(opening('classic'))).not.toMatch(/red|col1|17-20/);
  expect(rules.about(opening('classic')).join()).not.toMatch(/red|column|split/i);
  expect(rules.about(opening('american')).join()).toMatch(/Red.*column.*split.*On a zero/);
  expect(rules.moveHelp(opening('european'))).toMatch(/takes 0, red.*col1.*17-20/);
});

describe('the review', () => {
  const judged = (wheel, text, pocket, bankroll = 1000) => {
    const before = { ...opening(wheel), bankroll };
    const spin = { ...rules.read(text, before, () => 0), pocket };
    return finish(solver.review([{ before, move: spin, after: rules.reduce(before, spin), turn: 1 }])).moves[0];
  };

  test.each([
    ['classic', 'even 10', '2', 'lucky'],
    ['classic', 'even 10', '1', 'unlucky'],
    ['european', '17 10', '17', 'lucky'],
    ['european', '17 10', '18', undefined],
    ['european', '1st12 10; 2nd12 10', '1', undefined],
    ['european', '1st12 10; 2nd12 10', '36', 'unlucky'],
    ['classic', 'even 10; odd 10', '1', undefined],
  ])('on %s, %s with the ball on %s is %s', (wheel, text, pocket, luck) => {
    expect(judged(wheel, text, pocket).luck).toBe(luck);
  });

  test('grades a spin by what it could do, whatever came of it', () => {
    expect(judged('european', 'red 37', '2')).toMatchObject({ grade: 'good', cost: 1 });
    expect(judged('european', 'red 10; black 10', '1').grade).toBe('mistake');
    expect([49, 50].map((amount) => judged('european', `red ${amount}`, '1', 1050).grade)).toEqual(['good', 'weak']);
  });

  test('sets the result against the expected value, even from the latest steps alone', () => {
    const session = move(start(roulette, { level: 'american', seed: '42' }), 'even 19', 'repeat', 'odd 38', 'cash');
    const { summary, graph } = reviewOf(session);
    expect(summary).toBe('You staked 76 in 3 spins. The result is +38, against an expected value of -4. Luck: +42.');
    expect([graph.values, graph.against.values]).toEqual([
      [0, 19, 0, 38, 38],
      [0, -1, -2, -4, -4],
    ]);
    expect(finish(solver.review(stepsTo(session.turn, 1))).summary).toBe(summary);
  });
});
