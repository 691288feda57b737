// Players share seeds, so what a seed deals never changes. These values are part of the release.
import { expect, test } from 'vitest';
import { numbersFrom } from '../../source/tools/code/generators.ts';
import { PLAYABLE } from '../support/home.ts';
import { facts, move, start } from '../support/play.ts';

test.each([
  ['crack', 'easy', '42', 'BEDB'],
  ['crack', 'normal', '42', 'CACDA'],
  ['crack', 'hard', '42', 'CACDAG'],
  ['crack', 'factory', '42', 'CEEAGC'],
  ['daily', 'normal', '2027-01-15', 'DFDED'],
  ['guess', 'easy', '42', 0],
  ['guess', 'normal', '42', 2],
  ['guess', 'hard', '42', 4],
])('%s %s, seed %s, hides %s', (name, level, seed, secret) => {
  expect(start(PLAYABLE[name], { level, seed }).puzzle.secret).toBe(secret);
});

test.each([
  ['roulette', 'classic', 'even 1', 'pocket', ['22', '16', '7', '30', '9']],
  ['roulette', 'european', 'even 1', 'pocket', ['22', '16', '7', '30', '9']],
  ['roulette', 'american', 'even 1', 'pocket', ['18', '25', '33', '24', '18']],
  ['balls', 'easy', '1', 'remaining', [16, 12, 10, 5]],
  ['balls', 'normal', '1', 'remaining', [16, 12, 10, 5]],
])('%s %s, seed 42, plays the same', (name, level, text, key, expected) => {
  const opening = start(PLAYABLE[name], { level, seed: '42' });
  expect(expected.map((_, index) => facts(move(opening, ...Array(index + 1).fill(text)))[key])).toEqual(expected);
});

test('Code Maker, seed 42', () => expect(numbersFrom(42n, 'seedrandom')).toEqual([23, 176, 161, 74, 5, 111]));

test('a seed read aloud works in any letter case', () => {
  const game = PLAYABLE.crack;
  expect(start(game, { seed: ' k7qx ' }).puzzle).toEqual(start(game, { seed: 'K7QX' }).puzzle);
});
