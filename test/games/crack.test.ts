import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { attempt } from '../../source/core/refusal.ts';
import { finish } from '../../source/core/work.ts';
import { clueBetween, pack, pegsOf, unpack } from '../../source/games/crack/codes.ts';
import { LOCKS, secretsOf } from '../../source/games/crack/locks.ts';
import { crack } from '../../source/games/crack/rules.ts';
import { solverFor } from '../../source/games/crack/search/line.ts';
import { solver } from '../../source/games/crack/solver.ts';
import { facts, followHints, hintOf, move, reviewOf, said, start } from '../support/play.ts';

const game = { rules: crack, solver };
const stateAfter = (level, secret, tries) => tries.reduce(crack.reduce, crack.start({ level, secret }));
function lastReviewed(level, secret, tries) {
  const [before, after] = [tries.slice(0, -1), tries].map((made) => stateAfter(level, secret, made));
  return finish(solver.review([{ before, move: tries.at(-1), after, turn: tries.length, seconds: 0 }])).moves[0];
}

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
    { numRuns: 1000 },
  );
});

test('each level has its number of distinct codes', () => {
  expect(Object.values(LOCKS).map((lock) => new Set(secretsOf(lock)).size)).toEqual([1296, 16_807, 117_649, 216]);
});

const EASY = codesOf(LOCKS.easy);
const left = ({ candidates, lock }) => Array.from(candidates, (each) => unpack(each, lock.dials));
function groupsBy(guess, codes) {
  const groups = {};
  for (const each of codes) {
    const { exact, near } = byHand(guess, each);
    groups[10 * exact + near] ??= [];
    groups[10 * exact + near].push(each);
  }
  return Object.values(groups);
}

/** Plain recursion over every try on easy: the tries needed to find each code, added up. */
const totals = new Map();
function totalWith(guess, codes) {
  const groups = groupsBy(guess, codes).filter((group) => group[0] !== guess);
  return groups[0]?.length === codes.length ? Infinity : codes.length + sum(groups.map(leastTotal));
}
function leastTotal(codes) {
  if (codes.length <= 2) return 2 * codes.length - 1;
  if (!totals.has(codes.join())) totals.set(codes.join(), Math.min(...EASY.map((guess) => totalWith(guess, codes))));
  return totals.get(codes.join());
}

test('candidates are the codes that fit every clue', () => {
  const session = move(start(game, { seed: '9' }), 'a a b c', 'DEFA');
  const fits = (candidate) =>
    ['AABC', 'DEFA'].every(
      (guess) => JSON.stringify(byHand(guess, candidate)) === JSON.stringify(byHand(guess, session.puzzle.secret)),
    );
  expect(facts(session)).toMatchObject({ candidates: EASY.filter(fits).length, triesLeft: 8 });
});

test('the solver takes the proven least for easy, 5,625 tries, and at most 4 on factory', () => {
  const linesFor = (lock) => codesOf(lock).map(solverFor(lock)).map(finish);
  const easy = linesFor(LOCKS.easy);
  expect(easy.map((tries) => tries.at(-1).code)).toEqual(EASY);
  expect(sum(easy.map((tries) => tries.length))).toBe(5625);
  expect(Math.max(...linesFor(LOCKS.factory).map((tries) => tries.length))).toBeLessThanOrEqual(4);
});

test('following the hints plays what the solver would, within 7 tries on hard', () => {
  const solve = solverFor(LOCKS.hard);
  for (const seed of '012') {
    const { turn, puzzle } = followHints(start(game, { level: 'hard', seed }));
    expect(turn.state.tries).toEqual(finish(solve(puzzle.secret)));
    expect(turn.number).toBeLessThanOrEqual(7);
  }
});

test('a hint depends on the clues alone', () => {
  const state = stateAfter('easy', 'CAFE', ['AABC']);
  expect(finish(solver.hint({ ...state, secret: undefined }))).toEqual(finish(solver.hint(state)));
});

test('every kind of nudge is true of all the codes that fit', () => {
  const claims = [
    [/only (.+) for dial (\d)/, (codes, [, letters, dial]) => codes.every((each) => letters.includes(each[dial - 1]))],
    [
      /rule out (.+) for dial (\d)/,
      (codes, [, letters, dial]) => codes.every((each) => !letters.includes(each[dial - 1])),
    ],
    [/has no (.+)\./, (codes, [, letters]) => !codes.join('').match(`[${letters}]`)],
    [/letters are (.+)\./, (codes, [, letters]) => codes.length === 1 && [...codes[0]].sort().join(' ') === letters],
    [/No letter is ruled out/, (codes) => new Set(codes.join('')).size === 6],
  ];
  const seen = new Set();
  for (const secret of ['CAFE', 'DDEF', 'ABBA']) {
    for (const count of range(5)) {
      const state = stateAfter('easy', secret, ['AABC', 'BDDE', 'FAEC', 'CBFA'].slice(0, count));
      const { nudge } = finish(solver.hint(state));
      const [pattern, holds] = claims.find(([each]) => each.test(nudge));
      expect(holds(left(state), pattern.exec(nudge)), nudge).toBe(true);
      seen.add(pattern);
    }
  }
  expect(seen.size).toBe(claims.length);
});

test('with two tries left, the hint has the most different answers of any try', () => {
  const wasted = ['AAAA', 'AAAB', 'AABA', 'ABAA', 'BAAA', 'BBBB', 'CCCC'];
  for (const secret of ['DDEF', 'CDEF', 'EEFC', 'FDFD', 'CCDE']) {
    const state = stateAfter('easy', secret, [...wasted, 'DEFF']);
    const answers = (guess) => groupsBy(guess, left(state)).length;
    expect(answers(finish(solver.hint(state)).move)).toBe(Math.max(...EASY.map(answers)));
  }
});

test('a try made twice is refused at no cost, but one in a save replays', () => {
  const session = move(start(game, { seed: '1' }), 'AABB');
  expect(attempt(() => move(session, 'a a b b'))).toMatchObject({ code: 'repeated' });
  expect(stateAfter('easy', 'CAFE', ['AABB', 'AABB']).tries).toHaveLength(2);
});

test('costs match a plain search of every line once few codes are left', () => {
  let checked = 0;
  for (const secret of EASY.filter((_, index) => index % 97 === 5)) {
    const tries = ['AABC', 'BDDE', 'CFEA'];
    const codes = left(stateAfter('easy', secret, tries));
    if (codes.length < 3 || codes.length > 7) continue;
    for (const guess of [codes.at(-1), 'ABCD', 'FFEE']) {
      const total = Math.min(totalWith(guess, codes), leastTotal(codes) + codes.length);
      const { cost } = lastReviewed('easy', secret, [...tries, guess]);
      expect(cost).toBeCloseTo((total - leastTotal(codes)) / codes.length, 9);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(11);
});

// Each total comes from playing `searchedTry` against every code after that opening, which takes too long for a test.
test.each([
  ['AAAA', 6321],
  ['AAAB', 5792],
  ['AABB', 5714],
  ['ABCD', 5690],
  ['FEDD', 5628],
])('the opening %s costs about what it does when played out', (opening, total) => {
  expect(Math.abs(lastReviewed('easy', 'BEDB', [opening]).cost - (total - 5628) / 1296)).toBeLessThan(0.02);
});

test('a try that tells nothing costs exactly one', () => {
  const session = move(start(game, { seed: 'RDT242' }), 'AAAA', 'BBBB', 'CCCC', 'DDDD', 'EEEE');
  expect(reviewOf(session).moves[4]).toMatchObject({ cost: 1, grade: 'mistake', luck: undefined });
});

test('the only code left is no luck, and a coin toss always is', () => {
  const daily = start(game, { level: 'normal', seed: '2027-01-01' });
  const { moves } = reviewOf(move(daily, 'AABBC', 'CDDEE', 'FFGGA', 'DECDA', 'EECDA'));
  expect(moves[4]).toMatchObject({ grade: 'best', luck: undefined, note: 'It was the only code left.' });

  const tries = ['AAAA', 'BBBB', 'CCCC', 'AABB', 'AACC', 'CCAA'];
  const pair = EASY.map((secret) => left(stateAfter('easy', secret, tries))).find(({ length }) => length === 2);
  expect(pair.map((secret) => lastReviewed('easy', secret, [...tries, pair[0]]).luck)).toEqual(['lucky', 'unlucky']);
});

test('a loss shows the code, and the review names the ignored clue and the solver’s line', () => {
  const session = move(start(game, { seed: '42' }), ...EASY.slice(0, 10));
  expect(said(session)).toContain('out of tries. The code was BEDB.');
  const { moves, summary, graph } = reviewOf(session);
  expect(moves[1].note).toContain('did not fit clue 1');
  expect(moves[9]).toMatchObject({ grade: 'mistake', cost: 1 });
  const solvers = followHints(start(game, { seed: '42' })).turn.state.tries;
  expect(summary).toContain(`The solver takes ${solvers.length}, you stopped after 10`);
  expect(graph.against.values).toEqual([1296, ...solvers.map(({ fitting }) => fitting)]);
  expect(graph.values.slice(0, 2)).toEqual([1296, 5 ** 4]);
});

test('factory tells which letters each dial can hold', () => {
  const session = start(game, { level: 'factory' });
  expect(crack.terms(session.turn.state).dialLetters).toEqual(['CE', 'CEG', 'BCE', 'AF', 'BG', 'CDEG']);
  expect(said(session)).toContain('Dial 4 is A or F.');
  expect(hintOf(session).move).toMatch(/^[A-G]{6}$/);
});

test('the shared result has the pegs and no letters', () => {
  expect(crack.share(stateAfter('easy', 'AABB', ['BBAB', 'AABB']))).toEqual({
    score: '2/10',
    picture: ['●○○·', '●●●●'],
  });
});
