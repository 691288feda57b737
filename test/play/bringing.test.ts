import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../source/catalog.ts';
import { randomFor } from '../../source/core/random.ts';
import { attempt } from '../../source/core/refusal.ts';
import { isOver, statusOf } from '../../source/core/session.ts';
import { readSetup } from '../../source/core/setup.ts';
import { finish } from '../../source/core/work.ts';
import { begin } from '../../source/play/plays.ts';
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
