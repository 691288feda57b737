import { afterEach, expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { kind } from '../../../source/puzzles/killer/kind.ts';
import { reasoner } from '../../../source/puzzles/killer/reasoner.ts';
import { readAloud } from '../../../source/puzzles/kit/aloud.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { mount } from '../../support/arcade.ts';
import { PLAYABLE } from '../../support/home.ts';
import { DOWN, LEFT, RIGHT } from '../../support/keys.ts';
import { hintOf, move, start } from '../../support/play.ts';
import { range } from '../brute-force.ts';
import { read, SAMPLE } from './checker.ts';

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

test.each([false, true])('at 80x24 without color, a solid line is just a wall of a cage (ASCII: %s)', async (ascii) => {
  screen = await mount('killer', { puzzle: SAMPLE }, { depth: 0, settings: { ascii } });
  expect(screen.overflows()).toEqual([]);
  const lines = screen.text().split('\n');
  const top = lines.findIndex((line) => /[━-]29[━-]/.test(line));
  const left = lines[top].search(/.[━-]29/);
  const cages = read(SAMPLE).constraints.filter(({ rule }) => rule === 'sum');
  for (const cell of range(81)) {
    const { sites, target } = cages.find((cage) => cage.sites.includes(cell));
    const [x, y] = [left + 5 * (cell % 9), top + 2 * Math.floor(cell / 9)];
    const [above, before] = [lines[y].slice(x + 1, x + 5), lines[y + 1][x]];
    expect([/[─━=-]/.test(above), /[│┃|#]/.test(before)]).toEqual([
      !sites.includes(cell - 9),
      !sites.includes(cell - 1),
    ]);
    expect(Number(above.replace(/\D/g, ''))).toBe(sites[0] === cell ? target : 0);
  }
});

test("the cursor's cage lists its combinations, in short where they are many", async () => {
  screen = await mount('killer', { puzzle: SAMPLE }, { depth: 0 });
  await screen.type(RIGHT.repeat(2));
  expect(screen.text()).toContain('5: 1+4, 2+3');
  await screen.type(`${LEFT.repeat(2)}${DOWN.repeat(2)}`);
  expect(screen.text()).toMatch(/\d\d: \d{4,} \d{4,}/);
});

test('at 80x24 the longest list is shown whole, and the keys stay put', async () => {
  const puzzle =
    '3x3k:zzzc,bbaaa_a__aa___a_a___aa_aa___a_a___aa__a_aaabbaac__ab__a_a_____aaa_b_aaa_____a_a__ba__caa_,21b12b14a24_14a12b15a17b13a11b10b23b25a12e17d11a22_13_10c17e7_8c16d24_11d11d15b';
  screen = await mount('killer', { puzzle }, { depth: 0 });
  const keysRow = () =>
    screen
      .text()
      .split('\n')
      .findIndex((line) => line.includes('pencil off'));
  const before = keysRow();
  await screen.type(DOWN.repeat(3) + RIGHT.repeat(4));
  expect(screen.text().match(/\b\d{5}\b/g)).toHaveLength(12);
  expect(keysRow()).toBe(before);
  expect(screen.text()).toContain('digit.');
});

test('a digit that breaks its own cage is told so, before what it does to others', () => {
  const puzzle =
    '3x3k:zzzc,_aaaaa_a_a__a_a_______ba_ab_______a_a__a_a_aaaaaaa__aaa____aaaa_b_a____b____a_b_aaaa____aaa__aa,13_16a5a10a17d26_14a7_14a12_10_12b7g17a8_8a13a19d10a3b9a19_12_11_9_12_20j8b28a6_10a4a16d';
  const game = move(start(PLAYABLE.killer, { puzzle }), 'r9c9 9');
  expect(hintOf(game).reason).toBe(
    'The 9 in r9c9 is wrong. With the 9 in r9c9, the 6 cage at r8c9 cannot be made. Take it back, or rewind.',
  );
});

test('a game is won by a key and a click', async () => {
  const clues = kind.read(SAMPLE);
  const [solution] = finish(reasoner.search(clues));
  const givens = solution.map((digit, cell) => (cell < 2 ? 0 : digit));
  screen = await mount('killer', { puzzle: kind.write({ ...clues, givens }) }, { depth: 0 });
  const first = screen.cursor();
  await screen.type(`${RIGHT}${solution[1]}`);
  expect(screen.text()).not.toContain('enter review');
  await screen.click(first);
  await screen.click(`${solution[0]}  ×1`);
  expect(screen.text()).toContain('enter review');
});

test('line mode says the cages of a row, and the combinations of a cell', () => {
  const state = startState(kind, kind.read(SAMPLE), new Uint8Array());
  expect(readAloud(kind, state, 'row 1')).toContain('5 in r1c3 and r2c3');
  expect(readAloud(kind, state, 'r1c3')).toMatch(/Leaving arithmetic aside, it could be 1, .* can be 1\+4 or 2\+3\.$/);
});
