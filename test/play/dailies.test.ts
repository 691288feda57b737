import { expect, onTestFinished, test, vi } from 'vitest';
import { localDate, readDate, secondsToMidnight } from '../../source/core/dates.ts';
import { playOn } from '../../source/play/beginning.ts';
import { dailyStatus, streakOf, usualDaily } from '../../source/play/dailies.ts';
import { shareOf } from '../../source/play/share.ts';
import { arcadeIn, at, filesIn, play, win } from '../support/home.ts';
import { temporaryFolder } from '../support/program.ts';

const on = (home, ...date) => arcadeIn(home, { now: at(...date) });
const crack = (game) => play(game, game.session.puzzle.secret);

test.each([
  ['Pacific/Kiritimati', '2027-01-16', 22],
  ['UTC', '2027-01-15', 12],
  ['Etc/GMT+12', '2027-01-15', 24],
  ['Asia/Tokyo', '2027-01-15', 3],
])('at noon UTC in %s it is %s', (zone, date, hours) => {
  onTestFinished(vi.unstubAllEnvs);
  vi.stubEnv('TZ', zone);
  const noon = new Date(Date.UTC(2027, 0, 15, 12));
  expect([localDate(noon), secondsToMidnight(noon) / 3600]).toEqual([date, hours]);
});

test('dates are read as people write them, or refused', () => {
  expect([' Yesterday', '2027/1/5', '２０２６-１２-３１'].map((text) => readDate(text, '2027-03-01'))).toEqual([
    '2027-02-28',
    '2027-01-05',
    '2026-12-31',
  ]);
  expect(() => readDate('2027-02-30', '2027-03-01')).toThrow('calendar has no');
  expect(() => readDate('01/02/2027', '2027-03-01')).toThrow('Write it as 2027-03-01');
  expect(() => arcadeIn().start('daily', { date: 'tomorrow' })).toThrow('has not come yet');
});

test('levels rise from Monday to the weekend', () => {
  const week = (game) => [11, 12, 13, 14, 15, 16, 17].map((day) => usualDaily(game, `2027-01-${day}`).level).join(' ');
  expect(week('sudoku')).toBe('easy easy normal normal hard expert expert');
  expect(week('mines')).toBe('easy easy normal normal hard hard hard');
});

test("one begun at 23:58 is not today's at 00:01, but can be finished and counts for its day", () => {
  const home = temporaryFolder();
  on(home, 2027, 0, 14, 23, 58).start('daily', {}, 'AABBC');
  const { start, archive } = on(home, 2027, 0, 15, 0, 1);
  expect(start('daily').session).toMatchObject({ setup: { seed: '2027-01-15' }, turn: { number: 0 } });
  expect(dailyStatus(archive, usualDaily('daily', '2027-01-14'))).toBe('playing');
  expect(crack(start('daily', { date: 'yesterday' })).result).toMatchObject({
    score: 2,
    ranked: true,
    daily: { date: '2027-01-14', onTime: true },
  });
  expect(streakOf(archive)).toBe(1);
});

test('a past day is marked done, but mends no streak', () => {
  const home = temporaryFolder();
  for (const day of [13, 15]) crack(on(home, 2027, 0, day).start('daily'));
  const { start, archive } = on(home, 2027, 0, 15);
  expect(crack(start('daily', { date: '2027-01-14' })).result.ranked).toBe(false);
  expect([dailyStatus(archive, usualDaily('daily', '2027-01-14')), streakOf(archive)]).toEqual(['won', 1]);
});

test('the streak crosses months, holds until today is over, and ignores a clock that was a year ahead', () => {
  const home = temporaryFolder();
  crack(on(home, 2028, 0, 5).start('daily'));
  for (const day of [-1, 0, 1]) crack(on(home, 2027, 0, day).start('daily'));
  expect([1, 2, 3].map((day) => streakOf(on(home, 2027, 0, day).archive))).toEqual([3, 3, 0]);
  on(home, 2027, 0, 2).start('daily', {}, 'give up');
  expect(streakOf(on(home, 2027, 0, 3).archive)).toBe(0);
});

test('a daily lost in one window cannot be won in another', () => {
  const { home, start, results, archive } = arcadeIn();
  const other = arcadeIn(home).start('daily');
  expect(dailyStatus(archive, usualDaily('daily', '2027-01-15'))).toBe('playing');
  const lost = start('daily', {}, 'AABBC', 'give up');
  expect(shareOf(crack(other))).toEqual(shareOf(lost));
  expect(shareOf(start('daily'))).toEqual(shareOf(lost));
  expect([results(), dailyStatus(archive, usualDaily('daily', '2027-01-15'))]).toMatchObject([
    [{ won: false }],
    'lost',
  ]);
});

test('a seed makes the Daily Lock practice, and "yesterday" is a date', () => {
  const { start, results } = arcadeIn(undefined, { now: at(2027, 0, 16) });
  expect(win(start('daily', { seed: 'yesterday' })).session.puzzle.secret).toBe('DFDED');
  expect(results()).toEqual([]);
});

test("practice on the Daily Lock is shared as practice, and tomorrow's is offered as that", () => {
  const { start, home } = arcadeIn();
  expect(shareOf(win(start('daily', { seed: 'today' })))[0]).toMatch(/\(practice\)$/);
  const real = win(start('daily', {}, 'hint'));
  expect(shareOf(real)[0]).toMatch(/\/10$/);
  const before = filesIn(home);
  const again = win(playOn(real, real.session.turn.from.turn));
  expect([shareOf(again).at(-2), filesIn(home)]).toEqual(['Some help was used.', before]);
  expect(() => start('stars', { daily: '2027-01-16' })).toThrow('--level expert --seed 2027-01-16');
});
