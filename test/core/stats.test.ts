import { expect, test } from 'vitest';
import { statsOf } from '../../source/core/stats.ts';
import { crack, daily } from '../../source/games/crack/rules.ts';
import { roulette } from '../../source/games/roulette/rules.ts';

const result = (won, score, more) => ({ game: 'it', variant: 'easy', seed: 'S', won, score, ranked: true, ...more });
const day = (number, won = true) => result(won, 5, { seed: `2027-03-${number}` });

test('counts streaks and histograms by level, and sets bests only from ranked wins', () => {
  const results = [
    result(true, 6),
    result(true, 2, { ranked: false }),
    result(false, 1),
    result(true, 6),
    result(true, 4, { variant: 'hard' }),
  ];
  const stats = statsOf('it', crack, results, '2027-03-01');
  expect(stats).toMatchObject({ played: 5, won: 4, streak: 2, longestStreak: 2, best: 4 });
  expect(stats.levels.easy).toEqual({
    played: 4,
    won: 3,
    streak: 1,
    longestStreak: 2,
    best: 6,
    histogram: { 2: 1, 6: 2 },
  });
  expect(statsOf('it', roulette, results, '2027-03-01').best).toBe(6);
});

test.each([
  ['runs over days in a row', [day(12), day(13), day(14)], 3, 3],
  ['holds until today is over', [day(12), day(13)], 2, 2],
  ['ends after a missed day', [day(11), day(12)], 0, 2],
  ['restarts after a gap', [day(10), day(11), day(14)], 1, 3],
  ["counts only a day's first game", [day(13), day(14, false), day(14)], 0, 2],
])('the daily streak %s', (_what, results, streak, played) => {
  expect(statsOf('it', daily, results, '2027-03-14')).toMatchObject({ streak, played });
});
