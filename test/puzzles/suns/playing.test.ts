import { afterEach, describe, expect, test } from 'vitest';
import { randomFor } from '../../../source/core/random.ts';
import { finish } from '../../../source/core/work.ts';
import { kind } from '../../../source/puzzles/suns/kind.ts';
import { reasoner } from '../../../source/puzzles/suns/reasoner.ts';
import { mount } from '../../support/arcade.ts';
import { readerOf } from '../../support/files.ts';

const read = await readerOf(kind);
const ROWS = ['S...', '..M.', '....', '.M..'];
const TEXT = ROWS.join('/');
const dealt = (level, seed) => finish(reasoner.generate(level, randomFor('suns', seed, 'deal', 0)));

describe('files', () => {
  test.each([
    ['one line under a title', `My puzzles, 1/2/2027\r\n# a/b\r\n${TEXT.toLowerCase()}\r\n`, 3],
    ['a row to a line', ROWS.join('\n'), 1],
    ['CSV', 'S,,,\n,,M,\n,,,\n,M,,', 1],
    ['ones and zeros', ROWS.join('\n').replaceAll('S', '1').replaceAll('M', '0'), 1],
    ['emoji', ROWS.join('\n').replaceAll('S', '☀️').replaceAll('M', '🌙'), 1],
    ['an Unruly id', '4x4:aFGc', 1],
  ])('%s', (_, text, line) => {
    expect(read(text)).toEqual([[line, TEXT]]);
  });

  test('signs under a grid belong to it, and not to the next', () => {
    const grid = ROWS.join('\n');
    expect(read(`${grid}\nr1c2 = r1c3, R3C1×r3c2\n\n${grid}`)).toEqual([
      [1, `${TEXT};r1c2=r1c3;r3c1xr3c2`],
      [7, TEXT],
    ]);
  });

  test.each([
    ['\nS../.../...', /Line 2: .*both sides must be even/],
    ['S.Q./..../..../....', /Line 1: "Q" cannot be in a row/],
    ['S...\nS=..\n....\n....', /line 2 has 3 cells/],
    [`${TEXT};r1c1=r2c2`, /share no side/],
    ['r1c1=r1c2', /no grid above/],
    ['4x4u:aFGc', /variant of Unruly/],
    ['52x52:a', /50/],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

test.each([
  ['easy', 8, 8],
  ['normal', 10, 10],
  ['hard', 16, 16],
  ['expert', 10, 36],
])('%s has %i to %i signs, no two at one cell, and its clues match after half a turn', (level, fewest, most) => {
  for (const seed of '123') {
    const [picture, ...signs] = kind.write(dealt(level, seed).clues).split(';');
    expect(signs.length).toBeGreaterThanOrEqual(fewest);
    expect(signs.length).toBeLessThanOrEqual(most);
    expect(new Set(signs.flatMap((sign) => sign.split(/[=x]/))).size).toBe(2 * signs.length);
    const shape = [...picture.replace(/[SM]/g, '#')];
    expect(shape).toEqual(shape.toReversed());
  }
});

describe('on screen', () => {
  let screen: Awaited<ReturnType<typeof mount>>;
  afterEach(() => screen.unmount());
  const PLAIN = { depth: 0, settings: { ascii: true } };

  test.each(['easy', 'hard', 'expert'])('%s fits whole, with all its signs', async (level) => {
    screen = await mount('suns', { level, seed: '1' });
    const board = screen
      .text()
      .split('\n')
      .slice(1, -2)
      .map((line) => line.slice(0, 50))
      .join('');
    expect(board.match(/[=×]/g)).toHaveLength(kind.write(dealt(level, '1').clues).split(';').length - 1);
    expect(board).not.toMatch(/[▲▼◂▸]/);
    expect(screen.overflows()).toEqual([]);
  });

  /** The three blanks are a sun, a moon and a sun. */
  const puzzle = '...M/MSMS/SSMM/MMSS';
  const cell = (column) => ({ spot: 'grid', x: 10 * column - 5, y: 2 });

  test('keys step through the marks, show a conflict, and win', async () => {
    screen = await mount('suns', { puzzle }, PLAIN);
    expect(await screen.type(' ')).toMatch(/\[ +S +\]/);
    expect(await screen.type(' ')).toMatch(/\[ +M +!/);
    expect(await screen.type('slmls')).toContain('Solved!');
  });

  test('clicks win, and one on a given does nothing', async () => {
    screen = await mount('suns', { puzzle }, PLAIN);
    expect(await screen.click(cell(4))).not.toContain('undo');
    await screen.click(cell(1));
    await screen.click(cell(2), { button: 'right' });
    expect(await screen.click(cell(3))).toContain('Solved!');
  });
});
