import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { DOWN, ENTER, ESC, paste } from '../support/keys.ts';
import { run } from '../support/program.ts';
import { show } from '../support/show.ts';

const LINK = 'https://puzz.link/p?slither/5/5/2672127dg8021872d';
const COPY = 'Slitherlink: 5x5t0:21a2a2122a3c3a0213a2a23';
const EITHER = '2x2:a2a2';

test('a paste into the menu is played, and c copies it in three ways', async () => {
  const screen = await show(undefined, {}, { columns: 60, rows: 18 });
  expect(await screen.type(paste(`${COPY}\nMarks: r1c1 top line`))).toMatch(/Slitherlink.*own puzzle/);
  expect(await screen.type('c')).toMatch(/Copy what\?.*with.my.marks.*the.puzzle.*a.puzz\.link/s);
  expect(screen.overflows()).toEqual([]);
  await screen.type(`mcpclc${ESC}`);
  expect(screen.copied).toEqual([`${COPY}\nMarks: r1c1 top line`, COPY, LINK]);
});

test('a faulty paste is explained, and one that could be several kinds is asked about', async () => {
  const screen = await show(undefined, {}, { columns: 60, rows: 18 });
  expect(await screen.type(paste(LINK.slice(0, -4)))).toMatch(
    /Paste a puzzle.*As Slitherlink: Line 1: The address ends/s,
  );
  expect(screen.overflows()).toEqual([]);
  expect(await screen.type(paste(EITHER))).toMatch(/Which kind is it\?.*1 Slitherlink.*2 Bridges.*3 Shikaku/s);
  await eventually(() => expect(screen.text()).not.toContain('Dealing'));
  expect(screen.overflows()).toEqual([]);
  expect(await screen.type(DOWN + ENTER)).toMatch(/Bridges.*own puzzle/);
});

test('in a pipe, open plays, copies, and names the kinds that a text could be', () => {
  const { stdout } = run(['open', LINK, '--json'], { input: 'r1c1 top line\ncopy\ncopy link\n' });
  const copies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).copy);
  expect(copies.slice(2)).toEqual([`${COPY}\nMarks: r1c1 top line`, LINK]);
  expect(run(['open'], { input: EITHER })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('That could be Slitherlink, Bridges or Shikaku.'),
  });
});

test('a kind may be named before its puzzle', () => {
  expect(run(['open', 'shikaku', '-', '--json'], { input: EITHER }).stdout).toContain('Shikaku, easy');
});

test('o leads to typing in, where a paste with a slip can be mended', async () => {
  const screen = await show(undefined, {}, { columns: 80, rows: 24 });
  expect(await screen.type('o')).toContain('type one in (e)');
  await screen.type('e');
  await eventually(() => expect(screen.text()).toContain('1 Sudoku'));
  await screen.type(ENTER);
  await eventually(() => expect(screen.text()).toContain('type in a puzzle'));
  const slipped = '53..7....6..l95....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
  for (const text of [slipped, slipped.replace(/.{9}/g, '$&\n')])
    expect(await screen.type(`z${paste(text)}`)).toContain('r2c4 had "l"');
  await screen.type('1');
  await eventually(() => expect(screen.text()).toContain('One solution'));
});
