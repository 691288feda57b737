import { expect, test } from 'vitest';
import { checkRules } from '../../source/tools/password/rules.ts';
import { disagreement, loadRate } from '../../source/tools/password/strength.ts';

import { run } from '../support/program.ts';

const SHORT = 'Your password length is too short. Please choose a password that is at least 8 characters long.';
const CASE = 'Your password is not a mixed case. Please choose a password with mixed case.';
const SPECIAL =
  'You do not have a valid special character in your password. Please add at least one special character.';
const VALID = 'Thank you. Your password is valid.';

test.each([
  ['thisis', [SHORT, CASE, SPECIAL]],
  ['thisismypassword', [CASE, SPECIAL]],
  ['Thisismypassword', [SPECIAL]],
  ['thisis!myPassWORD', [VALID]],
  ['Éж#12345', [VALID]],
  ['Aa#👨‍👩‍👧e\u030112', [SHORT]],
  ['Aa#     ', [VALID]],
  ['Aa?+-_=.', [SPECIAL]],
])('%s', (password, messages) => {
  expect(checkRules(password)).toMatchObject({ messages, valid: messages[0] === VALID });
});

test('the limit is 1,024 characters as people see them', () => {
  expect(checkRules('👍🏽'.repeat(1024)).messages).toEqual([CASE, SPECIAL]);
  expect(() => checkRules('x'.repeat(1025))).toThrow(/^The password is too long. The limit is 1,024 characters.$/);
});

test('it says when the rules and the estimate disagree', async () => {
  const rate = await loadRate();
  const verdict = (password) => disagreement(checkRules(password).valid, rate(password));
  expect(verdict('P@ssw0rd')).toBe('It passes the rules, yet it is easy to guess.');
  expect(verdict('walrus ember tundra violin')).toBe('It fails the rules, yet it is hard to guess.');
  expect(verdict('thisis')).toBeUndefined();
  expect(rate('walrus ember tundra').patterns).not.toContain('a common password');
  expect(rate('xcvbnm,./1987').patterns).toEqual(['a keyboard pattern', 'a year']);
});

test('a list is numbered and summed up, and a bad line stops nothing', () => {
  const input = Buffer.from(`thisis\r\n\r\n${'x'.repeat(1025)}\r\nCaf\xe9#1234\r\nthisis!myPassWORD\r\n`, 'latin1');
  const { status, lines, stderr } = run(['password'], { input });
  expect(lines.filter((line) => !line.startsWith(' '))).toEqual([
    'Line 1:',
    'Line 5:',
    '4 passwords: 1 valid, 1 not valid and 2 unreadable.',
  ]);
  expect(stderr).toMatch(/line 3 is too long.*\n.*line 4 is damaged/);
  expect(status).toBe(2);
});

test('a list in UTF-16 is read, and --rules-only prints nothing but the messages', () => {
  const input = Buffer.from('\ufeffThisismypassword\r\nÉж#12345\r\n', 'utf16le');
  expect(run(['password', '--rules-only'], { input })).toMatchObject({ status: 1, lines: [SPECIAL, VALID] });
});
