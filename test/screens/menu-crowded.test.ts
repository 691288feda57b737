import stringWidth from 'string-width';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { DOWN, ESC, LEFT, RIGHT, UP } from '../support/keys.ts';

// Fills each section up to the size that the menu is made for, with copies of Star Battle under the longest titles.
vi.doMock('../../source/catalog.ts', async (original) => {
  const real = await original();
  const sizes = { exercises: [9], more: [3, 9], digits: [5, 13], marks: [7, 12], lines: [5, 11], you: [5, 8] };
  const MENU = Object.entries(sizes).flatMap(([section, [count, width]]) => {
    const own = real.MENU.filter((listing) => listing.section === section);
    const family = real.FAMILY_KEYS[section];
    const added = [...(family ? 'lkzwvuo' : section === 'you' ? 'z' : 'w')]
      .filter((letter) => !own.some(({ key }) => key.endsWith(letter)))
      .slice(0, Math.max(0, count - own.length))
      .map((letter) => {
        const key = (family ?? '') + letter;
        return {
          ...real.listingNamed('stars'),
          section,
          key,
          name: `extra${key}`,
          title: `X${key}`.padEnd(width, 'x'),
        };
      });
    return [...own, ...added];
  });
  const listingNamed = (name) => MENU.find((listing) => listing.name === name) ?? real.listingNamed(name);
  return { ...real, MENU, listingNamed };
});

const { MENU } = await import('../../source/catalog.ts');
const { blockOf, blockWith, rowOf } = await import('../../source/app/menu/blocks.ts');
const { layoutFor } = await import('../../source/app/menu/layout.ts');
const { show } = await import('../support/show.ts');

const selectedIn = (text) => /▸ +(\w+) /.exec(text)[1];

test.each([
  [60, 18, false],
  [80, 24, true],
  [100, 30, true],
  [120, 36, true],
  [160, 48, true],
])('seventeen puzzles are in view at %i×%i, and Down reaches each', async (columns, rows, hasPicture) => {
  const screen = await show(undefined, {}, { columns, rows });
  expect(MENU.filter(({ section }) => ['digits', 'marks', 'lines'].includes(section)).length).toBeGreaterThan(16);
  expect(screen.text().includes('4 underline')).toBe(hasPicture);
  const reached = new Set();
  for (const { key, title } of MENU) {
    const text = await screen.type(DOWN);
    reached.add(selectedIn(text));
    expect(text).toContain(`${key} ${title}`);
    expect(text).toContain('TODAY');
    expect(screen.overflows()).toEqual([]);
    expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
  }
  expect(reached.size).toBe(MENU.length);
});

test('in any window the parts stay inside it and apart', () => {
  const apart = (a, b) =>
    a.x + a.columns <= b.x || b.x + b.columns <= a.x || a.y + a.rows <= b.y || b.y + b.rows <= a.y;
  const faults = range(121, 60).flatMap((columns) =>
    range(40, 17).flatMap((rows) => {
      const layout = layoutFor(MENU, { columns, rows });
      const parts = [...layout.blocks, layout.preview, layout.today].filter(Boolean);
      const isInside = (part) => part.x + part.columns <= layout.columns && part.y + part.rows <= layout.rows;
      const isSound = parts.every(
        (part) => isInside(part) && parts.every((other) => other === part || apart(part, other)),
      );
      const hasRoom = layout.blocks.every((block) => block.columns >= blockOf(block.section, MENU).columns);
      return isSound && hasRoom && layout.columns <= columns && layout.gaps >= 0 ? [] : [`${columns}×${rows}`];
    }),
  );
  expect(faults).toEqual([]);
});

test.each([60, 80, 160])('at %i columns each entry is drawn on the row that the arrows go by', async (columns) => {
  const rows = columns * 0.3;
  const lines = (await show(undefined, {}, { columns, rows })).text().split('\n');
  const { blocks } = layoutFor(MENU, { columns, rows: rows - 1 });
  const offsets = MENU.map(
    (listing) =>
      lines.findIndex((line) => line.includes(` ${listing.key} ${listing.title}`)) -
      rowOf(blockWith(blocks, listing), listing),
  );
  expect(new Set(offsets).size).toBe(1);
});

test("a family's key and one more open any puzzle, even by a letter that otherwise moves", async () => {
  const screen = await show();
  for (const { key, title } of MENU.filter((listing) => listing.key.length === 2)) {
    expect(await screen.type(key)).toContain(`╭─ ${title} ─`);
    expect(selectedIn(await screen.type(ESC))).toBe(key);
  }
  expect(await screen.type('am')).toContain('╭─ Mines');
});

test('within a family other keys open nothing, and Esc or a step aside leaves it', async () => {
  const screen = await show();
  expect(await screen.type('d5')).toMatch(/▸ +s Sudoku.*"5" does nothing here/s);
  expect(await screen.type(ESC)).toContain('5 Roulette');
  expect(await screen.type(`d${RIGHT}`)).toMatch(/▸ +r Star Battle.*q quit/s);
});

test('Left and Right keep the row, and run along the bar of pages', async () => {
  const screen = await show();
  expect(selectedIn(await screen.type(DOWN + RIGHT))).toBe('g');
  expect(selectedIn(await screen.type(RIGHT))).toBe('n');
  expect(selectedIn(await screen.type(LEFT + LEFT + UP + UP))).toBe(MENU.at(-1).key);
  expect(selectedIn(await screen.type(LEFT))).toBe(MENU.at(-2).key);
});

test("the large menu's help still says what each puzzle is", async () => {
  const help = await (await show(undefined, {}, { columns: 160, rows: 48 })).type('?');
  for (const { key, title } of MENU.filter(({ section }) => section !== 'you'))
    expect(help).toContain(`${key} ${title}`);
});

test('a column that is too long for the smallest window scrolls', async () => {
  const model = MENU.find(({ section }) => section === 'marks');
  MENU.push(...range(3).map((index) => ({ ...model, key: `a${index}`, title: `Late ${index}` })));
  onTestFinished(() => void MENU.splice(-3));
  const screen = await show(undefined, {}, { columns: 60, rows: 18 });
  expect(screen.text()).not.toContain('Late 2');
  expect(await screen.type('/late2')).toContain('▸ a2 Late 2');
  expect(screen.overflows()).toEqual([]);
});
