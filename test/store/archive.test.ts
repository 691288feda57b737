import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { entryNamed, GAMES } from '../../source/catalog.ts';
import { Archive } from '../../source/store/archive.ts';
import { Folder } from '../../source/store/folder.ts';
import { act, begin, progressMarks, waiting } from '../../source/store/plays.ts';
import { NOON } from '../support/arcade.ts';
import { said } from '../support/play.ts';
import { temporaryFolder } from '../support/program.ts';

function arcadeIn(home, { writable = true, now = NOON } = {}) {
  const notices = [];
  const archive = new Archive(new Folder(home, writable, (notice) => notices.push(notice)), now);
  const play = (from, ...texts) => texts.reduce((current, text) => act(archive, current, { type: 'move', text }), from);
  return {
    archive,
    notices,
    play,
    start: (name, values, ...texts) => play(begin(archive, entryNamed(name), values), ...texts),
    resume: (name, values = {}) => waiting(archive, entryNamed(name), values),
  };
}

function copyOfSample() {
  const home = temporaryFolder();
  fs.cpSync('test/fixtures/format-1', home, { recursive: true });
  return home;
}

const filesIn = (home) =>
  Object.fromEntries(
    fs
      .readdirSync(home, { recursive: true })
      .flatMap((name) =>
        fs.statSync(`${home}/${name}`).isFile() ? [[name, fs.readFileSync(`${home}/${name}`, 'utf8')]] : [],
      ),
  );
const saveOf = (home, game) => Object.keys(filesIn(home)).find((name) => name.startsWith(`saves/${game}`));

test('format 1 opens whole, and reading it changes nothing', () => {
  const home = copyOfSample();
  const { archive, notices, resume } = arcadeIn(home);
  expect(archive.settings()).toEqual({
    name: 'Zoë',
    theme: 'color-blind',
    ascii: false,
    reducedMotion: true,
    preferences: {},
  });
  expect(archive.results().map(({ game, won, score }) => [game, won, score])).toEqual([
    ['daily', true, 2],
    ['guess', true, 2],
    ['roulette', false, 0],
  ]);
  expect(['crack', 'daily', 'guess', 'balls', 'roulette'].map((name) => said(resume(name).session))).toEqual([
    expect.stringContaining('AABBCC: 1 exact, 3 near.'),
    expect.stringContaining('You cracked DFDED in 2 tries.'),
    expect.stringContaining('My guess is 38.'),
    expect.stringContaining('15 balls left.'),
    expect.stringContaining('Bankroll: 1,005.'),
  ]);
  expect(notices).toEqual([]);
  expect(filesIn(home)).toEqual(filesIn('test/fixtures/format-1'));
});

test('a seed or level starts another game and keeps the unfinished one', () => {
  const home = copyOfSample();
  const { start, resume } = arcadeIn(home);
  expect(resume('crack', { seed: '42' })).toBeUndefined();
  start('crack', { seed: '42' }, 'AAAA', 'BEDB');
  expect(said(arcadeIn(home).resume('crack').session)).toContain('AABBCC');
});

test('hints, undo and a chosen seed set no best, even after resuming', () => {
  const home = temporaryFolder();
  const { archive, start, play, resume } = arcadeIn(home);
  const pile = { level: 'two-player', balls: '3' };
  start('balls', pile, '3');
  start('balls', { ...pile, seed: 'mine' }, '3');
  play(act(archive, start('balls', pile, '1'), { type: 'undo' }), '3');
  act(archive, start('balls', pile), { type: 'hint' });
  play(resume('balls'), '3');
  expect(
    arcadeIn(home)
      .archive.results()
      .map(({ ranked }) => ranked),
  ).toEqual([true, false, false, false]);
});

test("the daily is done for the day, new the next, and another date's is practice", () => {
  const home = copyOfSample();
  expect(progressMarks(arcadeIn(home).archive, GAMES).get('daily')).toBe('done today');
  const tomorrow = arcadeIn(home, { now: () => new Date(2027, 0, 16, 0, 1) });
  expect(tomorrow.resume('daily')).toBeUndefined();
  tomorrow.start('daily', { seed: '2027-01-15' }, 'DFDED');
  expect(tomorrow.archive.results()).toHaveLength(3);
  const today = tomorrow.start('daily', {});
  expect(tomorrow.play(today, today.session.puzzle.secret).standing).toContain('Streak: 2 days.');
});

test.each([
  ['cut short', (text) => text.slice(0, 40)],
  ['empty', () => ''],
  ['holding an illegal move', (text) => text.replace('"AABBCC"', '"AAZ"')],
  ['holding an escape', (text) => text.replace('"42"', '"\\u001b[2J"')],
])('a save that is %s is set aside whole, and the player is told', (_what, damage) => {
  const home = copyOfSample();
  const file = `${home}/${saveOf(home, 'crack')}`;
  const damaged = damage(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(file, damaged);
  const { resume, notices } = arcadeIn(home);
  expect(resume('crack')).toBeUndefined();
  expect(notices).toEqual([expect.stringContaining('set aside')]);
  expect(Object.values(filesIn(`${home}/damaged`))).toEqual([damaged]);
  expect(resume('balls')).toBeDefined();
});

test('a torn line in the results costs no other result', () => {
  const home = copyOfSample();
  fs.appendFileSync(`${home}/results.jsonl`, '{"format":1,"id":"to');
  const { start, notices } = arcadeIn(home);
  start('guess', { seed: '42' }, '2');
  expect(notices).toEqual([expect.stringContaining('damaged lines')]);
  const later = arcadeIn(home);
  expect([later.archive.results().length, later.notices]).toEqual([4, []]);
});

test('files of a newer format are left untouched', () => {
  const home = copyOfSample();
  for (const [name, text] of Object.entries(filesIn(home)))
    fs.writeFileSync(`${home}/${name}`, text.replaceAll('"format":1', '"format":2'));
  const before = filesIn(home);
  const { archive, start, resume, notices } = arcadeIn(home);
  archive.changeSettings({ ascii: true });
  expect(resume('crack')).toBeUndefined();
  start('daily', {}, 'DFDED');
  expect(archive.settings().ascii).toBe(true);
  expect(filesIn(home)).toMatchObject(before);
  expect(notices.join()).toContain('newer');
});

test('play goes on, with one notice, when nothing can be written', () => {
  const file = `${temporaryFolder()}/not-a-folder`;
  fs.writeFileSync(file, '');
  const { archive, start, notices } = arcadeIn(file);
  expect(start('guess', { seed: '42' }, '25', '2').standing).toBe('Won 1 of 1.');
  expect([archive.results().length, notices]).toEqual([1, [expect.stringContaining('cannot be saved')]]);
});

test('on a full disk the last save stays whole, and saving picks up when there is room', () => {
  const home = copyOfSample();
  const { play, resume, notices } = arcadeIn(home);
  const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  const unsaved = play(resume('crack'), 'DDDDDD');
  full.mockRestore();
  expect(notices).toEqual([expect.stringContaining('ENOSPC')]);
  expect(arcadeIn(home).resume('crack').session.turn.number).toBe(1);
  play(unsaved, 'EEEEEE');
  expect(arcadeIn(home).resume('crack').session.turn.number).toBe(3);
});

test('a result that could not be logged is logged by the next run, once', () => {
  const home = temporaryFolder();
  fs.mkdirSync(`${home}/results.jsonl`);
  arcadeIn(home).start('guess', { seed: '42' }, '2');
  fs.rmdirSync(`${home}/results.jsonl`);
  expect([1, 2].map(() => arcadeIn(home).archive.results().length)).toEqual([1, 1]);
});

test('without saving, a resumed game is played but no file changes', () => {
  const home = copyOfSample();
  const { archive, play, resume } = arcadeIn(home, { writable: false });
  play(resume('crack'), 'CACDAG');
  expect([archive.results().length, resume('crack')]).toEqual([4, undefined]);
  expect(filesIn(home)).toEqual(filesIn('test/fixtures/format-1'));
});
