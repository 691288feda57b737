import { describe, expect, test } from 'vitest';
import { randomFor } from '../../../source/core/random.ts';
import { finish } from '../../../source/core/work.ts';
import { leftoversIn } from '../../../source/puzzles/killer/bands.ts';
import { kind } from '../../../source/puzzles/killer/kind.ts';
import { reasoner } from '../../../source/puzzles/killer/reasoner.ts';
import { puzzlesIn, readFound } from '../../../source/puzzles/kit/files/found.ts';
import { candidatesOf } from '../../../source/puzzles/kit/glance.ts';
import { readParts } from '../../../source/puzzles/kit/moves.ts';
import { startState, withEdits } from '../../../source/puzzles/kit/positions.ts';
import { sudokuSquare } from '../../../source/puzzles/sudoku/kind.ts';
import { SAMPLE } from './checker.ts';

test.each(['easy', 'normal', 'hard', 'expert'])(
  'the cages of %s look the same upside down, and nothing is given',
  (level) => {
    const { cages, givens } = finish(reasoner.generate(level, randomFor('killer', '1', 'deal', 0))).clues;
    const turned = cages.map(({ cells }) => `${cells.map((cell) => 80 - cell).reverse()}`);
    expect(new Set(turned)).toEqual(new Set(cages.map(({ cells }) => `${cells}`)));
    expect(cages.filter(({ cells }) => cells.length === 1)).toEqual([]);
    expect(givens.some(Boolean)).toBe(false);
  },
);

test('an expert has no house with just one innie or outie, and the few that houses have are all found', () => {
  const houses = sudokuSquare().houses.map(({ cells }) => cells);
  const key = (cells) => `${cells.toSorted()}`;
  for (const seed of '12345') {
    const { cages } = finish(reasoner.generate('expert', randomFor('killer', seed, 'deal', 0))).clues;
    const few = houses
      .flatMap((house) => {
        const isIn = (cell) => house.includes(cell);
        const across = cages.flatMap(({ cells }) => (cells.some(isIn) && !cells.every(isIn) ? cells : []));
        return [across.filter(isIn), across.filter((cell) => !isIn(cell))];
      })
      .filter(({ length }) => length > 0 && length <= 4);
    expect(few.length).toBeGreaterThan(0);
    expect(few.filter(({ length }) => length === 1)).toEqual([]);
    expect(leftoversIn(cages).map(key)).toEqual(expect.arrayContaining(few.map(key)));
  }
});

test('a written digit leaves the rest of its cage, even where no house is shared', () => {
  const clues = kind.read(SAMPLE);
  const start = startState(kind, clues, new Uint8Array());
  const state = withEdits(kind, start, readParts(kind, clues, 'r2c4 7').flat());
  const [mate, stranger] = [31, 40].map((cell) => candidatesOf(kind, state)[cell]);
  expect([mate, stranger]).toEqual([0b110111111, 0b111111111]);
});

describe('the text form', () => {
  const SOLO =
    '3x3k:zzzc,aaaaaaaaa___a_a___a___aa_____________a__a___a_aa_c____ab___aa__a_aa_aa_a_a_a______a_____aa__aa__abaa,7a8a10a14a9_16a7a7a12b13a14_5_14_5a7_17_11d12c7_7_19a10a8_13c8a13_6b21_10_17d14d13_15_12b7e17d';
  const changed = (from, to) => SOLO.replace(from, to);

  test("is Solo's, letter for letter, with given digits or without", () => {
    for (const id of [SOLO, changed('zzzc', '3_4zzza')]) expect(kind.write(kind.read(id))).toBe(id);
    expect(kind.write(kind.read(changed('3x3k', '3x3kadu').replace(',7a', ',a7_')))).toBe(SOLO);
  });

  test.each([
    ['3x3xk:', '3x3k:', /Sudoku X/],
    ['9jk:', '3x3k:', /Jigsaw/],
    ['2x3k:', '3x3k:', /Only 3x3/],
    ['3x3:', '3x3k:', /no cages/],
    ['3x3k#', '3x3k:', /seed for Solo/],
    ['', 'zzzc,', /two commas/],
    ['zzz,', 'zzzc,', /digits and gaps cover 78 cells/],
    [',18a', ',7a', /2-cell cage at r1c1.*3 to 17/],
    [',8a', ',7a', /add up to 406/],
    [',b', ',7a', /r1c1 has 0 sums/],
    [',3_4_', ',7a', /r1c1 has 2 sums/],
  ])('with %s for %s is refused with its cause', (to, from, cause) => {
    expect(() => kind.read(changed(from, to))).toThrow(cause);
  });

  test('is found among titles, comments and quotes, and a broken one is named by its line', async () => {
    const text = `9x9: my killers\r\n# ${SOLO}\r\n\r\n"${SOLO.toUpperCase().replaceAll(',', ', ')}"\r\n3x3k:zzzc,aa_\r\n`;
    const [good, bad, ...more] = puzzlesIn(kind, await kind.finder(), text);
    expect([good.line, kind.write(good.read()), more]).toEqual([4, SOLO, []]);
    expect(() => readFound(bad)).toThrow(/^Line 5: After 3x3k come/);
  });
});

test('the search takes a deal that only the long techniques can finish in time', () => {
  const clues = kind.read(
    '3x3k:zzzc,ab_a__ab__a__aa____cabac____aa__a__ba__a_bbb_baa__a_a_____b___aabaa___b_____a_a__aab_ba,18a19b24_12a19a16_24f15d14d8b23_16i18a16_27d10_24b24a8a19e15f18d18d',
  );
  expect(finish(reasoner.search(clues))).toHaveLength(1);
});
