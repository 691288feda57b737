import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MENU } from '../../source/catalog.ts';
import { archiveInMemory } from '../support/arcade.ts';
import { arcadeIn, arcadeOver, win } from '../support/home.ts';
import { BACKSPACE, DOWN, ENTER, ESC, paste, RIGHT, UP } from '../support/keys.ts';
import { temporaryFolder } from '../support/program.ts';
import { show } from '../support/show.ts';

test.each([
  [80, 24],
  [60, 18],
])('every entry is in view at %i×%i, with its own key', async (columns, rows) => {
  const screen = await show(undefined, {}, { columns, rows });
  for (const { key, title } of MENU) expect(screen.text()).toContain(`${key} ${title}`);
});

test('arrows reach each entry in turn, and Esc comes back to it', async () => {
  const screen = await show();
  for (const { key, title } of MENU) {
    expect(await screen.type(ENTER)).toContain(`╭─ ${title} ─`);
    expect(await screen.type(ESC)).toMatch(new RegExp(`▸ +${key} ${title}`));
    await screen.type(DOWN);
  }
  expect(await screen.type(RIGHT)).toMatch(/▸ +s Sudoku/);
});

test('a key or a click opens an entry, and a first puzzle starts in two keys', async () => {
  const screen = await show();
  expect(await screen.type(`s${ENTER}`)).toMatch(/Sudoku.*seed \w+ · easy/);
  expect(await screen.type(`${ESC}8`)).toContain('╭─ Two Numbers');
  await screen.type(ESC);
  expect(await screen.click('Roulette')).toContain('╭─ Roulette');
  await screen.type(ESC);
  expect(await screen.click({ spot: 'daily', index: 3 })).toMatch(/2027-01-15 · normal/);
});

test("it shows the player's own record and no other", async () => {
  const empty = await show();
  expect(await empty.type(UP + UP)).toContain('No finished game yet.');
  expect(await empty.type(UP.repeat(3))).toContain('Streak: 0 days');
  expect(empty.text()).not.toMatch(/[✓•]/);

  const archive = archiveInMemory();
  const { start } = arcadeOver(archive);
  win(start('daily'));
  start('balls', {}, '1');
  const screen = await show(undefined, {}, { archive });
  expect(screen.text()).toMatch(/Last Ball •.*TODAY +✓ ?lock +·/is);
  expect(await screen.type(UP.repeat(3))).toMatch(/01-15 Daily Lock +won/);
  expect(await screen.type(UP + UP)).toMatch(/15✓.*Streak: 1 day/s);
});

test('it opens on the nine, on keys 1 to 9', async () => {
  const titles =
    'Color Lab,Star Shapes,Guess the Number,Last Ball,Roulette,Code Maker,Password Check,Two Numbers,Guess Estimator';
  const rows = titles.split(',').map((title, index) => `${index === 0 ? '▸' : ' '} ${index + 1} ${title}`);
  const text = (await show()).text();
  expect(text).toMatch(new RegExp(['  THE NINE EXERCISES', ...rows].join('.*\n')));
  expect(text).not.toContain('Daily Lock');
});

test.each([
  ['FUTO', 'Futoshiki is Greater Than.', 'Greater Than'],
  [' star  bat', '1 found.', 'Star Battle'],
  ['stars', '2 found.', 'Star Battle'],
  ['two nums', 'twonums is Two Numbers.', 'Two Numbers'],
  ['daily', '1 found.', 'Today'],
  [paste('sgt-pattern\n'), 'Pattern is Nonogram.', 'Nonogram'],
  [`guess${DOWN}`, '2 found.', 'Guess Estimator'],
])('/ finds %j', async (typed, words, title) => {
  const screen = await show(undefined, {}, { columns: 60, rows: 18 });
  expect(await screen.type(`/${typed}`)).toContain(words);
  expect(screen.overflows()).toEqual([]);
  expect(await screen.type(ENTER)).toContain(`╭─ ${title} ─`);
});

test('a search that finds nothing opens nothing, and Esc ends a search', async () => {
  const screen = await show();
  expect(await screen.type(`/minesq${DOWN}${ENTER}`)).toContain('Nothing here has that name.');
  expect(await screen.type(BACKSPACE + ESC)).toMatch(/▸ +m Mines.*q quit/s);
  expect(await screen.type(`/${ENTER}`)).toContain('╭─ Mines');
});

test('a large window lists the set with its levels, and a click plays one', async () => {
  const archive = archiveInMemory();
  win(arcadeOver(archive).start('daily'));
  const screen = await show(undefined, {}, { columns: 160, rows: 48, archive });
  expect(screen.text()).toMatch(/TODAY 4 to play.*✓ Daily Lock +normal +won.*1 day running/s);
  expect(await screen.click({ spot: 'daily', index: 1 })).toMatch(/2027-01-15 · easy/);
});

async function visit(home, keys) {
  const { archive } = arcadeIn(home);
  const screen = await show(undefined, {}, { archive });
  const first = screen.text();
  await screen.type(keys);
  const stored = () => fs.existsSync(`${home}/settings.json`) && fs.readFileSync(`${home}/settings.json`, 'utf8');
  const whileOpen = stored();
  screen.unmount();
  return { first, isWritten: stored() !== whileOpen };
}

test('the next launch opens where the last was left, which is written only on leaving', async () => {
  const home = temporaryFolder();
  expect(await visit(home, DOWN + UP)).toMatchObject({ isWritten: false });
  expect(await visit(home, DOWN)).toMatchObject({ isWritten: true });
  expect(await visit(home, '8')).toEqual({ first: expect.stringContaining('▸ 2 Star Shapes'), isWritten: true });
  arcadeIn(home, { writable: false }).archive.keepIfAble('menu', 'mines');
  expect((await visit(home, '')).first).toContain('▸ 8 Two Numbers');
});

test.each(['{"format": 99}', 'not JSON'])('settings of %s are not replaced to remember a place', (text) => {
  const home = temporaryFolder();
  fs.writeFileSync(`${home}/settings.json`, text);
  const { archive } = arcadeIn(home);
  archive.keepIfAble('menu', 'mines');
  expect([fs.readFileSync(`${home}/settings.json`, 'utf8'), archive.folder.flush()]).toEqual([text, true]);
});
