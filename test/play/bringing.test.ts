import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../source/catalog.ts';
import { randomFor } from '../../source/core/random.ts';
import { attempt } from '../../source/core/refusal.ts';
import { isOver, statusOf } from '../../source/core/session.ts';
import { readSetup } from '../../source/core/setup.ts';
import { finish } from '../../source/core/work.ts';
import { begin } from '../../source/play/beginning.ts';
import { recognizing } from '../../source/play/recognize.ts';
import { resumeLatest } from '../../source/play/resume.ts';
import { copiesOf, shareOf } from '../../source/play/share.ts';
import { editFor, hasPencil } from '../../source/puzzles/kit/marks.ts';
import { writeEdits } from '../../source/puzzles/kit/moves.ts';
import { archiveInMemory } from '../support/arcade.ts';
import { PLAYABLE, play } from '../support/home.ts';

const opened = async (text, number) => finish(await recognizing(text, number));
const kindsOf = async (text, number) => (await opened(text, number)).map(({ listing }) => listing.name);
const begun = (game, values, archive) => finish(begin(archive, game, readSetup(game.rules, values)));
const marksOn = ({ session }) => ['marks', 'notes', 'ruledOut'].map((part) => [...session.turn.state[part]]);

/** Marks of every sort, right and wrong. */
function scribbled(from, kind) {
  const random = randomFor(kind.name, 'scribble', 'move', 0);
  const below = (count) => Math.floor(random() * count);
  const { clues, marks } = from.session.turn.state;
  const cell = () => `r${1 + below(clues.rows)}c${1 + below(clues.columns)}`;
  const anyMove = () => {
    if (hasPencil(kind)) return `${cell()} ${['', 'not 1', 'note 2'][below(3)]}${1 + below(clues.columns)}`;
    if (kind.notation?.hasBoxes && below(4) === 0) return `${cell()}-${cell()} box`;
    return writeEdits(kind, clues, [editFor(below(marks.length), kind.marks[below(kind.marks.length)])]);
  };
  let current = from;
  for (let tries = 0; tries < 120; tries++) {
    const next = attempt(() => play(current, anyMove())).value;
    if (next && !isOver(next.session)) current = next;
  }
  return current;
}

describe.each(PUZZLES.filter(({ name }) => PLAYABLE[name].rules.ownReader))('$name', ({ name }) => {
  const game = PLAYABLE[name];

  test('its copies and its shared result open as the same puzzle, with the same marks', async () => {
    const { kind } = await import(`../../source/puzzles/${name}/kind.ts`);
    const marked = scribbled(begun(game, { seed: 'copy' }), kind);
    const { puzzle, position, link } = await copiesOf(marked);
    const { text } = marked.session.puzzle;
    const share = shareOf(play(marked, 'give up')).join('\n');
    // Star Battle's regions are lettered afresh from an address.
    for (const copy of [puzzle, share, ...(link && name !== 'stars' ? [link] : [])])
      expect(await opened(copy)).toMatchObject([
        { listing: { name }, values: { puzzle: text, marks: undefined, notice: undefined } },
      ]);
    const [{ values }] = await opened(position);
    expect(marksOn(begun(game, values))).toEqual(marksOn(marked));
  });
});

test('a game that began with marks is resumed with them', async () => {
  const archive = archiveInMemory();
  const [{ game, values }] = await opened('Bridges: 4x3m2:2b3g1 Marks: r1c1-r1c4 double');
  const played = play(begun(game, values, archive), 'r1c4-r3c4 limit');
  expect(statusOf(play(finish(resumeLatest(archive, game)), 'r1c4-r3c4 line').session)).toBe('won');
  expect(played.session.turn.number).toBe(1);
});

test('the result of Mines or of a daily does not give its board away', () => {
  const { mines, suns } = PLAYABLE;
  const daily = finish(
    begin(undefined, suns, { ...readSetup(suns.rules, { seed: '2027-01-01' }), daily: '2027-01-01' }),
  );
  for (const each of [begun(mines, { seed: '1' }), daily]) expect(shareOf(play(each, 'give up'))).toHaveLength(3);
});

test('a text is every kind as which it has one solution, unless a title says which', async () => {
  expect(await kindsOf('2x2:a2a2')).toEqual(['loop', 'bridges', 'shikaku']);
  expect(await kindsOf('Rectangles\n2x2:a2a2')).toEqual(['shikaku']);
});

test('addresses of several kinds are counted together', async () => {
  const text = 'https://puzz.link/p?shikaku/2/2/g2g2\nhttps://puzz.link/p?hashi/2/2/g2g2';
  expect([await kindsOf(text), await kindsOf(text, 2)]).toEqual([['shikaku'], ['bridges']]);
});

test('a long file is read to its end by the kind that it starts with', async () => {
  const text = `3x2:a4c2\n${`# ${'x'.repeat(10_000)}\n`.repeat(11)}2x3:4d2`;
  expect(await opened(text, 2)).toMatchObject([{ listing: { name: 'shikaku' }, values: { puzzle: '2x3:4d2' } }]);
});

test.each([
  ['Dear diary', /^No puzzle was found\. Give a puzz\.link address/],
  ['https://puzz.link/p?tapa/3/3/o', /another kind of puzzle, "tapa"\. The arcade cannot open that kind\.$/],
  ['7x7t0de#123', /^That is a random seed/],
  ['5x5t1:abc', /^Line 1: This is Loopy on the triangular grid/],
  ['8x8:dBaWlWbWBcBWaBW', /^As Masyu: Line 1: The pearls and gaps cover/],
  ['Calcudoku: 4:ab3', /^As Calcudoku: Line 1: After the size come the walls/],
  ['.'.repeat(81), /^As Sudoku: That puzzle has more than one solution/],
  ['Shikaku: 2x2:a2a2\nMarks: r9c9-r1c1 box', /^As Shikaku: Line 1: A row must be from 1 to 2, not 9/],
  ['x'.repeat(20_000), /^Line 1: The line is too long/],
])('%.40s is refused with its cause', async (text, cause) => {
  await expect(opened(text)).rejects.toThrow(cause);
});

test('a damaged copy is opened or refused in one line, without its control characters', async () => {
  const copy = 'Bridges: 4x3m2:2b3g1\nMarks: r1c1-r1c4 double; r1c4-r3c4 limit';
  const junk = fc.constantFrom('', '\n', ':', ';', '9', 'r', ' ', '\x1b[2J', '#', 'Marks: ', '%', '🙂');
  await fc.assert(
    fc.asyncProperty(fc.nat(copy.length), fc.nat(3), junk, async (at, cut, added) => {
      const work = await recognizing(copy.slice(0, at) + added + copy.slice(at + cut));
      const { value, error } = attempt(() => finish(work));
      expect(value ? value[0].values.puzzle : error).toMatch(/^\P{Cc}+$/u);
    }),
    { numRuns: 80 },
  );
});

const HITORI = ['44355', '15232', '33534', '54213', '53135'];
const LIGHTS = ['.##....', '......#', '..1.2.#', '.......', '#.1.0..', '1......', '....#2.'];
const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const spaced = (row) => [...row].join(' ');
const asCsv = (row) => [...row].join(',').replaceAll('.', '');
const readAs = async (name, text) => (await PLAYABLE[name].rules.ownReader())(text);

test.each([
  ['hitori', HITORI],
  ['lights', LIGHTS],
  ['loop', ['3..2.', '..22.', '31322', '.13..', '.3..3']],
  ['shikaku', ['....64', '..2...', '6.....', '6...2.', '..4...', '.....6']],
])('in %s, a row that shares its line with words is never dropped', async (name, grid) => {
  const read = await PLAYABLE[name].rules.ownReader();
  const { puzzle } = read(grid.join('\n'));
  for (const rows of [grid, grid.map(spaced), grid.map(asCsv)])
    for (const [at, row] of rows.entries())
      for (const line of [`Anna: ${row}`, `[10:15] Bob: ${row}`, `${row} thanks`, `${row} <- stuck here`]) {
        const { value, error } = attempt(() => read(rows.with(at, line).join('\n')));
        if (value) expect(value, line).toMatchObject({ puzzle, notice: undefined });
        else expect(error, line).toMatch(`Line ${at + 1}: `);
      }
  expect(read(['Puzzle 12, from Anna', ...grid, 'Thanks 2 all'].join('\n')).puzzle).toBe(puzzle);
});

test.each([
  ['bridges', '2027\n2..3\n....\n...1', 'Line 1: This line could be a title'],
  ['loop', '1230\n3 . . 2\n. . 2 2\n3 1 3 2', 'Line 1: This line could be a title'],
  ['hitori', HITORI.with(0, '#4355').join('\n'), 'Line 1: This line may hold a row'],
  ['hitori', HITORI.with(0, 'Anna: 44355').join('\n\n'), 'Line 1: This line may hold a row'],
  ['lights', ['.......', ...LIGHTS].map((row) => `,${asCsv(row)}`).join('\n'), 'cells or a margin'],
  ['greater', '. > . . .\nv\n.   . . .\n.   . . .\n4   1 2 3', 'line 2 may have lost the spaces'],
])('as %s, %j is not guessed at', async (name, text, cause) => {
  await expect(readAs(name, text)).rejects.toThrow(cause);
});

test('marks may wrap at any space', async () => {
  for (const [name, puzzle, marks] of [
    ['sudoku', SUDOKU, 'r1c3 4; r1c4 note 26; r2c2 7'],
    ['loop', '5x5t0:21a2a2122a3c3a0213a2a23', 'r1c1-r1c5 top line; r4c2 top cross'],
  ])
    for (const { index } of ` ${marks}`.matchAll(/ /g)) {
      const text = `${puzzle}\nMarks:${` ${marks}`.slice(0, index)}\n${marks.slice(index)}\nThanks`;
      expect((await readAs(name, text)).marks, text).toBe(marks);
    }
});

test("the manual's drawn grids open", async () => {
  const [, drawn] = /### Signs and margins\s+```text\n(.*?)```/s.exec(fs.readFileSync('docs/bringing.md', 'utf8'));
  const starts = { greater: 0, suns: 19, tents: 38, towers: 53 };
  for (const [index, [name, from]] of Object.entries(starts).entries()) {
    const lines = drawn.split('\n').map((line) => line.slice(from, Object.values(starts)[index + 1]));
    expect(await kindsOf(lines.join('\n'))).toEqual([name]);
  }
});

test.each(['Rectangles #12', 'Shikaku 2x2', 'Shikaku (hard)', 'Shikaku - easy', 'Shikaku,,,\n,,,'])(
  'the title %j names the kind',
  async (title) => expect(await kindsOf(`${title}\n2x2:a2a2`)).toEqual(['shikaku']),
);

test('a Sudoku may have bold digits, other blanks and marked candidates', async () => {
  const rows = SUDOKU.match(/.{9}/g);
  const markers = ['*1246', '1246#', 'a1246'];
  for (const written of [
    (row) => `|${[...row].join('|')}|`.replace(/\d/g, '**$&**'),
    (row) => row.replaceAll('.', '?'),
    (row) => spaced(row).replaceAll('.', '–'),
    (row) => row.replaceAll('.', '・').replaceAll('5', '５'),
    (row) => spaced(row).replace(/\./g, (_, at) => markers[at % 3]),
  ])
    expect((await readAs('sudoku', rows.map(written).join('\n'))).puzzle).toBe(SUDOKU);
});

test.each([
  ['%PDF-1.3\n1 0 obj', /^That file is not text/],
  ['\ufffdPNG\r\n\0\0', /^That file is not text/],
  ['https://sudokupad.app/abc123', /^SudokuPad addresses cannot be read/],
  ['https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRN', /^Penpa addresses cannot be read/],
  ['#puzzle https://puzz.link/p?tapa/3/3/o', /"tapa"/],
  ['🍎🍐🍐🍐\n🍐🍎🍐🍐\n🍐🍐🍐🍐\n🍐🍐🍐🍎', /^No kind of puzzle can read that grid/],
  [HITORI.with(0, 'Anna: 44355').join('\n'), /^Line 1: This line may hold a row/],
])('%j is refused without naming a kind that it is unlike', async (text, cause) => {
  await expect(opened(text)).rejects.toThrow(cause);
});
