import { expect, test } from 'vitest';
import { GAMES } from '../../source/catalog.ts';
import { SHAPE_NAMES } from '../../source/tools/shapes/drawing.ts';
import { DOWN, ENTER, ESC } from '../support/keys.ts';
import { show } from '../support/show.ts';

const LARGE = { columns: 160, rows: 48 };

test.each([
  [80, 24],
  [60, 18],
])('at %i×%i, every shape is listed or counted', async (columns, rows) => {
  const screen = await show('shapes', {}, { columns, rows });
  for (const _ of SHAPE_NAMES) {
    const text = await screen.type(DOWN);
    const listed = SHAPE_NAMES.filter((name) => new RegExp(`^│ [ •] ${name} `, 'm').test(text));
    const counts = [...text.matchAll(/[↑↓] (\d+) more/g)].map((match) => Number(match[1]));
    expect(counts.reduce((total, count) => total + count, listed.length)).toBe(SHAPE_NAMES.length);
  }
});

test.each(GAMES.filter(({ name }) => name !== 'daily'))(
  'a large window has the rules of $name beside its levels',
  async ({ key }) => {
    const screen = await show(undefined, {}, { ...LARGE, settings: { name: 'A' } });
    const text = await screen.type(key);
    expect(text).toContain('Choose a level');
    expect(text).toContain('How to play');
    expect(screen.overflows()).toEqual([]);
  },
);

test('the help keeps its lines short in a wide window', async () => {
  const screen = await show(undefined, {}, LARGE);
  const phrases = (await screen.type('?')).split(/[│─\n]/).map((phrase) => phrase.trim());
  expect(phrases.join(' ')).toContain('Every game shows its seed');
  expect(Math.max(...phrases.map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test('a first win reads whole in a small window, and in Stats', async () => {
  const screen = await show('nonogram', { level: 'easy', seed: '1' }, { columns: 60, rows: 18 });
  expect(await screen.type(`ty${'t'.repeat(14)}`)).toContain('Won 1 of 1.');
  expect(await screen.type(`${ESC}b`)).toMatch(/Last win \(\d/);
});

test('a number that is found is not said to be left', async () => {
  const screen = await show('guess', { seed: '42' }, { settings: { name: 'A' } });
  const text = await screen.type(`2${ENTER}`);
  expect(text).toContain('2 is correct');
  expect(text).not.toContain('number left');
});
