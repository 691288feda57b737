import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../../source/core/refusal.ts';
import { addressOf } from '../../../source/puzzles/kit/files/addresses.ts';
import { readerOf } from '../../support/files.ts';

const SITE = 'https://puzz.link/p?';
const TATHAM = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/';
const LOOP = '7x7t0:a1a3b2d1b33222b12a3a32b12222b3d3b3a3a';
const SLITHER = 'slither/7/7/g6dchb3322c1783c1222cdhd8d';

// pzprjs 0.10.1 writes the same for all but the last two. It lacks those kinds, so they were worked out from its later source.
const PAIRS = [
  [
    'sudoku',
    '..27.8..4......8...1...6.32..76....5.9.....4.4....57..13.5...8...5......6..1.73..',
    'sudoku/9/9/h27g8h4l8i1i6g32h76j5g9k4g4j57h13g5i8i5l6h1g73h',
  ],
  [
    'stars',
    'AAABCCCC/AABBBCCC/AADDCCCC/AEEEECCC/AEEEECCC/FEEEEECC/FFEEEGGG/FFFHHHGG',
    'starbattle/8/8/1/628k8i4gi89050s7g0448su0',
  ],
  ['loop', LOOP, SLITHER],
  ['lights', '10x10:d2d1cBeBbBc1a3b4e3hBfBhBeBbBa3c2bBeBcBd1d', 'akari/10/10/jchbg.k.h.i6deidl.l.n.k.h.gdgc.k.i.jbh'],
  ['pearls', '8x8:dBaWlWbWBcBWaBWbBmWaWdWdBBb', 'mashu/8/8/069000350ll60000a030o0'],
  ['shikaku', '8x8:b4_2c6_4d2b4c8a3i4a8b3g3_3g6e4c', 'shikaku/8/8/h42i64j2h4i8g3o4g8h3m33m6k4i'],
  ['shikaku', '20x14:260zzzzzzzzzzr20', 'shikaku/20/14/+104zzzzzzzzzzzzzx-14'],
  ['shikaku', '4x4:16o', 'shikaku/4/4/-10u'],
  ['bridges', '4x3m2:2b3d1b2', 'hashi/4/3/2h3j1h2'],
  ['hitori', '3x2:12a3f1', 'hitori/3/2/12a3f1'],
  ['towers', '5:/3/3/2/4/2/3//3/1//3//////3/2/', 'skyscrapers/5/5/g332423g31g3k32g'],
  ['greater', '5:0,0L,0L,0,0,0,0U,0U,0,0U,0,0,0R,0R,0,0D,0,0,0,0,0R,0R,0,0,0,', 'minarism/5/5/ggphhlhhkggigrhl'],
  ['tents', '4x2:ae_,1,0,0,1,2,0', 'tents/4/2/100120i50'],
  ['nonogram', '4x3:3/1/1/1.1/2.1/1/1.2', 'nonogram/4/3/3g1g1g11121g21'],
];
const NAMES = [...new Set([...PAIRS.map(([name]) => name), 'killer', 'calcudoku'])];
const kinds = Object.fromEntries(
  await Promise.all(
    NAMES.map(async (name) => {
      const { kind } = await import(`../../../source/puzzles/${name}/kind.ts`);
      const [finder, all] = [await kind.finder(), await readerOf(kind)];
      return [
        name,
        { read: (text) => all(text).map(([, puzzle]) => puzzle), write: (text) => addressOf(finder, kind.read(text)) },
      ];
    }),
  ),
);

describe.each(PAIRS)('%s: %s', (name, puzzle, query) => {
  const { read, write } = kinds[name];
  test('is read from its address, and written as it', () => {
    expect(read(SITE + query)).toEqual([puzzle]);
    expect(write(puzzle)).toBe(SITE + query);
  });

  test('with its address damaged, is refused or is a puzzle whose own address reads back', () => {
    const damage = fc.tuple(fc.nat(query.length), fc.nat(2), fc.stringMatching(/^[0-9a-z.+/%-]{0,2}$/));
    fc.assert(
      fc.property(damage, ([at, cut, added]) => {
        const { value, error } = attempt(() => read(SITE + query.slice(0, at) + added + query.slice(at + cut)));
        if (value) expect(read(write(value[0]))).toEqual(value);
        else expect(error).toMatch(/^Line 1: [^\n]+\.$/);
      }),
      { numRuns: 80 },
    );
  });
});

test.each([
  `http://pzv.jp/p.html?${SLITHER}`,
  `puzz.link/p?type=player&${SLITHER.replace('slither', 'slither_edit')}&id=5`,
  `Try [this one](${SITE}${SLITHER}), which I like.`,
  `"mine","${SITE}${SLITHER}/",3`,
  `Here it is: ${SITE}${SLITHER}.`,
  `${SITE}${SLITHER.replaceAll('/', '%2F')}=`,
  `${TATHAM}loopy.html#${LOOP.replace(':', '%3A')}`,
  `Slitherlink: ${LOOP}`,
])('%s is found', (text) => {
  expect(kinds.loop.read(`# ${SITE}akari/3/3/o\n${text}\r\n`)).toEqual([LOOP]);
});

test.each([
  ['loop', `${SITE}${SLITHER.slice(0, -3)}`, 'may have been cut short'],
  ['loop', `${SITE}${SLITHER}22`, 'goes on after its last cell, with "22"'],
  ['loop', `${SITE}slither/3/3/1f2`, 'cannot be read from "f2" on'],
  ['loop', `${SITE}slither/3/3/z`, 'more cells than its size allows'],
  ['loop', `${SITE}slither/99999/3/z`, 'The width must be from 2 to 50, not 99999'],
  ['loop', `${SITE}slither/v:/3/3/o`, 'a variant, "v:"'],
  ['loop', `${SITE}slither/10/10`, 'no puzzle in it'],
  ['loop', `${SITE}nurikabe/3/3/o`, 'another kind of puzzle, "nurikabe"'],
  ['loop', `${TATHAM}net.html#5x5:abc`, 'another kind of puzzle, "net"'],
  ['loop', `${TATHAM}loopy.html#7x7t0de%23123456`, 'a random seed'],
  ['loop', `${TATHAM}loopy.html`, 'no puzzle in it'],
  ['loop', 'Marks: r1c1 top line', 'no puzzle above them'],
  ['sudoku', `${SITE}sudoku/16/16/zv`, 'The width must be from 4 to 9, not 16'],
  ['bridges', `${SITE}hashi/2/2/1.h`, 'a question mark'],
  ['bridges', `${SITE}hashi/2/2/1ch`, 'from 1 to 8, not 12'],
  ['greater', `${SITE}minarism/3/3/1s`, 'numbers between its cells'],
  ['tents', `${SITE}tents/4/2/1h120i50`, 'no count'],
])('%s refuses %s', (name, text, cause) => {
  expect(() => kinds[name].read(text)).toThrow(cause);
});

test.each([
  ['greater', '3:1,0,0,0,0,0,0,0,0,'],
  ['towers', '3:1///////////,1h'],
  ['nonogram', '2x1:1//1,Ab'],
  ['stars', 'ABBA/CCCC/DDDD/DDDD'],
])('%s has no address for %s, which would lose a clue', (name, puzzle) => {
  expect(kinds[name].write(puzzle)).toBeUndefined();
});
