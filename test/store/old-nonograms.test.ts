// Games stored while seeds dealt other pictures, and expert was 20x20. Format 1 is older than nonograms.
import { expect, test } from 'vitest';
import { finish } from '../../source/core/work.ts';
import { beginAgain, isSeedTrue } from '../../source/play/beginning.ts';
import { reopen } from '../../source/play/resume.ts';
import { shareOf } from '../../source/play/share.ts';
import { arcadeIn, at, copyOfFormat, filesIn, PLAYABLE, play } from '../support/home.ts';
import { facts, said } from '../support/play.ts';

test.each([
  [2, 'Solved!'],
  [3, 'Solved! The picture is an anchor.'],
])('nonograms in format %i open with their boards and moves', (format, ending) => {
  const { home, archive, results, resume, start, notices } = arcadeIn(copyOfFormat(`${format}-nonograms`), {
    now: at(2027, 0, 2, 23),
  });
  const files = filesIn(home);
  const boardIn = (folder) =>
    JSON.parse(files[Object.keys(files).find((name) => name.startsWith(folder))].split('\n')[0]).puzzle.text;
  const won = finish(reopen(archive, PLAYABLE.nonogram, results()[0])).session;
  expect([facts(won).puzzle, won.turn.number, said(won)]).toEqual([boardIn('finished'), 2, ending]);
  const [game, daily] = [resume('nonogram'), start('nonogram', { daily: 'today' })].map(({ session }) =>
    facts(session),
  );
  expect([game.puzzle, game.grid[0][0], game.grid[19].slice(16)]).toEqual([boardIn('playing'), 'x', '.xxx']);
  expect([daily.puzzle, daily.grid[9]]).toEqual([boardIn('dailies'), '.........#..........']);
  expect([notices, filesIn(home)]).toEqual([[], files]);
});

test('an old nonogram is replayed on its board, and shared by it; a new one is shared by its seed', () => {
  const { archive, results, start } = arcadeIn(copyOfFormat('2-nonograms'), { now: at(2027, 0, 2, 23) });
  const reopened = (result) => finish(reopen(archive, PLAYABLE.nonogram, result));
  const commandOf = (game) => shareOf(game, finish(isSeedTrue(game))).at(-1);
  const old = reopened(results()[0]);
  const again = beginAgain(old);
  expect([facts(again.session).puzzle, again.session.turn.number]).toEqual([old.session.puzzle.text, 0]);
  for (const game of [old, play(again, 'give up'), start('nonogram', { daily: 'today' }, 'give up')])
    expect(commandOf(game)).toBe(`puzzle-arcade nonogram --puzzle ${game.session.puzzle.text}`);
  expect(commandOf(reopened(start('nonogram', { seed: '8' }, 'give up').result))).toMatch(/--seed 8$/);
});
