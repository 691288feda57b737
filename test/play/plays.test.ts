import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { turnsTo } from '../../source/core/history.ts';
import { finish } from '../../source/core/work.ts';
import { playOn } from '../../source/play/beginning.ts';
import { Clock } from '../../source/play/clock.ts';
import { pause } from '../../source/play/plays.ts';
import { reopen, savesOf } from '../../source/play/resume.ts';
import { shareOf } from '../../source/play/share.ts';
import { arcadeIn, filesIn, play, win } from '../support/home.ts';
import { facts } from '../support/play.ts';

const PILE = { level: 'two-player', balls: '30' };
const left = ({ session }) => facts(session).remaining;

test('undo and redo survive quitting, and redo keeps the moves after it', () => {
  const { home, start } = arcadeIn();
  start('balls', PILE, '1', '2', '3', 'undo', 'undo', 'undo', 'redo');
  const resumed = arcadeIn(home).resume('balls');
  expect([left(resumed), left(play(resumed, 'redo', 'redo'))]).toEqual([29, 24]);
});

test('a new move leaves nothing to redo', () => {
  expect(() => arcadeIn().start('balls', PILE, '1', '2', 'undo', '4', 'redo')).toThrow('no move to redo');
});

test('a move adds one line, however long the game is', () => {
  const { home, start } = arcadeIn();
  const game = start('balls', PILE, '1', '1', '1');
  const [before] = Object.values(filesIn(home));
  play(game, '2');
  expect(Object.values(filesIn(home))).toEqual([
    `${before}{"n":4,"type":"move","seconds":4,"move":${JSON.stringify(play(arcadeIn().start('balls', PILE), '2').session.turn.from.move)}}\n`,
  ]);
});

test('the game played last is resumed first, and every other can be reached', () => {
  const { home, start, resume, archive } = arcadeIn();
  const games = ['1', '2', '3'].map((take) => start('balls', PILE, take));
  for (const [index, { id }] of games.entries())
    fs.utimesSync(`${home}/playing/balls/${id}.jsonl`, 0, [20, 30, 10][index]);
  expect(left(resume('balls'))).toBe(28);
  expect(finish(savesOf(archive, 'balls')).map(({ id }) => id)).toEqual([1, 0, 2].map((index) => games[index].id));
});

test('a game in which nothing happened leaves no file, but a half-made move and the clock are kept', () => {
  const { home, start, resume } = arcadeIn();
  const game = pause(start('crack', { seed: '42' }), 5, undefined);
  expect(filesIn(home)).toEqual({});
  pause(game, 7, { dials: 'AB' });
  expect(resume('crack')).toMatchObject({ seconds: 7, draft: { dials: 'AB' } });
  expect(play(resume('crack'), 'hint').draft).toEqual({ dials: 'AB' });
  play(resume('crack'), 'AAAA');
  expect(resume('crack').draft).toBeUndefined();
});

test('a hint, a revealing undo or a chosen seed unranks, even after resuming', () => {
  const { start, resume, results } = arcadeIn();
  win(start('balls', { level: 'perfect' }));
  win(start('balls', { level: 'perfect', seed: 'mine' }));
  win(start('balls', { level: 'perfect' }, '2', 'undo'));
  start('balls', { level: 'perfect' }, 'hint', 'hint');
  win(resume('balls'));
  expect(results().map(({ won, ranked, hints }) => [won, ranked, hints])).toEqual([
    [true, true, 0],
    [true, false, 0],
    [true, false, 0],
    [true, false, 1],
  ]);
});

test('one save in two windows is one game, and counts once', () => {
  const { home, start, results } = arcadeIn();
  const first = start('crack', { seed: '42' }, 'AAAA');
  const second = arcadeIn(home).resume('crack');
  const ahead = play(first, 'CCCC');
  const caughtUp = play(second, 'DDDD');
  expect([caughtUp.overtaken, caughtUp.session.turn.from.move]).toEqual([true, 'CCCC']);
  play(caughtUp, 'BEDB');
  expect(play(ahead, 'give up')).toMatchObject({ overtaken: true, result: { won: true } });
  expect(results()).toMatchObject([{ won: true, score: 3 }]);
});

test('a window that has fallen behind does not write its pause', () => {
  const { home, start } = arcadeIn();
  const stale = start('crack', { seed: '42' }, 'AAAA');
  play(arcadeIn(home).resume('crack'), 'CCCC');
  const before = filesIn(home);
  pause(stale, 60, { dials: 'AB' });
  expect(filesIn(home)).toEqual(before);
});

test("another window's hint costs this one no move, but does unrank it", () => {
  const { home, start } = arcadeIn();
  const dealt = start('crack');
  const first = play(dealt, dealt.session.puzzle.secret === 'AAAB' ? 'AAAA' : 'AAAB');
  play(arcadeIn(home).resume('crack'), 'hint');
  expect(win(first).result).toMatchObject({ won: true, ranked: false, hints: 1 });
});

test('a finished game reopens, and playing on from it is practice', () => {
  const { archive, start, results, resume } = arcadeIn();
  const { game, result } = start('crack', { seed: '42' }, 'AAAA', 'CCCC', 'give up');
  const finished = finish(reopen(archive, game, result));
  play(playOn(finished, turnsTo(finished.session.turn)[0]), 'DDDD');
  play(resume('crack'), 'BEDB');
  expect(results()).toMatchObject([
    { won: false, contest: true, seconds: 3 },
    { won: true, score: 3, contest: false, ranked: false },
  ]);
});

test.each([
  ['guess', { reverse: 'yes' }, ['correct']],
  ['balls', { level: 'two-player', balls: '8' }, ['4', '1', '3']],
  ['balls', { balls: '1' }, ['1']],
])('%s %j counts as played only', (name, values, moves) => {
  expect(arcadeIn().start(name, values, ...moves).result).toMatchObject({ contest: false, ranked: false });
});

test('leaving roulette before the first spin is no loss', () => {
  const { start, results, resume } = arcadeIn();
  start('roulette', {}, 'give up');
  expect([results(), resume('roulette')]).toEqual([[], undefined]);
});

test.each([
  ['42', '--seed 42'],
  ["it's $(x) \\", "--seed 'it'\\''s $(x) '\\\\"],
  ['-a', "--seed='-a'"],
])('a shared result with the seed %s keeps the secret and deals the game again', (seed, flag) => {
  const share = shareOf(arcadeIn().start('balls', { seed, 'last-loses': 'yes', balls: '9' }, 'hint', 'give up'));
  expect(share.slice(-2)).toEqual([
    '1 hint used.',
    `puzzle-arcade balls --level normal --balls 9 --last-loses ${flag}`,
  ]);
});

test('the clock counts only while it runs, and not while the program is stopped', () => {
  vi.useFakeTimers();
  const clock = new Clock(10);
  clock.start();
  vi.advanceTimersByTime(5000);
  clock.stop();
  vi.advanceTimersByTime(60_000);
  expect(clock.seconds()).toBe(15);
  clock.start();
  const wake = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_600_000);
  expect(clock.seconds()).toBe(15);
  wake.mockRestore();
  vi.useRealTimers();
});
