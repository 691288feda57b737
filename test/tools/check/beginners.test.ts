import { expect, test } from 'vitest';
import { chunks, range } from '../../../source/core/lists.ts';
import { check } from '../../../source/tools/check/check.ts';
import { readExercise } from '../../../source/tools/check/exercises/read.ts';
import { MOST_OUTPUT } from '../../../source/tools/check/program.ts';
import { GENERATORS, numbersFrom } from '../../../source/tools/code/generators.ts';
import { readDrawing, rowsOf } from '../../../source/tools/shapes/drawing.ts';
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

/**
 * Like scanf and printf in an endless loop: it shows only full buffers, and repeats its last round once its input ends.
 * An answer that is `ENDLESS` stands for a loop that never stops.
 */
function checkLooping(values, wordsPerRound, answer, { banner = '', spinsAtEnd = false } = {}) {
  const run = async ({ input, patience }) => {
    const rounds = chunks(input.trim().split(/\s+/), wordsPerRound);
    const printed = new Map();
    let all = banner;
    for (let at = 0; at < (patience || spinsAtEnd ? rounds.length : MOST_OUTPUT) && all.length <= MOST_OUTPUT; at++) {
      const words = rounds[at] ?? rounds.at(-1);
      if (!printed.has(words.join())) printed.set(words.join(), answer(words));
      all += printed.get(words.join());
    }
    const ending = all.length > MOST_OUTPUT ? 'flood' : patience ? 'waiting' : 'timeout';
    const output = all.slice(0, Math.min(MOST_OUTPUT, all.length - (all.length % 4096)));
    return { output, errors: '', ending, status: null, signal: 'SIGKILL', elapsed: 1 };
  };
  return check(readExercise(values), { run, atOnce: 2 }, { seconds: 5 });
}
const ENDLESS = '*\n'.repeat(MOST_OUTPUT);
const failuresIn = ({ verdicts }) => verdicts.flatMap(({ failure }) => failure ?? []);

test('a C program that asks again passes, wherever its output is cut', async () => {
  for (const width of range(8)) {
    const report = await checkLooping({ exercise: 'compare' }, 2, (words) => `${'>'.repeat(width)}${message(words)}\n`);
    expect(report.passed).toBe(true);
  }
  expect(await checkLooping(PYRAMID, 1, ([size]) => `Size: ${pyramid(size)}\n`)).toMatchObject({ passed: true });
  const wrong = await checkLooping(PYRAMID, 1, ([size]) => `Size: ${pyramid(Number(size) + 1)}\n`);
  expect(wrong.verdicts[1].failure.cause).toContain('3 rows, and should have 2');
});

test.each([
  ['square', {}],
  ['inverted-triangle', { banner: '**********\n* Shapes *\n**********\n' }],
  ['pyramid', { banner: 'Size: ' }],
  ['triangle', { spinsAtEnd: true }],
])('a C program that draws a %s again and again with no prompt passes: %j', async (shape, style) => {
  const draw = ([size]) => `${rowsOf(readDrawing({ shape, size }), ' ').join('\n')}\n`;
  expect(await checkLooping({ exercise: 'shapes', shape }, 1, draw, style)).toMatchObject({ passed: true });
});

test.each([
  ['shape', '1', '2 rows, and should have 1', (size, row) => row.repeat(size + 1)],
  ['shape', '2', '1 row, and should have 2', (size, row) => row.repeat(size - 1)],
  ['run', '1', 'prints without end', () => ENDLESS],
  ['run', '4', 'prints without end', (size, row) => (size === 4 ? ENDLESS : row.repeat(size))],
])('with no prompt, a wrong square still breaks %s at size %s: %s', async (rule, input, cause, draw) => {
  const answer = ([size]) => draw(Number(size), `${'*'.repeat(size)}\n`);
  expect(failuresIn(await checkLooping({ exercise: 'shapes', shape: 'square' }, 1, answer))).toMatchObject([
    { rule, input, cause: expect.stringContaining(cause) },
  ]);
});

test('a program that shows its prompt again is not waited for', async () => {
  const silences = [];
  const run = async ({ input, patience }) => {
    const printed = { output: `Size: ${pyramid(Number.parseInt(input, 10))}\nSize: `, errors: '' };
    if (patience) silences.push(patience(printed));
    return { ...printed, ending: patience ? 'waiting' : 'flood', status: null, signal: 'SIGKILL', elapsed: 1 };
  };
  expect(await check(readExercise(PYRAMID), { run, atOnce: 2 }, { seconds: 5 })).toMatchObject({ passed: true });
  expect(silences.slice(-8)).toEqual(range(8).map(() => 0));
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

const CRASH = { status: null, signal: 'SIGSEGV' };
const upTo =
  (most, beyond) =>
  ([text]) =>
    text.length > most ? beyond(text) : passwordOf()(text);

test.each([10, 12, 16, 20, 30, 32, 64, 128])('a made-up maximum of %i is named, however it is told', async (most) => {
  const tooShort = passwordOf({ ...PASSWORD, length: 'true' });
  for (const beyond of [tooShort, () => '', () => ({ output: 'Too long!', status: 1 })]) {
    expect(await causes({ exercise: 'password' }, upTo(most, beyond))).toEqual(
      only(`^length: It takes ${most} characters, but not ${most + 1}\\.`),
    );
  }
});

test.each([
  ['cuts the rest off', (text) => passwordOf()(text.slice(0, 19)), []],
  ['reads the rest as another', (text) => [text.slice(0, 19), text.slice(19, 38)].map(passwordOf()).join('\n'), []],
  [
    'loses its capital',
    (text) => (text.length > 500 ? CRASH : passwordOf()(text.toLowerCase())),
    ['over 19 characters'],
  ],
  ['crashes', () => CRASH, ['over 19 characters']],
  [
    'spoils a variable, and crashes only much later',
    (text) => (text.length > 500 ? CRASH : ''),
    ['over 19 characters'],
  ],
])('an array of 20 is no mistake in a program that %s', async (_what, beyond, notes) => {
  expect(await checked({ exercise: 'password' }, upTo(19, beyond))).toMatchObject({
    passed: true,
    notes: only(...notes),
  });
});

test('a long password that gets through by accident shows no maximum', async () => {
  const noHash = passwordOf({ ...PASSWORD, special: 'text.length < 105 && !/[$!@%^&*]/.test(text)' });
  expect(await causes({ exercise: 'password' }, ([text]) => noHash(text))).toEqual(only('^special: # is missing'));
});

test('an array must hold the passwords of the exercise', async () => {
  expect(
    (
      await checked(
        { exercise: 'password' },
        upTo(15, () => CRASH),
      )
    ).failures,
  ).toMatchObject([{ rule: 'run', input: 'thisis!myPassWORD' }]);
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
  const asksTwo = (_words, isOpen) => ({
    output: 'Width: Height: ',
    ...(isOpen ? { ending: 'waiting' } : { errors: 'EOFError', status: 1 }),
  });
  expect(await causes({ exercise: 'shapes', shape: 'rectangle' }, asksTwo)).toEqual(only('read only the height'));
  expect(await causes(PYRAMID, asksTwo)).toEqual(only('more input than this. If it has a menu'));
});
