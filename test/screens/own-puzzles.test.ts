import { describe, expect, test } from 'vitest';
import { GRID_SPOT } from '../../source/ui/grid/draw.ts';
import { readerOf } from '../support/files.ts';
import { BACKSPACE, DOWN, ENTER, ESC, RIGHT, shift } from '../support/keys.ts';
import { show } from '../support/show.ts';

const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const STARS = 'AAABB/CAABD/CCDDD/EEDDD/EEDDD';
const GREATER = '4:0R,0,0,0D,0,0,0,0,0U,0,0L,0,4,1,2,3,';
const TRAIL = '3x3:1g2;r1c1|r1c2';

/** The verdict comes between keys. */
const says = (screen, words) => expect.poll(() => screen.text()).toContain(words);

/** The typing screen with a sheet left from before, which is quicker than typing it. */
async function withSheet(name, rows, options) {
  const screen = await show(name, {}, options);
  const symbols = rows.flatMap((row, y) => [...row].map((symbol, x) => [`${2 * x + 1},${2 * y + 1}`, symbol]));
  const sheet = { rows: rows.length, columns: rows[0].length, count: 1, symbols: Object.fromEntries(symbols) };
  screen.archive.keepTypedIn(name, sheet);
  await screen.type('e');
  return screen;
}

/** Plays what was typed in, and gives the puzzle that the game then stores. */
async function played(screen, name, move) {
  await says(screen, 'One solution');
  await screen.type(ENTER + move);
  const [file] = screen.archive.folder.list(`playing/${name}`);
  return JSON.parse(screen.archive.folder.read(`playing/${name}/${file}`).split('\n')[0]).setup;
}

describe('typing in', () => {
  test('a Sudoku is told its solutions so far, outlasts leaving, and is played', async () => {
    const screen = await withSheet('sudoku', SUDOKU.match(/.{9}/g).with(0, '.........'));
    await says(screen, 'More than one solution');
    expect(await screen.type(ENTER)).toContain('more than one solution, so it cannot be played');
    await screen.type('55');
    await says(screen, 'No solution');
    await screen.type(`${BACKSPACE}3 07z`);
    await says(screen, '0 cells filled');
    expect(await screen.type(`u${ESC}`)).toContain('Choose a level');
    await screen.type('e');
    expect(await played(screen, 'sudoku', '4')).toMatchObject({
      puzzle: SUDOKU,
      level: 'easy',
      hardest: expect.stringContaining('single'),
    });
  });

  test('Star Battle regions are dragged, spread by keys and clicked in', async () => {
    const screen = await withSheet('stars', ['AAA..', '.AA..', '..DDD', 'EEDDD', 'EEDDD'], { columns: 60, rows: 18 });
    const at = (row, column) => ({ spot: GRID_SPOT, x: 4 * column - 2, y: 2 * row - 1 });
    await screen.drag([at(2, 4), at(1, 4), at(1, 5)]);
    await screen.click(at(2, 1));
    await screen.type(shift(DOWN) + shift(RIGHT));
    await says(screen, '1 cell has no region');
    await screen.click(at(2, 5));
    await screen.click({ spot: 'key:d' });
    expect(screen.overflows()).toEqual([]);
    expect((await played(screen, 'stars', 'x')).puzzle).toBe(STARS);
  });

  test('a number may have two digits, and a smaller grid loses nothing', async () => {
    const screen = await withSheet('shikaku', ['....', '....', '....', '....']);
    await screen.type(`12 ${DOWN.repeat(3)}4 [-]+`);
    expect((await played(screen, 'shikaku', 'tt')).puzzle).toBe('4x4:12l4b');
  });

  test('signs go to the left of the cursor and above it', async () => {
    const screen = await withSheet('greater', ['....', '....', '....', '4123']);
    await screen.type(`${RIGHT}||${RIGHT}${RIGHT}${DOWN}__${RIGHT}${DOWN}_${RIGHT}${RIGHT}|`);
    expect((await played(screen, 'greater', '1')).puzzle).toBe(GREATER);
  });
});

describe("a copy of the arcade's screen", () => {
  const readerFor = async (name) => readerOf((await import(`../../source/puzzles/${name}/kind.ts`)).kind);

  test.each([
    ['sudoku', SUDOKU, 'f', { columns: 80, rows: 24 }],
    ['sudoku', SUDOKU, 'f', { columns: 120, rows: 36 }],
    ['stars', STARS, 'x', {}],
    ['greater', GREATER, '', {}],
    ['trail', TRAIL, '', {}],
  ])('of %s reads back, %#', async (name, puzzle, keys, options) => {
    const screen = await show(name, { puzzle }, options);
    expect(screen.text()).toMatch(/This one is \w+/);
    expect((await readerFor(name))(await screen.type(keys))).toEqual([[1, puzzle]]);
  });

  test.each([
    ['lights', 'does not show all its clues as text'],
    ['pearls', 'could be read in two ways'],
  ])('of %s is refused, as its colors are lost', async (name, cause) => {
    const [screen, read] = await Promise.all([show(name, { seed: '1' }), readerFor(name)]);
    expect(() => read(screen.text())).toThrow(cause);
  });
});
