import { expect, test } from 'vitest';
import { MENU } from '../../source/catalog.ts';
import { BACKSPACE, ctrl, DELETE, DOWN, END, ENTER, ESC, HOME, keysIn, LEFT, paste, TAB } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { withoutLessons } from '../support/program.ts';

const fieldOf = (terminal) => /\[ (.*?) *\]/.exec(terminal.text)?.[1];

test.each([
  ['42⏎', ['guess', '--seed', '42', '--name', 'A'], `42${ENTER}`, '42 is too high'],
  ['↓↓', [], DOWN + DOWN, `▸ ${MENU[2].key} `],
  ['↓⏎', [], DOWN + ENTER, `╭─ ${MENU[1].title}`],
  ['jj', [], 'jj', `▸ ${MENU[2].key} `],
  ['three Backspaces', ['compare'], `12345${BACKSPACE.repeat(3)}0`, '[ 120 '],
  ['Esc Esc', ['shapes'], ENTER + ESC + ESC, '▸ 2 Star Shapes'],
  ['keys across screens', [], `89${ENTER}4${ENTER}${ESC}j${ENTER}${TAB}7`, /Worst +4 /],
  ['LF as Enter', ['compare'], '9\n4\n', 'Difference: 5'],
  ['CRLF as one Enter', ['balls', '--level', 'two-player'], '2\r\n3', /19 balls left.*/],
  ['a paste with a newline', ['compare'], `${paste('12\n')}3`, '▸ First number  [ 123 '],
])('%s in one read', async (_what, args, keys, result) => {
  const terminal = await open(args);
  await terminal.type(keys, result);
  expect(terminal.ending).toBeUndefined();
});

test('a long run of keys ends the same in one read as typed slowly', async () => {
  const keys = `8-12${LEFT}${BACKSPACE}${ENTER}5${ENTER}${ESC}0${DOWN}${DOWN}4${ESC}${DOWN}7${TAB}dome${LEFT}${BACKSPACE}n${END}${ESC}87${TAB}1234${ENTER}`;
  const [fast, slow] = await Promise.all([open(), open()]);
  await fast.type(keys, '1,227');
  for (const key of keysIn(keys)) {
    const before = slow.output.length;
    await slow.type(key, () => slow.output.length > before);
  }
  await slow.until('1,227');
  expect(fast.text).toBe(slow.text);
});

test.each([
  ['Home and Delete', `abc${HOME}${DELETE}`, 'bc'],
  ['End', `abc${HOME}x${END}y`, 'xabcy'],
  ['Ctrl+A and Ctrl+E', `abc${ctrl('a')}x${ctrl('e')}y`, 'xabcy'],
  ['Ctrl+U', `abc${LEFT}${ctrl('u')}x`, 'xc'],
  ['Ctrl+W', `one two  ${ctrl('w')}x`, 'one x'],
  ['Backspace after an emoji and an accent', `a👨‍👩‍👧e\u0301${BACKSPACE}${BACKSPACE}z`, 'az'],
  ['q, ? and digits', 'q?1j', 'q?1j'],
  ['escapes and controls', `a${paste('\x1b[2J\x1b]0;title\x07b\x00')}\x1b[999;9~c`, 'abc'],
])('in a field: %s', async (_what, keys, text) => {
  const terminal = await open(['guess']);
  await terminal.type(`${keys}${END}.`, () => fieldOf(terminal)?.endsWith('.'));
  expect(fieldOf(terminal)).toBe(`${text}.`);
  expect(terminal.output).not.toContain(']0;');
});

test('a mask has one star for each character', async () => {
  const terminal = await open(['password']);
  await terminal.type('e\u0301👍🏽#', '✓ One of');
  expect(fieldOf(terminal)).toBe('***');
});

test('a prefilled field has its cursor at the end', async () => {
  const terminal = await open(['shapes', '--size', '1']);
  await terminal.type('2', 'of 23');
  expect(fieldOf(terminal)).toBe('12');
});

test.each([
  ['marked', paste('7'.repeat(2 ** 20))],
  ['unmarked', '7'.repeat(2 ** 20)],
])('a paste of 1 MB, %s, is refused', async (_kind, flood) => {
  const terminal = await open(['compare']);
  await terminal.type('12', '[ 12 ');
  await terminal.type(flood, 'too long');
  expect(fieldOf(terminal)).toBe('12');
});

test('a password typed in plain mode is not echoed', async () => {
  const terminal = await open(['password', '--plain'], {}, 'hidden');
  await terminal.type(`P@ssw0rdx${BACKSPACE}${ENTER}`, 'Strength: very weak');
  expect(terminal.output).not.toContain('ssw0');
});

test('the first Ctrl+C after a flood quits', async () => {
  const terminal = await open(['compare']);
  await terminal.send('7'.repeat(20_000) + ctrl('c'));
  expect((await terminal.exit()).exitCode).toBe(0);
});

test('a Sudoku that is pasted without marks opens, and no other game is dealt', async () => {
  const puzzle = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
  const terminal = await open(['sudoku'], { env: withoutLessons() }, 'Choose a level');
  await terminal.send(puzzle.replace(/.{9}/g, `$&${ENTER}`), 'easy, own puzzle');
  expect(terminal.text.replace(/[^\d\n]/g, '')).toMatch(/^1537.*^9879/ms);
  expect(terminal.text).not.toContain('seed');
});
