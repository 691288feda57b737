import { afterEach, expect, test } from 'vitest';
import { mount } from '../support/arcade.ts';
import { ESC, RIGHT, shift } from '../support/keys.ts';

/** Nothing in the first row, column or box is given. Column 2 has its 1. */
const puzzle = '............495386...761492.57129864.82673915.19548723.65384279.93257641.74916538';

let screen = null;
afterEach(() => screen.unmount());

const open = async (options) => {
  screen = await mount('sudoku', { puzzle }, options);
};
const at = (row, column) => ({ spot: 'grid', x: 5 * (column - 1) + 2, y: 2 * (row - 1) });
/** The two lines of the first three cells in a row of the top band. */
function strip(row = 1) {
  const { x, y } = screen.locate(at(row, 1));
  const lines = screen.text().split('\n');
  return [y, y + 1].map((line) => lines[line].slice(x - 2, x + 13).replace(/[▌▐▕]/g, ' '));
}

test('a selected run is penciled as one move, past a cell that cannot take the digit', async () => {
  await open();
  expect(await screen.type(`${shift(RIGHT).repeat(2)}p1`)).toContain('3 cells selected');
  expect(strip()[0]).toBe('₁         ₁    ');
  await screen.type('2u');
  expect(strip()[0]).toBe('₁         ₁    ');
  await screen.type('1');
  expect(strip()[0].trim()).toBe('');
  expect(await screen.type('j')).not.toContain('selected');
});

test('a drag selects, Ctrl adds and takes away, and Esc deselects before it leaves', async () => {
  await open();
  await screen.drag([at(1, 1), at(1, 3)]);
  await screen.click(at(3, 1), { ctrl: true });
  await screen.click(at(1, 2), { ctrl: true });
  expect(await screen.type('g2')).toContain('3 cells selected');
  expect([strip(1)[0], strip(3)[0]]).toEqual(['    t         t', '    t          ']);
  expect(await screen.type(ESC)).toContain('esc menu');
});

test('a lit digit edits nothing, and with the digit first a click writes it', async () => {
  await open({ depth: 0 });
  await screen.type('/7l');
  expect(screen.frame().match(/\x1b\[7m7/g)).toHaveLength(7);
  expect(await screen.type('i3')).not.toContain('undo');
  await screen.click(at(1, 1));
  await screen.click(at(3, 2), { button: 'right' });
  expect([strip(1)[0], strip(3).join('')]).toEqual([expect.stringMatching(/^ {2}3/), expect.stringMatching(/^\D*$/)]);
});

test('the panel lights a digit and colors its marks, and digit first is remembered', async () => {
  await open();
  await screen.click('digit first');
  await screen.click({ spot: 'light', index: 2 });
  await screen.drag([at(1, 1), at(1, 2)]);
  await screen.click({ spot: 'color', index: 1 }, { button: 'right' });
  expect(strip()[0]).toBe(' ₂    ₂  t     ');
  expect(screen.archive.settings().preferences['entry-order']).toBe('digit-first');
  expect(await screen.type(ESC)).toContain('esc menu');
  expect(await screen.type(' ')).toContain('Pick a digit first.');
});

test('pairs and colored marks show without color, and a hint hides the colors', async () => {
  await open({ depth: 0 });
  await screen.type('p12ll1=');
  expect(screen.frame().match(/(?<=\x1b\[4m(?:\x1b\[1m)?)[¹²]+/g)).toEqual(['¹²']);
  await screen.type('hhm23');
  expect(screen.text()).toContain('r1c1 1 2v');
  expect(strip()[0]).toContain('v');
  await screen.type('t');
  expect(strip()[0]).not.toContain('v');
});

test('cells picked one by one in Star Battle are crossed as one move, and colors are resumed', async () => {
  screen = await mount('stars', { seed: '7' }, { depth: 0 });
  expect(await screen.type('ellejx')).toContain('2 cells are crossed out.');
  expect(await screen.type('ug3')).toContain('2 cells are violet.');
  const { archive } = screen;
  screen.unmount();
  screen = await mount('stars', {}, { archive, depth: 0 });
  expect(screen.text().match(/v[ ┃]/g)).toHaveLength(2);
});

test('a color goes on all of a selection that has it in part, and a hint ends the selection', async () => {
  await open();
  await screen.type(`g2${shift(RIGHT)}g2`);
  expect(strip()[0]).toBe('    t    t     ');
  expect(screen.text()).toContain('2 cells selected');
  await screen.type('t');
  await screen.type('g3');
  expect(strip()[0]).toBe('    t    v     ');
});
