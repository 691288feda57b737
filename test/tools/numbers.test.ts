import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { compare } from '../../source/tools/compare/compare.ts';
import { estimate, histogramOf, readSeconds, searchFor, workingOf } from '../../source/tools/estimate/estimate.ts';

test('two numbers get one of three messages, exactly at any size', () => {
  expect(compare(4n, 4n).message).toBe('The two numbers are equal.');
  expect(compare(9n, 4n).message).toBe('The first number 9 was larger than the second number 4.');
  expect(compare(4n, 9n).message).toBe('The second number 9 was larger than the first number 4.');
  expect(compare(10n ** 999n, 10n ** 999n + 1n)).toEqual({
    message: expect.stringMatching(/^The second/),
    difference: 1n,
  });
});

test.each([
  [100n, 7, 587n],
  [1000n, 10, 8997n],
  [10_000n, 14, 123_645n],
])('0 to %i takes at most %i guesses', (high, worst, total) => {
  expect(estimate({ low: 0n, high })).toMatchObject({ worst, total });
});

test('the estimate, the histogram and the steps agree with searching for every secret', () => {
  const guessesFor = (secret, low, high) => {
    const middle = Math.floor((low + high) / 2);
    return middle === secret
      ? 1
      : 1 + (middle < secret ? guessesFor(secret, middle + 1, high) : guessesFor(secret, low, middle - 1));
  };
  fc.assert(
    fc.property(fc.integer({ min: -300, max: 300 }), fc.integer({ min: 1, max: 300 }), (low, count) => {
      const interval = { low: BigInt(low), high: BigInt(low + count - 1) };
      const needed = range(count, low).map((secret) => guessesFor(secret, low, low + count - 1));
      const result = estimate(interval);
      expect(result).toMatchObject({
        worst: Math.max(...needed),
        total: BigInt(sum(needed)),
        average: expect.closeTo(sum(needed) / count, 9),
      });
      for (const { guesses, secrets } of histogramOf(result, 99))
        expect(Number(secrets)).toBe(needed.filter((each) => each === guesses).length);
      expect(range(count, low).map((secret) => searchFor(BigInt(secret), interval).length)).toEqual(needed);
    }),
  );
});

test('a range of 1,000 digits is estimated', () => {
  expect(estimate({ low: 1n, high: 10n ** 999n }).worst).toBe(Math.floor(999 * Math.log2(10)) + 1);
});

test.each([
  [1n, 'log₂ 1 = 0, so the worst is 0 + 1 = 1'],
  [101n, 'log₂ 101 ≈ 6.66, so the worst is 6 + 1 = 7'],
  [1024n, 'log₂ 1,024 = 10, so the worst is 10 + 1 = 11'],
  [2n ** 80n - 1n, '≈ 79.99, so the worst is 79 + 1 = 80'],
])('the working for %s numbers never rounds up to the next guess', (high, working) => {
  expect(workingOf(estimate({ low: 1n, high }))).toContain(working);
});

test('seconds are read with a point, or refused with what to write', () => {
  expect([' 1.5 ', '.25', '+2', '1500', '２'].map(readSeconds)).toEqual([1.5, 0.25, 2, 1500, 2]);
  for (const text of ['1,500', '1.500']) expect(() => readSeconds(text)).toThrow('ambiguous. Write 1.5 or 1500');
  expect(() => readSeconds('1,5')).toThrow('Write 1.5.');
  expect(() => readSeconds('0')).toThrow('from 0.01');
});
