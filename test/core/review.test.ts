import { expect, test } from 'vitest';
import { luckOf } from '../../source/core/review.ts';

const odds = (...pairs) => pairs.map(([ways, worth]) => ({ ways, worth }));

test.each([
  ['a sure thing', odds([1, 5]), 5, undefined],
  ['a won coin toss', odds([1, 1], [1, -1]), 1, 'lucky'],
  ['a lost coin toss', odds([1, 1], [1, -1]), -1, 'unlucky'],
  ['a long shot that comes in', odds([1, 35], [35, -1]), 35, 'lucky'],
  ['a long shot that misses', odds([1, 35], [35, -1]), -1, undefined],
  ['a safe bet that holds', odds([2, 1], [1, -2]), 1, undefined],
  ['a safe bet that fails', odds([2, 1], [1, -2]), -2, 'unlucky'],
  ['better than most, but below the average', odds([1, 100], [1, 1], [8, 0]), 1, undefined],
])('%s', (_, outcomes, actual, luck) => expect(luckOf(outcomes, actual)).toBe(luck));
