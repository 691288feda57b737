import { execFileSync } from 'node:child_process';
import { setTimeout as stall } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { BACKSPACE, ctrl, ENTER, HOME, LEFT, UP } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { expectRestored, openInShell } from '../support/shell.ts';

const GUESS = ['guess', '--plain', '--seed', '42', '--name', ''];
const FIRST = 'The first number 129 was larger than the second number 34.';

/** A game has no prompt to wait for, and until it listens the terminal edits the keys itself. */
async function listening(terminal) {
  await eventually(() =>
    expect(String(execFileSync('stty', ['-a', '-F', terminal.process.ptsName]))).toContain('-icanon'),
  );
  return terminal;
}

const openGame = async () => listening(await open(GUESS, {}, 'quit'));

test('an answer is edited as in a shell, and the question stays whole where it wraps', async () => {
  const terminal = await open(['--plain'], { columns: 40, rows: 60 }, /or quit:\s*$/);
  await terminal.type(`ompare${HOME}c${ENTER}19${LEFT}2${ENTER}354${LEFT}${BACKSPACE}${ENTER}`, 'was larger');
  const text = terminal.text.replace(/\s/g, '');
  expect(text).toContain(FIRST.replaceAll(' ', ''));
  expect(text).toContain('Choose by key or title, Enter for the list, or quit: compare'.replaceAll(' ', ''));
  expect(text.split('Choosebykey').length).toBeLessThanOrEqual(3);
});

test('lines that are not edited move no cursor, and each of a paste has its answer', async () => {
  const terminal = await openGame();
  await terminal.send('25\r\n12\r2\r');
  expect((await terminal.exit()).exitCode).toBe(0);
  expect(terminal.scrollback).toMatch(/^25\n.*high.*^12\n.*high.*^2\n/ms);
  expect(terminal.output).not.toContain('\x1b');
});

test('Up brings back an earlier move', async () => {
  const terminal = await openGame();
  await listening(await terminal.type(`25${ENTER}`, 'high'));
  await terminal.type(`${UP}${BACKSPACE}${ENTER}`, 'Review');
});

test('an endless line is refused, and the game goes on', async () => {
  const terminal = await openGame();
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

test('Ctrl+C still ends it in a line that is too long', async () => {
  const terminal = await openGame();
  await terminal.type('7'.repeat(3000) + ctrl('c'));
  expect((await terminal.exit()).exitCode).toBe(130);
});

test('an edit after a question that wraps leaves its first row standing once', async () => {
  const terminal = await open(['--plain'], { columns: 40, rows: 80 }, /quit:\s*$/);
  await terminal.type(`xy${LEFT}z`, 'xzy');
  expect(terminal.text.match(/Choose by key/g)).toHaveLength(1);
});

test('Up never brings back a password', async () => {
  const terminal = await open(['--plain'], {}, 'Choose');
  await terminal.type(`password${ENTER}`, 'hidden as');
  await terminal.type(`top-secret${ENTER}`, /Strength.*Choose/s);
  await terminal.type(`${UP}!`, /quit: \S+!/);
  expect(terminal.text).toContain('quit: password!');
});
