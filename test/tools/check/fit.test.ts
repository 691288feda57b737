// Telling wrong numbers from wrong rules, in a program that prints only its letters.
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { GENERATORS } from '../../../source/tools/code/generators.ts';
import { checked, failure, LOCK, lockOf } from './programs.ts';

const PLAIN = {
  ...LOCK,
  'letter 3': `n3 < 34 ? 'C' : n3 <= 66 ? 'B' : 'E'`,
  'letter 6': `n6 < 70 ? first : n6 <= 140 ? 'D' : 'G'`,
};
const between = (lowest, highest) => (draw) => range(6).map(() => lowest + draw(highest - lowest + 1));
const rightly = between(1, 200);
const drawing = (count, keep) => (draw) => keep(range(count).map(() => draw(200) + 1));

/** Each slip is written as "meant → written". Gives the rules that they break too. */
function slipped(slips, base = PLAIN) {
  const rules = { ...base };
  for (const [meant, written] of slips.map((slip) => slip.split(' → '))) {
    const rule = Object.keys(base).find((name) => base[name].includes(meant));
    rules[rule] = rules[rule].replace(meant, written);
  }
  return { lock: lockOf(rules), wrong: Object.keys(base).filter((rule) => rules[rule] !== base[rule]) };
}

const check = (numbers, lock = lockOf(), generator = 'glibc') =>
  checked({ exercise: 'code' }, ([seed]) => lock(numbers(GENERATORS[generator].start(BigInt(seed)))).join(' '));

const ODD = 'n1 % 2 == 0 → n1 % 2 == 1';
const BOTH = '|| n4 → && n4';
const EITHER = '&& n6 > n2 → || n6 > n2';
const SUM = 'n6 > n1 && n6 > n2 → n6 > n1 + n2';
const CHAIN = 'n3 <= 66 → 34 <= n3 <= 66';
const ALL_SIX = [ODD, 'n2 > n4 → n2 < n4', 'n3 < 34 → n3 > 34', EITHER, BOTH, 'n6 < 70 → n6 > 70'];

test.each(
  [
    [[ODD, CHAIN, SUM, BOTH]],
    [[ODD, 'n2 % 4 → n4 % 4', CHAIN, 'n6 > n1 && n6 > n2 → n6 > 1', BOTH]],
    [[ODD, 'n2 % 4 → n4 % 4', 'n3 < 34 → n3 <= 34', SUM, 'n4 >= 120 → n4 > 120']],
    [[ODD, 'n2 > n4 → n2 >= n4', 'n3 <= 66 → n3 < 66', EITHER, 'n4 >= 120 → n4 > 120']],
    [ALL_SIX],
    [[ODD, 'n2 > n4 → n2 == n4', 'n3 < 34 → n3 >= 34', EITHER, BOTH, 'n6 < 70 → n6 >= 70'], LOCK],
    [['n1 % 2 == 0 → n1 / 2 == 0', 'n2 % 4 == 0 → n2 / 4 == 0', CHAIN, 'n6 > n1 → n6 == n1', 'n4 >= → n4 !='], PLAIN],
  ].flatMap(([slips, base]) => ['glibc', 'python', 'java'].map((generator) => ({ slips, base, generator }))),
)('with $generator, $slips are each put down to a letter', async ({ slips, base, generator }) => {
  const { lock, wrong } = slipped(slips, base);
  expect(await check(rightly, lock, generator)).toMatchObject({ broken: wrong, generator });
});

test('rules that leave only three codes are not taken for a lack of seeding', async () => {
  const fixed = { 'letter 1': "'C'", 'letter 2': "'C'", 'letter 3': "'E'", 'letter 4': "'F'", 'letter 5': "'B'" };
  expect((await check(rightly, lockOf({ ...PLAIN, ...fixed }))).broken).toEqual(Object.keys(fixed));
});

test('slips that fail on the same seeds are not taken for other numbers', async () => {
  const { lock, wrong } = slipped(['n6 > n2 → n6 < n2', 'n1 % 2 == 0 → n1 % 2 == -1', 'n6 <= 140 → n6 != 140']);
  expect((await check(rightly, lock, 'msvc')).broken).toEqual(wrong);
});

test('printed numbers from an unknown generator are used when every rule is wrong', async () => {
  const { lock, wrong } = slipped(ALL_SIX);
  const report = await checked({ exercise: 'code' }, ([seed]) => {
    const random = seedrandom(seed);
    const numbers = rightly((bound) => Math.floor(random() * bound));
    return `${numbers}\n${lock(numbers).join(' ')}`;
  });
  expect(report).toMatchObject({ broken: wrong, generator: 'printed' });
});

test.each([
  [[BOTH]],
  [[ODD, EITHER, BOTH]],
  [['n2 > n4 → n2 < n4', 'n3 < 34 → n3 <= 34', 'n4 >= 120 → n4 > 120', 'n6 <= 140 → n6 < 140']],
])('a forgotten + 1 is suspected beside %s', async (slips) => {
  const { failures } = await check(between(0, 199), slipped(slips).lock);
  expect(failures).toMatchObject(failure('numbers', 'seem to run from 0 to 199'));
});

test.each([
  ['Your numbers run from 2 to 201', between(2, 201)],
  ['You draw n6 first', drawing(6, (numbers) => numbers.reverse())],
  ['You sort your numbers', drawing(6, (numbers) => numbers.sort((a, b) => a - b))],
  ...range(6).map((at) => [
    `You draw one number too many before n${at + 1}`,
    drawing(7, (all) => all.toSpliced(at, 1)),
  ]),
])('a wrong way to draw is named: %s', async (cause, numbers) => {
  expect((await check(numbers)).failures).toMatchObject(failure('numbers', cause));
  expect((await check(numbers, slipped([ODD]).lock)).failures).toMatchObject(failure('numbers', 'seem to'));
});

test.each([
  ['from 1 to 400', between(1, 400)],
  ['from 1 to 50', between(1, 50)],
  ['with two too many before n3', drawing(8, (all) => all.toSpliced(2, 2))],
  ['with two too many before n4', drawing(8, (all) => all.toSpliced(3, 2))],
])('numbers %s, which only resemble the right ones, are not taken for wrong rules', async (_how, numbers) => {
  for (const generator of ['glibc', 'java', 'msvc']) {
    expect((await check(numbers, lockOf(), generator)).broken, generator).toEqual(['numbers']);
  }
});

const lowAt = (at) => drawing(6, (numbers) => numbers.with(at, numbers[at] - 1));

test.each([
  [1, failure('numbers', 'Your draws of n2 run from 0 to 199')],
  [5, failure('numbers', 'Your draws of n6 run from 0 to 199')],
  [2, failure('letter 3', 'print your six numbers')],
  [4, failure('letter 5', 'lack its `+ 1`')],
])('a + 1 that is forgotten in draw %i alone is named, unless one rule could be the cause', async (at, failures) => {
  expect((await check(lowAt(at))).failures).toMatchObject(failures);
});

const checkPrinted = (numbers, generator = 'glibc') =>
  checked({ exercise: 'code' }, ([seed]) => {
    const drawn = numbers(GENERATORS[generator].start(BigInt(seed)));
    return `${drawn}\n${lockOf()(drawn).join(' ')}`;
  });

test.each([
  ['in reverse', drawing(6, (numbers) => numbers.reverse())],
  ['after one that is thrown away', drawing(7, (all) => all.slice(1))],
  ['with one thrown away before n6', drawing(7, (all) => all.toSpliced(5, 1))],
])('six draws %s will do once they are printed, and need no blind search', async (_how, numbers) => {
  const { passed, generator, cases } = await checkPrinted(numbers);
  expect([passed, generator]).toEqual([true, 'printed']);
  expect(cases).toBeLessThan(80);
});

/** One number is drawn in its own way, after some draws have been thrown away. */
const withOwn =
  (index, own, skipped = 0) =>
  (draw) =>
    range(skipped + 6)
      .map((at) => (at === skipped + index ? own(draw) : draw(200) + 1))
      .slice(skipped);

test('a last number that is drawn late is still fair', async () => {
  expect((await checkPrinted(drawing(8, (all) => all.toSpliced(5, 2)))).broken).toEqual([]);
});

test.each([0, 2, 5])('a number in place %i that is stuck only for small seeds is fair', async (place) => {
  const report = await checked({ exercise: 'code' }, ([seed]) => {
    let state = Number(seed);
    const [first, ...rest] = rightly((bound) => {
      state = (state * 16807) % (2 ** 31 - 1);
      return Math.floor((state * bound) / 2 ** 31);
    });
    const numbers = rest.toSpliced(place, 0, first);
    return `${numbers}\n${lockOf()(numbers).join(' ')}`;
  });
  expect(report.broken).toEqual([]);
});

test('a narrow range that only now and then shifts the other numbers is found', async () => {
  const { failures } = await checkPrinted(
    withOwn(3, (draw) => draw(190) + 1),
    'python',
  );
  expect(failures).toMatchObject(failure('numbers', 'Your n4 is not drawn as the other five'));
});

test.each([
  ['Your draws of n5 run from 1 to 100', withOwn(4, (draw) => draw(100) + 1)],
  ['Your draws of n5 run from 1 to 199', withOwn(4, (draw) => draw(199) + 1)],
  ['Your n1 is not drawn as the other five', withOwn(0, (draw) => draw(100) * 2 + 1)],
  ['Your n3 is not drawn as the other five', withOwn(2, (draw) => draw(199) + 2)],
  ['Your n3 is not drawn as the other five', withOwn(2, (draw) => draw(1) + 200)],
  ['Your draws of n5 stayed between 1 and 100', withOwn(4, (draw) => draw(100) + 1, 2)],
  ['Your draws of n3 stayed between 31 and 200', withOwn(2, (draw) => draw(170) + 31, 2)],
  ['Your draws of n3 are always 100', withOwn(2, () => 100)],
  ['leave their range', between(200, 399)],
  ['leave their range', between(1, 2 ** 31)],
  ['letters of six 200s', between(200, 200)],
])('printed numbers show a wrong range: %s', async (cause, numbers) => {
  expect((await checkPrinted(numbers)).failures).toMatchObject(failure('numbers', cause));
});
