import { expect, test } from 'vitest';
import { ctrl, DOWN, ENTER, ESC, PAGE_DOWN, TAB } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { run } from '../support/program.ts';

test('a player wins every game and uses every tool, with color off', async () => {
  const terminal = await open([], { env: { NO_COLOR: '1' } });
  const winByHints = async (hintKey) => {
    while (!terminal.text.includes('YOU WIN')) {
      await terminal.type(hintKey, 'Hint:');
      await terminal.type(TAB, () => !terminal.text.includes('Hint:'));
    }
  };
  const steps = [
    [`1${ENTER}`, '1,296 codes fit', 'h'],
    ['2', '16,807 codes fit', 'h'],
    [`3Sam${ENTER}${ENTER}`, 'Hello, Sam! Good luck. I am', ctrl('t')],
    [`4${DOWN}${ENTER}`, '21 balls left', 'h'],
    [`5${TAB}${DOWN}42${ENTER}${ENTER} `, 'You win 10 on Even', 'h'],
    ['61', 'makes this code'],
    ['7thisis!myPassWORD', 'Your password is valid.'],
    [`89${ENTER}4${ENTER}`, 'The first number 9 was larger than the second number 4.'],
    [`9${PAGE_DOWN}`, '8.99'],
    [`03${ENTER}`, 'row 1, col 1'],
    ['a3', 'strikethrough'],
    ['b', /Roulette +1 +1/],
  ];
  for (const [keys, result, hintKey] of steps) {
    await terminal.type(keys, result);
    if (hintKey) await winByHints(hintKey);
    await terminal.type(ESC + ESC, 'q quit');
  }
  await terminal.type('2c', 'Copied');
  await terminal.type(`${ESC}q`);

  expect((await terminal.exit()).exitCode).toBe(0);
  const copied = Buffer.from(/\x1b\]52;c;(.*?)\x07/.exec(terminal.output)[1], 'base64').toString();
  expect(copied).toMatch(/^Daily Lock \d{4}-\d\d-\d\d: \d\/10\n/);
  expect(terminal.scrollback.trim()).toBe(copied);
  const [stats] = run(['stats', '--json'], { env: terminal.env }).objects();
  expect(Object.values(stats.games).map(({ played, won }) => [played, won])).toEqual(Array(5).fill([1, 1]));
  expect(stats.daily.streak).toBe(1);
});
