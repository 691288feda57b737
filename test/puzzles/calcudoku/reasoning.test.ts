import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../../source/core/random.ts';
import { finish } from '../../../source/core/work.ts';
import { anyDigit, UNWRITTEN } from '../../../source/engine/model.ts';
import { Cage } from '../../../source/engine/rules/cage/cage.ts';
import { kind } from '../../../source/puzzles/calcudoku/kind.ts';
import { reasoner } from '../../../source/puzzles/calcudoku/reasoner.ts';
import { puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { squareOf } from '../../../source/puzzles/latin/houses.ts';
import { range, solutionsOf } from '../brute-force.ts';
import { read } from './checker.ts';

const dealt = (level, seed) => finish(reasoner.generate(level, randomFor('calcudoku', String(seed), 'deal', 0)));
const bit = (digit) => 1 << (digit - 1);
const ROUNDS = 40;

describe('a cage', () => {
  test('leaves each cell just the digits of some arrangement, with or without repeats', () => {
    const [random, square] = [seedrandom('cages'), squareOf(6)];
    const shapes = [
      [0, 1],
      [0, 1, 6],
      [0, 1, 7, 8],
      [1, 6, 7, 8, 13],
    ];
    for (const round of range(120)) {
      const [cells, isDistinct] = [shapes[round % 4], round % 3 === 0];
      const options = Int32Array.from(range(36), () => UNWRITTEN | (1 + Math.floor(random() * 63)) | (random() * 64));
      const target = cells.length + Math.floor(random() * 4 * cells.length);
      const clash = (one, other) =>
        isDistinct || one % 6 === other % 6 || Math.floor(one / 6) === Math.floor(other / 6);
      const ways = cells
        .reduce(
          (some, cell) =>
            some.flatMap((way) =>
              range(6, 1)
                .filter(
                  (digit) =>
                    options[cell] & bit(digit) && !way.some((had, at) => had === digit && clash(cells[at], cell)),
                )
                .map((digit) => [...way, digit]),
            ),
          [[]],
        )
        .filter((way) => way.reduce((total, digit) => total + digit) === target);
      const cage = new Cage({ cells, operation: '+', target, isDistinct }, square);
      // A cage goes on from its last answer, whether that was for more options or for others.
      cage.fitIn(options.map((left, cell) => (target % 3 ? left | bit(1 + (cell % 6)) : left ^ 0b101)));
      const { left, options: own } = cage.fitIn(options);
      const usable = cage.usableIn(left, own);
      expect(new Set(left.map(({ digits }) => `${digits}`))).toEqual(new Set(ways.map((way) => `${way.toSorted()}`)));
      expect(usable).toEqual(cells.map((_, at) => ways.reduce((all, way) => all | bit(way[at]), 0)));
    }
  });

  test('of nine different digits is worked out without listing its orders', () => {
    const cage = new Cage({ cells: range(9), operation: '+', target: 45, isDistinct: true }, squareOf(9, 3));
    const options = new Int32Array(81).fill(anyDigit(9)).fill(UNWRITTEN | 0b11, 0, 2);
    cage.effort = 0;
    const { left, options: own } = cage.fitIn(options);
    expect(cage.usableIn(left, own)).toEqual([0b11, 0b11, ...Array(7).fill(0b111111100)]);
    expect(cage.effort).toBeLessThan(2 * 9 * 512);
  });
});

test('among any pencil marks, what a cage technique cites is enough for what it concludes', () => {
  const own = ['last in cage', 'single combination', 'combinations', 'arrangement', 'must hold', 'must supply'];
  const wanted = [...own, 'cage clash', 'line sum', 'line product', 'parity', 'two lines', 'broken'];
  const checked = new Map(wanted.map((name) => [name, 0]));
  for (const seed of range(ROUNDS)) {
    const random = seedrandom(`marks ${seed}`);
    const { clues, solution } = dealt(seed % 3 ? 'easy' : 'normal', seed);
    const [text, state] = [kind.write(clues), reasoner.ladderOf(clues).start()];
    const board = read(text);
    solution.forEach((digit, cell) => {
      if (random() < 0.2) state.enter(cell, digit);
      else state.ruleOut(cell, (random() * 32) & (random() * 32) & ~bit(seed % 4 ? digit : 1 + (cell % 4)));
    });
    state.rules.forEach((rule, rung) => {
      for (const { changes, explain } of wanted.includes(rule.technique) ? state.findAll(rung).slice(0, 2) : []) {
        const { facts, clues: lit, because, lead } = explain();
        const words = [...lead.map((link) => link.because), because].join('. ');
        const choices = board.values.slice();
        for (const fact of facts) {
          const { site, bits } = typeof fact === 'number' ? { site: fact, bits: -1 } : fact;
          choices[site] = choices[site].filter((digit) => !(bits & ~state.options[site] & bit(digit)));
        }
        const cited = board.constraints.filter(({ clue }) => clue === undefined || lit.includes(clue));
        const denials = changes.flatMap((site, at) =>
          at % 2
            ? []
            : [
                choices.with(
                  site,
                  choices[site].filter((digit) => changes[at + 1] & bit(digit)),
                ),
              ],
        );
        for (const denial of changes.length > 0 ? denials : [choices])
          if (denial.every(({ length }) => length > 0))
            expect(solutionsOf(cited, denial, { wanted: 1, first: lit }), `${text}: ${words}`).toEqual([]);
        expect(words).not.toMatch(/undefined|NaN| {2}| [.,]|(as|but|be|with) ?(\.|$)|\d\.\d/);
        // What a working starts from has been derived before it.
        const working = /([\d,]+) [−÷] ([\d,]+) leaves/.exec(words);
        const derived = [...words.slice(0, working?.index).matchAll(/(?:=|sum of|product of) (\d+(?:,\d{3})*)/g)];
        for (const total of working?.slice(1) ?? [])
          expect(
            derived.map(([, each]) => each),
            words,
          ).toContain(total);
        const name = changes.length > 0 ? rule.technique : 'broken';
        checked.set(name, checked.get(name) + 1);
      }
    });
  }
  expect([...checked].filter(([, count]) => count === 0)).toEqual([]);
});

test.each(kind.levels.map(({ name }) => name))(
  '%s deals mix all four operations, with few cages of one cell',
  (level) => {
    for (const seed of range(3)) {
      const { cages } = dealt(level, seed).clues;
      const larger = cages.filter(({ cells }) => cells.length > 1);
      expect(new Set(larger.map(({ operation }) => operation)).size).toBe(4);
      expect(cages.length - larger.length).toBeLessThanOrEqual(level === 'easy' ? 2 : 1);
    }
  },
);

describe('the text form', () => {
  const KEEN = '7:__ab_ada_4a_6aa__aa_aa_ab_a_4a_5c__a3__aa_a,a7s1a9m1440a6m6s1d2s3a7s1s4m6m30a9m6s3d2m14a5s1';

  test("is Keen's, letter for letter, and has the solution that brute force finds", () => {
    expect(kind.write(kind.read(KEEN))).toBe(KEEN);
    const small = '5:_a5_a_b_ba_a__aa_a_a__,m2m10m12m60m30m60m4m2m12m10';
    const { constraints, values } = read(small);
    expect(finish(reasoner.search(kind.read(small))).map((each) => [...each])).toEqual(
      solutionsOf(constraints, values),
    );
  });

  test('carries on past 25 edges without a wall', () => {
    const cages = range(9).map((row) => ({ cells: range(9, 9 * row), operation: '+', target: 45 }));
    expect(kind.read(kind.write({ rows: 9, columns: 9, cages })).cages).toEqual(cages);
  });

  test.each([
    ['12:a,a1', /size.*3 to 9/],
    ['6dh#123', /seed for Keen/],
    ['4:ab3a_12', /one comma/],
    ['4:ab3a_14,a5', /24 inner edges, and the walls describe 26/],
    ['4:a99999999999999999999,a5', /far more/],
    ['4:ab3a_12,a5a5', /8 cages, and the id has 2 clues/],
    ['4:ab3a_12,a5x5', /"x5" is no cage's clue/],
    ['4:ab3a_12,a0a5a5a5a5a5a5a5', /cage at r1c1/],
    ['3:f_6,s1a6a6', /r1c1 has 3 cells.*two can have −/],
    ['4:x,a40', /16 cells, and the most is 9/],
  ])('%s is refused with its cause', (text, cause) => {
    expect(() => kind.read(text)).toThrow(cause);
  });

  test('is found among titles, comments and quotes, and a broken one is named by its line', async () => {
    const text = `1: my puzzles\r\n# ${KEEN}\r\n\r\n"${KEEN.toUpperCase().replace(',', ', ')}"\r\n4:ab3a_12,a5\r\n`;
    const [good, bad, ...more] = puzzlesIn(kind, await kind.finder(), text);
    expect([good.line, kind.write(good.read()), more]).toEqual([4, KEEN, []]);
    expect(() => readFound(bad)).toThrow(/^Line 5: The walls make 8 cages/);
  });
});
