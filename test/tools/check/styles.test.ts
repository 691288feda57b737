import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { GENERATOR_NAMES, numbersFrom } from '../../../source/tools/code/generators.ts';
import { mt19937 } from '../../../source/tools/code/streams.ts';
import { readDrawing, rowsOf, SHAPE_NAMES } from '../../../source/tools/shapes/drawing.ts';
import { checked, compareOf, LOCK, lockOf, passwordOf, pyramidOf } from './programs.ts';

const CODE = { exercise: 'code' };
const right = lockOf();
const slipped = lockOf({ ...LOCK, 'letter 3': `n3 < 34 ? 'C' : n3 <= 67 ? 'B' : 'E'` });
const drawn = (seed, generator = 'msvc') => numbersFrom(BigInt(seed), generator);
const unknown = (seed) => {
  const random = seedrandom(`other ${seed}`);
  return range(6).map(() => Math.floor(random() * 200) + 1);
};

test.each(GENERATOR_NAMES)('a program that draws like %s is known for it', async (generator) => {
  const report = await checked(CODE, ([seed]) => right(drawn(seed, generator)).join(' '));
  expect(report).toMatchObject({ passed: true, generator });
});

test.each([
  ['a prompt that runs into it', (letters) => `Enter a seed:${letters.join('')}Goodbye`],
  [
    'a banner and CRLF',
    (letters) => `** LAB 4, by A. B. Cee **\r\nLetters: A B C D E F G\r\n\r\n${letters.join('\t')}\r\n`,
  ],
  ['a list in small letters', (letters) => JSON.stringify(letters).toLowerCase()],
  ['color', (letters) => letters.map((letter) => `\x1b[1;3${letter.charCodeAt(0) % 7}m${letter}\x1b[0m`).join('-')],
  ['a compliment that begins with A', (letters) => `${letters.join(' ')} A truly fine person`],
  [
    'a word for each letter',
    (letters) => letters.map((letter, at) => `${letter} - ${at === 2 ? 'A' : 'wow'}`).join('\n'),
  ],
  [
    'a line for each letter',
    (letters) => letters.map((letter, at) => `Letter ${at + 1} (A to G): ${letter}`).join('\n'),
  ],
  [
    'its numbers',
    (letters, numbers) => `${numbers.map((n, at) => `n${at + 1} = ${n}`).join('\n')}\n${letters.join(' ')}`,
  ],
])('a lock code is read with %s', async (_style, print) => {
  const brokenWith = async (lock) => (await checked(CODE, ([seed]) => print(lock(drawn(seed)), drawn(seed)))).broken;
  expect([await brokenWith(right), await brokenWith(slipped)]).toEqual([[], ['letter 3']]);
});

test('printed numbers stand in for an unknown generator', async () => {
  const report = await checked(CODE, ([seed]) => `Seed ${seed}: ${unknown(seed)}\n${slipped(unknown(seed)).join(' ')}`);
  expect(report).toMatchObject({ generator: 'printed', broken: ['letter 3'] });
  expect(report.failures[0].cause).toContain('n3 is 67');
});

test('printed numbers from std::mt19937 need no blind search', async () => {
  // The standard fixes this generator's first word for its default seed.
  expect(mt19937(5489n)(2 ** 32)).toBe(3499211612);
  const report = await checked(CODE, ([seed]) => {
    const next = mt19937(BigInt(seed));
    const numbers = range(6).map(() => next(200) + 1);
    return `${numbers}\n${slipped(numbers).join(' ')}`;
  });
  expect(report.broken).toEqual(['letter 3']);
  expect(report.cases).toBeLessThan(60);
});

test.each([
  ['std::default_random_engine', 16807, 100],
  ['std::minstd_rand', 48271, 100],
  ['another multiplier', 69621, 4100],
])('printed numbers from %s are found, though small seeds all begin with 1', async (_name, factor, most) => {
  const report = await checked(CODE, ([seed]) => {
    let state = Number(seed);
    const numbers = range(6).map(() => {
      state = (state * factor) % (2 ** 31 - 1);
      return Math.floor((state - 1) / 10_737_418) + 1;
    });
    return `${numbers}\n${slipped(numbers).join(' ')}`;
  });
  expect(report).toMatchObject({ broken: ['letter 3'], notes: [expect.stringContaining('generator is unknown')] });
  expect(report.cases).toBeLessThan(most);
});

let clock = 100;
test.each([
  ['the same numbers every time', () => drawn(1), /not seeded/],
  ['other numbers every time', () => unknown(clock++), /same seed gave different codes/],
  ['an unknown generator', unknown, /No known generator/],
  ['no + 1', (seed) => drawn(seed).map((number) => number - 1), /from 0 to 199/],
])('with %s, the numbers are at fault', async (_what, draw, cause) => {
  const { failures } = await checked(CODE, ([seed]) => right(draw(seed)).join(' '));
  expect(failures).toMatchObject([{ rule: 'numbers', cause: expect.stringMatching(cause) }]);
});

test('messages are read whatever their spacing, but not with other numbers', async () => {
  const loose = (text) =>
    `I say whether the two numbers are equal.\nType it: ${text.replaceAll(' ', '  ').replaceAll('.', '\r\n')}\r\nBye!`;
  const message = (words) => Object.values(compareOf()(words.map(Number))).find(Boolean);
  expect(await checked({ exercise: 'password' }, ([text]) => loose(passwordOf()(text)))).toMatchObject({
    passed: true,
  });
  expect(await checked({ exercise: 'compare' }, (words) => loose(message(words)))).toMatchObject({ passed: true });
  const swapped = await checked({ exercise: 'compare' }, (words) =>
    message(words).replace(/(-?\d+)(.* )(-?\d+)/, '$3$2$1'),
  );
  expect(swapped.broken).toEqual(['first', 'second']);
  expect(swapped.failures[0].cause).toContain('swapped');
});

test('a symbol that is wrongly taken for special is named', async () => {
  const { failures } = await checked({ exercise: 'password' }, ([text]) => passwordOf()(text.replace('?', '!')));
  expect(failures).toMatchObject([{ rule: 'special', input: 'Abcdefg?' }]);
});

test.each([
  ['a banner of stars', (rows) => `*** SHAPES ***\nSize? \n${rows.join('\n')}\n${'*'.repeat(30)}`],
  ['a prompt on its first row', (rows) => `Size: ${rows.join('   \r\n')}`],
  ['a margin, and spaces between stars', (rows) => rows.map((row) => `    ${[...row].join(' ')}`).join('\n\n')],
])('a shape is read with %s', async (_style, print) => {
  const report = (change) =>
    checked({ exercise: 'shapes', shape: 'pyramid' }, ([size]) => print(change(pyramidOf()(Number(size)))));
  expect((await report((rows) => rows)).broken).toEqual([]);
  expect((await report((rows) => rows.slice(0, -1))).failures).toMatchObject([
    { input: '2', cause: expect.stringContaining('1 row, and should have 2') },
  ]);
});

test.each(SHAPE_NAMES)('a %s passes as itself and as nothing else', async (shape) => {
  const draw = ([size]) => rowsOf(readDrawing({ shape, size }), ' ').join('\n');
  const passes = [];
  for (const other of SHAPE_NAMES)
    if ((await checked({ exercise: 'shapes', shape: other }, draw)).passed) passes.push(other);
  expect(passes).toEqual([shape]);
});

test('a crash on one input names it, and no rule is then called right', async () => {
  const report = await checked({ exercise: 'password' }, ([text]) =>
    text === 'a' ? { status: null, signal: 'SIGSEGV' } : passwordOf()(text),
  );
  expect(report.failures).toMatchObject([{ rule: 'run', input: 'a', cause: expect.stringContaining('SIGSEGV') }]);
  expect(report.verdicts.filter(({ outcome }) => outcome === 'right')).toEqual([]);
});

test('what a program prints stays text', async () => {
  const { failures } = await checked({ exercise: 'compare' }, () => '\x1b]0;title\x07\x1b[2Jhel\blo');
  expect(failures[0].got).toBe("hello\n(none of the exercise's messages)");
});
