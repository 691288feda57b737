import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../../source/core/refusal.ts';
import { marksOf, ownPuzzle, puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { marksShown } from '../../../source/puzzles/kit/pencil.ts';
import { logicRules } from '../../../source/puzzles/kit/rules.ts';
import { readerOf } from '../../support/files.ts';
import { LAYOUTS } from '../../support/layouts.ts';

const NAMES =
  'sudoku greater calcudoku killer towers stars suns lights tents hitori nonogram shikaku loop pearls bridges trail'.split(
    ' ',
  );
const kinds = Object.fromEntries(
  await Promise.all(NAMES.map(async (name) => [name, (await import(`../../../source/puzzles/${name}/kind.ts`)).kind])),
);
const read = async (name, text) => (await readerOf(kinds[name]))(text).map(([, puzzle]) => puzzle);
const input = (file) => readFileSync(new URL(`../../fixtures/inputs/${file}`, import.meta.url), 'utf8');

const SUDOKU = '....3...9.7.9..64...8.4..71.89....24.........41....59.86..5.2...57..1.6.9...6....';
const IN_CSV = '.46.3...91...8.6..598....7..8.5.3.24..52.41..41.8.6.9..6....217..7.2...89...6.43.';
const STARS = 'AAABB/CAABD/CCDDD/EEDDD/EEDDD';
const GREATER = '4:0R,0,0,0D,0,0,0,0,0U,0,0L,0,4,1,2,3,';
const INPUTS = {
  'greater-drawn.txt': [GREATER],
  'nonogram-blank-row.non': ['3x3:1/2/1/3/1/'],
  'nonogram-webpbn.xml': ['4x3:3/1/1/3/1.1/1.1/4'],
  'nonogram.nonpack': ['3x2:1/2/1/3/1', '3x2:1/1/2/3/1'],
  'stars-digits.txt': [STARS],
  'stars-emoji.txt': [STARS],
  'sudoku-header-only.txt': [SUDOKU],
  'sudoku-hodoku-dots.txt': [SUDOKU],
  'sudoku-markdown.txt': [SUDOKU],
  'sudoku-own-screen.txt': [SUDOKU],
  'sudoku-pencil-grid.txt': [`${SUDOKU.slice(0, 6)}8${SUDOKU.slice(7, 24)}3${SUDOKU.slice(25)}`],
  'sudoku-title-row.csv': [IN_CSV],
  'sudoku-trailing-comma.csv': [IN_CSV],
  'sudoku.opensudoku': ['0', '8'].map((digit) =>
    `9${digit}0500300020060004004080200890003100006000050005000000000400895030000400500002000`.replaceAll('0', '.'),
  ),
};
const kindOf = (file) => file.split(/[-.]/)[0];

test.each(readdirSync(new URL('../../fixtures/inputs', import.meta.url)))('%s is read', async (file) => {
  expect(await read(kindOf(file), input(file))).toEqual(INPUTS[file]);
});

test("a pencil-mark grid's candidates are kept, and what it lacks is ruled out", async () => {
  const { sudoku } = kinds;
  const text = input('sudoku-pencil-grid.txt').replace('1256 ', '126  ');
  const { puzzle, marks } = ownPuzzle(sudoku, await sudoku.finder(), text, 1);
  const state = logicRules(sudoku).start({ text: puzzle, solution: '1'.repeat(81), marks });
  expect(marksShown(sudoku, state).slice(0, 2)).toEqual([0b100011, 0b1010]);
  expect(state.ruledOut[0] & 0b10000).toBe(0b10000);
  await expect(read('sudoku', text.replace('126 ', '.   '))).rejects.toThrow('only if every unsolved cell has them');
});

/** For each kind whose clues are a plain grid: its rows, and the same in its text form. */
const PLAIN = {
  suns: ['S..M .M.. M... ..S.', 'S..M/.M../M.../..S.'],
  lights: ['#..1 .0.. 2... ..#.', '4x4:Bb1a0b2eBa'],
  hitori: ['2143 4421 3312 4132', '4x4:2143442133124132'],
  shikaku: ['4..2 .2.. 6... ..2.', '4x4:4b2a2b6e2a'],
  loop: ['3..1 .0.. 2... ..3.', '4x4t0:3b1a0b2e3a'],
  pearls: ['B..W .W.. B... ..W.', '4x4:BbWaWbBeWa'],
  bridges: ['3..2 .1.. 4... ..2.', '4x4m2:3b2a1b4e2a'],
  trail: ['2..1 .5.. 4... ..3.', '4x4:2b1a5b4e3a'],
};
/** 1 to 4 along one side alone could be clues in some kinds. */
const ONE_SIDED = [
  'under column numbers',
  'between column numbers',
  'with numbers on the right',
  'numbered outside a frame',
];
const cellsOf = (rows) => rows.split(' ').map((row) => [...row]);

test.each(Object.entries(PLAIN))('a grid of %s is the same in every layout', async (name, [rows, puzzle]) => {
  const reader = await readerOf(kinds[name]);
  // Where a grid may have any shape, empty fields round it are cells.
  const layouts = Object.entries(LAYOUTS).filter(([layout]) => !/title|note|trailing|margin/.test(layout));
  const outcomes = layouts.map(([layout, layOut]) => {
    const { value, error } = attempt(() => reader(['For Monday', ...layOut(cellsOf(rows))].join('\n')));
    return [layout, error ?? value.map(([, found]) => found).join(' ')];
  });
  const others = outcomes.filter(([, outcome]) => outcome !== puzzle);
  expect(others.map(([layout, outcome]) => (outcome.includes('two ways') ? layout : `${layout}: ${outcome}`))).toEqual(
    ['lights', 'hitori', 'loop', 'bridges'].includes(name) ? ONE_SIDED : [],
  );
});

test('a margin that the clues account for is left off', async () => {
  expect(await read('shikaku', '4,,,2,\n,2,,,\n6,,,,\n,,2,,')).toEqual(['4x4:4b2a2b6e2a']);
});

const TENTS = '4x4:bcfb,1,0,1,1,1,1,0,1';
const TOWERS = '4:2/3//3/2//4/1/2/1//3/2/3//1,e3j';
const xml = (rows, extra = '') =>
  `\n<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">\n<puzzleset><puzzle ${extra}><copyright>&copy; X</copyright>` +
  `<clues type="rows">${rows}</clues><clues type="columns"><line><count>1</count></line><line/></clues></puzzle></puzzleset>`;
const DRAWN = [
  ['greater', '> 4 x 4\n> [ ]>[ ] [ ]\n>  ^\n> [ ] [2]<[ ]\n>          v\n> [ ] [ ] [ ]', '3:0R,0,0,0U,2,0DL,0,0,0,'],
  ['greater', '0,>,0,,0\n^,,,,\n0,,2,<,0\n,,,,v\n0,,0,,0', '3:0R,0,0,0U,2,0DL,0,0,0,'],
  [
    'greater',
    '+-------+\n| .>. . |\n| ∧     |\n| . 2<. |\n|     ∨ |\n| . . . |\n+-------+',
    '3:0R,0,0,0U,2,0DL,0,0,0,',
  ],
  [
    'suns',
    'S = .   .   .\n        x\n.   .   . × M\n\n.   .   .   .\n.   .   .   .',
    'S.../...M/..../....;r1c3xr2c3;r1c1=r1c2;r2c3xr2c4',
  ],
  ['tents', '  1 0 1 1\n1 . . T .\n1 . . T .\n0 . . . .\n1 . T . .', TENTS],
  ['tents', '. . T . | 1\n. . T . | 1\n. . . . | 0\n. T . . | 1\n-------\n1 0 1 1', TENTS],
  ['tents', ',1,0,1,1\n1,,,T,\n1,,,T,\n0,,,,\n1,,T,,', TENTS],
  ['towers', '  2 3 . 3\n2 . . . . 2\n1 . 3 . . 3\n. . . . . .\n3 . . . . 1\n  2 . 4 1', TOWERS],
  ['towers', ',2,3,,3,\n2,,,,,2\n1,,3,,,3\n,,,,,\n3,,,,,1\n,2,,4,1,', TOWERS],
  [
    'towers',
    '    2 3 . 3\n  +---------+\n2 | . . . . | 2\n1 | . 3 . . | 3\n. | . . . . | .\n3 | . . . . | 1\n  +---------+\n    2 . 4 1',
    TOWERS,
  ],
  ['tents', '1 0 1 1\n\n1 ..T.\n1 ..T.\n0 ....\n1 .T..', TENTS],
  ['hitori', '2 1 4 3\n\n4 4 2 1\n3 3 1 2\n4 1 3 2', PLAIN.hitori[1]],
  ['nonogram', xml('<line><count>1</count></line><line/>'), '2x2:1//1/'],
];

test.each(DRAWN)('%s is read from %j', async (name, text, puzzle) => {
  expect(await read(name, text)).toEqual([puzzle]);
});

test.each([
  ['greater', '. > . .\n  v\n.   . .\n.   . .', 'The "v" on line 2 is not straight between two cells.'],
  ['greater', '. > .   .\n.   .   .', 'The grid has 2 rows of 3 cells.'],
  ['greater', '. > . .\n.   . .\n.   . 7', 'r3c3 is "7".'],
  ['hitori', '1 4 3\n4 4 2 1\n3 3 1 2\n4 1 3 2', 'Line 1: The row has 3 cells, and the others have 4.'],
  ['loop', '3..1\n.0..\n2...\n..3', 'Line 4: The row has 3 cells'],
  ['tents', '  1 0 1\n1 . . T .\n1 . . T .\n0 . . . .', 'Row 1 needs 3 cells'],
  ['tents', '. . T .\n. . T .\n. . . .', "needs the columns' counts"],
  ['towers', '  2 3 3\n2 . . . . 2\n1 . 3 . . 3\n. . . . . .\n3 . . . . 1\n  2 . 4 1', 'a clue or a dot at both ends'],
  ['nonogram', xml('<line><count color="red">1</count></line>'), 'The clues have 2 colors.'],
  ['nonogram', xml('<line><count>1 1</count></line>'), 'A <count> holds "1 1".'],
  ['nonogram', xml('<line/>', 'type="triddler"'), 'of the type "triddler"'],
  ['nonogram', xml('<line/>'.repeat(999)), 'The height is "999".'],
  ['nonogram', xml('<line/>'.repeat(20_001)), 'may hold up to 20,000 elements'],
  ['killer', '╭─ Killer Sudoku ──── seed 1 · easy ─╮', 'cannot be read for this kind'],
  ['nonogram', xml('<line>'), 'The XML is broken'],
])('%s names the cause, %#', async (name, text, cause) => {
  await expect(read(name, text)).rejects.toThrow(cause);
});

// FUZZ_RUNS sets a longer run, with other texts.
describe('damaged text', () => {
  const runs = Number(process.env.FUZZ_RUNS ?? 50);
  const gridded = {
    ...PLAIN,
    stars: [STARS.replaceAll('/', ' '), `2:${STARS}`],
    sudoku: [SUDOKU.match(/.{9}/g).join(' '), SUDOKU],
  };
  const ids = {
    calcudoku: '4:b_6b_4a_a3,m6a6a4m6s3a3d3m8',
    killer:
      '3x3k:zzzc,aaaa___ab_a_a_ba______a_a______ab_a_a_ba___aaaaa_a_aa_a__a___a__a__a____b____a__a__a___a__a_aa_a_a_,9a14a6a11a13_8_22a14a10g21a6_11a16a7a15b7_13_10_9_8b9e10_9a7a16a7d21_23a6_7_15d12c15a12c6a',
  };
  const samplesOf = (name) => {
    const [rows, puzzle = ids[name]] = gridded[name] ?? [];
    return [
      [puzzle],
      rows ? Object.values(LAYOUTS).map((layOut) => layOut(cellsOf(rows)).join('\n')) : [],
      DRAWN.flatMap(([kind, ...texts]) => (kind === name ? texts : [])),
      Object.keys(INPUTS).flatMap((file) => (kindOf(file) === name ? [input(file), ...INPUTS[file]] : [])),
      [SCREEN],
    ].filter(([first]) => first);
  };
  const SCREEN = [
    '╭─ Puzzle ──── easy ─╮',
    '│    1   2   3   4',
    ...[1, 2, 3, 4].flatMap((row) => [`│ ${row}  ${row} ┃ · > 2   1`, '│    ━   ∧']),
  ].join('\n');
  const pieces = [
    '',
    '',
    '99999999999999999999',
    '\x1b[2J',
    '\u202e',
    '🟥',
    '<a>',
    ...'\n\n\t,;"|/:#-._ 01239aAzxBTS<>^v=[]',
  ];
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(2), fc.constantFrom(...pieces)), { maxLength: 5 });

  test.each(NAMES)(
    'of %s is refused in one plain line, or reads back as it is written',
    async (name) => {
      const kind = kinds[name];
      const finder = await kind.finder();
      const texts = fc.oneof(...samplesOf(name).map((samples) => fc.constantFrom(...samples)));
      const outcomeOf = (found) =>
        attempt(() => {
          const clues = readFound(found);
          marksOf(kind, clues, found);
          return clues;
        });
      let taken = 0;
      const property = fc.property(texts, edits, (text, changes) => {
        const damaged = changes.reduce(
          (all, [at, cut, put]) => all.toSpliced(at % (all.length + 1), cut, put),
          [...text],
        );
        const all = attempt(() => Array.from(puzzlesIn(kind, finder, damaged.join('')), outcomeOf));
        for (const { value, error } of all.value ?? [all]) {
          if (!value) expect(error).not.toMatch(/undefined|NaN|[\p{Cc}\u202e]|.{300}/u);
          else
            expect(
              Array.from(puzzlesIn(kind, finder, kind.write(value)), (found) => kind.write(readFound(found))),
            ).toEqual([kind.write(value)]);
          taken += Number(Boolean(value));
        }
      });
      fc.assert(property, { numRuns: runs, seed: runs });
      expect(taken).toBeGreaterThan(0);
    },
    600_000,
  );
});
