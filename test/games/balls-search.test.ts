import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { pick, randomFor } from '../../source/core/random.ts';
import { statusOf } from '../../source/core/session.ts';
import { hintFor } from '../../source/games/balls/hints.ts';
import { takesOf } from '../../source/games/balls/opponents.ts';
import { rules } from '../../source/games/balls/rules.ts';
import { solver } from '../../source/games/balls/solver.ts';
import { followHints, move, reviewOf, start } from '../support/play.ts';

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
