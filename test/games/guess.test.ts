import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { attempt } from '../../source/core/refusal.ts';
import { openSession, statusOf } from '../../source/core/session.ts';
import { guess as rules } from '../../source/games/guess/rules.ts';
import { solver } from '../../source/games/guess/solver.ts';
import { attemptsNeeded, bestGuess } from '../../source/games/guess/strategy.ts';
import { facts, followHints, move, reviewOf, said, start } from '../support/play.ts';

const guess = { rules, solver };
function withSecret(level, secret, lie) {
  const dealt = start(guess, { level });
  return { ...dealt, ...openSession(rules, dealt.setup, { level, secret, lie }) };
}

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
  const dealt = new Set(range(900).map((seed) => start(guess, { level, seed: String(seed) }).puzzle.secret));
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
  expect(reviewOf(session).summary).toContain('Guess 2 (5) gave up a certain win');
  expect(reviewOf(session).moves[1].note).toContain('ignored that 10 was too low');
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

test('costs are the attempts beyond the best search tree', () => {
  const least = [0];
  for (const count of range(21, 1))
    least[count] = count + Math.min(...range(count).map((under) => least[under] + least[count - 1 - under]));
  for (const number of range(21)) {
    const [{ cost, grade }] = reviewOf(move(withSecret('easy', 20), number)).moves;
    const extra = 21 + least[number] + least[20 - number] - least[21];
    expect([cost, grade === 'best']).toEqual([extra / 21, extra === 0]);
  }
});

test('an even split and a sure thing are no luck, and a coin toss always is', () => {
  const luck = (secret, ...guesses) =>
    reviewOf(move(withSecret('easy', secret), ...guesses)).moves.map((each) => each.luck);
  expect(luck(0, 10, 4, 2, 0)).toEqual([undefined, undefined, undefined, 'lucky']);
  expect(luck(1, 10, 4, 2, 0, 1)).toEqual([undefined, undefined, undefined, 'unlucky', undefined]);
});

test('liar: the best guess wins within 10 for every secret and every place of the lie', () => {
  const found = [];
  // Each answer is followed for as long as some secret with at most one lie would give it.
  const explore = (guesses, cases) => {
    const number = bestGuess({ highest: 100, lies: 1, guesses });
    expect(guesses.length).toBeLessThan(10);
    found.push(...cases.filter(([secret]) => secret === number));
    for (const clue of ['low', 'high']) {
      const next = cases
        .filter(([secret]) => secret !== number)
        .map(([secret, lies]) => [secret, lies + Number(number < secret !== (clue === 'low'))])
        .filter(([, lies]) => lies <= 1);
      if (next.length > 0) explore([...guesses, { guess: number, clue }], next);
    }
  };
  explore(
    [],
    range(101).map((secret) => [secret, 0]),
  );
  expect(new Set(found.map(([secret]) => secret)).size).toBe(101);
  expect(followHints(withSecret('liar', 37, 2)).turn.number).toBeLessThanOrEqual(10);
});

test('liar: the attempts needed match a plain search that may also repeat a number', () => {
  const known = new Map();
  const canWin = (lies, attempts) => {
    if (lies.every((count) => count > 1)) return true;
    if (attempts === 0) return false;
    const key = `${attempts} ${lies}`;
    const after = (at, side) =>
      lies.map((count, number) => (number === at ? 2 : Math.min(2, count + Number(Math.sign(number - at) !== side))));
    if (!known.has(key))
      known.set(
        key,
        lies.some((_, at) => [1, -1].every((side) => canWin(after(at, side), attempts - 1))),
      );
    return known.get(key);
  };
  for (const highest of range(14)) {
    const least = range(10).find((attempts) => canWin(Array(highest + 1).fill(0), attempts));
    expect(attemptsNeeded({ highest, lies: 1, guesses: [] })).toBe(least);
  }
});

test('liar: one clue is false, a number may be tried again, and the lie is told only at the end', () => {
  const session = move(withSecret('liar', 37, 2), 50, 50, 50);
  expect(session.turn.state.guesses.map(({ clue }) => clue)).toEqual(['high', 'low', 'high']);
  expect(facts(session)).toMatchObject({ lie: undefined, secret: undefined, attemptsLeft: 9, candidates: 50 });
  expect(facts(move(session, 37))).toMatchObject({ lie: 2, secret: 37 });
  expect(facts(move(withSecret('liar', 37, 2), 50, 37))).toMatchObject({ clue: 'correct', lie: null });
  const lies = range(300).map((seed) => start(guess, { level: 'liar', seed: String(seed) }).puzzle.lie);
  expect(sum(lies.map((lie) => Number(lie === 1)))).toBeGreaterThan(40);
  expect(new Set(lies).size).toBeGreaterThan(10);
});

test('liar in reverse: the computer names your lie, and refuses a second', () => {
  let session = move(start(guess, { level: 'liar', reverse: 'yes' }), 'low');
  while (facts(session).guess !== 0) session = move(session, 'high');
  expect(attempt(() => move(session, 'high'))).toMatchObject({ code: 'not-allowed' });
  expect(said(move(session, 'correct'))).toContain('your lie was answer 1');
});

test('the help and the terms fit the level and the mode', () => {
  const told = (values) => {
    const { state } = start(guess, values).turn;
    return [rules.about(state).join(' ') + rules.moveHelp(state), rules.terms(state)];
  };
  expect(told({ level: 'easy' })).toEqual([
    expect.not.stringMatching(/false|computer/),
    { min: 0, max: 20, attempts: 5, lies: 0, reverse: false },
  ]);
  expect(told({ level: 'liar' })[0]).toMatch(/one clue is false.*0 to 100/);
  expect(told({ reverse: 'yes' })[0]).not.toMatch(/Type a number|Find the secret/);
});

test('the computer’s win counts only as played', () => {
  const countsAs = (values) => rules.countsAs(start(guess, values).turn.state);
  expect([countsAs({ reverse: 'yes' }), countsAs({})]).toEqual(['played', 'contest']);
});

test('liar: a review counts the numbers that need no lie', () => {
  const { moves } = reviewOf(move(withSecret('liar', 37, 2), 50, 50, 25, 37));
  expect(moves[0].note).toBe('It left 100 numbers, 50 of them with no lie.');
  expect(moves[1].note).toMatch(/^It left 100 numbers, and the lie has been told;/);
  expect(moves[2].note).toMatch(/^It cut 100 numbers to 74;/);
});
