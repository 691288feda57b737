import { expect, test } from 'vitest';
import { CATALOG } from '../../source/catalog.ts';
import { DOWN, ENTER, ESC, RIGHT } from '../support/keys.ts';
import { show } from '../support/show.ts';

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
