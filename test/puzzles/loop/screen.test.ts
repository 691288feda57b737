import { afterEach, expect, test } from 'vitest';
import { mount } from '../../support/arcade.ts';
import { eventually } from '../../support/eventually.ts';
import { DOWN, RIGHT, shift } from '../../support/keys.ts';
import { stroke } from '../../support/mouse.ts';

let screen: Awaited<ReturnType<typeof mount>>;
afterEach(() => screen?.unmount());

/** The loop goes round the top row and r2c1. Places are in half cells from the top left dot. */
async function open() {
  screen = await mount('loop', { puzzle: '3x2t0:2a33a1' }, { depth: 0 });
  const corner = screen.cursor();
  await screen.type('lj');
  const [across, down] = [screen.cursor().x - corner.x, screen.cursor().y - corner.y];
  await screen.type('hk');
  const at = (x, y) => ({ x: corner.x + (x * across) / 2, y: corner.y + (y * down) / 2 });
  const shown = (x, y) => screen.text().split('\n')[at(x, y).y][at(x, y).x];
  const top = () => [1, 3, 5].map((x) => shown(x, 0)).join('');
  const drag = (places, options?) =>
    screen.type(
      stroke(
        places.map(([x, y]) => at(x, y)),
        options,
      ),
    );
  return { shown, top, drag };
}

test.each(['easy', 'normal', 'hard', 'expert'])('%s fits whole, in ASCII without color', async (level) => {
  screen = await mount('loop', { level, seed: '1' }, { depth: 0, settings: { ascii: true } });
  expect(screen.text()).toMatch(/^[\n -~]*$/);
  expect(screen.overflows()).toEqual([]);
  const start = screen.cursor();
  await screen.type('k');
  const rows = { easy: 5, normal: 7 }[level] ?? 10;
  expect([2 * rows, 4 * rows]).toContain(screen.cursor().y - start.y);
});

test.each([
  ['easy', /c1 +c2 +c3 +c4 +c5.*r5/s],
  ['normal', /c1 +c2.*r7/s],
  ['hard', /at top-left of r2c3/],
  ['expert', /at top-left of r2c3/],
])('%s numbers its rows and columns, or else names the cursor', async (level, shown) => {
  screen = await mount('loop', { level, seed: '1' }, { depth: 0 });
  await screen.type('llj');
  expect(screen.text()).toMatch(shown);
});

test('a pen that is down draws the whole loop, and wins without being lifted', async () => {
  await open();
  await screen.type(' llljhhjhk');
  expect(screen.text()).not.toContain('enter review');
  await screen.type('k');
  await eventually(() => expect(screen.text()).toContain('enter review'));
});

test('backing up erases, and each step is one move', async () => {
  const { top } = await open();
  await screen.type(' lllh');
  expect(top()).toBe('━━ ');
  await screen.type('  h ');
  expect(top()).toBe('━  ');
  await screen.type('u');
  expect(top()).toBe('━━ ');
  await screen.type('u');
  expect(top()).toBe('━━━');
});

test('a pen that is down follows an undo, and backing up restores a cross', async () => {
  const { top } = await open();
  await screen.type(' lluul');
  expect(top()).toBe('━  ');
  await screen.type('xlxh l');
  expect(top()).toBe('━━ ');
  await screen.type('h');
  expect(top()).toBe('━× ');
});

test('keys cross edges out and shade cells, and crosses spare lines', async () => {
  const { top, shown } = await open();
  await screen.type(`l${shift(RIGHT)}hhxlllx`);
  expect(top()).toBe('×━×');
  await screen.type(`${DOWN.replace('[', '[1;3')}hhi`);
  expect([shown(6, 1), shown(3, 1)]).toEqual(['×', '▒']);
});

test('one drag wins, even in jumps and from the middle of an edge', async () => {
  const { drag } = await open();
  await drag([
    [1, 0],
    [6, 0],
    [6, 2],
    [2, 2],
    [2, 4],
    [0, 4],
    [0, 0],
  ]);
  await eventually(() => expect(screen.text()).toContain('enter review'));
});

test('clicks toggle an edge, and a drag along a line erases without drawing', async () => {
  const { top, drag, shown } = await open();
  await drag([[1, 0]]);
  await drag([[5, 0]], { button: 'right' });
  expect(top()).toBe('━ ×');
  await drag([
    [0, 0],
    [4, 0],
  ]);
  expect(top()).toBe('  ×');
  await drag([
    [0, 0],
    [4, 0],
    [2, 0],
  ]);
  expect(top()).toBe('━ ×');
  await drag([
    [3, 1],
    [3, 3],
  ]);
  expect([shown(3, 1), shown(3, 3)]).toEqual(['▒', '▒']);
});

test('auto cross shows what a full number rules out, and a branch is named', async () => {
  const { shown } = await open();
  await screen.type('j kl ');
  expect(shown(2, 1)).toBe(' ');
  await screen.type('a');
  expect(shown(2, 1)).toBe('×');
  await screen.type(' l h j ');
  expect(screen.text()).toContain('branches');
});
