import { describe, expect, test } from 'vitest';
import { finish } from '../../source/core/work.ts';
import { feltFor } from '../../source/games/roulette/felt.ts';
import { namesOn } from '../../source/games/roulette/felt-art.ts';
import { BACKSPACE, ENTER, ESC, LEFT, paste, UP } from '../support/keys.ts';
import { show } from '../support/show.ts';

const table = (level, options = {}) => show('roulette', { level, seed: '42' }, options);
const SHIFT_RIGHT = '\x1b[1;2C';

test('places chips, shows the odds, spins and repeats', async () => {
  const screen = await table('european');
  expect(await screen.type(`${ENTER}${ENTER}${paste('17 5\n')}`)).toMatch(
    /Stake 25 +Chance to gain 51.4% +Expected -0.68/,
  );
  expect(await screen.type(' ')).toMatch(/Bankroll 1,015.*★22.*You win 20 on Even!/s);
  expect(await screen.type(`r${BACKSPACE}`)).toContain('Stake 5 ');
  expect(await screen.type('x ')).toContain('There is no bet to spin for. Enter or a click');
});

test('the classic table shows its payouts, and keeps a refused amount', async () => {
  const screen = await table('classic');
  expect(screen.text()).toMatch(/1st 12 \(2 to 1\).*Even \(1 to 1\).*35 to 1/s);
  expect(await screen.type(`5000${ENTER}`)).toMatch(/\[ 5000 .*from 1 to 1,000, not 5000/s);
  expect(await screen.type(`${ESC}/odd 999${ENTER}${paste('1 1\n')} `)).toMatch(/GAME\sOVER/);
});

test('h j k l stop on the lines, and Shift with an arrow passes them', async () => {
  const screen = await table('european');
  const seen = [];
  for (const keys of ['kk', 'l', 'k', 'k', 'h', 'k', SHIFT_RIGHT, 'j']) {
    seen.push(/^\W*(.*?) +pays/m.exec(await screen.type(keys))[1]);
  }
  expect(seen).toEqual([
    'Street 7 to 9',
    'Six line 7 to 12',
    'Split 7-10',
    'Corner 7-8-10-11',
    'Split 7-8',
    '8 black',
    '11 black',
    'Split 10-11',
  ]);
});

test('a click between numbers places the chip there, and a right click takes it back', async () => {
  const screen = await table('european', { depth: 0 });
  const near17 = (x, y) => ({ text: '│ 17│', x, y });
  expect(await screen.click(near17(2, 2))).toContain('Split 16-17 pays 17 to 1, wins 2 in 37 ●10');
  expect(await screen.click(near17(4, 2))).toContain('Corner 16-17-19-20 pays 8 to 1');
  expect(await screen.click(near17(2, 5))).toContain('Street 16 to 18 pays 11 to 1');
  await screen.click({ text: '25  100', x: 1 });
  expect(await screen.click(near17(4, 0))).toMatch(/Stake 55 .*Split 17-20 pays 17 to 1, wins 2 in 37 ●25/s);
  expect(await screen.click({ text: '│ 17', x: 4 }, { button: 'right' })).toContain('Stake 30 ');
});

test('Esc keeps unspun chips', async () => {
  const screen = await table('american');
  await screen.type(`${paste('00 7; 17-20 5')}${ESC}`);
  const again = await show('roulette', {}, { archive: screen.archive });
  expect(again.text()).toContain('Stake 12 ');
  // The cursor is back on the last of them.
  expect(await again.type(BACKSPACE)).toContain('Stake 7 ');
});

test('the size of chip lasts through a spin and through Esc', async () => {
  const screen = await table('american');
  await screen.type(`++${ENTER} `);
  await screen.type(ESC);
  const again = await show('roulette', {}, { archive: screen.archive });
  expect(await again.type(ENTER)).toContain('Stake 100 ');
});

describe('cashing out', () => {
  test('asks first, and says what it would mean', async () => {
    const screen = await table('classic');
    expect(await screen.type(`${ENTER} c`)).toContain('Cash out with 1,010? That wins.');
    expect(await screen.type(`n/odd 10${ENTER}/even 10${ENTER} c`)).toContain('That wins.');
    expect(await screen.type('y')).toMatch(/YOU\sWIN.*Won 1 of 1.*up 10/s);
  });

  test.each(['cy', 'qy'])('before the first spin, %s leaves no loss', async (keys) => {
    const screen = await table('classic');
    expect(await screen.type(keys)).toContain('new game');
    expect(finish(screen.archive.results.all())).toEqual([]);
  });
});

test('the review sets the result against the expected value, and settles each bet', async () => {
  const screen = await table('european');
  expect(await screen.type(`${paste('even 27; 17 10')} cy${ENTER}`)).toMatch(
    /Staked +37 .*Expected value +-1 .*Luck +\+18 .*Result +\+17 /s,
  );
  expect(await screen.type(LEFT + LEFT)).toMatch(/27 Even +\+27 .*10 +17 black +-10 /s);
});

test('a hint marks its bet, in words and not as a typed move', async () => {
  const screen = await table('classic');
  expect(await screen.type('t')).toMatch(/›Even.*Hint: Put 1 on Even\./s);
  expect(screen.text()).not.toContain('even 1');
});

test('nothing tells the result while the wheel turns', async () => {
  const screen = await table('classic', { settings: { reducedMotion: false } });
  const spinning = await screen.type(`${ENTER} `);
  expect(spinning).toMatch(/Bankroll 1,000 .*no spins yet/s);
  expect(spinning).not.toMatch(/★|You win/);
  expect(await screen.type(UP)).toMatch(/Bankroll 1,010.*★22.*1,010┤.*1,000┤/s);
});

test.each(['classic', 'american'])('%s with every bet and a vast bankroll fits any window', async (level) => {
  const screen = await show('roulette', { level, seed: '42', bankroll: '1,000,000,000,000' });
  const fitsEverywhere = async () => {
    for (const [columns, rows] of [
      [60, 18],
      [100, 22],
      [70, 40],
      [160, 48],
      [80, 24],
    ]) {
      await screen.resize(columns, rows);
      expect(screen.overflows(), screen.text()).toEqual([]);
      expect(screen.text()).toMatch(/\b33\b.*\b36\b/);
    }
  };
  const bets = namesOn(feltFor(level)).filter(Boolean);
  expect(await screen.type(`${paste(bets.map((on) => `${on} 1234567890`).join(';'))} r`)).toContain('Stake');
  await fitsEverywhere();
  expect(await screen.type(`cy${ENTER}${LEFT}${LEFT}`)).toContain('review · move 1');
  await fitsEverywhere();
});

test('a lead keeps most of the chips on show, and is named before giving up', async () => {
  const screen = await table('european');
  expect(await screen.type('q')).not.toContain('cashing out');
  expect(await screen.type(`n${ENTER} `)).toMatch(/Bankroll 1,010.* 1 +5 \(10\) 25 +100/);
  expect(await screen.type('q')).toContain('cashing out now would win');
});

test('a review lists the winning bets first', async () => {
  const screen = await table('european');
  await screen.type(`${paste('1 5; 2 5; 3 5; 4 5; 5 5; 22 5\n')} `);
  expect(await screen.type(`cy${ENTER}l`)).toMatch(/22 black +\+175.*and 3 more/s);
});

test.each([
  ['even 5', '★22'],
  ['22 5', '★22'],
  ['19-22 5', '22★'],
])('a review of %s at 80x24 stars the winning pocket', async (bet, starred) => {
  for (const depth of [0, 24]) {
    const screen = await table('european', { depth });
    const text = await screen.type(`${paste(`${bet}\n`)} cy${ENTER}l`);
    expect(text).toContain('review · move 1');
    expect(text).toContain(starred);
  }
});

test.each([
  [60, 18],
  [80, 24],
])('at %ix%i the real cursor stays on a box that takes a chip', async (columns, rows) => {
  const screen = await table('european', { columns, rows });
  for (const keys of ['', UP, UP.repeat(2)]) {
    await screen.type(keys);
    const before = screen.cursor();
    await screen.type(ENTER);
    expect(screen.cursor()).toEqual(before);
  }
});
