import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { archiveInMemory } from '../support/arcade.ts';
import { arcadeOver, PLAYABLE, play } from '../support/home.ts';
import { DOWN, END, ENTER, ESC, LEFT, paste, RIGHT, TAB, UP } from '../support/keys.ts';
import { pagesIn } from '../support/pdf.ts';
import { temporaryFolder } from '../support/program.ts';
import { show } from '../support/show.ts';

const resultsOf = ({ archive }) => arcadeOver(archive).results();
const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const LAST_THREE = `.${SOLVED.slice(1, 40)}.${SOLVED.slice(41, 80)}.`;

test('the first hint in a ranked game asks first, then comes in three stages', async () => {
  const screen = await show('sudoku', { level: 'easy' });
  expect(await screen.type('t')).toContain('unranked');
  expect(await screen.type('n')).not.toContain('1 hint');
  expect(await screen.type('tt')).toMatch(/1 hint.*Hint:.*t why/s);
  expect(await screen.type('t')).toContain('t play it');
  expect(await screen.type('t')).toMatch(/1 hint.*t hint +u undo/s);
  expect(await screen.type('t')).toMatch(/2 hints.*Hint:/s);
});

test("? teaches the techniques, and goes straight to a hint's own", async () => {
  const screen = await show('sudoku', { puzzle: LAST_THREE });
  expect(await screen.type('?')).toContain('t techniques');
  expect(await screen.type('t')).toMatch(/technique 1 of.*Here:/s);
  expect(await screen.type(RIGHT)).toContain('technique 2 of');
  expect(await screen.type(RIGHT.repeat(10))).toContain('XYZ-wing');
  expect(await screen.type(`${ESC}tt?`)).toContain('Here:');
});

test('a click in the help presses a key that the footer has no room for', async () => {
  const screen = await show('balls', { level: 'easy', seed: '1' });
  expect(await screen.type(`2${ENTER}`)).not.toContain('give up');
  await screen.click('help');
  expect(await screen.click('give up')).toContain('Give up this game?');
});

test.each([
  ['a question', 'crack', 'q', /^\sy\syes/],
  ['a lesson', 'sudoku', '?t', /^Full house/],
  ['a review', 'crack', `abcd${ENTER}qy${ENTER}`, /^Skill/],
  ['the loops of a shape', 'shapes', `${ENTER}${RIGHT}`, /^ ·/],
  ['Program Check', 'check', '', /^type, paste/],
])('the real cursor is at the focus in %s', async (_where, name, keys, wanted) => {
  const screen = await show(name, ['crack', 'sudoku'].includes(name) ? { level: 'easy', seed: '1' } : {});
  const lines = (await screen.type(keys)).split('\n');
  const { x, y } = screen.cursor();
  expect(lines[y].slice(x)).toMatch(wanted);
});

test('giving up asks first, then shows the answer and counts as a loss', async () => {
  const screen = await show('crack', { seed: '42' });
  expect(await screen.type('q')).toContain('Give up this game?');
  expect(await screen.type(ESC)).toContain('t hint');
  expect(resultsOf(screen)).toEqual([]);
  await screen.type('q');
  expect(await screen.click('y yes')).toMatch(/GAME.OVER.*BEDB/s);
  expect(resultsOf(screen)).toMatchObject([{ won: false }]);
});

test('Esc from the level list returns to the game, and leaving keeps half-set dials', async () => {
  const screen = await show('crack', { seed: '42' });
  expect(await screen.type('ben')).toContain('Choose a level');
  expect(await screen.type(`${ESC}d`)).toContain('seed 42');
  expect(await screen.type(ESC)).toContain('Crack the Lock •');
  expect(await screen.type(`0b${ENTER}`)).toContain('You cracked BEDB in 1 try');
});

test('every unfinished game is on the level list', async () => {
  const archive = archiveInMemory();
  for (let seed = 1; seed <= 12; seed++) arcadeOver(archive).start('crack', { seed: `s${seed}` }, 'AAAB');
  const screen = await show('crack', {}, { archive });
  expect(await screen.type(`n${DOWN.repeat(3)}`)).toContain('12 unfinished games');
  const seeds = new Set();
  for (let step = 0; step < 12; step++) seeds.add(/▸.*seed (s\d+)/.exec(await screen.type(DOWN))[1]);
  expect(seeds.size).toBe(12);
  expect(await screen.type(ENTER)).toContain('Welcome back.');
});

test('a pasted puzzle is played, or refused with the cause', async () => {
  const screen = await show('sudoku');
  expect(await screen.type(paste('.'.repeat(81)))).toContain('more than one solution');
  expect(await screen.type(paste(`My puzzle\r\n${LAST_THREE}\r\n`))).toContain('easy, own puzzle');
});

test('a review steps through the game, jumps to a mistake, and plays on from there', async () => {
  const archive = archiveInMemory();
  const { result } = arcadeOver(archive).start(
    'sudoku',
    { puzzle: LAST_THREE },
    'r1c1 1',
    'r5c5 4',
    'undo',
    'r5c5 9',
    'r9c9 2',
  );
  const screen = await show('sudoku', { review: result.id }, { archive });
  const words = () =>
    screen
      .text()
      .split('\n')
      .map((line) => line.slice(52, -1))
      .join(' ')
      .replace(/\s+/g, ' ');
  expect(words()).toMatch(/4 moves, 1 wrong\. Time on moves alone: 0:05\..*No hints used/);
  await screen.type('m');
  expect(words()).toContain('r5c5 4. The 4 in r5c5 is wrong. It was undone.');
  expect(await screen.type(END + LEFT)).not.toContain('play on');
  expect(await screen.click({ spot: 'bars', x: 4 })).toContain('move 1 of 4');
  expect(await screen.type('p')).toContain('practice');
  expect(await screen.type('tttttt')).toMatch(/YOU.WIN/);
  expect(resultsOf(screen).map(({ contest }) => contest)).toEqual([true, false]);
});

test('the daily ends with a result to copy, and is not played twice', async () => {
  const screen = await show('daily');
  await screen.type(`aabbc${ENTER}dfded${ENTER}c`);
  expect(screen.copied).toEqual([
    'Daily Lock 2027-01-15: 2/10\n·····\n●●●●●\nNo hints used.\npuzzle-arcade daily 2027-01-15',
  ]);
  expect(screen.printed).toContain(screen.copied[0]);
  expect(await screen.type(ESC)).toMatch(/✓ ?lock/i);
  expect(await screen.type('t1')).toMatch(/New best!.*Streak: 1 day\./s);
});

test('a move that another window got in first is dropped, and the player is told', async () => {
  const screen = await show('crack', { seed: '42' });
  await screen.type(`aaaa${ENTER}`);
  play(arcadeOver(screen.archive).resume('crack'), 'CCCC');
  expect(await screen.type(`bedb${ENTER}`)).toContain('moved on in another window');
  expect(resultsOf(screen)).toEqual([]);
});

test('the clock runs only while the board shows, and can be hidden', async () => {
  const now = vi.spyOn(performance, 'now');
  const pass = (seconds) => now.mockReturnValue(performance.now() + seconds * 1000);
  pass(0);
  const screen = await show('crack', { seed: '42' }, { settings: { preferences: { clock: 'shown' } } });
  pass(2);
  expect(await screen.type('a')).toContain('0:02');
  await screen.type('?');
  pass(2);
  expect(await screen.type(`${ESC}a`)).toContain('0:02');
  now.mockRestore();
  expect((await show('crack', { seed: '42' })).text()).not.toContain('0:00');
});

test('a long deal shows its progress, holds no key from Esc, and is canceled by it', async () => {
  const endless = vi.spyOn(PLAYABLE.crack.solver, 'deal').mockImplementation(function* () {
    for (;;) yield 0.5;
  });
  const screen = await show('crack');
  screen.send(ENTER);
  await vi.waitUntil(() => screen.text().includes('Dealing ██████████░░░░░░░░░░ Esc cancels'), 10_000);
  screen.send('\x1b[27u');
  endless.mockRestore();
  await screen.settle();
  expect(await screen.type(UP)).toMatch(/^(?!.*Dealing).*Choose a level/s);
});

test('words that do not fit are paged with Tab', async () => {
  const screen = await show('sudoku', { seed: '1' }, { columns: 60, rows: 18 });
  const first = await screen.type(`?t${LEFT}`);
  expect(first).toContain('Tab for more');
  expect(await screen.type(TAB)).not.toBe(first);
});

test.each([
  [60, 18],
  [80, 24],
])('at %ix%i a solved puzzle tells its time and hints', async (columns, rows) => {
  const archive = archiveInMemory();
  arcadeOver(archive).start('sudoku', { puzzle: LAST_THREE }, 'r1c1 1', 'r5c5 9');
  const screen = await show('sudoku', {}, { archive, columns, rows });
  await screen.type('ttt');
  expect(screen.text().replace(/\s+/g, ' ')).toMatch(/Solved!.*It.*took.*0:\d\d\..*1.*hint.*used\./);
  expect(screen.overflows()).toEqual([]);
});

test('P prints the puzzle to a new file, and its solution only once the game is over', async () => {
  const folder = temporaryFolder();
  const screen = await show('sudoku', { level: 'easy', seed: '../7' });
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  await screen.type('Pn');
  expect(fs.readdirSync(folder)).toEqual([]);
  expect(await screen.type('Py')).toContain('Printed without its solution');
  await screen.type('qyPy');
  const files = ['sudoku-easy-7.pdf', 'sudoku-easy-7-2.pdf'].map((name) => path.join(folder, name));
  expect(screen.printed).toEqual(files.map((file) => expect.stringContaining(file)));
  const [playing, over] = files.map((file) => pagesIn(fs.readFileSync(file)));
  expect(playing).toEqual([expect.stringContaining("Easy · seed '../7'")]);
  expect(over).toEqual([expect.stringContaining("Easy · seed '../7'"), expect.stringMatching(/^Solutions/)]);
});
