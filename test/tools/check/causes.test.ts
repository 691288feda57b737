import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { USUAL_SETTINGS } from '../../../source/core/records.ts';
import { codesIn } from '../../../source/tools/check/exercises/code-reading.ts';
import { reportLines } from '../../../source/tools/check/report.ts';
import { GENERATORS, numbersFrom } from '../../../source/tools/code/generators.ts';
import { createTheme } from '../../../source/ui/theme.ts';
import { checked, codeOf, compareOf, failure, LOCK, lockOf, PASSWORD, passwordOf, pyramidOf } from './programs.ts';

const CODE = { exercise: 'code' };
const PYRAMID = { exercise: 'shapes', shape: 'pyramid' };

test('numbers that are printed must still come from the seed', async () => {
  const random = seedrandom('never seeded again');
  const { failures } = await checked(CODE, () => {
    const numbers = range(6).map(() => Math.floor(random() * 200) + 1);
    return `${numbers}\n${lockOf()(numbers).join(' ')}`;
  });
  expect(failures).toMatchObject(failure('numbers', 'not seeded'));
});

test.each([
  ['many seeds', (seed) => seed > 100],
  ['one seed', (seed) => seed > 1000],
  ['small seeds', (seed) => seed < 3],
])('a limit that turns away %s is not put down to a letter', async (_which, refuses) => {
  const { failures, verdicts } = await checked(CODE, ([seed]) => (refuses(seed) ? 'Not that one' : codeOf(seed)));
  expect(failures).toMatchObject(failure('numbers', 'widen its limits', { got: 'Not that one' }));
  expect(verdicts.at(-1).outcome).toBe('unchecked');
});

test('a code that is missing on one boundary is put down to its rule', async () => {
  const print = ([seed]) => (numbersFrom(BigInt(seed), 'glibc')[2] === 34 ? '' : codeOf(seed));
  expect((await checked(CODE, print)).failures).toMatchObject(failure('letter 3', 'where n3 = 34'));
});

test.each(['python', 'glibc', 'java'])('%s numbers that never repeat are not put down to a letter', async (name) => {
  const { failures } = await checked(CODE, ([seed]) => {
    const draw = GENERATORS[name].start(BigInt(seed));
    return lockOf()([...new Set(range(12).map(() => draw(200) + 1))]).join(' ');
  });
  expect(failures).toMatchObject(failure('numbers', 'random.sample'));
});

test.each([
  ['kept in a byte', (seed) => seed % 256],
  ['changed only above 1000', (seed) => seed % 1000],
  ['capped', (seed) => Math.min(seed, 50)],
  ['changed now and then', (seed) => (seed % 7 === 0 ? seed + 1 : seed)],
])('a seed that is %s is not put down to a letter', async (_how, change) => {
  const { failures } = await checked(CODE, ([seed]) => codeOf(change(Number(seed))));
  expect(failures).toMatchObject(failure('numbers', 'numbers probably differ'));
});

test('two letters in the wrong order are not put down to the numbers', async () => {
  const swapped = { 'letter 2': LOCK['letter 3'], 'letter 3': LOCK['letter 2'] };
  expect((await checked(CODE, ([seed]) => codeOf(seed, swapped))).broken).toEqual(['letter 2', 'letter 3']);
});

test('a prompt is not passed off as the answer', async () => {
  const silent = passwordOf({ ...PASSWORD, valid: 'false' });
  const { failures } = await checked({ exercise: 'password' }, ([text]) => `Password: ${silent(text)}`);
  const got = "Password:\n(none of the exercise's messages)";
  expect(failures).toMatchObject(failure('valid', 'No password that was tried', { got }));
});

test('braces in place of the numbers are named', async () => {
  const print = () => 'The first number {a} was larger than the second number {b}.';
  const { failures } = await checked({ exercise: 'compare' }, print);
  expect(failures[1]).toMatchObject({ rule: 'first', cause: expect.stringContaining('an f before the string') });
  const prompted = await checked({ exercise: 'compare' }, () => 'Enter number {i}:');
  expect(prompted.failures[1].cause).toContain('That message is missing');
});

test.each([
  ['a < b', 'a > b', { first: 'wrong way around', second: 'wrong way around' }],
  ['a == b', 'a != b', { first: 'your tests with 9 and 4' }],
  ['a != b', 'false', { second: 'your tests with 4 and 9' }],
])('with %s and %s, a reversal is suggested only if both orders fail', async (first, second, causes) => {
  const answer = compareOf({ equal: 'a == b', first, second });
  const print = (words) => Object.values(answer(words.map(Number))).find(Boolean);
  const { failures } = await checked({ exercise: 'compare' }, print);
  expect(failures).toMatchObject(Object.entries(causes).flatMap(([rule, cause]) => failure(rule, cause)));
});

test('a password that is never read is not put down to the conditions', async () => {
  const { failures } = await checked({ exercise: 'password' }, () => passwordOf()(''));
  expect(failures).toMatchObject(['length', 'case', 'special'].flatMap((rule) => failure(rule, 'for an empty one')));
});

test('code in a cause is never split across lines', async () => {
  const report = await checked(CODE, ([seed]) => codeOf(seed, { 'letter 1': `n1 % 2 != 0 ? 'C' : 'E'` }));
  for (const width of range(41, 40)) {
    const text = reportLines(report, width, createTheme(USUAL_SETTINGS, 0, 'green')).join('\n');
    expect(text.match(/`.*?`/g)).toEqual(['`n1 % 2 != 0`', '`n1 % 2 == 0`']);
  }
});

test('a prompt that is repeated holds no code', () => {
  expect(codesIn('Bad. It must be a number up to 100. Enter a seed: '.repeat(9))).toEqual([]);
});

test('a last letter A is not taken for a word', async () => {
  const changes = { 'letter 6': LOCK['letter 6'].replace('first', `'A'`) };
  const { failures } = await checked(CODE, ([seed]) => `${codeOf(seed, changes)}\nYou rock`);
  expect(failures).toMatchObject([{ rule: 'letter 6', input: '5', got: 'C G C F B A' }]);
});

test.each([
  ['letter 2', `n2 % 4 == 0 ? 'E' : 'C'`, 'no else is missing'],
  ['letter 3', `n3 < 34 ? 'C' : n3 <= 60 ? 'B' : 'E'`, 'Compare your condition with `n3 <= 66`'],
  ['letter 3', `n3 < 34 ? 'C' : n3 > 34 && n3 <= 66 ? 'B' : 'E'`, 'only when n3 is 34'],
  ['letter 3', `n3 < 34 ? 'C' : n3 >= 34 || n3 <= 66 ? 'B' : 'E'`, ' or `34 <= n3 || n3 <= 66` for'],
  ['letter 4', `'A'`, 'Compare'],
  ['letter 5', LOCK['letter 5'].replace('120', '102'), 'Compare your condition with `n4 >= 120`'],
])('%s as %s is not told what it did not write', async (rule, text, cause) => {
  const { failures } = await checked(CODE, ([seed]) => codeOf(seed, { [rule]: text }));
  expect(failures).toMatchObject(failure(rule, cause));
});

test.each([
  ['Other text', (rows) => rows.join('/n'), { got: 'Size:  */n***' }],
  ['Other text', (rows) => rows.map((row) => `undefined${row}`).join('\n'), {}],
  ['only stars and spaces', (rows) => rows.map((row) => `${row}None`).join('\n'), { got: 'Size: *None' }],
  ['only stars and spaces', (rows) => rows.map((row) => `${row} None`).join('\n'), { got: 'Size: * None' }],
  ['only stars and spaces', (rows) => rows.join('n\n'), { got: 'Size:  *n\n***' }],
  ['before and between', (rows) => rows.join('\n').replaceAll(' ', '-'), { got: 'Size: -*\n***' }],
  ['every second star', (rows) => rows.join('\n').replaceAll('**', '* '), { got: ' *\n* *' }],
  ['an empty string', (rows) => rows.map((_, at) => rows.slice(0, at + 1).join('')).join('\n'), { got: ' *\n ****' }],
  ['outer loop', (rows) => rows.slice(0, -1).join('\n'), { got: ' *' }],
  ['Only this size', (rows) => (rows.length === 1 ? '*\n*' : rows.join('\n')), { input: '1' }],
  ['at every size from 1', (rows) => (rows.length === 1 ? 'Too small' : rows.join('\n')), { input: '1' }],
  ['same stars', () => pyramidOf()(2).join('\n'), { got: ' *\n***' }],
])('a wrong shape is told: %s', async (cause, print, more) => {
  const { failures } = await checked(PYRAMID, ([size]) => `Size: ${print(pyramidOf()(Number(size)))}`);
  expect(failures).toMatchObject(failure('shape', cause, more));
});

test.each([
  ['None on a line after each row', (rows) => `${rows.join('\nNone\n')}\nNone`],
  ['a word that runs on from its last row', (rows) => `${rows.join('\n')}Goodbye`],
  ['a note after each row', (rows) => rows.map((row, at) => `${row}  row ${at}`).join('\n')],
])('a shape may have %s', async (_what, print) => {
  expect(await checked(PYRAMID, ([size]) => print(pyramidOf()(Number(size))))).toMatchObject({ passed: true });
});

test('a menu of stars is not said to have answered', async () => {
  const { failures, notes } = await checked(PYRAMID, () => ({
    output: '* 1) square\n* 2) pyramid',
    ending: 'waiting',
  }));
  expect([failures, notes]).toMatchObject([failure('shape', '--before'), []]);
});

test('rows may have labels', async () => {
  const labeled = ([size]) =>
    pyramidOf()(Number(size))
      .map((row, at) => `Row ${at}: ${row}`)
      .join('\n');
  expect(await checked(PYRAMID, labeled)).toMatchObject({ passed: true });
});

test.each([
  ['letter 5', 'n5 + n6', 'n5 - n6', '`n5 - n6 >= n2 + n4` for `n5 + n6 >= n2 + n4`'],
  ['letter 5', 'n2 + n4', 'n2 - n4', '`n5 + n6 >= n2 - n4` for'],
  ['letter 1', '%', '/', '`n1 / 2 == 0` for `n1 % 2 == 0`'],
  ['letter 2', 'n2 % 4', '(n2 / 4 | 0)', '`n2 / 4 == 0` for `n2 % 4 == 0`'],
])('in %s, %s written as %s is named', async (rule, meant, written, cause) => {
  const { failures } = await checked(CODE, ([seed]) => codeOf(seed, { [rule]: LOCK[rule].replace(meant, written) }));
  expect(failures).toMatchObject(failure(rule, cause));
});

test('one number that differs is offered as the cause of a letter that no slip explains', async () => {
  const print = ([seed]) => codeOf(seed, { 'letter 3': LOCK['letter 3'].replaceAll('n3', '(n3 % 100)') });
  expect((await checked(CODE, print)).failures).toMatchObject(failure('letter 3', 'print your six numbers'));
});

test('a generator is known even by four wrong rules', async () => {
  const changes = {
    'letter 2': LOCK['letter 2'].replace('>', '<='),
    'letter 3': LOCK['letter 3']
      .replace('< 34', '>= 34')
      .replace("''", "'E'")
      .replace(": n3 > 66 ? 'E'", ": n3 > 66 ? 'B'"),
    'letter 4': LOCK['letter 4'].replace('n6 > n1', 'n6 < n1'),
    'letter 5': LOCK['letter 5'].replace('n4 >= 120', 'n4 < 120').replace('>=', '<'),
  };
  const { broken, generator } = await checked(CODE, ([seed]) => codeOf(seed, changes));
  expect([broken, generator]).toEqual([Object.keys(changes), 'glibc']);
});

test('two rules that each lose a letter are not taken for a lost first letter', async () => {
  const changes = {
    'letter 3': LOCK['letter 3'].replace('>= 34', '> 34'),
    'letter 6': LOCK['letter 6'].replace('n6 < 70', 'n6 >= 70'),
  };
  const print = ([seed]) => lockOf({ ...LOCK, ...changes })(numbersFrom(BigInt(seed), 'msvc')).join(' ');
  expect((await checked(CODE, print)).broken).toEqual(Object.keys(changes));
});

test.each([
  ['.', ['shape']],
  [' -', ['shape']],
  [' (a row)', []],
])('rows that are filled up with %j break %j', async (filler, broken) => {
  const print = ([size]) =>
    pyramidOf()(Number(size))
      .map((row, at) => row + filler.repeat(size - at - 1))
      .join('\n');
  expect((await checked(PYRAMID, print)).broken).toEqual(broken);
});

test('a password that is never read is explained once', async () => {
  const report = await checked({ exercise: 'password' }, () => passwordOf()(''));
  const text = reportLines(report, 200, createTheme(USUAL_SETTINGS, 0, 'green')).join('\n');
  expect(text.match(/Is it read\?|same as for \w+/g)).toEqual([
    'Is it read?',
    'same as for length',
    'same as for length',
  ]);
});
