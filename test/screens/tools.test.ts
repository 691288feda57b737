import { expect, test } from 'vitest';
import { archiveInMemory } from '../support/arcade.ts';
import { PLAYABLE } from '../support/home.ts';
import { DOWN, ESC, LEFT, RIGHT, UP } from '../support/keys.ts';
import { WHEEL_UP } from '../support/mouse.ts';
import { facts, start } from '../support/play.ts';
import { show } from '../support/show.ts';

const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const puzzle = `...${SOLVED.slice(3, 80)}.`;

test('a trial shows without color, survives leaving, and is dropped or kept by one key', async () => {
  const archive = archiveInMemory();
  const first = await show('sudoku', { puzzle }, { archive, depth: 0 });
  await first.type(`[1${DOWN}${ESC}`);
  const screen = await show('sudoku', {}, { archive, depth: 0 });
  expect(await screen.type(DOWN)).toMatch(/trial[\s\S]* 1 ?\?[\s\S]*r return +\] keep/);
  expect(await screen.type('r')).toContain('Back at the checkpoint.');
  expect(await screen.type('u]')).not.toMatch(/ 1 ?\?/);
  expect(await screen.type('R')).toContain('The board is clean.');
});

test('a line drawn in a trial is broken', async () => {
  const screen = await show('loop', { seed: '1' }, { depth: 0 });
  expect(await screen.type(` ${RIGHT}[${RIGHT}`)).toMatch(/━╍/);
});

test('the arrows wrap and the wheel does not; other keys go by a box, or to an undecided cell', async () => {
  const screen = await show('sudoku', { puzzle });
  const places = [];
  for (const key of [WHEEL_UP, LEFT, UP, '\x1b[1;5C', '\x1b[1;3A', '.', '.', '.', ','])
    places.push(/r\dc\d/.exec(await screen.type(key))[0]);
  expect(places.join(' ')).toBe('r1c1 r1c9 r9c9 r9c3 r6c3 r9c9 r1c1 r1c2 r1c1');
});

test('in Mines the next cell is a hidden one beside an open one', async () => {
  const screen = await show('mines', { seed: '1', level: 'normal' });
  const { grid } = facts(start(PLAYABLE.mines, { seed: '1', level: 'normal' }));
  for (let flags = 0; flags < 4; flags++) {
    const [, row, column] = /r(\d+)c(\d+) is flagged/.exec(await screen.type('.f')).map(Number);
    const around = grid
      .slice(Math.max(0, row - 2), row + 1)
      .map((line) => line.slice(Math.max(0, column - 2), column + 1));
    expect(around.join()).toMatch(/\d/);
  }
});

test('H J K L paint, a run shows its whole length meanwhile, and the words count a stroke', async () => {
  const screen = await show('nonogram', { seed: '1', level: 'normal' }, { depth: 0 });
  expect(await screen.type(` ${RIGHT.repeat(3)}H`)).toContain('A run of 2.');
  expect(await screen.type('H')).toMatch(/A run of 4\.[\s\S]*█\[4\]█/);
  expect(await screen.type(DOWN)).toContain('3 cells are filled.');
});

test('mistakes show at once only in a game that has been unranked for it', async () => {
  const archive = archiveInMemory();
  const { solution, marks } = start(PLAYABLE.sudoku, { seed: '1' }).turn.state;
  const wrong = String((solution[marks.indexOf(0)] % 9) + 1);
  const plain = await show('sudoku', { seed: '1' }, { archive });
  expect(await plain.type(wrong)).not.toContain('Wrong');
  await plain.type(ESC);
  const screen = await show('sudoku', {}, { archive, settings: { preferences: { mistakes: 'shown' } } });
  expect(screen.text()).toMatch(/^(?![\s\S]*Wrong)[\s\S]*unranks/);
  expect(await screen.type(`[${ESC}`)).not.toContain('Wrong');
  expect((await show('sudoku', {}, { archive })).text()).toMatch(/Wrong:[\s\S]*r1c1/);
});

test('automatic marks show every option, and taking one away rules it out', async () => {
  const settings = { preferences: { 'pencil-marks': 'automatic' } };
  const [filled, screen] = [await show('sudoku', { seed: '1' }), await show('sudoku', { seed: '1' }, { settings })];
  const board = (text) =>
    text
      .split('\n')
      .slice(1, -2)
      .map((line) => line.slice(0, 52));
  expect(board(screen.text())).toEqual(board(await filled.type('f')));
  expect(await screen.type('p7')).toContain('Ruled 7 out of r1c1.');
});
