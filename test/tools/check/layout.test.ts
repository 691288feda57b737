// Lock programs that keep each letter in a variable, and print them all at the end.
import { expect, test } from 'vitest';
import { numbersFrom } from '../../../source/tools/code/generators.ts';
import { checked, failure } from './programs.ts';

const RULES = `
  if (n1 % 2 == 0) a = 'C'; else a = 'E';
  if (n2 > n4) b = 'G'; else if (n2 % 4 == 0) b = 'E'; else b = 'C';
  if (n3 < 34) c = 'C'; else if (n3 >= 34 && n3 <= 66) c = 'B'; else if (n3 > 66) c = 'E';
  if (n6 > n1 && n6 > n2) d = 'A'; else d = 'F';
  if (n5 + n6 >= n2 + n4 || n4 >= 120) e = 'G'; else e = 'B';
  if (n6 < 70) f = a; else if (n6 <= 140) f = 'D'; else f = 'G';`;

const STYLES = {
  spaced: (letters, seed) => `Code for ${seed}: ${letters.join(' ')}\n`,
  labeled: (letters) => letters.map((letter, at) => `Letter ${at + 1}: ${letter}\r\n`).join(''),
  'with a NUL': (letters) => `${letters.map((letter) => letter || '\0').join('')}\n`,
  'with a stand-in': (letters) => `[${letters.map((letter) => letter || '?').join('')}]\n`,
};

function check(meant, written, print = STYLES.spaced, generator = 'glibc', command = './lock') {
  const body = `let [a, b, c, d, e, f] = Array(6).fill(''); ${RULES.replace(meant, written)} return [a, b, c, d, e, f];`;
  const lock = new Function('[n1, n2, n3, n4, n5, n6]', body);
  return checked({ exercise: 'code', command }, ([seed]) => {
    const numbers = numbersFrom(BigInt(seed), generator);
    return print(lock(numbers), seed);
  });
}

test.each(Object.keys(STYLES))("a letter that is assigned to its neighbor's variable is found, %s", async (style) => {
  const { failures } = await check("f = 'D'", "e = 'D'", STYLES[style]);
  const cause = 'Whenever letter 6 is missing, it stands in place 5';
  expect(failures).toMatchObject(
    ['letter 5', 'letter 6'].flatMap((rule) => failure(rule, cause, { got: 'C C E F D _' })),
  );
});

test.each(Object.keys(STYLES))('a backward assignment is not put down to the numbers, %s', async (style) => {
  const { failures } = await check('f = a', 'a = f', STYLES[style]);
  expect(failures).toMatchObject(['letter 1', 'letter 6'].flatMap((rule) => failure(rule, 'backward')));
});

test.each(['CODE%', '%Goodbye!'])('a missing letter is not made up from a word beside it, in %j', async (line) => {
  const { failures } = await check('n3 >= 34', 'n3 > 34', (letters) => line.replace('%', letters.join('')));
  expect(failures).toMatchObject(failure('letter 3', 'or a > to be >=?'));
});

test.each([
  ['n1 = n2 < n6', '(n1 > n2 && n6 > n1) || (n2 > n1 && n6 > n2)'],
  ['n1 = n2 > n6', 'n6 > (n1 > n2 ? n1 : n2 > n1 ? n2 : 0)'],
])('looking for the larger of n1 and n2 is tried where %s', async (where, written) => {
  const { failures } = await check('n6 > n1 && n6 > n2', written);
  expect(failures).toMatchObject(failure('letter 4', `only when ${where}.`));
});

test("a Python program is asked in Python's words", async () => {
  const { failures } = await check('n3 >= 34 &&', 'n3 >= 34 ||', STYLES.spaced, 'python');
  expect(failures).toMatchObject(failure('letter 3', 'write `34 <= n3 or n3 <= 66` for `34 <= n3 and n3 <= 66`?'));
});

test("an example that happens to be the first seed's code is not taken for the layout", async () => {
  const print = (letters) => `${letters.join(' ')}\nFor example: C C E F G D\n`;
  expect((await check('n3 < 34', 'n3 <= 34', print)).failures).toMatchObject(failure('letter 3', '`n3 <= 34`'));
});

test('a missing letter beside a wrong one is not said to have moved', async () => {
  const { failures } = await check(/else d = 'F';(.*)\|\| n4/s, '$1&& n4');
  expect(failures).toMatchObject([...failure('letter 4', 'No letter from A to G'), ...failure('letter 5', '`&&`')]);
});

test('a program is known to be in Python by its command too', async () => {
  const { failures } = await check('n1 && n6', 'n1 || n6', STYLES.spaced, 'glibc', '/usr/bin/python3\nlock');
  expect(failures).toMatchObject(failure('letter 4', '`or` for `and`'));
});

test.each(['%PLAY AGAIN?', '%GOODBYE', '%BYE', 'YOUR CODE IS%', 'CODE%END'])(
  'a right code passes where capitals run into it, in %j',
  async (line) => {
    for (const gap of ['', ' ', ', ']) {
      expect((await check('', '', (letters) => line.replace('%', letters.join(gap)))).broken, gap).toEqual([]);
    }
  },
);

test.each(Object.keys(STYLES))("a rule that always assigns to its neighbor's variable is found, %s", async (style) => {
  const { failures } = await check("e = 'G'; else e = 'B'", "d = 'G'; else d = 'B'", STYLES[style]);
  const cause = 'Whenever letter 5 is missing, it stands in place 4';
  expect(failures).toMatchObject(
    ['letter 4', 'letter 5'].flatMap((rule) => failure(rule, cause, { got: 'C C E G _ D' })),
  );
});

test('where nothing shows which letter is always missing, both causes are offered', async () => {
  const { failures } = await check("e = 'G'; else e = 'B'", "d = 'G'; else d = 'B'", (letters) => letters.join(''));
  expect(failures).toMatchObject(failure('letter 4', 'does the next rule assign'));
});

test.each([
  ['nothing', (letters) => letters.join('')],
  ['an A', (letters) => letters.map((letter) => letter || 'A').join(' ')],
])('a backward assignment is found where it leaves %s', async (_what, print) => {
  const { failures } = await check('f = a', 'a = f', print);
  expect(failures).toMatchObject(['letter 1', 'letter 6'].flatMap((rule) => failure(rule, 'backward')));
});
