import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { check } from '../../../source/tools/check/check.ts';
import { readExercise } from '../../../source/tools/check/exercises/read.ts';
import { MOST_OUTPUT } from '../../../source/tools/check/program.ts';
import { GENERATORS, numbersFrom } from '../../../source/tools/code/generators.ts';
import { checked, compareOf, LOCK, lockOf, PASSWORD, passwordOf, pyramidOf } from './programs.ts';

const CODE = { exercise: 'code' };
const PYRAMID = { exercise: 'shapes', shape: 'pyramid' };
const drawn = (seed) => numbersFrom(BigInt(seed), 'glibc');
const pyramid = (size) => pyramidOf()(Number(size)).join('\n');
const square = (size, between = '\n') =>
  range(Number(size))
    .map(() => '*'.repeat(size))
    .join(between);
const message = (words) => Object.values(compareOf()(words.map(Number))).find(Boolean);
const causes = async (values, answer) =>
  (await checked(values, answer)).failures.map(({ rule, cause }) => `${rule}: ${cause}`);
const only = (...parts) => parts.map((part) => expect.stringMatching(part));

/** Like scanf and printf in an endless loop: it shows only full buffers, and repeats itself once its input ends. */
function checkLooping(values, wordsPerRound, answer) {
  const run = async ({ input, patience }) => {
    const words = input.trim().split(/\s+/);
    const round = `${answer(words.slice(0, wordsPerRound))}\n`;
    const all = round.repeat(patience ? words.length / wordsPerRound : MOST_OUTPUT / round.length + 1);
    const output = all.slice(0, patience ? all.length - (all.length % 4096) : MOST_OUTPUT);
    return { output, errors: '', ending: patience ? 'waiting' : 'flood', status: null, signal: 'SIGKILL', elapsed: 1 };
  };
  return check(readExercise(values), { run, atOnce: 2 }, { seconds: 5 });
}

test('a C program that asks again passes, wherever its output is cut', async () => {
  for (const width of range(8)) {
    const report = await checkLooping({ exercise: 'compare' }, 2, (words) => '>'.repeat(width) + message(words));
    expect(report.passed).toBe(true);
  }
  expect(await checkLooping(PYRAMID, 1, ([size]) => `Size: ${pyramid(size)}`)).toMatchObject({ passed: true });
  const wrong = await checkLooping(PYRAMID, 1, ([size]) => `Size: ${pyramid(Number(size) + 1)}`);
  expect(wrong.verdicts[1].failure.cause).toContain('3 rows, and should have 2');
});

test('a blank line sets shapes apart, but not the rows of a double-spaced one', async () => {
  const three = ([size]) => [square(size, ''), square(size), pyramid(size), '*'.repeat(size)].join('\n\n');
  const LINE = { exercise: 'shapes', shape: 'line' };
  expect([await causes(PYRAMID, three), await causes(LINE, three)]).toEqual([[], []]);
  expect((await checked(LINE, ([size]) => square(size, '\n\n'))).passed).toBe(false);
});

test.each([
  ['the same stars at every size', () => pyramid(5)],
  ['the shape called square', ([size]) => square(size)],
  ['after the inner loop', ([size]) => pyramid(size).match(/\*/g).join('\n')],
  ['Row 1 has 3 stars, and should have 1', ([size]) => pyramid(size).replace(/\*$/gm, '***')],
  ['printed nothing at all', () => ''],
])('a wrong shape is told: %s', async (cause, draw) => expect(await causes(PYRAMID, draw)).toEqual(only(cause)));

test('a code is read after a prompt in capitals', async () => {
  expect(await causes(CODE, ([seed]) => `ENTER SEED${lockOf()(drawn(seed)).join('')}You rock`)).toEqual([]);
});

test.each([
  [{ 'letter 3': `n3 < 34 ? 'C' : 34 <= n3 <= 66 ? 'B' : 'E'` }, ['letter 3: .*`34 <= n3 <= 66`']],
  [{ 'letter 5': LOCK['letter 5'].replace('n4 >=', 'n5 >=') }, ['letter 5: .*`n5 >= 120`']],
  [{ 'letter 2': `(n2 > n4 ? 'G' : '') + (n2 % 4 == 0 ? 'E' : 'C')` }, ['letter 2: .*Two of your branches']],
  [
    {
      'letter 1': `n1 % 2 ? 'C' : 'E'`,
      'letter 2': LOCK['letter 2'].replace('>', '<'),
      'letter 3': `n3 > 34 ? 'C' : n3 <= 66 ? 'B' : 'E'`,
      'letter 4': LOCK['letter 4'].replace('&&', '||'),
    },
    ['letter 1', 'letter 2', 'letter 3', 'letter 4'],
  ],
  [
    {
      'letter 1': `n1 % 2 ? 'C' : 'E'`,
      'letter 2': LOCK['letter 2'].replace('>', '<'),
      'letter 3': LOCK['letter 3'].replace('n3 < 34', 'n3 > 34'),
      'letter 4': LOCK['letter 4'].replace('&&', '||'),
    },
    ['letter 1', 'letter 2', 'letter 3', 'letter 4'],
  ],
])('the lock code with %j', async (changes, named) => {
  const lock = lockOf({ ...LOCK, ...changes });
  expect(await causes(CODE, ([seed]) => lock(drawn(seed)).join(' '))).toEqual(only(...named));
});

test.each([
  ['python', 0, 200],
  ['python', 1, 201],
  ['glibc', 1, 100],
])('%s numbers from %i to %i are named', async (generator, lowest, highest) => {
  const print = ([seed]) => {
    const draw = GENERATORS[generator].start(BigInt(seed));
    return lockOf()(range(6).map(() => lowest + draw(highest - lowest + 1))).join(' ');
  };
  expect(await causes(CODE, print)).toEqual(only(`numbers: Your numbers run from ${lowest} to ${highest},`));
});

test.each([
  ['case', '/[A-Z]/.test(text) != /[a-z]/.test(text)', 'no letters'],
  ['special', '!/[$!@%^&*]/.test(text)', ': # is missing'],
  ['special', '!/[$!@%^&*#]$/.test(text)', 'Only the last character'],
  ['special', '!/[$!@%^&*#]./.test(text)', 'skip the last character'],
  ['special', '!/^.{0,7}[$!@%^&*#]/.test(text)', 'first 8 characters'],
  ['length', 'text.length != 8', '!= 8 for < 8'],
])('the %s rule as %s', async (rule, text, cause) => {
  const answer = passwordOf({ ...PASSWORD, [rule]: text });
  expect(await causes({ exercise: 'password' }, ([password]) => answer(password))).toEqual(only(`^${rule}.*${cause}`));
});

test('a slip in the wording is pointed at', async () => {
  expect(await causes({ exercise: 'password' }, ([text]) => passwordOf()(text).replace('too', 'to'))).toEqual([
    'length: The wording differs: after "password length is" comes "too", not "to".',
  ]);
  expect(await causes({ exercise: 'compare' }, (words) => message(words).replace('than', 'then'))).toEqual(
    only('first: .*"than", not "then"', 'second: .*"than", not "then"'),
  );
});

test('a number that was never read is not put down to a comparison', async () => {
  const named = await causes({ exercise: 'compare' }, ([first]) => message([first, 0]));
  expect(named).toEqual(only(...range(3).map(() => '0 is neither of the numbers')));
});

test('a rectangle that asks for two numbers is told which one is typed', async () => {
  const asksTwo = () => ({ output: 'Width: Height: ', errors: 'EOFError', status: 1 });
  expect(await causes({ exercise: 'shapes', shape: 'rectangle' }, asksTwo)).toEqual(only('read only the height'));
  expect(await causes(PYRAMID, asksTwo)).toEqual(only('more input than this. If it has a menu'));
});
