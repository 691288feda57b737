import { expect, test } from 'vitest';
import { finish } from '../../source/core/work.ts';
import { reopen } from '../../source/play/resume.ts';
import { arcadeIn, editFile, filesIn, PLAYABLE, play, win } from '../support/home.ts';

const otherSeed = (text) => text.replace('"seed":"42"', '"seed":"43"');
const firstMove = (game) => play(game, finish(game.game.solver.hint(game.session.turn.state)).move);

test.each(Object.keys(PLAYABLE).filter((name) => name !== 'daily'))(
  'a stored %s is played as it is, whatever its seed deals now',
  (name) => {
    const { home, start } = arcadeIn();
    const { session } = play(start(name, { seed: '42' }), 'hint');
    editFile(home, 'playing', otherSeed);
    const { resume, notices } = arcadeIn(home);
    expect([JSON.stringify(resume(name).session.puzzle), notices]).toEqual([JSON.stringify(session.puzzle), []]);
  },
);

test.each([
  ['sudoku', 'is not its own', (text) => text.replace(/"solution":"(.)(.)/, '"solution":"$2$1')],
  ['sudoku', 'is one of many', (text) => text.replace(/"text":"[^"]+"/, `"text":"${'.'.repeat(81)}"`)],
  ['mines', 'has the mines elsewhere', (text) => text.replace(/("solution":"2*)12/, '$121')],
])('a stored %s whose solution %s is set aside', (name, _what, damage) => {
  const { home, start } = arcadeIn();
  start(name, { seed: '42' }, 'hint');
  editFile(home, 'playing', damage);
  const { resume, notices } = arcadeIn(home);
  expect([resume(name), notices]).toEqual([undefined, [expect.stringContaining('is damaged')]]);
});

test('a finished nonogram keeps its picture, whatever its seed deals now', () => {
  const { home, start, archive } = arcadeIn();
  const { game, result } = win(firstMove(start('nonogram', { level: 'normal', seed: '42' })));
  editFile(home, 'finished', otherSeed);
  const { rules, turn } = finish(reopen(archive, game, result)).session;
  expect(rules.describe(turn.state)).toBe('Solved! The picture is the letter pi.');
});

test('looking at a finished game moves no file, even a damaged one', () => {
  const { home, start, archive } = arcadeIn();
  const { game, result } = start('crack', { seed: '42' }, 'AAAA', 'BEDB');
  editFile(home, 'finished', (text) => text.replace('AAAA', 'AAZ'));
  const before = filesIn(home);
  expect([finish(reopen(archive, game, result)), filesIn(home)]).toEqual([undefined, before]);
});
