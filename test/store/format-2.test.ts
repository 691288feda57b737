// The sample is what release 2.0.0 stored. It never changes, and every later release must open it.
import { expect, test } from 'vitest';
import { finish } from '../../source/core/work.ts';
import { streakOf } from '../../source/play/dailies.ts';
import { reopen } from '../../source/play/resume.ts';
import { arcadeIn, copyOfFormat, filesIn, PLAYABLE, play } from '../support/home.ts';
import { facts } from '../support/play.ts';

test('format 2 opens whole, and reading it changes nothing', () => {
  const { home, archive, results, resume, start, notices } = arcadeIn(copyOfFormat(2));
  expect(archive.settings()).toMatchObject({ name: 'Zoë', theme: 'color-blind', preferences: { mouse: 'off' } });
  expect(
    results().map((result) => [
      result.game,
      result.won,
      finish(reopen(archive, PLAYABLE[result.game], result)).session.turn.number,
    ]),
  ).toEqual([
    ['daily', true, 2],
    ['greater', false, 0],
    ['guess', true, 4],
  ]);
  expect(['crack', 'guess', 'balls', 'roulette'].map((name) => facts(resume(name).session))).toMatchObject([
    { exact: 1, near: 3 },
    { attemptsLeft: 11 },
    { piles: { length: 3 } },
    { pocket: '18', bankroll: 985 },
  ]);
  expect([resume('crack').seconds, start('stars', { daily: 'yesterday' }).resumed, streakOf(archive)]).toEqual([
    9,
    true,
    1,
  ]);
  expect([notices, filesIn(home)]).toEqual([[], filesIn('test/fixtures/format-2')]);
});

test.each(['sudoku', 'greater', 'stars', 'nonogram', 'mines'])(
  'a %s in format 2 keeps its moves, its hint and its redo',
  (name) => {
    const game = arcadeIn(copyOfFormat(2)).resume(name);
    expect([game.session.turn.number, game.session.hints, play(game, 'redo').session.turn.number]).toEqual([2, 1, 3]);
  },
);
