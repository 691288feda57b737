import { afterEach, expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { logicRules } from '../../../source/puzzles/kit/rules.ts';
import { logicSolver } from '../../../source/puzzles/kit/solver.ts';
import { finder } from '../../../source/puzzles/shikaku/files.ts';
import { kind } from '../../../source/puzzles/shikaku/kind.ts';
import { reasoner } from '../../../source/puzzles/shikaku/reasoner.ts';
import { mount } from '../../support/arcade.ts';
import { eventually } from '../../support/eventually.ts';
import { DOWN, RIGHT, shift } from '../../support/keys.ts';
import { stroke } from '../../support/mouse.ts';

/** The boxes are r1c1-r2c2, r1c3-r2c3 and r3c1-r3c3. */
const SMALL = '3x3:4d2a3a';
const [rules, solver] = [logicRules(kind), logicSolver({ kind, reasoner })];
const found = (text) => [...puzzlesIn(kind, finder, text)].map((puzzle) => kind.write(readFound(puzzle)));
const start = rules.start({ text: SMALL, solution: finish(reasoner.search(kind.read(SMALL)))[0].join('') });
const after = (...moves) => moves.reduce((state, move) => rules.reduce(state, rules.read(move, state)), start);

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

test.each([
  ['5x5#123', /seed/],
  ['51x5:z', /width must be from 2 to 50/],
  ['2x2:4b', /cover 3 cells, and the grid has 4/],
  ['2x2:3c', /add up to 3, and the grid has 4/],
  ['4 . .\n. . 2\n. 2 .', /add up to 8/],
])('%j is refused with its line and cause', (text, cause) => {
  expect(() => found(`# mine\n${text}`)).toThrow(new RegExp(`^Line 2.*${cause.source}`));
});

test('a file may have titles, comments, CRLF and grids', () => {
  const file = '3x3: by a friend\r\n# 2x2:4c\r\nFirst: 3x2e0.5:a4c2\r\n\r\n. . . .\r\n. 12 . .\r\n. . . .\r\n';
  expect(found(file)).toEqual(['3x2:a4c2', '4x3:e12f']);
});

test.each(['r1c1-r2c2 box', 'R2C2-R1C1 Box', 'r1c2 r2c1 box', 'box r2c1 to r1c2'])('"%s" is a box', (typed) => {
  expect(rules.read(typed, start)).toBe('r1c1-r2c2 box');
});

test('a move that is neither a box nor an edge is told what it lacks', () => {
  expect(() => after('r1c1-r2c2')).toThrow(/two opposite corners/);
  expect(() => after('r1c1 r2c2 r3c3 box')).toThrow(/two opposite corners/);
  expect(() => after('r1c1 line')).toThrow(/names no edge/);
  expect(() => after('r1c1 top cross')).toThrow(/is given/);
});

test('a box replaces those that it overlaps, and clearing one spares the walls of its neighbors', () => {
  expect(after('r1c1-r1c3 box', 'r2c1-r2c2 box', 'r1c1-r2c2 box').marks).toEqual(after('r1c1-r2c2 box').marks);
  expect(after('r1c1-r2c2 box', 'r1c3-r3c3 box', 'r2c2 clear').marks).toEqual(after('r1c3-r3c3 box').marks);
});

test('walls alone win, and so do all the boxes but one that they enclose', () => {
  expect(rules.status(after('r3c1-r3c3 top line; r1c3-r2c3 left line'))).toBe('won');
  expect(rules.status(after('r1c1-r2c2 box'))).toBe('playing');
  expect(rules.status(after('r1c1-r2c2 box', 'r3c1-r3c3 box'))).toBe('won');
});

test('the board is pictured and read aloud by its boxes', () => {
  const state = after('r1c1-r2c2 box; r3c2 left cross');
  expect(rules.facts(state, true)).toMatchObject({
    grid: ['+-+-+-+', '|4  | |', '+ + + +', '|   |2|', '+-+-+ +', '| x3  |', '+-+-+-+'],
    solution: ['+-+-+-+', '|4  | |', '+ + + +', '|   |2|', '+-+-+-+', '|  3  |', '+-+-+-+'],
  });
  expect(rules.ask('row 2', state)).toBe('Row 2: r2c1 is in the box r1c1-r2c2; r2c3 has the number 2, line left.');
  expect(rules.answer(state)).toBe('The solution: r1c1-r2c2 box; r1c3-r2c3 box; r3c1-r3c3 box.');
});

test('hints and why conclude with a box, and a wrong box is one mistake', () => {
  expect(finish(solver.hint(start)).move).toBe('r1c1-r2c2 box');
  expect(finish(solver.advise('why r3c1', start)).keys.steps.at(-1).move).toBe('r3c1-r3c3 box');
  const wrong = after('r2c2-r2c3 box');
  const { move, reason } = finish(solver.hint(wrong));
  expect([move, finish(solver.advise('check', wrong)).keys]).toEqual(['r2c2-r2c3 clear', { wrong: 1 }]);
  expect(reason).toMatch(/^The box r2c2-r2c3 is wrong\. .*4 in r1c1 has room for no box/);
});

test.each([
  ['r1c1-r1c3 box', 'r1c1-r1c3 has 3 cells, and its number is 4.'],
  ['r1c2-r1c3 box', 'r1c2-r1c3 has no number.'],
  ['r2c2-r3c3 box', 'r2c2-r3c3 has 2 numbers.'],
])('%s is a conflict', (move, words) => {
  expect(rules.describe(after(move))).toContain(words);
});

test.each(['easy', 'normal', 'hard', 'expert'])('%s fits whole, in ASCII without color', async (level) => {
  screen = await mount('shikaku', { level, seed: '1' }, { depth: 0, settings: { ascii: true } });
  expect(screen.text()).toMatch(/^[\n -~]*$/);
  expect(screen.overflows()).toEqual([]);
  const first = screen.cursor();
  await screen.type('k');
  expect(screen.cursor().y - first.y).toBe(2 * ({ easy: 5, normal: 7 }[level] ?? 9));
});

test('keys stretch a box while its area counts up, call it off, and win', async () => {
  screen = await mount('shikaku', { puzzle: SMALL }, { depth: 0 });
  await screen.type(' l');
  expect(screen.text()).toContain('2×1 = 2 of 4');
  await screen.type('\x7fh');
  expect(screen.text()).not.toContain(' = ');
  await screen.type(shift(RIGHT) + DOWN);
  expect(screen.text()).toContain('2×2 = 4 ✓');
  await screen.type(' ');
  expect(screen.text()).toContain('r1c1-r2c2 box');
  await screen.type('l k ');
  await eventually(() => expect(screen.text()).toContain('enter review'));
});

test('a drag draws a box, a click removes it, and a click on an edge is a wall', async () => {
  screen = await mount('shikaku', { puzzle: SMALL }, { depth: 0 });
  const first = screen.cursor();
  await screen.type('lj');
  const middle = screen.cursor();
  await screen.type(stroke([middle, first]));
  expect(screen.text()).toContain('r1c1-r2c2 box');
  await screen.type(stroke([middle]));
  expect(screen.text()).toContain('r2c2 clear');
  await screen.type(stroke([{ x: first.x, y: (first.y + middle.y) / 2 }]));
  expect(screen.text()).toContain('r2c1 top line');
});

test('a board with no room for its row numbers names the cursor', async () => {
  screen = await mount('shikaku', { level: 'expert', seed: '3' }, { depth: 0 });
  await screen.type(DOWN + RIGHT + RIGHT);
  expect(screen.text()).toContain('at r2c3');
});
