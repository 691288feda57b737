import { describe, expect, test } from 'vitest';
import { entry as mines } from '../../source/puzzles/mines/index.ts';
import { entry as nonogram } from '../../source/puzzles/nonogram/index.ts';
import { mount } from '../support/arcade.ts';
import { gameOf, start } from '../support/play.ts';

const PLAIN = { depth: 0, settings: { ascii: true } };
const HEART = '5x5:2/4/4/4/2/1.1/5/5/3/1';
const SHIFT_RIGHT = '\x1b[1;2C';
const stateOf = async (entry, values) => start(await gameOf(entry), values).turn.state;
/** On the heart's board a cell is 5 by 2, with lines between. */
const heartCell = (row, column) => ({ spot: 'grid', x: 6 * column - 3, y: 3 * row - 2 });

/** Keys that walk from one cell to each of some others, and press a key there. */
function walk({ columns }, from, cells, key) {
  const steps = (distance, back, forth) => (distance < 0 ? back : forth).repeat(Math.abs(distance));
  return cells
    .map((cell, index) => {
      const last = cells[index - 1] ?? from;
      return (
        steps(Math.floor(cell / columns) - Math.floor(last / columns), 'k', 'j') +
        steps((cell % columns) - (last % columns), 'h', 'l') +
        key
      );
    })
    .join('');
}

describe('Nonogram', () => {
  test('is won with keys, in ASCII with color off, and shows the picture without its clues', async () => {
    const { clues, solution } = await stateOf(nonogram, { puzzle: HEART });
    const screen = await mount('nonogram', { puzzle: HEART }, PLAIN);
    const text = await screen.type(
      walk(
        clues,
        0,
        [...solution.keys()].filter((cell) => solution[cell] === 1),
        'f',
      ),
    );
    expect(text).toContain('Solved!');
    expect(text).toContain('#'.repeat(30));
    expect(text).toMatch(/^[ -~\n]*$/);
  });

  test('giving up names the picture', async () => {
    const screen = await mount('nonogram', { level: 'easy', seed: '8' }, PLAIN);
    expect(await screen.type('qy')).toContain('a daisy.');
  });

  test.each(['9', '13', 'p2'])('at 80x24, the column clues of seed %s stand apart and in order', async (seed) => {
    const { clues } = await stateOf(nonogram, { level: 'hard', seed });
    const screen = await mount('nonogram', { level: 'hard', seed }, PLAIN);
    const { x, y } = screen.cursor();
    const lines = screen.text().split('\n').slice(1, y);
    const columns = clues.runs.slice(15).map((_, column) => {
      const left = x + 2 * column + Math.floor(column / 5);
      expect(lines.filter((line) => /\d\d/.test(line.slice(left - 1, left + 1)))).toEqual([]);
      return lines.map((line) => Number(line.slice(left, left + 2))).filter(Boolean);
    });
    expect(columns).toEqual(clues.runs.slice(15));
    expect(Math.max(...columns.flat())).toBeGreaterThan(9);
  });

  test('a drag paints one straight run, spares crosses, and from a filled cell rubs out', async () => {
    const screen = await mount('nonogram', { puzzle: HEART });
    await screen.click(heartCell(2, 5), { button: 'right' });
    expect(await screen.drag([heartCell(2, 1), heartCell(3, 5)])).toContain('4 cells are filled');
    expect(await screen.drag([heartCell(2, 2), heartCell(2, 5)])).toContain('3 cells are cleared');
  });

  test('Shift and an arrow fills from a blank, and spreads a cross', async () => {
    const screen = await mount('nonogram', { puzzle: HEART });
    expect(await screen.type(`j${SHIFT_RIGHT}${SHIFT_RIGHT}j`)).toContain('3 cells are filled');
    expect(await screen.type(`x${SHIFT_RIGHT}${SHIFT_RIGHT}j`)).toContain('2 cells are crossed out');
  });

  test("a large one scrolls, and the cursor's clues stay in view", async () => {
    // Row n has a run of n, and column n a run of 41 - n.
    const runs = Array.from({ length: 40 }, (_, index) => index + 1);
    const screen = await mount('nonogram', { puzzle: `40x40:${[...runs.toReversed(), ...runs].join('/')}` }, PLAIN);
    const lines = (await screen.type('\x1b[6~'.repeat(4) + '\x1b[F'.repeat(3))).split('\n');
    const { x, y } = screen.cursor();
    expect(lines[y]).toMatch(/^\| +40 /);
    expect(lines[2].slice(x, x + 2)).toBe(' 1');
    expect(screen.overflows()).toEqual([]);
  });

  test("the cursor's clues are written out where the margins cut them", async () => {
    // Every other cell of every other row is filled.
    const lines = Array.from({ length: 41 }, (_, index) => (index % 2 ? '0' : Array(21).fill(1).join('.')));
    const screen = await mount('nonogram', { puzzle: `41x41:${[...lines, ...lines].join('/')}` }, PLAIN);
    // A clue may go on in the next line.
    const written = (text) => text.replace(/[\s|]+/g, ' ').match(/(Row|Column) \d+:( 1)*/g);
    const ones = ' 1'.repeat(21);
    expect(written(screen.text())).toEqual([`Row 1:${ones}`, `Column 1:${ones}`]);
    expect(written(await screen.type('jll'))).toEqual([`Column 3:${ones}`]);
    expect(written(await screen.type('l'))).toBeNull();
    expect(screen.overflows()).toEqual([]);
  });

  test('a resumed game has the cursor at its last move, and its review names the picture', async () => {
    const values = { level: 'easy', seed: 'own' };
    const { clues, solution } = await stateOf(nonogram, values);
    const filled = [...solution.keys()].filter((cell) => solution[cell] === 1);
    const screen = await mount('nonogram', values, PLAIN);
    await screen.type(walk(clues, 0, filled.slice(0, -1), 'f'));
    const left = screen.cursor();
    await screen.type('\x1b');
    expect(await screen.type('\r')).toContain('Welcome back.');
    expect(screen.cursor()).toEqual(left);
    await screen.type(walk(clues, filled.at(-2), filled.slice(-1), 'f'));
    expect(await screen.type('\r')).toMatch(/review.*The picture is the letter/s);
    // The summary shows the picture, and each move the ruled grid.
    expect(screen.text()).not.toContain('+-----+-----+');
    expect(await screen.type('h')).toContain('+-----+-----+');
  });
});

describe('Mines', () => {
  const values = { level: 'easy', seed: '3' };

  test('is won with keys, in ASCII with color off', async () => {
    const { clues, marks } = await stateOf(mines, values);
    const screen = await mount('mines', values, PLAIN);
    let at = clues.start;
    for (const cell of marks.keys()) {
      if (marks[cell] !== 0 || clues.layout[cell] === 1 || screen.text().includes('Every safe cell')) continue;
      await screen.type(walk(clues, at, [cell], 'o'));
      at = cell;
    }
    expect(screen.text()).toContain('Every safe cell');
    expect(screen.text()).toMatch(/^[ -~\n]*$/);
  });

  test('a right click flags, a press that slides away opens nothing, and a loss marks the mine and a safe cell', async () => {
    const cell = (row, column) => ({ spot: 'grid', x: 4 * column - 2, y: 2 * row - 1 });
    const screen = await mount('mines', values);
    expect(await screen.click(cell(3, 4), { button: 'right' })).toContain('9 left of 10');
    expect(await screen.drag([cell(3, 5), cell(3, 6)])).not.toContain('was a mine');
    const text = await screen.click(cell(3, 5));
    expect(text).toMatch(/3 │.{7}│ ✓ │ ⚑ │ ✸!/);
  });
});

test.each([
  ...['easy', 'normal', 'hard', 'expert'].map((level) => ['nonogram', level]),
  ...['easy', 'normal', 'hard'].map((level) => ['mines', level]),
])('%s at %s shows whole in 80x24', async (name, level) => {
  const screen = await mount(name, { level, seed: '1' });
  expect(screen.text()).not.toMatch(/[▼▸…]/);
  expect(screen.overflows()).toEqual([]);
  await screen.resize(60, 18);
  expect(screen.overflows()).toEqual([]);
});
