import { expect, test } from 'vitest';
import { listingNamed, PUZZLES } from '../../source/catalog.ts';
import { randomFor } from '../../source/core/random.ts';
import { finish } from '../../source/core/work.ts';
import { loadCourse } from '../../source/play/train/courses.ts';
import { progressIn } from '../../source/play/train/progress.ts';
import { recordDrill } from '../../source/play/train/schedule.ts';
import { archiveInMemory, mount } from '../support/arcade.ts';
import { eventually } from '../support/eventually.ts';
import { arcadeOver, filesIn } from '../support/home.ts';
import { DOWN, ENTER, ESC, RIGHT, TAB, UP } from '../support/keys.ts';
import { run, temporaryFolder } from '../support/program.ts';
import { fitsMainSizes } from '../support/sizes.ts';

const NEWCOMER = { settings: { preferences: { lessons: 'offered' } } };
const outcomesIn = ({ archive }) => finish(archive.attempts.all()).map(({ outcome }) => outcome);
const firstDrill = async (name, technique) =>
  finish((await loadCourse(listingNamed(name))).trainer.drill(technique, randomFor(name, '1', 'deal', 0)));

/** The keys from the first empty cell to another. */
function keysTo({ clues, marks }, cell) {
  const from = marks.indexOf(0);
  const along = (by, back, on) => (by < 0 ? back : on).repeat(Math.abs(by));
  const rowOf = (site) => Math.floor(site / clues.columns);
  return along((cell % clues.columns) - (from % clues.columns), 'h', 'l') + along(rowOf(cell) - rowOf(from), 'k', 'j');
}

function archiveWith(...techniques) {
  const archive = archiveInMemory();
  for (const technique of techniques)
    recordDrill(archive, { game: 'suns', technique, level: 'easy', puzzle: '', outcome: 'missed', seconds: 1 });
  return archive;
}

test('a digit strikes a mark in a drill that rules one out; a chosen seed is not recorded, and the next drill is', async () => {
  const { state, answer } = await firstDrill('sudoku', 'x-wing');
  const [{ site, value }] = answer.focus.edits;
  const screen = await mount('sudoku', { drill: 'x-wing', seed: '1' });
  expect(await screen.type(keysTo(state, site) + (Math.log2(value) + 1))).toContain('RIGHT');
  expect(outcomesIn(screen)).toEqual([]);
  expect(await screen.type(`${ENTER}tt`)).toMatch(/1 of 2 found.*THE.ANSWER/s);
  expect(outcomesIn(screen)).toEqual(['missed']);
});

test('a key that passes through a sun on its way to a moon is judged by the moon', async () => {
  const { state, answer } = await firstDrill('suns', 'pair');
  const [{ site, value }] = answer.focus.edits;
  const screen = await mount('suns', { drill: 'pair', seed: '1' });
  await screen.type(keysTo(state, site));
  screen.send('  ');
  await eventually(() => expect(screen.text()).toContain(value === 2 ? 'RIGHT' : 'MISSED'));
});

test('a doubled Enter makes no move in the next drill', async () => {
  const screen = await mount('suns', { drill: 'pair' });
  await screen.type(`q${ENTER}${ENTER}q`);
  expect(screen.text()).toContain('ANSWER');
});

test('a step of several marks stays until it is made, and a mistake on the way is named beside it', async () => {
  const screen = await mount('towers', { lesson: 'yes' });
  await screen.type(ENTER);
  expect(await screen.type('4')).toMatch(/The 4 in r1c. is.*Tallest first/s);
  const tents = await mount('tents', { lesson: 'yes' });
  const reasonIn = (text) => text.match(/Just enough\. .*/)?.[0];
  const first = reasonIn(await tents.type(ENTER));
  expect([first, reasonIn(await tents.type(`${UP} `))]).toEqual([expect.any(String), first]);
});

test('the menu counts what is due, and Space on the Train page practices it without naming it', async () => {
  const screen = await mount(undefined, {}, { archive: archiveWith('equal pair') });
  await eventually(() => expect(screen.text()).toContain('1 drill due'));
  expect(await screen.type('p')).toContain('Next up: practice, with 1 due.');
  const question = await screen.type(' ');
  expect(question).toContain('simplest');
  expect(question).not.toMatch(/equal pair/i);
  expect(await screen.type('qnqn')).toMatch(/You found 0 of 2.*Equal pair.*1 technique is still due/s);
  expect(await screen.type(ESC)).toMatch(/Equal pair .*0\/3/);
});

test('the Train page leads to a drill and to a whole puzzle, and Esc comes back to the technique', async () => {
  const screen = await mount('train', { game: 'suns' });
  expect(await screen.type(DOWN + ENTER)).toContain('drill · pair');
  expect(await screen.type(`${ESC}w`)).toContain('easy, technique pair');
});

test('the level list deals a puzzle that needs a technique of the level', async () => {
  const screen = await mount('sudoku');
  expect(await screen.type(DOWN + TAB + UP + RIGHT + ENTER)).toContain('normal, technique locked candidates');
});

test('a hint in a game comes due at its end, and the review leads to the drill', async () => {
  const screen = await mount('suns', { seed: '1' });
  await screen.type('tttqy');
  await eventually(() => expect(outcomesIn(screen)).toEqual(['hint']));
  const [{ technique }] = finish(progressIn(screen.archive));
  expect(await screen.type(`${ENTER}d`)).toContain(`drill · ${technique}`);
});

test('a first lesson is offered once: one key skips it, Esc does not, and a player of the puzzle is not asked', async () => {
  const archive = archiveInMemory();
  arcadeOver(archive).start('suns', { seed: '1' }, 'hint');
  const screen = await mount('tents', {}, { ...NEWCOMER, archive });
  expect(screen.text()).toContain('New to Tents?');
  expect(await screen.type(`${ESC}at`)).toContain('New to Tents?');
  expect(await screen.type('n')).toContain('Choose a level');
  expect(await screen.type(`${ESC}at`)).toContain('Choose a level');
  expect(await screen.type(`${ESC}as`)).not.toContain('first lesson');
});

test('the player solves the first lesson, is told of a mistake, and goes on to the daily', async () => {
  const screen = await mount('suns', { daily: 'today' }, NEWCOMER);
  expect(await screen.type(ENTER)).toContain('Mark that on the board');
  expect(await screen.type('s')).toContain('wrong');
  expect(await screen.type('u')).not.toContain('wrong');
  for (let text = ''; !text.includes('SOLVED'); ) text = await screen.type('t');
  expect(await screen.type(ENTER)).toContain('2027-01-15');
  expect(finish(screen.archive.results.all())).toEqual([]);
});

test.each([
  ['the Train page', 'train', {}, `${RIGHT}${DOWN}`, 'Next up', () => archiveWith('pair', 'gap')],
  ['the end of a round', 'train', {}, ' qnqn', 'You found', () => archiveWith('pair')],
  ['a drill and its answer', 'loop', { drill: 'adjacent 3s', seed: '1' }, 'tt', 'ANSWER'],
  ['a first lesson', 'killer', { lesson: 'yes' }, ENTER, 'first lesson'],
])('%s fits the main sizes', fitsMainSizes);

test('a piped drill is won by its hint, lost by a false move, and stores nothing', () => {
  const flags = ['towers', '--drill', 'Too Few', '--seed', '1', '--json'];
  const [opening, hint] = run(flags, { input: 'hint' }).objects();
  expect(opening).toMatchObject({ status: 'playing', technique: 'too few', level: 'normal' });
  const home = temporaryFolder();
  const env = { PUZZLE_ARCADE_HOME: home };
  const won = run(flags, { input: hint.hint, env }).objects()[1];
  expect(won).toMatchObject({ status: 'won', technique: 'too few' });
  const lost = run(flags, { input: hint.hint.split(';')[0].replace(/not (\d).*/, '$1'), env }).objects()[1];
  expect(lost).toMatchObject({ status: 'lost', answer: hint.hint });
  expect(lost.message).toMatch(/is wrong.* The step was /);
  expect(filesIn(home)).toEqual({});
});

test('train lists every technique with its record, and a wrong name lists the choices', () => {
  const rows = run(['train', '--json']).objects();
  expect(new Set(rows.map(({ game }) => game))).toEqual(new Set(PUZZLES.map(({ name }) => name)));
  expect(rows[0]).toMatchObject({
    game: 'sudoku',
    technique: 'full house',
    level: 'easy',
    tried: 0,
    right: 0,
    due: null,
  });
  expect(run(['suns', '--drill', 'fish'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose sign, pair'),
  });
  expect(run(['sudoku', '--generate', '1', '--technique', 'x-wing', '--level', 'easy']).stderr).toContain(
    'begins at hard',
  );
});
