import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { pick, randomFor } from '../../source/core/random.ts';
import { attempt } from '../../source/core/refusal.ts';
import { statusOf } from '../../source/core/session.ts';
import { hintFor } from '../../source/games/balls/hints.ts';
import { takesOf } from '../../source/games/balls/opponents.ts';
import { rules } from '../../source/games/balls/rules.ts';
import { solver } from '../../source/games/balls/solver.ts';
import { facts, followHints, hintOf, move, reviewOf, said, start } from '../support/play.ts';

const balls = { rules, solver };
const total = (piles) => piles.reduce((sum, size) => sum + size, 0);
const less = (piles, { pile, count }) => piles.with(pile, piles[pile] - count);
const takesIn = (piles, maxTake) =>
  piles.flatMap((size, pile) => range(Math.min(size, maxTake), 1).map((count) => ({ pile, count })));

/** Exhaustive search, which knows nothing of the theory. */
const known = new Map();
function moverWins(piles, { maxTake, lastLoses }) {
  const key = `${piles.toSorted()} ${maxTake} ${lastLoses}`;
  if (!known.has(key)) {
    const escapes = (take) => !moverWins(less(piles, take), { maxTake, lastLoses });
    known.set(key, total(piles) === 0 ? lastLoses : takesIn(piles, maxTake).some(escapes));
  }
  return known.get(key);
}

/** Every set of five piles of 0 to 9, which includes every smaller set. */
const setsOf = (count, least = 0) =>
  count === 0
    ? [[]]
    : range(10 - least, least).flatMap((size) => setsOf(count - 1, size).map((rest) => [size, ...rest]));
const ALL_PILES = [...range(99, 1).map((size) => [size]), ...setsOf(5).slice(1)];
const VARIANTS = [false, true].flatMap((lastLoses) => range(8, 2).map((maxTake) => ({ maxTake, lastLoses })));
const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Checks each claim that a hint's reason makes, and says whether it made one. */
function faultsIn(reason, piles, after, { maxTake, lastLoses }) {
  const subject = (reason.includes('You face') ? piles : after).filter(Boolean);
  const lot = Number(/each (\d+) in a pile/.exec(reason)?.[1] ?? 100);
  const worths = subject.map((size) => size % lot).filter(Boolean);
  const claims = [
    [/only take left/, () => takesIn(piles, maxTake).length === 1],
    [/takes the last ball/, () => total(after) === 0 && !lastLoses],
    [/leaves the last ball to/, () => total(after) === 1 && lastLoses],
    [/(?:You face|That leaves) (\d[\d, ]*(?:and \d)?)/, ([, sizes]) => `${numbersIn(sizes)}` === `${subject}`],
    [
      /(one more than )?a multiple of (\d+)/,
      ([, more, of]) => +of === maxTake + 1 && subject[0] % of === (more ? 1 : 0),
    ],
    [/two piles of (\d), so a take from one can be copied/, ([, size]) => `${subject}` === `${size},${size}`],
    [/each (\d+) in a pile/, () => lot === maxTake + 1],
    [
      /(\d) single balls?, an (odd|even)/,
      ([, count, parity]) => `${worths}` === `${Array(+count).fill(1)}` && count % 2 === Number(parity === 'odd'),
    ],
    [
      /hat is ([\d+, and]+), and those powers of two all pair up/,
      ([, list]) =>
        `${list.split(/, | and /).map((parts) => total(numbersIn(parts)))}` === `${worths}` &&
        numbersIn(list).every(
          (part, _, all) => [1, 2, 4, 8].includes(part) && all.filter((x) => x === part).length % 2 === 0,
        ),
    ],
    [
      /The last is (theirs|yours)/,
      ([, whose]) => Math.max(...after) === 1 && total(after) % 2 === Number(whose === 'theirs'),
    ],
  ].filter(([pattern]) => pattern.test(reason));
  return claims.length === 0
    ? ['no claim']
    : claims.filter(([pattern, holds]) => !holds(pattern.exec(reason))).map(String);
}

describe('against exhaustive search', () => {
  test.each(VARIANTS)('perfect wins every won position, and each hint is true: %j', (variant) => {
    const faults = ALL_PILES.flatMap((piles) => {
      const position = { piles, ...variant };
      const [take] = takesOf('perfect', position);
      const { move: text, reason, nudge = '', focus } = hintFor(position);
      const after = less(piles, take);
      const wins = moverWins(piles, variant);
      return [
        (take.count > Math.min(piles[take.pile], variant.maxTake) || take.count < 1) && 'illegal',
        wins && moverWins(after, variant) && 'perfect slips',
        text !== (piles.length > 1 ? `${'ABCDE'[take.pile]} ${take.count}` : `${take.count}`) && 'another take',
        focus.wins !== wins && 'focus',
        total(piles) > 1 && nudge.startsWith('No take wins') === wins && nudge,
        total(piles) > 1 && reason.includes('You face') === wins && reason,
        /multiple|pair|odd/.test(nudge) && 'the nudge spoils',
        ...faultsIn(reason, piles, after, variant),
      ]
        .filter(Boolean)
        .map((fault) => `${piles}: ${fault}: ${reason}`);
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test.each(VARIANTS)('the positions that nudges name are lost: %j', (variant) => {
    const [, facing] = /faces (\d+) balls/.exec(hintFor({ piles: [50], ...variant }).nudge);
    expect(hintFor({ piles: [3, 4, 5], ...variant }).nudge).toContain('two piles of 2');
    expect([moverWins([Number(facing)], variant), moverWins([2, 2], variant)]).toEqual([false, false]);
  });

  const setups = fc.record({
    size: fc.oneof(
      fc.integer({ min: 2, max: 30 }).map((size) => ({ balls: `${size}` })),
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 4 }).map((piles) => ({ piles: `${piles}` })),
    ),
    level: fc.constantFrom('easy', 'normal', 'perfect', 'two-player'),
    'max-take': fc.constantFrom('2', '3', '4', '9'),
    'last-loses': fc.constantFrom('yes', 'no'),
    second: fc.constantFrom('yes', 'no'),
    seed: fc.nat().map(String),
  });

  test('a review has the grades, costs and graph of exact play, and luck only where the reply was open', () =>
    fc.assert(
      fc.property(setups, ({ size, ...values }) => {
        let session = start(balls, { ...size, ...values });
        const random = randomFor('test', values.seed, 'play', 0);
        const expected = [];
        while (statusOf(session) === 'playing') {
          const { state } = session.turn;
          const takes = takesIn(state.piles, state.maxTake);
          const take = pick(random, takes);
          const wins = (each) => !moverWins(less(state.piles, each), state);
          const mattered = takes.some(wins) && !takes.every(wins);
          session = move(session, size.piles ? `${'ABCDE'[take.pile]} ${take.count}` : take.count);
          const after = session.turn.state;
          const left = { ...state, piles: less(state.piles, take) };
          const replies = state.opponent && total(left.piles) > 0 ? takesOf(state.opponent, left) : [];
          const share = replies.filter((reply) => moverWins(less(left.piles, reply), state)).length / replies.length;
          const escaped = moverWins(after.piles, after);
          const luck = replies.length > 0 && (escaped ? share <= 0.5 && 'lucky' : share >= 0.5 && 'unlucky');
          expected.push({
            grade: mattered ? (wins(take) ? 'best' : 'mistake') : 'forced',
            cost: Number(mattered && !wins(take)),
            player: values.level === 'two-player' ? state.turn : undefined,
            luck: luck || undefined,
            value: escaped === (after.turn === 1) ? 1 : 0,
          });
        }
        fc.pre(expected.length > 0);
        const { moves, graph } = reviewOf(session);
        expect(moves.map((each, index) => ({ ...each, value: graph.values[index + 1] }))).toMatchObject(expected);
      }),
      { numRuns: 150 },
    ));

  test('random piles can be won, whoever starts', () =>
    fc.assert(
      fc.property(setups, ({ size: _, ...values }) => {
        const session = start(balls, { ...values, piles: 'Random', level: 'perfect' });
        expect(moverWins(session.turn.state.piles, session.turn.state)).toBe(true);
        expect(statusOf(followHints(session))).toBe('won');
      }),
      { numRuns: 40 },
    ));
});

test.each([
  [[21], 4],
  [[3, 5, 7], 9],
])('from %j each opponent clearly beats the one below it', (full, maxTake) => {
  const winsOf = (first, second) =>
    range(200).filter((game) => {
      const random = randomFor('test', String(game), 'match', 0);
      let turn = game % 2;
      for (let piles = full; total(piles) > 0; turn = 1 - turn)
        piles = less(piles, pick(random, takesOf([first, second][turn], { piles, maxTake, lastLoses: false })));
      return turn === 1;
    }).length;
  expect(winsOf('normal', 'easy')).toBeGreaterThan(150);
  expect(winsOf('perfect', 'normal')).toBeGreaterThan(150);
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
