import { afterEach, expect, test } from 'vitest';
import { readAloud } from '../../../source/puzzles/kit/aloud.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { kind } from '../../../source/puzzles/towers/kind.ts';
import { mount } from '../../support/arcade.ts';
import { DOWN, LEFT, RIGHT } from '../../support/keys.ts';
import { solutionsOf } from '../brute-force.ts';
import { read } from './checker.ts';

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

const PUZZLE = '4:2/3/1/3/2/2/4/1/2/1/2/3/2/3/2/1';

test('expert fits 80x24 with its rows and columns named, in ASCII without color', async () => {
  screen = await mount('towers', { level: 'expert', seed: '1' }, { depth: 0, settings: { ascii: true } });
  expect(screen.text()).toMatch(/^[\n -~]*$/);
  expect(screen.text()).toMatch(/r1.*r7.*c1.*c7/s);
  expect(screen.overflows()).toEqual([]);
});

test('a game is won by keys and clicks together', async () => {
  screen = await mount('towers', { puzzle: PUZZLE }, { depth: 0 });
  const { constraints, values } = read(PUZZLE);
  const [solution] = solutionsOf(constraints, values);
  const places = [];
  for (const cell of solution.keys()) {
    places.push(screen.cursor());
    if (cell < 14) await screen.type(String(solution[cell]));
    if (cell < 15) await screen.type(cell % 4 < 3 ? RIGHT : DOWN + LEFT.repeat(3));
  }
  for (const cell of [14, 15]) {
    expect(screen.text()).not.toContain('enter review');
    await screen.click(places[cell]);
    await screen.click(`${solution[cell]}  ×1`);
  }
  expect(screen.text()).toContain('enter review');
});

test('the panel shows the skyline, and names the end whose clue cannot be met', async () => {
  screen = await mount('towers', { puzzle: PUZZLE }, { depth: 0 });
  await screen.type(`1${RIGHT}4`);
  expect(screen.text()).toMatch(/row 1 +2 ▂█·· 2/);
  expect(screen.text()).toContain('The 3 above column 2');
});

test('line mode says the clues at both ends of each line', () => {
  const state = startState(kind, kind.read(PUZZLE), new Uint8Array());
  expect(readAloud(kind, state, 'row 2')).toContain('1 seen from the left and 3 seen from the right');
  expect(readAloud(kind, state, 'show')).toContain('Column 3: 1 seen from the top and 4 seen from the bottom');
});
