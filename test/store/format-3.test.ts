// The sample is what release 3.0.0 stores. It never changes, and every later release must open it.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { listingNamed } from '../../source/catalog.ts';
import { finish } from '../../source/core/work.ts';
import { streakOf } from '../../source/play/dailies.ts';
import { reopen } from '../../source/play/resume.ts';
import { loadCourse } from '../../source/play/train/courses.ts';
import { progressIn, strengthOf } from '../../source/play/train/progress.ts';
import { blank } from '../../source/puzzles/greater/blank.ts';
import { sheetFrom } from '../../source/puzzles/kit/typing/sheet.ts';
import { arcadeIn, copyOfFormat, filesIn, PLAYABLE, play } from '../support/home.ts';

const SAMPLE = 'test/fixtures/format-3';

test('format 3 opens whole, and reading it changes nothing', () => {
  const { home, archive, results, start, notices } = arcadeIn(copyOfFormat(3));
  expect(archive.settings()).toMatchObject({ name: 'Zoë', theme: 'color-blind', preferences: { menu: 'trail' } });
  const movesOf = (result) => finish(reopen(archive, PLAYABLE[result.game], result)).session.turn.number;
  expect(
    results()
      .map((result) => [result.game, result.won, movesOf(result)])
      .sort(),
  ).toEqual([
    ['daily', true, 5],
    ['guess', true, 6],
    ['nonogram', false, 1],
  ]);
  expect([start('towers', { daily: 'yesterday', level: 'easy' }).resumed, streakOf(archive)]).toEqual([true, 1]);
  expect([notices, filesIn(home)]).toEqual([[], filesIn(SAMPLE)]);
});

test.each(fs.readdirSync(`${SAMPLE}/playing`))('a %s in format 3 keeps its moves, its hint and its redo', (name) => {
  const game = arcadeIn(copyOfFormat(3)).resume(name);
  expect([game.session.turn.number, game.session.hints, play(game, 'redo').session.turn.number]).toEqual([2, 1, 3]);
});

test("format 3 keeps Train's record, and a game's opening marks, colors, checkpoint and help", async () => {
  const { archive, resume, results, notices } = arcadeIn(copyOfFormat('3-tools'));
  const [sign, wing] = finish(progressIn(archive));
  expect([wing.drills.map(({ outcome }) => outcome), wing.due, strengthOf(wing).word]).toEqual([
    ['missed', 'right'],
    '2027-01-16',
    'fair',
  ]);
  const { trainer } = await loadCourse(listingNamed('suns'));
  expect(finish(trainer.recalled('sign', sign.attempts[0].position)).technique).toBe('sign');
  expect(results()[0].variant).toBe('easy, technique gap');
  const { rules, turn, assisted } = play(resume('sudoku'), 'return').session;
  expect([rules.facts(turn.state, false).grid[0], assisted, notices]).toEqual(['42.1', true, []]);
  expect([...turn.state.colors.get(4).values()]).toEqual(['teal']);
});

test('format 3 keeps a puzzle that was half typed in', () => {
  const { archive } = arcadeIn(copyOfFormat('3-tools'));
  const sheet = sheetFrom(blank, archive.typedIn('greater'));
  expect([sheet.rows, sheet.symbols]).toEqual([5, { '1,1': '3', '2,1': '<', '3,1': '1' }]);
});
