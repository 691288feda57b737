import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { between, randomFor } from '../../source/core/random.ts';
import { command } from '../../source/tools/code/command.ts';
import { complimentFor } from '../../source/tools/code/compliment.ts';
import { numbersFrom, readGenerator, readNumbers, readSeedOrNumbers } from '../../source/tools/code/generators.ts';
import { codeFor, possibleCodes } from '../../source/tools/code/lock-code.ts';
import { ALL_DRAWS, drawsMaking } from '../../source/tools/code/rarity.ts';
import vectors from '../fixtures/code-maker.json' with { type: 'json' };

test.each(vectors)('$rng $seed $numbers make $code', ({ rng, seed, numbers, code }) => {
  if (rng) expect(numbersFrom(BigInt(seed), rng)).toEqual(numbers);
  expect(codeFor(numbers)).toBe(code);
});

test('C generators take 32-bit seeds only, signed or not', () => {
  expect(numbersFrom(-1n, 'glibc')).toEqual(numbersFrom(2n ** 32n - 1n, 'glibc'));
  expect(() => numbersFrom(2n ** 32n, 'msvc')).toThrow('4,294,967,295');
});

test('any seed gives six numbers from 1 to 200, and one of the possible codes', () => {
  fc.assert(
    fc.property(fc.bigInt(), (seed) => {
      const numbers = numbersFrom(seed, 'seedrandom');
      expect(numbers.filter((number) => number >= 1 && number <= 200)).toHaveLength(6);
      expect(possibleCodes()).toContain(codeFor(numbers));
    }),
  );
  expect(new Set([1n, 11n, 111n].map((seed) => numbersFrom(seed, 'seedrandom').join())).size).toBe(3);
});

test('there are 216 compliments of six words, from 16 words that are not taken', () => {
  const compliments = possibleCodes().map(complimentFor);
  const words = new Set(compliments.flatMap((sentence) => sentence.toLowerCase().match(/[a-z]+/g)));
  expect(new Set(compliments).size).toBe(216);
  expect(compliments.filter((sentence) => !/^[A-Z][a-z]+( [a-z]+){5}\.$/.test(sentence))).toEqual([]);
  expect(words.size).toBe(16);
  expect(
    'you smart awesome and powerful hooman talented fascinating'.split(' ').filter((word) => words.has(word)),
  ).toEqual([]);
});

test('the counts of each code add up to all draws, and agree with a sample', () => {
  expect(sum(possibleCodes().map(drawsMaking))).toBe(ALL_DRAWS);
  const random = randomFor('test', 'rarity', 'sample', 0);
  const sampled = new Map();
  const SAMPLES = 40_000;
  for (const _ of range(SAMPLES)) {
    const code = codeFor(range(6).map(() => between(random, 1, 200)));
    sampled.set(code, (sampled.get(code) ?? 0) + 1);
  }
  for (const code of possibleCodes()) {
    const expected = (drawsMaking(code) / ALL_DRAWS) * SAMPLES;
    expect(expected).toBeGreaterThan(0);
    expect(Math.abs((sampled.get(code) ?? 0) - expected), code).toBeLessThan(4 * Math.sqrt(expected) + 2);
  }
});

// Printed by CPython 3.11 and by OpenJDK.
test.each([
  ['python', '0', [99, 195, 108, 11, 67, 131]],
  ['python', '42', [164, 29, 7, 190, 71, 63]],
  ['python', '-7', [83, 39, 102, 167, 13, 19]],
  ['python', '4294967296', [29, 90, 107, 5, 6, 157]],
  ['python', '1000000000000000000000000000000', [126, 135, 32, 90, 6, 85]],
  ['java', '0', [161, 149, 30, 48, 116, 54]],
  ['java', '42', [131, 164, 49, 85, 171, 126]],
  ['java', '-7', [63, 98, 191, 108, 79, 88]],
  ['java', '4294967296', [57, 29, 102, 32, 180, 134]],
  ['java', '9223372036854775807', [114, 26, 180, 40, 5, 39]],
])('%s draws from the seed %s', (rng, seed, numbers) => expect(numbersFrom(BigInt(seed), rng)).toEqual(numbers));

test('generators go by the names of their systems too', () => {
  expect(['Linux', 'windows', 'mac'].map(readGenerator)).toEqual(['glibc', 'msvc', 'macos']);
});

test.each(['[164, 29, 7, 190, 71, 63]', '164 29 7 190 71 63', '{164,29,7,190,71,63}', '164\n29\n7\n190\n71\n63'])(
  '%j is six numbers',
  (text) => expect(readNumbers(text)).toEqual([164, 29, 7, 190, 71, 63]),
);

test('one field takes a seed or six numbers', () => {
  expect(['1,000', '20,100,180,140,130,106'].map(readSeedOrNumbers)).toEqual([1000n, [20, 100, 180, 140, 130, 106]]);
  expect(() => readSeedOrNumbers('1 2 3 4 5 201')).toThrow('Number 6');
});

function answered(values) {
  const notes = [];
  return { answers: [...command.run(values, { note: (text) => notes.push(text) })], notes };
}

test('a range gives each seed what it gives alone, and the generator is named', () => {
  const alone = ['-1', '0', '1'].map((seed) => answered({ seed, rng: 'java' }).answers[0].json);
  const { answers, notes } = answered({ seed: '-1..1', rng: 'java' });
  expect(answers.map(({ json }) => json)).toEqual(alone);
  expect(notes).toEqual([expect.stringContaining('Generator: java')]);
  expect(answered({ seed: '42' }).notes).toEqual([
    expect.stringMatching(/seedrandom.*C\+\+ here gives( [A-G]){6}: --rng/),
  ]);
});

test.each([
  ['5..1', 'backward'],
  ['1..', 'like 1..100'],
  ['1...5', 'like 1..100'],
  ['0..1,000,000', 'too long'],
  ['4294967295..4294967296', 'must be from'],
])('the range %s is refused before any of it is printed', (seed, cause) => {
  expect(() => command.run({ seed, rng: 'glibc' }, {}).next()).toThrow(cause);
});
