import { expect, test } from 'vitest';
import { GAMES, listingNamed, PUZZLES } from '../../source/catalog.ts';
import { DOWN, ENTER, ESC, PAGE_DOWN, TAB, unambiguous } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { run, withoutLessons } from '../support/program.ts';

test('a player wins every game and uses every tool, with color off', async () => {
  const terminal = await open([], { env: withoutLessons({ NO_COLOR: '1' }) });
  const footer = () => terminal.lines.at(-1);
  const winByHints = async () => {
    while (!/YOU.WIN/.test(terminal.text)) {
      const before = footer();
      await terminal.type('t', () => footer() !== before && !footer().includes('cancel'));
    }
  };
  const withSeed = (seed, rows = 0) => `${TAB}${DOWN.repeat(rows)}${seed}${ENTER}`;
  const steps = [
    ...[...PUZZLES.map(({ name }) => name), 'crack'].map((name) => [name, withSeed(42), 'seed 42']),
    ['today', ENTER, '5 letters'],
    ['guess', `Sam${ENTER}${ENTER}`, 'Hello, Sam! Good luck. I am'],
    ['balls', `${DOWN}${ENTER}`, '21 balls left'],
    ['roulette', `${withSeed(42, 1)}${ENTER} `, 'You win 10 on Even'],
    ['code', '1', 'seedrandom'],
    ['password', 'thisis!myPassWORD', 'Your password is valid.'],
    ['compare', `9${ENTER}4${ENTER}`, 'The first number 9 was larger than the second number 4.'],
    ['estimate', PAGE_DOWN, '8.99'],
    ['shapes', `3${ENTER}`, 'row 1, col 1'],
    ['colors', '3', 'strikethrough'],
    ['stats', '', /Sudoku, easy +1 +1/],
  ];
  for (const [name, keys, result] of steps) {
    await terminal.type(listingNamed(name).key + keys, result);
    if (name === 'today' || GAMES.includes(listingNamed(name))) await winByHints();
    await terminal.type(unambiguous(ESC).repeat(2), 'q quit');
  }
  await terminal.type('t1c', 'Copied');
  await terminal.type(`${unambiguous(ESC).repeat(2)}q`);

  expect((await terminal.exit()).exitCode).toBe(0);
  const copied = Buffer.from(/\x1b\]52;c;(.*?)\x07/.exec(terminal.output)[1], 'base64').toString();
  expect(copied).toMatch(/^Daily Lock \d{4}-\d\d-\d\d: \d\/10\n/);
  expect(terminal.scrollback.trim()).toBe(copied);
  const [stats] = run(['stats', '--json'], { env: terminal.env }).objects();
  expect(Object.values(stats.games).map(({ played, won }) => [played, won])).toEqual(GAMES.map(() => [1, 1]));
  expect(stats.daily.streak).toBe(1);
});
