import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { USUAL_SETTINGS } from '../../../source/core/records.ts';
import { printable } from '../../../source/core/text.ts';
import { reportLines } from '../../../source/tools/check/report.ts';
import { numbersFrom } from '../../../source/tools/code/generators.ts';
import { glibc, java, minstd, mt19937, python } from '../../../source/tools/code/streams.ts';
import { createTheme } from '../../../source/ui/theme.ts';
import { checked, LOCK, lockOf } from './programs.ts';

const CODE = { exercise: 'code' };
const right = lockOf();
const printing =
  (draw, lock = right) =>
  ([seed]) => {
    const numbers = draw(seed);
    return `${numbers}\n${lock(numbers).join(' ')}`;
  };
const unknown = (seed, highest = 200) => {
  const random = seedrandom(`other ${seed}`);
  return range(6).map(() => Math.floor(random() * highest) + 1);
};

test.each([
  ['always equal. Do you seed before each draw', (seed) => Array(6).fill(unknown(seed)[0])],
  ['n2 and n5 are always equal', (seed) => unknown(seed).with(4, unknown(seed)[1])],
  ['always sorted', (seed) => unknown(seed).sort((a, b) => a - b)],
  ['always sorted', (seed) => unknown(seed).sort((a, b) => b - a)],
  ['run from 1 to 199', (seed) => unknown(seed, 199)],
  ['run from 2 to 200', (seed) => unknown(seed, 199).map((number) => number + 1)],
  ['never go above 100', (seed) => unknown(seed, 100)],
  ['leave their range', (seed) => unknown(seed).map((number) => number - 1)],
  ['not by the seed alone', (seed) => unknown(Number(seed) + Math.floor(Date.now() / 1000))],
])('printed numbers are no fair draws from the seed: %s', async (cause, draw) => {
  const { failures, cases } = await checked(CODE, printing(draw));
  expect(failures).toMatchObject([{ rule: 'numbers', cause: expect.stringContaining(cause) }]);
  expect(failures[0].got).not.toBe(failures[0].expected);
  expect(cases).toBeLessThan(cause.includes('seed alone') ? 4100 : 500);
});

test.each([
  ['never repeats a number', (state) => (Math.imul(state, 1664525) + 1013904223) >>> 0],
  ['loses its low bits to rounding', (state) => (state * 1103515245 + 12345) % 2 ** 31],
  ['gives only odd numbers', (state) => (Math.imul(state + 2, 1103515245) >>> 9) * 2],
  ['has a short period', (state) => (state * 9301 + 49297) % 233280],
])('a homemade generator that %s passes', async (_flaw, next) => {
  const draw = (seed) => {
    let state = Number(seed);
    return range(6).map(() => {
      state = next(state);
      return (state % 200) + 1;
    });
  };
  const { failures, passed, cases } = await checked(CODE, printing(draw));
  expect([failures, passed]).toEqual([[], true]);
  expect(cases).toBeLessThan(1100);
});

test.each([
  ['n3 stayed between 1 and 199', (seed) => unknown(seed).with(2, unknown(seed, 199)[2])],
  ['n5 stayed between 2 and 200', (seed) => unknown(seed).with(4, unknown(seed, 199)[4] + 1)],
])('one number that never reaches an end is followed until that is no chance: %s', async (cause, draw) => {
  const { failures } = await checked(CODE, printing(draw));
  expect(failures).toMatchObject([{ rule: 'numbers', cause: expect.stringContaining(cause) }]);
});

test('a textbook generator whose scaled numbers leave holes at an end passes', async () => {
  const draw = (seed) => {
    let state = BigInt(seed);
    return range(6).map(() => {
      state = (state * 1103515245n + 12345n) % 2n ** 31n;
      return Number((state * 200n) >> 31n) + 1;
    });
  };
  expect((await checked(CODE, printing(draw))).failures).toEqual([]);
});

test('a generator that repeats itself before one number has reached an end passes', async () => {
  const short = range(1500)
    .map((seed) => unknown(seed))
    .filter((numbers) => numbers[4] !== 1);
  expect(
    (
      await checked(
        CODE,
        printing((seed) => short[seed % short.length]),
      )
    ).failures,
  ).toEqual([]);
});

test('a fraction that is cut too soon is not called unseeded', async () => {
  const { failures } = await checked(
    CODE,
    printing(() => Array(6).fill(1)),
  );
  expect(failures).toMatchObject([{ rule: 'numbers', cause: expect.stringContaining('letters of six 1s') }]);
});

test('for a wrong range, the numbers shown are those behind the expected code', async () => {
  const low = (seed) => numbersFrom(BigInt(seed), 'java').map((number) => number - 1);
  const [{ input, numbers, expected, cause }] = (await checked(CODE, ([seed]) => right(low(seed)).join(' '))).failures;
  expect(right(numbers).join(' ')).toBe(expected);
  expect(cause).toContain(`yours are ${low(input).join(' ')}`);
});

const fractions = (start, bound, words) => (seed) => {
  const draw = start(BigInt(seed));
  return range(6).map(() => Math.floor((200 * range(words).map(() => draw(bound))[0]) / bound) + 1);
};

const bytes = (start, least) => (seed) => {
  const draw = start(BigInt(seed));
  const all = range(30).map(() => ((draw(2 ** 32) - least) & 255) + 1);
  return all.filter((number) => number <= 200).slice(0, 6);
};
const remainders = (seed) => {
  const draw = minstd(BigInt(seed));
  return range(6).map(() => draw(200) + 1);
};

// The numbers for seed 42 are from OpenJDK 17, glibc, CPython 3 and libc++ 14.
test.each([
  ['nextDouble', fractions(java, 2 ** 31, 2), [146, 137, 62, 56, 134, 181]],
  ['rand', fractions(glibc, 2 ** 31, 1), [7, 66, 139, 85, 42, 51]],
  ['nextFloat', fractions(java, 2 ** 31, 1), [146, 11, 137, 10, 62, 189]],
  ['random.random', fractions(python, 2 ** 32 - 1, 2), [128, 6, 56, 45, 148, 136]],
  ["Clang's distribution of mt19937", bytes(mt19937, 0), [103, 180, 93, 15, 107, 72]],
  ["Clang's distribution of default_random_engine", bytes(minstd, 1), [118, 23, 149, 167, 178, 197]],
  ['a remainder of minstd_rand', remainders, [183, 8, 38, 16, 43, 158]],
])('%s is foretold, so that a rare tie is found at once', async (_name, draw, known) => {
  expect(draw(42)).toEqual(known);
  const lock = lockOf({ ...LOCK, 'letter 5': LOCK['letter 5'].replace('>=', '>') });
  const { broken, cases } = await checked(CODE, printing(draw, lock));
  expect(broken).toEqual(['letter 5']);
  expect(cases).toBeLessThan(80);
});

test('a rule whose boundary never came up gets no tick', async () => {
  const avoiding67 = (seed) => unknown(seed).map((number, at) => (at === 2 && number === 67 ? 68 : number));
  const report = await checked(CODE, printing(avoiding67));
  expect(report.passed).toBe(true);
  expect(report.notes[1]).toMatch(/by eye: n3 = 67\.$/);
  const lines = reportLines(report, 80, createTheme(USUAL_SETTINGS, 0, 'green')).map(printable);
  expect(lines).toContain('○ letter 3  partly checked');
  expect(lines.at(-1)).toMatch(/^No mistake showed in [\d,]+ cases\. Only partly checked: letter 3\.$/);
});

test('a search that runs out of time says so', async () => {
  const { notes, verdicts } = await checked(CODE, printing(unknown), 0);
  expect(notes[1]).toContain('A larger --timeout');
  expect(verdicts.find(({ rule }) => rule === 'letter 5').outcome).toBe('partly checked');
});
