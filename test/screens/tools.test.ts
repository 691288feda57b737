import { expect, test } from 'vitest';
import { CATALOG } from '../../source/catalog.ts';
import { eventually } from '../support/eventually.ts';
import {
  BACK_TAB,
  BACKSPACE,
  ctrl,
  DOWN,
  ENTER,
  ESC,
  LEFT,
  PAGE_DOWN,
  PAGE_UP,
  paste,
  RIGHT,
  TAB,
  UP,
} from '../support/keys.ts';
import { show } from '../support/show.ts';

test('Code Maker follows the seed and the generator, and offers the factory lock', async () => {
  const screen = await show('code');
  expect(await screen.type(`99${DOWN}${RIGHT}`)).toMatch(
    /n1 173.*E G E F G E.*That effortless creativity brightens every team\..*n1 \(173\) is odd.*1 draw in/s,
  );
  expect(await screen.type(LEFT + LEFT)).toContain('C C C F G C');
  expect(await screen.type(`${UP}1,2`)).toContain('is not six numbers');
  expect(await screen.type(ctrl('f'))).toMatch(/factory.*216 codes fit/s);
});

test('Two Numbers moves on with Enter, and keeps what it refuses', async () => {
  const screen = await show('compare');
  expect(await screen.type(`4.${ENTER}`)).toMatch(/▸ First number +\[ 4\. .*decimal point/s);
  expect(await screen.type(`${BACKSPACE}${ENTER}9${ENTER}`)).toMatch(
    /first 4.*second 9.*The second number 9 was larger than the first number 4\..*Difference: 5/s,
  );
});

test('Password Check masks, ticks, rates and reveals', async () => {
  const screen = await show('password');
  expect(await screen.type('P@ss')).toMatch(/\[ \*{4} .*✗ At least 8.*✓ Upper.*✓ One of.*too short/s);
  await screen.type('w0rd');
  await eventually(() =>
    expect(screen.text()).toMatch(/very weak.*passes the rules, yet.*Your password is valid.*common password/s),
  );
  expect(screen.text()).not.toContain('P@ssw0rd');
  expect(await screen.type(TAB)).toContain('[ P@ssw0rd ');
});

test('Guess Estimator has three ranges a key away, takes any other, and steps', async () => {
  const screen = await show('estimate');
  expect(screen.text()).toMatch(/5\.81.*Worst +7 +14 s.*587\/101/s);
  expect(await screen.type(PAGE_DOWN)).toMatch(/8\.99.*Worst +10 +20 s/s);
  expect(await screen.type(PAGE_UP + PAGE_UP)).toMatch(/12\.36.*Worst +14 +28 s/s);
  expect(await screen.type(`1${TAB}7${TAB}1.5${TAB}3`)).toMatch(/4\.5 s.*4 too high.*2 too low.*3 correct/s);
  expect(await screen.type(ENTER)).toMatch(/4 too high.*\n.*Enter takes the next guess/);
});

test('Star Shapes changes live, steps through its loops, and scrolls', async () => {
  const screen = await show('shapes');
  expect(await screen.type(`3${UP.repeat(8)}${TAB}${RIGHT}${TAB}#`)).toMatch(/ ### .*\n.* # # .*\n.* ### /);
  expect(await screen.type(ENTER + DOWN + RIGHT)).toContain(
    'row 2, col 2: 2 == 1 || 2 == 3 || 2 == 1 || 2 == 3 is false',
  );
  expect(await screen.type(`${ESC}${BACK_TAB}${BACK_TAB}00`)).toContain('rows 1-18 of 300, columns 124-178');
  expect(await screen.type(BACK_TAB + DOWN + RIGHT)).toContain('rows 3-20 of 300, columns 132-186');
});

test('Color Lab names the swatch under the cursor, builds on it and copies a snippet', async () => {
  const screen = await show('colors');
  expect(await screen.type(DOWN + RIGHT)).toMatch(/\\e\[92m +bright green.*rgb\(0, 255, 0\)/s);
  await screen.type(`${ENTER}${DOWN}${RIGHT}${DOWN} ${DOWN}it's${DOWN}${RIGHT}${RIGHT}${ENTER}`);
  expect(screen.copied).toEqual([String.raw`print("\033[1;92;40m" + "it's" + "\033[0m")`]);
  expect(await screen.type(`${TAB}#ff8700`)).toMatch(/38;5;208.*deuteranopia.*xterm/s);
  expect(await screen.type(TAB + paste('\x1b[4;77m'))).toMatch(/4 +underline.*77 is not a known/s);
});

test('Color Lab says when it cannot draw what it names', async () => {
  const screen = await show('colors', {}, { depth: 4 });
  expect(await screen.type('5')).toMatch(/terminal: 16 colors.*Drawn as \d+: this terminal has 16 colors/s);
  expect(screen.frame()).not.toMatch(/\x1b\[[34]8;/);
});

test('the tour runs by itself, pauses and steps', async () => {
  const screen = await show('colors', { demo: 'yes' });
  await eventually(() => expect(screen.text()).toContain('tour 2/9'));
  expect(await screen.type(' ')).toContain('paused 2/9');
  expect(await screen.type(RIGHT)).toContain('paused 3/9');
  expect(await screen.type(ESC)).toContain('[16]');
});

test('Stats shows each game and level, with a histogram', async () => {
  const screen = await show('crack', { seed: '42' });
  expect(await screen.type(`bedb${ENTER}${ESC}b`)).toMatch(
    /Crack the Lock +1 +1 +1 +1 +-.*easy +1.*Wins by tries.*1 ▆+ 1/s,
  );
});

test('Settings are remembered, and ASCII drawing reaches every screen', async () => {
  const screen = await show('settings');
  await screen.type(`Sam${DOWN}${RIGHT}${DOWN}${RIGHT}${ESC}`);
  expect(screen.archive.settings()).toMatchObject({ name: 'Sam', theme: 'high-contrast', ascii: true });
  for (const _ of CATALOG) {
    expect(screen.text() + (await screen.type(ENTER)) + (await screen.type(ENTER))).toMatch(/^[ -~\n]+help[ -~\n]+$/);
    await screen.type(ESC + ESC + DOWN);
  }
});
