import { expect, test } from 'vitest';
import { finish } from '../../source/core/work.ts';
import { standingOf, statsOf, trendInWords } from '../../source/play/stats.ts';
import { arcadeIn, PLAYABLE, play } from '../support/home.ts';

const { crack, roulette, daily } = PLAYABLE;
const result = (won, score, more) => ({
  game: 'crack',
  level: 'easy',
  variant: 'easy',
  won,
  score,
  ranked: true,
  contest: true,
  ...more,
});
const tally = (results, game = crack) =>
  statsOf(
    game,
    results.map((each) => ({ ...each, game: game.name })),
    '2027-03-14',
  );

test('counts by level, and takes bests only from ranked wins', () => {
  const results = [
    result(true, 6),
    result(true, 2, { ranked: false }),
    result(false, 1),
    result(true, 7),
    result(true, 4, { level: 'hard', variant: 'hard' }),
  ];
  expect(tally(results)).toMatchObject({
    played: 5,
    won: 4,
    lost: 1,
    streak: 2,
    longestStreak: 2,
    best: 4,
    average: 4.75,
  });
  expect(tally(results).levels.easy).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    best: 6,
    average: 5,
    recent: [6, 2, 7],
    histogram: { 2: 1, 6: 1, 7: 1 },
  });
  expect(tally(results, roulette).best).toBe(7);
});

test('what was no contest is only played, and the overall best needs standard settings', () => {
  const results = [
    result(true, 6),
    result(false, 9, { contest: false }),
    result(true, 1, { contest: false }),
    result(true, 2, { variant: 'easy, odd' }),
  ];
  expect(tally(results)).toMatchObject({
    played: 4,
    won: 2,
    lost: 0,
    streak: 2,
    best: 6,
    levels: { 'easy, odd': { best: 2 } },
  });
});

test('the trend sets the last five wins against the five before', () => {
  const results = [99, 6, 6, 6, 6, 6, 5, 5, 4, 4, 4].map((score) => result(true, score));
  expect([tally(results).trend, tally(results.slice(2)).trend]).toEqual([-1.6, null]);
  expect([crack, roulette].map(({ rules }) => trendInWords(rules, tally(results)))).toEqual([
    expect.stringContaining('1.6 better'),
    expect.stringContaining('1.6 worse'),
  ]);
});

test.each([
  [[12, 13, 14], 3, 3],
  [[12, 13], 2, 2],
  [[11, 12], 0, 2],
  [[10, 11, 14], 1, 2],
])("the Daily Lock's streak counts days: %j", (days, streak, longestStreak) => {
  const results = days.map((day) => result(true, 5, { daily: { date: `2027-03-${day}`, onTime: true } }));
  expect(tally(results, daily)).toMatchObject({ streak, longestStreak });
});

test('"New best!" is said for the first ranked win and for each better one', () => {
  const { start, archive } = arcadeIn();
  const standing = (misses, ...first) => {
    const game = start('crack', {}, ...first);
    const { secret } = game.session.puzzle;
    const wrong = ['AAAA', 'BBBB', 'CCCC', 'DDDD'].filter((code) => code !== secret).slice(0, misses);
    return finish(standingOf(archive, crack, play(game, ...wrong, secret).result));
  };
  expect([standing(2), standing(2), standing(0, 'hint'), standing(1)]).toEqual([
    'New best! Won 1 of 1.',
    'Won 2 of 2. 2 in a row.',
    'Won 3 of 3. 3 in a row.',
    'New best! Won 4 of 4. 4 in a row.',
  ]);
});
