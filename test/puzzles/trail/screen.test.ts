import { afterEach, expect, test } from 'vitest';
import { readParts } from '../../../source/puzzles/kit/moves.ts';
import { startState, withEdits } from '../../../source/puzzles/kit/positions.ts';
import { figure } from '../../../source/puzzles/trail/figure.ts';
import { kind } from '../../../source/puzzles/trail/kind.ts';
import { mount } from '../../support/arcade.ts';
import { eventually } from '../../support/eventually.ts';
import { stroke } from '../../support/mouse.ts';

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

/** The trail snakes along the rows. */
const SNAKE = '3x3:1g2;r1c1|r2c1';

test('expert fits whole in ASCII without color, and every number can be read under the cursor', async () => {
  const puzzle = '8x8:j7_11a8c5e9e13a10a6_4a12h2c1d3f14b';
  screen = await mount('trail', { puzzle }, { depth: 0, settings: { ascii: true } });
  expect(screen.text()).toMatch(/^[\n -~]*$/);
  expect(screen.overflows()).toEqual([]);
  await screen.type(` jllll`);
  expect(screen.text()).toMatch(/r8 .* 14\]/);
});

test('the pen starts on 1, stops at a wall, erases by backing up, and wins', async () => {
  screen = await mount('trail', { puzzle: SNAKE }, { depth: 0 });
  const start = screen.cursor();
  await screen.type('j');
  expect(screen.cursor()).toEqual(start);
  await screen.type('lj');
  expect(screen.text()).toContain('6 cells to go');
  await screen.type('k');
  expect(screen.text()).toContain('7 cells to go');
  await screen.type('ljhhjll');
  await eventually(() => expect(screen.text()).toContain('enter review'));
});

test('each step of the pen is a move, and the pen follows undo, redo and rewind', async () => {
  screen = await mount('trail', { level: 'easy', seed: '1' }, { depth: 0 });
  const start = screen.cursor();
  await screen.type('k');
  expect(screen.text()).toContain('u undo');
  await screen.type('u');
  expect(screen.cursor()).toEqual(start);
  await screen.type('khjhkkl');
  const seventh = screen.cursor();
  await screen.type('l');
  const eighth = screen.cursor();
  await screen.type('u');
  expect(screen.cursor()).toEqual(seventh);
  await screen.type('y');
  expect(screen.cursor()).toEqual(eighth);
  await screen.type('lb');
  await eventually(() => expect(screen.cursor()).toEqual(eighth));
  await screen.type('h');
  expect(screen.text()).toContain('17 cells to go');
});

test.each([
  ['r1c1-r1c2 line', '4 cells to go, and 3 is next.'],
  ['r1c1-r2c1 line', '4 cells to go, and 2 is next.'],
  ['r1c1-r2c1 r2c1-r2c2 r1c2-r2c2 line', '2 cells to go, and 2 is next.'],
])('a number that is met out of order does not count: %s', (move, words) => {
  const clues = { rows: 2, columns: 3, numbers: [1, 2, 0, 3, 0, 4], walls: [] };
  const state = withEdits(kind, startState(kind, clues, new Uint8Array()), readParts(kind, clues, move).flat());
  expect(kind.progress(state)).toBe(words);
});

test('one drag wins', async () => {
  screen = await mount('trail', { puzzle: SNAKE }, { depth: 0 });
  const corners = [screen.cursor()];
  await screen.type(' ');
  for (const keys of ['ll', 'j', 'hh', 'j', 'll']) {
    await screen.type(keys);
    corners.push(screen.cursor());
  }
  await screen.type(stroke(corners));
  await eventually(() => expect(screen.text()).toContain('enter review'));
});

test('a cell has the same color whichever end it is joined to', () => {
  const clues = kind.read(SNAKE);
  const bands = (move) => {
    const state = withEdits(kind, startState(kind, clues, new Uint8Array()), readParts(kind, clues, move).flat());
    return figure(state, 'play').cells.map(({ band }) => band);
  };
  const fromStart = bands('r1c1-r1c3 r1c3-r2c3 r2c2-r2c3 line');
  const fromEnd = bands('r3c1-r3c3 r2c1-r3c1 r2c1-r2c2 line');
  expect([fromStart[0], fromStart[4], fromStart[3]]).toEqual(['orange', 'green', 'gray']);
  expect([fromEnd[8], fromEnd[4], fromEnd[5]]).toEqual(['violet', 'green', 'gray']);
});
