import { expect, test } from 'vitest';
import { DOWN, ENTER, ESC, UP } from '../support/keys.ts';
import { show } from '../support/show.ts';

const play = (level, seed, more) => show('guess', { level, seed, ...more }, { depth: 0, settings: { name: 'Sam' } });
const lines = (...numbers) => numbers.join(ENTER) + ENTER;

test('gives clues, keeps a half-typed guess, and congratulates', async () => {
  const screen = await play('normal', '42');
  expect(screen.text()).toContain('Hello, Sam! Good luck.');
  expect(await screen.type(lines(25))).toMatch(/25 numbers left: 0 to 24.*25 is too high. 6 attempts left/s);
  expect(await screen.type(`3${ESC}${ENTER}`)).toContain('[ 3 ');
  expect(await screen.type(DOWN + DOWN + UP + ENTER)).toContain('Congratulations! 2 is correct.');
});

test('the line zooms in until each number has a label, and a second click guesses it', async () => {
  const screen = await play('hard', '42');
  expect(screen.text()).toMatch(/ 10 +20 +30 /);
  expect(await screen.type(lines(50, 12, 2))).toMatch(/ 3 +4 +5 +6 +7 /);
  await screen.click({ text: ' 4  ', x: 1, y: -1 });
  expect(screen.text()).toContain('[ 4 ');
  await screen.click({ text: ' 4  ', x: 1, y: -1 });
  expect(screen.text()).toContain('4 is correct');
});

test('liar draws the numbers that need the lie apart, and marks the lie only at the end', async () => {
  const screen = await play('liar', '7');
  expect(await screen.type(lines(50))).toMatch(/▒{30,}·?█{30,}.*50 need no lie +▒ 50 need the lie/s);
  expect(await screen.type(lines(25))).toMatch(/>50 <25 .*0 need no lie +▒ 75 need the lie/s);
  expect(await screen.type('qy')).toMatch(/✗<25.*The number was 63. Clue 2 was the lie/s);
});

test('a hint first nudges, and then marks its guess on the line', async () => {
  const screen = await play('normal', '42');
  expect(await screen.type('t')).not.toContain('[25]');
  expect(await screen.type('t')).toContain('[25]');
});

test('in reverse, an answer can be undone, and the review leaves it out', async () => {
  const screen = await play('normal', '1', { reverse: 'yes' });
  expect(await screen.type('1')).toContain('My guess is 38.');
  expect(await screen.type(`u${DOWN}${ENTER}3`)).toContain('Your number is 12.');
  expect(await screen.type(ENTER)).toContain('Skill: 2 of 2');
});

test.each([
  ['guess', 'normal', lines(25, 12, 2)],
  ['crack', 'easy', lines('aabb', 'bcda', 'bedb')],
])('the review of %s fills most of a large window', async (game, level, keys) => {
  const screen = await show(game, { level, seed: '42' }, { columns: 160, rows: 48, depth: 0 });
  const text = await screen.type(`${keys}${ENTER}l`);
  expect(text).toContain('review · move 1');
  expect(text.split('\n').filter((row) => /^│ *[^ │]/.test(row) || /│.*│.*│/.test(row)).length).toBeGreaterThan(34);
  expect(screen.overflows()).toEqual([]);
});
