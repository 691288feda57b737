import { expect, test } from 'vitest';
import { archiveInMemory } from '../support/arcade.ts';
import { arcadeOver, at, win } from '../support/home.ts';
import { DOWN, ENTER, ESC, LEFT, PAGE_UP, RIGHT } from '../support/keys.ts';
import { show } from '../support/show.ts';

function playedArchive() {
  let now = at(2027, 0, 13, 12);
  const archive = archiveInMemory(() => now());
  const { start } = arcadeOver(archive);
  start('stars', { daily: 'today' });
  now = at(2027, 0, 14, 12);
  win(start('daily'));
  start('crack', { seed: '42' }, 'AAAA', 'BEDB');
  start('crack', { seed: '42', level: 'hard' }, 'AAAAAA', 'give up');
  now = at(2027, 0, 15, 21, 30);
  return archive;
}

test("Today lists the day's puzzles, the streak and the time to the next", async () => {
  const screen = await show('today', {}, { archive: playedArchive(), settings: { ascii: true } });
  expect(screen.text()).toMatch(
    /next puzzles in 2 h 30 min.* 1 +day running.*Friday, January 15.*Daily Lock +normal +. new.*Sudoku +hard/s,
  );
  expect(screen.text()).toContain('1 earlier puzzle is unfinished.');
});

test('the calendar opens past days, stops at today, and Esc comes back to it', async () => {
  const screen = await show('today', {}, { archive: playedArchive() });
  expect(screen.text()).toMatch(/11 +12 +13• +14✓ +15 +16/);
  expect(await screen.type(RIGHT)).toContain('Friday, January 15');
  expect(await screen.type(LEFT)).toMatch(/Thursday, January 14.*✓ in \d/s);
  expect(await screen.type(`u${ENTER}`)).toMatch(/Star Battle.*2027-01-13 · normal/);
  expect(await screen.type(ESC)).toMatch(/Wednesday, January 13.*▸ Star Battle/s);
  expect(await screen.click({ spot: 'day', index: 4 })).toMatch(/Monday, January 4.*Sudoku +easy/s);
  expect(await screen.type(PAGE_UP)).toContain('December 2026');
});

test('Stats shows what was played, and leads through History to a review and back', async () => {
  const screen = await show('stats', {}, { archive: playedArchive() });
  expect(screen.text()).toMatch(/Crack the Lock +2 +1 +1 +0 +- +2 /);
  expect(screen.text()).not.toContain('Roulette');
  expect(await screen.type(DOWN + ENTER)).toMatch(
    /1 of 1 game.*Crack the Lock, easy.*2027-01-14 Crack the Lock +easy +✓ won/s,
  );
  expect(await screen.type(ENTER)).toContain('review · summary');
  expect(await screen.type(ESC)).toContain('Crack the Lock, easy');
  expect(await screen.type(LEFT)).toMatch(/1 of 3 games.*All games.*✗ lost.*✓ won.*✓ won/s);
});

test('a setting applies at once and is stored', async () => {
  const screen = await show('settings');
  expect(await screen.type(`Ada${DOWN}${DOWN}${RIGHT}${DOWN}${DOWN}${RIGHT}`)).toContain('+- Settings');
  expect(screen.archive.settings()).toMatchObject({ name: 'Ada', ascii: true, preferences: { mouse: 'off' } });
});
