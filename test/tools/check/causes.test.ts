import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { codesIn } from '../../../source/tools/check/exercises/code-reading.ts';
import { numbersFrom } from '../../../source/tools/code/generators.ts';
import { checked, LOCK, lockOf, pyramidOf } from './programs.ts';

const CODE = { exercise: 'code' };
const PYRAMID = { exercise: 'shapes', shape: 'pyramid' };
const codeOf = (seed, changes) => lockOf({ ...LOCK, ...changes })(numbersFrom(BigInt(seed), 'glibc')).join(' ');
const failure = (rule, cause, more) => [{ rule, cause: expect.stringContaining(cause), ...more }];

test('numbers that are printed must still come from the seed', async () => {
  const random = seedrandom('never seeded again');
  const { failures } = await checked(CODE, () => {
    const numbers = range(6).map(() => Math.floor(random() * 200) + 1);
    return `${numbers}\n${lockOf()(numbers).join(' ')}`;
  });
  expect(failures).toMatchObject(failure('numbers', 'not seeded'));
});

test('a limit on the seed is not put down to a letter', async () => {
  const { failures } = await checked(CODE, ([seed]) => (seed > 100 ? 'Too large' : codeOf(seed)));
  expect(failures).toMatchObject(failure('numbers', 'widen its limits'));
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
  ['letter 4', `'A'`, 'Compare'],
  ['letter 5', LOCK['letter 5'].replace('120', '102'), 'Compare your condition with `n4 >= 120`'],
])('%s as %s is not told what it did not write', async (rule, text, cause) => {
  const { failures } = await checked(CODE, ([seed]) => codeOf(seed, { [rule]: text }));
  expect(failures).toMatchObject(failure(rule, cause));
});

test.each([
  ['Other text', (rows) => rows.join('/n'), { got: 'Size:  */n***' }],
  ['Other text', (rows) => rows.map((row) => `undefined${row}`).join('\n'), {}],
  ['Only this size', (rows) => (rows.length === 1 ? '*\n*' : rows.join('\n')), { input: '1' }],
  ['at every size from 1', (rows) => (rows.length === 1 ? 'Too small' : rows.join('\n')), { input: '1' }],
  ['same stars', () => pyramidOf()(2).join('\n'), { got: ' *\n***' }],
])('a wrong shape is told: %s', async (cause, print, more) => {
  const { failures } = await checked(PYRAMID, ([size]) => `Size: ${print(pyramidOf()(Number(size)))}`);
  expect(failures).toMatchObject(failure('shape', cause, more));
});

test('rows may have labels', async () => {
  const labeled = ([size]) =>
    pyramidOf()(Number(size))
      .map((row, at) => `Row ${at}: ${row}`)
      .join('\n');
  expect(await checked(PYRAMID, labeled)).toMatchObject({ passed: true });
});
