import { setTimeout as stall } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BACKSPACE, ctrl, ENTER, HOME, LEFT, UP } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { expectRestored, openInShell } from '../support/shell.ts';

const GUESS = ['guess', '--plain', '--seed', '42', '--name', ''];
const FIRST = 'The first number 129 was larger than the second number 34.';

test('an answer is edited as in a shell, and the question stays whole where it wraps', async () => {
  const terminal = await open(['--plain'], { columns: 40, rows: 60 }, /or quit:\s*$/);
  await terminal.type(`ompare${HOME}c${ENTER}19${LEFT}2${ENTER}354${LEFT}${BACKSPACE}${ENTER}`, 'was larger');
  const text = terminal.text.replace(/\s/g, '');
  expect(text).toContain(FIRST.replaceAll(' ', ''));
  expect(text).toContain('Choose by key or title, Enter for the list, or quit: compare'.replaceAll(' ', ''));
  expect(text.split('Choosebykey').length).toBeLessThanOrEqual(3);
});

test('lines that are not edited move no cursor, and each of a paste has its answer', async () => {
  const terminal = await open(GUESS, {}, 'quit');
  await terminal.send('25\r\n12\r2\r');
  expect((await terminal.exit()).exitCode).toBe(0);
  expect(terminal.scrollback).toMatch(/^25\n.*high.*^12\n.*high.*^2\n/ms);
  expect(terminal.output).not.toContain('\x1b');
});

test('Up brings back an earlier move', async () => {
  const terminal = await open(GUESS, {}, 'quit');
  await terminal.type(`25${ENTER}`, 'high');
  await terminal.type(`${UP}${BACKSPACE}${ENTER}`, 'Review');
});

test('an endless line is refused, and the game goes on', async () => {
  const terminal = await open(GUESS, {}, 'quit');
  await Promise.all([terminal.type('7'.repeat(9000)), stall(200)]);
  await terminal.type(`7${ENTER}`, 'too long');
  await terminal.type(`2${ENTER}`, 'Move 1, 2');
});

test.each([
  ['Ctrl+C', ctrl('c'), 130],
  ['Ctrl+D', ctrl('d'), 0],
])('%s ends it and restores echo', async (_how, key, status) => {
  const { terminal } = await openInShell(['--plain'], 'or quit:');
  terminal.type(key);
  expect(await expectRestored(terminal)).toBe(status);
});

test('a half-typed answer is shown again after Ctrl+Z and fg', async () => {
  const { terminal } = await openInShell(['--plain'], 'or quit:');
  await terminal.type(`comp${ctrl('z')}`, 'Stopped');
  await terminal.type('fg\n', /Stopped.*or quit: comp/s);
  await terminal.type(`are${ENTER}129${ENTER}34${ENTER}`, FIRST);
});
