import { expect, test } from 'vitest';
import { CATALOG } from '../../source/catalog.ts';
import { eventually } from '../support/eventually.ts';
import { DOWN, ENTER, ESC, paste, RIGHT, TAB } from '../support/keys.ts';
import { show } from '../support/show.ts';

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
