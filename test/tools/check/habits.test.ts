// Mistakes that come from how beginners write, not from one wrong operator in the rule as it is stated.
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { seedsForSpots } from '../../../source/tools/check/exercises/code-cases.ts';
import { numbersFrom } from '../../../source/tools/code/generators.ts';
import { checked, codeOf, failure, LOCK, lockOf, PASSWORD, passwordOf, pyramidOf } from './programs.ts';

const CODE = { exercise: 'code' };
const numbersOf = (seed) => numbersFrom(BigInt(seed), 'glibc');
const lockWith =
  (changes) =>
  ([seed]) =>
    codeOf(seed, changes);

test.each([
  ['letter 3', 'n3 < 34', 'n3 > 1 && n3 < 34', 'n3 = 1'],
  ['letter 3', 'n3 > 66', 'n3 > 66 && n3 < 200', 'n3 = 200'],
  ['letter 5', 'n4 >= 120', 'n4 >= 120 && n4 < 200', 'n4 = 200'],
  ['letter 6', 'n6 < 70', 'n6 > 1 && n6 < 70', 'n6 = 1'],
  ['letter 6', 'n6 > 140', 'n6 > 140 && n6 < 200', 'n6 = 200'],
])('in %s, %s written out as %s is caught', async (rule, meant, written, end) => {
  const { failures } = await checked(CODE, lockWith({ [rule]: LOCK[rule].replace(meant, written) }));
  expect(failures).toMatchObject(failure(rule, `only when ${end}.`));
});

const LIKE_A_LOW_RANGE = {
  'letter 1': LOCK['letter 1'].replace('==', '!='),
  'letter 2': LOCK['letter 2'].replace('== 0', '== 1'),
  'letter 3': `n3 <= 34 ? 'C' : n3 <= 66 ? 'B' : 'E'`,
  'letter 6': `n6 <= 70 ? first : n6 <= 140 ? 'D' : 'G'`,
};

test('printed numbers outweigh mistakes that look like a wrong range', async () => {
  const { broken } = await checked(CODE, (words) => `${numbersOf(words[0])}\n${lockWith(LIKE_A_LOW_RANGE)(words)}`);
  expect(broken).toEqual(Object.keys(LIKE_A_LOW_RANGE));
});

test('a fixed sixth letter does not hide behind a wrong first one', async () => {
  const changes = { 'letter 1': LIKE_A_LOW_RANGE['letter 1'], 'letter 6': LOCK['letter 6'].replace('first', "'C'") };
  expect((await checked(CODE, lockWith(changes))).broken).toEqual(Object.keys(changes));
});

test('a crash on a boundary shows the numbers', async () => {
  const crash = { errors: "NameError: name 'c' is not defined", status: 1 };
  const { failures } = await checked(CODE, (words) => (numbersOf(words[0])[2] === 66 ? crash : lockWith()(words)));
  expect(failures).toMatchObject(failure('run', 'n3 = 66', { numbers: numbersOf(failures[0].input) }));
});

test('a program that is never seeded hears so, even if its code is that of six 1s', async () => {
  expect((await checked(CODE, () => 'E C C F G E')).failures).toMatchObject(failure('numbers', 'not seeded'));
});

test.each([...'BWYbqy'])('an alphabet without %s is caught', async (letter) => {
  const { failures } = await checked({ exercise: 'password' }, ([text]) => passwordOf()(text.replaceAll(letter, '1')));
  expect(failures.map(({ rule }) => rule)).toEqual(['case']);
  expect(failures[0].input).toContain(letter);
});

test('a message that is printed for each character fails, but one that two rounds repeat does not', async () => {
  const repeating =
    (timesFor) =>
    ([text]) =>
      passwordOf()(text).replace(/You do not.*/, (line) => `${line}\n`.repeat(timesFor(text)));
  const { failures } = await checked(
    { exercise: 'password' },
    repeating(({ length }) => length),
  );
  expect(failures).toMatchObject(failure('special', 'out of your loop'));
  expect((await checked({ exercise: 'password' }, ([text]) => `${passwordOf()(text)}\n`.repeat(2))).passed).toBe(true);
});

test('messages in another order get a note', async () => {
  const inOrder = (arrange) =>
    checked({ exercise: 'password' }, ([text]) => arrange(passwordOf(PASSWORD)(text).split('\n')).join('\n'));
  expect(await inOrder((lines) => lines.toReversed())).toMatchObject({
    passed: true,
    notes: [expect.stringContaining('order')],
  });
  expect((await inOrder((lines) => lines)).notes).toEqual([]);
});

test('a prompt is not taken for a try at the message', async () => {
  const { failures } = await checked(
    { exercise: 'compare' },
    ([a, b]) => `Enter the second number: The first number ${a} was smaller than the second number ${b}.`,
  );
  expect(failures.find(({ rule }) => rule === 'second').cause).toContain('That message is missing');
});

const triangle = (size) =>
  range(Number(size), 1)
    .map((row) => '*'.repeat(row))
    .join('\n');
const pyramid = (size) => pyramidOf()(Number(size)).join('\n');
const shape = (name, print) => checked({ exercise: 'shapes', shape: name }, ([size]) => print(Number(size)));

test.each([
  '*** Enter a size *** ',
  '** Triangle **\n',
  '* Stars *\n',
  'Size: ** Triangle **\n',
  'Size? * Stars *\n',
  'How many rows of * ',
  'How many rows of *',
  '* Size: ',
])('a shape after %j is judged by its own rows', async (words) => {
  expect((await shape('triangle', (size) => words + triangle(size))).passed).toBe(true);
  expect((await shape('pyramid', (size) => words + pyramid(size))).passed).toBe(true);
  expect((await shape('triangle', (size) => words + triangle(size + 1))).passed).toBe(false);
});

test.each([
  ['grows', (size) => range(size, 1).map(triangle).join('\n\n')],
  ['is whole each time', (size) => Array(size).fill(triangle(size)).join('\n\n')],
])('a shape that is printed inside a loop and %s fails', async (_how, print) => {
  expect((await shape('triangle', print)).failures).toMatchObject(failure('shape', 'inside a loop'));
});

test('of several shapes, the one under the right heading is explained', async () => {
  const { failures } = await shape(
    'pyramid',
    (size) => `Triangle:\n${triangle(size)}\nPyramid:\n${pyramid(size).replaceAll(' ', '')}`,
  );
  expect(failures).toMatchObject(failure('shape', 'not in the right places', { got: '*\n***' }));
});

test('a shape is not named after a half of it', async () => {
  const { failures } = await shape(
    'diamond',
    (size) => `${pyramid(size)}\n\n${pyramid(size).split('\n').reverse().join('\n')}`,
  );
  expect(failures).toMatchObject(failure('shape', 'Both halves draw the middle row'));
});

test('a heading for an inverted shape is not taken for the upright one', async () => {
  const inverted = (size) => triangle(size).split('\n').reverse().join('\n');
  const { failures } = await shape(
    'triangle',
    (size) => `Inverted triangle:\n${inverted(size)}\nTriangle:\n${triangle(size).replaceAll('*', '**')}`,
  );
  expect(failures).toMatchObject(failure('shape', 'Row 1 has 2 stars', { got: '**' }));
});

test('a tie that goes wrong may be a missing + 1, and a limit is not said to be', async () => {
  const causeOf = async (rule, meant, written) =>
    (await checked(CODE, lockWith({ [rule]: LOCK[rule].replace(meant, written) }))).failures[0].cause;
  expect(await causeOf('letter 5', 'n5', '(n5 - 1)')).toContain('lack its `+ 1`');
  expect(await causeOf('letter 5', '>= 120', '> 120')).not.toContain('+ 1');
});

test('with an unknown generator, the search waits for the ends of the range', async () => {
  // These seeds reach every boundary early, and n6 = 200 only at 990.
  const draw = (seed) => {
    const numbers = numbersFrom(BigInt(seeds[seed - 1] ?? seed), 'msvc');
    return numbers.with(5, seed === '990' ? 200 : Math.min(numbers[5], 199));
  };
  const seeds = seedsForSpots((seed) => numbersFrom(seed, 'msvc')).reverse();
  const lock = lockOf({ ...LOCK, 'letter 6': LOCK['letter 6'].replace('n6 > 140', 'n6 > 140 && n6 < 200') });
  const { failures } = await checked(CODE, ([seed]) => `${draw(seed)}\n${lock(draw(seed)).join(' ')}`);
  expect(failures).toMatchObject([{ rule: 'letter 6', input: '990' }]);
});

const rowsOf = (count, row) => range(count, 1).map(row).join('\n');

test.each([
  ['square', (size, short) => `Line:\n${'*'.repeat(size)}\n\nSquare:\n${rowsOf(size - short, () => '*'.repeat(size))}`],
  ['square', (size, short) => `${'*'.repeat(size)}\n\n${rowsOf(size - short, () => '*'.repeat(size))}`],
  [
    'diamond',
    (size, extra) =>
      `${pyramid(size)}\n\n${pyramid(size)
        .split('\n')
        .reverse()
        .slice(1 - extra)
        .join('\n')}`,
  ],
  ['triangle', (size, short) => `Triangle:\n${triangle(size - short)}\nLine:\n${'*'.repeat(size)}`],
  ['square', (size, extra) => `Size: ${rowsOf(size + extra, (row) => `Row ${row} ${'*'.repeat(size)}`)}`],
  ['triangle', (size, extra) => rowsOf(size + extra, (row) => `${'*'.repeat(row)} (row ${row})`)],
  ['triangle', (size, short) => `Triangle of *\n${rowsOf(size - short, (row) => '*'.repeat(row + short))}`],
  ['line', (size, inLoop) => rowsOf(inLoop ? size : 1, () => `Your line: ${'*'.repeat(size)}`)],
  ['triangle', (size, extra) => `Enter size: ${rowsOf(size + extra, (row) => `\t${'*'.repeat(row)}`)}`],
])('a %s among words passes, and fails with a row too few or too many (%#)', async (name, print) => {
  expect((await shape(name, (size) => print(size, 0))).failures).toEqual([]);
  expect((await shape(name, (size) => print(size, 1))).broken).toEqual(['shape']);
});

test('a star in a question is not called text in a row', async () => {
  const { failures } = await shape('line', (size) => `How many * do you want? ${'*'.repeat(size + 1)}`);
  expect(failures).toMatchObject(failure('shape', 'Row 1 has 2 stars'));
});

test('three rounds without a prompt pass, and a square that is three times too tall does not', async () => {
  const square = (size) => rowsOf(Number(size), () => '*'.repeat(size));
  const values = { exercise: 'shapes', shape: 'square' };
  const rounds = await checked(values, (sizes) => rowsOf(3, (round) => square(sizes[round - 1] ?? sizes.at(-1))));
  expect(rounds.failures).toEqual([]);
  expect((await checked(values, ([size]) => rowsOf(3, () => square(size)))).broken).toEqual(['shape']);
});

test('a message that two ifs each print fails', async () => {
  const twice = ([text]) =>
    passwordOf()(text).replace(/^.*mixed case\.$/m, (line) => (/[a-z]/i.test(text) ? line : `${line}\n${line}`));
  expect((await checked({ exercise: 'password' }, twice)).failures).toMatchObject(failure('case', 'more than once'));
});

test('rows of shapes under other headings are not added up', async () => {
  const { failures } = await shape('pyramid', (size) => `First:\n${triangle(size)}\nSecond:\n${pyramid(size - 1)}`);
  expect(failures).toMatchObject(failure('shape', 'None of the shapes'));
});
