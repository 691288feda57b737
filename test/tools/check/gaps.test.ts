import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { numbersFrom } from '../../../source/tools/code/generators.ts';
import { checked, LOCK, lockOf, mistakesIn } from './programs.ts';

// With an if for each branch and no else, a mistake makes a rule print no letter, or two.
const BRANCHES = {
  'letter 1': { "'C'": 'n1 % 2 == 0', "'E'": 'n1 % 2 == 1' },
  'letter 2': { "'G'": 'n2 > n4', "'E'": 'n2 <= n4 && n2 % 4 == 0', "'C'": 'n2 <= n4 && n2 % 4 != 0' },
  'letter 3': { "'C'": 'n3 < 34', "'B'": 'n3 >= 34 && n3 <= 66', "'E'": 'n3 > 66' },
  'letter 4': { "'A'": 'n6 > n1 && n6 > n2', "'F'": 'n6 <= n1 || n6 <= n2' },
  'letter 5': { "'G'": 'n5 + n6 >= n2 + n4 || n4 >= 120', "'B'": 'n5 + n6 < n2 + n4 && n4 < 120' },
  'letter 6': { first: 'n6 < 70', "'D'": 'n6 >= 70 && n6 <= 140', "'G'": 'n6 > 140' },
};
const ifs = (branches) =>
  `[${Object.entries(branches).map(([letter, condition]) => ` ${condition} ? ${letter} : '' `)}].join('')`;
const lockWith = (rule, branches) => lockOf({ ...LOCK, [rule]: ifs(branches) });
const drawsFrom = (seed, count) => {
  const random = seedrandom(seed);
  return range(count).map(() => range(6).map(() => Math.floor(random() * 200) + 1));
};
const broken = async (print) => (await checked({ exercise: 'code' }, ([seed]) => print(seed))).broken;
const drawn = (seed) => numbersFrom(BigInt(seed), 'msvc');

test.each(Object.keys(BRANCHES))('every gap and overlap in %s is put down to it', async (rule) => {
  const [branches, draws] = [BRANCHES[rule], drawsFrom('gaps', 5000)];
  const due = draws.map(lockOf()).map(String);
  const missing = Object.keys(branches).map((letter) => ({ ...branches, [letter]: 'false' }));
  for (const changed of [{}, ...missing, ...mistakesIn(branches).map(({ rules }) => rules)]) {
    const lock = lockWith(rule, changed);
    const isWrong = draws.some((numbers, at) => String(lock(numbers)) !== due[at]);
    expect.soft(await broken((seed) => lock(drawn(seed)).join(' ')), ifs(changed)).toEqual(isWrong ? [rule] : []);
  }
});

test.each([
  ['letter 1', "'C'", 'false'],
  ['letter 3', "'C'", 'n3 < 33'],
  ['letter 5', "'G'", 'n5 + n6 > n2 + n4 || n4 >= 120'],
  ['letter 6', "'G'", 'n6 > 141'],
])('with an unknown generator, a gap in %s (%s if %s) is put down to it', async (rule, letter, condition) => {
  const lock = lockWith(rule, { ...BRANCHES[rule], [letter]: condition });
  const print = (numbers) => `${numbers}\n${lock(numbers).join(' ')}`;
  expect(await broken((seed) => print(drawsFrom(`gap ${seed}`, 1)[0]))).toEqual([rule]);
});

test('a wrong last letter on a line of its own is not taken for a gap', async () => {
  const lock = lockOf({ ...LOCK, 'letter 6': `n6 < 70 ? first : n6 < 140 ? 'D' : 'G'` });
  const { failures } = await checked({ exercise: 'code' }, ([seed]) => lock(drawn(seed)).join('\n'));
  expect(failures).toMatchObject([{ rule: 'letter 6', cause: expect.stringContaining('`n6 < 140` for `n6 <= 140`') }]);
});
