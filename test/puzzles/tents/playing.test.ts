import { afterEach, describe, expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { explain } from '../../../source/puzzles/kit/explain.ts';
import { conflictsOf } from '../../../source/puzzles/kit/glance.ts';
import { logicRules } from '../../../source/puzzles/kit/rules.ts';
import { figure } from '../../../source/puzzles/tents/figure.ts';
import { kind } from '../../../source/puzzles/tents/kind.ts';
import { reasoner } from '../../../source/puzzles/tents/reasoner.ts';
import { mount } from '../../support/arcade.ts';
import { readerOf } from '../../support/files.ts';

const read = await readerOf(kind);
const rules = logicRules(kind);
/** Trees in r2c2 and r4c4, and tents in r1c2 and r5c4. */
const TEXT = '5x5:fkf,0,1,0,1,0,1,0,0,0,1';

function after(text, ...moves) {
  const solution = finish(reasoner.search(kind.read(text)))[0].join('');
  return moves.reduce((state, move) => rules.reduce(state, rules.read(move, state)), rules.start({ text, solution }));
}

describe('files', () => {
  test.each([
    ['an id under a title', `5x5: by a friend\r\n# 7x7:a\r\n${TEXT}\r\n`, 3],
    ['an id with spaces, as a spreadsheet quotes it', `"${TEXT.replaceAll(',', ', ')}",,`, 1],
  ])('%s', (_, text, line) => {
    expect(read(text)).toEqual([[line, TEXT]]);
  });

  test.each([
    ['yj', 25],
    ['zai', 26],
    ['_zj', 0],
  ])('%s plants its tree in cell %i, and is written back', (letters, tree) => {
    const text = `6x6:${letters},1,0,0,0,0,0,1,0,0,0,0,0`;
    expect([[...kind.read(text).trees], kind.write(kind.read(text))]).toEqual([[tree], text]);
  });

  test.each([
    [`\n${TEXT.replace('fkf', 'fke')}`, /Line 2: .*24 cells, and the grid has 25/],
    [TEXT.replace('fkf', 'f!kf'), /"!" cannot stand among the trees/],
    [TEXT.slice(0, -2), /9 counts, and needs 10/],
    [TEXT.replace(/1$/, '2'), /rows count 3 tents, and the grid has 2 trees/],
    [TEXT.replace(',0', ',-1'), /column 1 is "-1"/],
    ['8x8de#123', /random seed/],
    ['51x51:a,1', /50/],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

describe('pairing', () => {
  /** Four trees and four tents in a ring, which pair off clockwise or the other way. */
  const RING = '3x3:aaaaa,2,0,2,2,0,2';

  test('two pairings of the same tents are one solution, and no hint claims either', () => {
    expect(finish(reasoner.search(kind.read(RING)))).toHaveLength(1);
    const { steps, state } = finish(explain({ kind, reasoner }, after(RING)));
    expect(rules.facts(state, true).solution).toEqual(['*.*', '...', '*.*']);
    expect(steps.map(({ reason }) => reason).join()).not.toContain('belongs');
  });

  test('two tents at one tree are a conflict', () => {
    const state = after(TEXT, 'r1c2 r3c2 tent');
    expect(conflictsOf(kind, state).map(({ words }) => words)).toContain(
      'the tents in r1c2 and r3c2 have only 1 tree between them',
    );
  });
});

test('an odd run names the runs, and pitches all that its count settles', () => {
  const start = after('8x8:adfiddc_iabfaa,1,2,1,1,2,2,1,3,2,1,1,2,1,2,0,4');
  expect(finish(explain({ kind, reasoner }, start)).steps[0].reason).toBe(
    'Row 8 needs 4 tents. Without touching, the runs of free cells hold at most 1 each in columns 1, 3-4, 6 and 8. ' +
      'All of that room is needed, so r8c1, r8c6 and r8c8 are tents.',
  );
});

describe('full lines', () => {
  const gridAfter = (...moves) => rules.facts(after(TEXT, ...moves), false).grid;

  test('one move crosses out the free cells of one, or of all', () => {
    expect(gridAfter('Row 2 cross')).toEqual(['.....', 'xTx..', '.....', '...T.', '.....']);
    expect(gridAfter('full cross')).toEqual(['.....', 'xTx..', '.x.x.', '..xTx', '.....']);
  });

  test('a line that lacks a tent is refused, and so is one with nothing to cross', () => {
    expect(() => gridAfter('column 2 cross')).toThrow('Column 2 still needs 1 tent.');
    expect(() => gridAfter('r1c2 tent', 'row 1 cross')).toThrow('nothing to cross out');
  });

  test('counts are met, and a row is read with its count', () => {
    const state = after(TEXT, 'r1c2 tent');
    expect(figure(state, 'play').margins.top.map(([{ standing }]) => standing === 'met')).toEqual([
      true,
      true,
      true,
      false,
      true,
    ]);
    expect(rules.ask('row 4', state)).toBe('Row 4: grass, grass, free, tree, free. It takes 0 tents.');
  });
});

describe('on screen', () => {
  let screen: Awaited<ReturnType<typeof mount>>;
  afterEach(() => screen.unmount());
  const PLAIN = { depth: 0, settings: { ascii: true } };
  const cell = (row, column) => ({ spot: 'grid', x: 6 * column - 3, y: 3 * row - 2 });

  test.each(['normal', 'expert'])('%s fits whole', async (level) => {
    screen = await mount('tents', { level, seed: '1' });
    expect(screen.text()).not.toMatch(/[▼◂▸]/);
    expect(screen.overflows()).toEqual([]);
  });

  test('keys cross out full lines, show a conflict, and win', async () => {
    screen = await mount('tents', { puzzle: TEXT }, PLAIN);
    expect((await screen.type('f')).match(/ x +\|/g)).toHaveLength(6);
    expect(await screen.type('a')).toMatch(/A +!/);
    expect(await screen.type(' l jjjjll ')).toContain('Solved!');
  });

  test('the answer after giving up has no wrong tent', async () => {
    screen = await mount('tents', { puzzle: TEXT }, PLAIN);
    const tentsIn = (text) => text.match(/\bA\b/g);
    expect(tentsIn(await screen.type('ja'))).toHaveLength(1);
    await screen.type('q');
    const answer = await screen.type('y');
    expect(answer).toContain('You gave up.');
    expect(tentsIn(answer)).toHaveLength(2);
  });

  test('a click on a count crosses out its line, and clicks on cells win', async () => {
    screen = await mount('tents', { puzzle: TEXT }, PLAIN);
    expect(await screen.click({ spot: 'row', index: 1 })).toContain('2 cells are crossed out');
    expect(await screen.click({ spot: 'column', index: 4 })).toContain('r4c5 cross');
    await screen.click(cell(1, 2));
    expect(await screen.click(cell(5, 4))).toContain('Solved!');
  });
});
