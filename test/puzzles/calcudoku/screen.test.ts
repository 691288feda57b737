import { afterEach, expect, test } from 'vitest';
import { randomFor } from '../../../source/core/random.ts';
import { finish } from '../../../source/core/work.ts';
import { kind } from '../../../source/puzzles/calcudoku/kind.ts';
import { reasoner } from '../../../source/puzzles/calcudoku/reasoner.ts';
import { readAloud } from '../../../source/puzzles/kit/aloud.ts';
import { firstConflict } from '../../../source/puzzles/kit/glance.ts';
import { readParts } from '../../../source/puzzles/kit/moves.ts';
import { startState, withEdits } from '../../../source/puzzles/kit/positions.ts';
import { mount } from '../../support/arcade.ts';
import { PLAYABLE } from '../../support/home.ts';
import { DOWN, LEFT, RIGHT } from '../../support/keys.ts';
import { hintOf, move, start } from '../../support/play.ts';
import { range, solutionsOf } from '../brute-force.ts';
import { read } from './checker.ts';

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

const textOf = (level) => kind.write(finish(reasoner.generate(level, randomFor('calcudoku', '1', 'deal', 0))).clues);
const SYMBOLS = { a: '+', s: '-', m: 'x', d: '/' };

test.each(['normal', 'hard', 'expert'])('%s shows every cage at 80x24, in ASCII without color', async (level) => {
  screen = await mount('calcudoku', { level, seed: '1' }, { depth: 0, settings: { ascii: true } });
  expect(screen.text()).toMatch(/^[\n -~]*$/);
  expect(screen.overflows()).toEqual([]);
  const clues = textOf(level).split(',')[1].match(/\D\d+/g);
  const cages = read(textOf(level)).constraints.filter(({ clue }) => clue !== undefined);
  for (const [at, { rule, sites }] of cages.entries())
    if (sites.length > 1) expect(screen.text()).toContain(clues[at].slice(1) + SYMBOLS[rule]);
});

test('a game is won by keys and clicks together', async () => {
  screen = await mount('calcudoku', { level: 'easy', seed: '1' }, { depth: 0 });
  const { constraints, values } = read(textOf('easy'));
  const [solution] = solutionsOf(constraints, values);
  const places = [];
  for (const cell of solution.keys()) {
    places.push(screen.cursor());
    if (cell < 12) await screen.type(String(solution[cell]));
    if (cell < 15) await screen.type(cell % 4 < 3 ? RIGHT : DOWN + LEFT.repeat(3));
  }
  for (const cell of [12, 13, 14, 15]) {
    expect(screen.text()).not.toContain('enter review');
    await screen.click(places[cell]);
    await screen.click(`${solution[cell]}  ×1`);
  }
  expect(screen.text()).toContain('enter review');
});

const PUZZLE = '4:_aa_5a3_a4,a7s1m12d2s1m12d2';

test("the cursor's cage shows the combinations that the entries leave it", async () => {
  screen = await mount('calcudoku', { puzzle: PUZZLE }, { depth: 0 });
  await screen.type(RIGHT);
  expect(screen.text()).toContain('1−: 2−1, 3−2, 4−3');
  await screen.type(`${LEFT}2${RIGHT}`);
  expect(screen.text()).toMatch(/1−: 4−3\s/);
  await screen.type('1');
  expect(screen.text()).toContain('1−: nothing fits');
});

test('line mode says the cages of a row, and the combinations of a cell', () => {
  const clues = kind.read(PUZZLE);
  const state = withEdits(
    kind,
    startState(kind, clues, new Uint8Array()),
    readParts(kind, clues, 'r1c2 not 12').flat(),
  );
  expect(readAloud(kind, state, 'row 1')).toContain('1− in r1c2 and r1c3');
  expect(readAloud(kind, state, 'r1c3')).toContain('Leaving arithmetic aside, it could be 1, 2, 3 or 4.');
  expect(readAloud(kind, state, 'r1c3')).toMatch(/Its cage, 1− in r1c2 and r1c3, can be 3−2 or 4−3\.$/);
});

test('a digit that breaks a cage outright gets that as its whole reason', () => {
  const game = start(PLAYABLE.calcudoku, { level: 'normal', seed: '1' });
  const tried = range(125).map((at) =>
    move(game, `r${1 + (at % 5)}c${1 + (Math.floor(at / 5) % 5)} ${1 + Math.floor(at / 25)}`),
  );
  const broken = tried.filter(({ turn }) => firstConflict(kind, turn.state));
  expect(broken.length).toBeGreaterThan(20);
  for (const each of broken)
    expect(hintOf(each).reason.toLowerCase()).toContain(
      `is wrong. ${firstConflict(kind, each.turn.state)}. take it back`,
    );
});
