import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../source/core/lists.ts';
import { compare } from '../../source/tools/compare/compare.ts';
import { estimate, histogramOf, searchFor } from '../../source/tools/estimate/estimate.ts';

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
