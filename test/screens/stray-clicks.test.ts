import { describe, expect, test } from 'vitest';
import { FOCUS_IN, FOCUS_OUT } from '../support/keys.ts';
import { mouse, stroke, WHEEL_DOWN } from '../support/mouse.ts';
import { show } from '../support/show.ts';

const down = (at, button) => mouse('press', at, { button });
const up = (at, button) => mouse('release', at, { button });
const both = (first, second) => (at) => down(at, first) + down(at, second) + up(at, second) + up(at, first);

const STRAYS = {
  'the middle button': (at) => stroke([at], { button: 'middle' }),
  'left and then right': both('left', 'right'),
  'right and then left': both('right', 'left'),
  'the click after the focus': (at) => FOCUS_OUT + FOCUS_IN + stroke([at]),
  'the click before the focus': (at) => FOCUS_OUT + down(at) + FOCUS_IN + up(at),
  'a press that loses the focus': (at) => down(at) + FOCUS_OUT + up(at) + FOCUS_IN,
};

const R2C5 = { spot: 'grid', x: 18, y: 3 };
const HEART = '5x5:2/4/4/4/2/1.1/5/5/3/1';
const movesIn = async (screen) => !(await screen.type('u')).includes('"u" does nothing');

describe.each([
  ['mines', { seed: 'r1' }, R2C5, movesIn],
  ['stars', { seed: '1' }, { spot: 'grid', x: 2, y: 1 }, movesIn],
  ['nonogram', { puzzle: HEART }, { spot: 'grid', x: 3, y: 1 }, movesIn],
  ['sudoku', { seed: '1' }, { spot: 'digit', index: 5 }, movesIn],
  ['balls', { seed: '1', name: 'Al' }, { spot: 'ball' }, movesIn],
  ['mines', { seed: 'r1' }, '? help', (screen) => screen.text().includes('esc close')],
  [undefined, {}, 'Two Numbers', (screen) => !screen.text().includes('q quit')],
])('%s, %j at %j', (name, values, target, hasActed) => {
  test.each(Object.keys(STRAYS))('ignores %s', async (stray) => {
    const screen = await show(name, values);
    await screen.type(STRAYS[stray](screen.locate(target)));
    expect(await hasActed(screen)).toBe(false);
  });

  test('takes a plain click, also after two buttons', async () => {
    const screen = await show(name, values);
    await screen.type(both('left', 'right')(screen.locate(target)));
    await screen.click(target);
    expect(await hasActed(screen)).toBe(true);
  });
});

test.each([
  ['a click on the line to its right', (at) => stroke([{ ...at, x: at.x + 2 }])],
  ['a click on the line below', (at) => stroke([{ ...at, y: at.y + 1 }])],
  ['a slide from the line', (at) => stroke([{ ...at, x: at.x + 2 }, at])],
  ['a slide to the line', (at) => stroke([at, { ...at, x: at.x + 2 }])],
  ['a release elsewhere', (at) => down(at) + up({ x: 0, y: 0 })],
  ['a turn of the wheel while pressed', (at) => down(at) + WHEEL_DOWN + up(at)],
  ['a key while pressed', (at) => `${down(at)}l${up(at)}`],
  ['a lost release', (at) => down(at) + stroke([{ x: 0, y: 0 }])],
])('Mines digs nothing on %s', async (_, bytes) => {
  const screen = await show('mines', { seed: 'r1' });
  await screen.type(bytes(screen.locate(R2C5)));
  expect(await movesIn(screen)).toBe(false);
});

test('a grid line marks nothing, and a drag from it begins at the first cell that it reaches', async () => {
  const at = (x) => ({ spot: 'grid', x, y: 4 });
  const [fromLine, fromCell] = [await show('nonogram', { puzzle: HEART }), await show('nonogram', { puzzle: HEART })];
  expect(await fromLine.click(at(6))).not.toContain('█');
  expect(await fromLine.drag([6, 9, 15].map(at))).toBe(await fromCell.drag([9, 15].map(at)));
  expect(fromLine.text()).toContain('█');
});

test('a press that slides off a menu entry opens nothing', async () => {
  const screen = await show();
  expect(await screen.drag(['Two Numbers', 'Sudoku'])).toContain('q quit');
});
