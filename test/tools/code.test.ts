import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { codeFor, possibleCodes } from '../../source/core/lock-code.ts';
import { between, randomFor } from '../../source/core/random.ts';
import { complimentFor } from '../../source/tools/code/compliment.ts';
import { numbersFrom } from '../../source/tools/code/generators.ts';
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
  const SAMPLES = 100_000;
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
