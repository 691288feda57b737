import { expect, test } from 'vitest';
import { DOWN, ENTER, paste } from '../support/keys.ts';
import { WHEEL_DOWN, WHEEL_UP } from '../support/mouse.ts';
import { show } from '../support/show.ts';

test('a click in a field puts the cursor there, among wide characters too', async () => {
  const screen = await show('password');
  await screen.type('\t名前abc');
  await screen.click('abc');
  expect(await screen.type('.')).toContain('[ 名前.abc ');
  await screen.click({ text: 'abc', x: 20 });
  expect(await screen.type('!')).toContain('[ 名前.abc! ');
});

test("a click on a form's label focuses its row, and one on an arrow turns its choice", async () => {
  const screen = await show('shapes');
  expect(await screen.click('Hollow')).toMatch(/▸ Hollow ‹ +no /);
  await screen.click('Size');
  expect(await screen.click('›')).toMatch(/▸ Hollow ‹ +yes /);
});

test('only the left button clicks', async () => {
  const screen = await show('compare');
  expect(await screen.click('Second number', { button: 'right' })).toContain('▸ First number');
});

test('each arrow in the footer presses its own key', async () => {
  const screen = await show('compare');
  await screen.type(`${paste('1'.repeat(1000))}${ENTER}${paste('3'.repeat(1000))}${ENTER}`);
  expect(await screen.click({ text: '↑↓ scroll', x: 1 })).toContain('lines 2-');
  expect(await screen.click('↑↓ scroll')).toContain('lines 1-');
});

test('a pager scrolls by the wheel, and by a page when its arrows are clicked', async () => {
  const screen = await show('compare');
  await screen.type(`${paste('1'.repeat(1000))}${ENTER}${paste('3'.repeat(1000))}${ENTER}`);
  expect(await screen.type(WHEEL_DOWN.repeat(3) + WHEEL_UP)).toContain('lines 3-');
  expect(await screen.click('↑↓ lines')).toContain('lines 1-');
  expect(await screen.click('↓ lines')).toMatch(/lines \d\d-/);
});

test('the wheel moves through a list as the arrows do', async () => {
  const [wheeled, keyed] = [await show(), await show()];
  const before = keyed.text();
  expect(await wheeled.type(WHEEL_DOWN)).toBe(await keyed.type(DOWN));
  expect(keyed.text()).not.toBe(before);
});

test('what the help covers cannot be clicked', async () => {
  const screen = await show('compare');
  const place = screen.cursor();
  await screen.type('?');
  await screen.click({ ...place, y: place.y + 1 });
  expect(await screen.click('esc close')).toContain('▸ First number');
});
