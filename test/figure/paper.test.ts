import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { finish } from '../../source/core/work.ts';
import { spaceOf } from '../../source/engine/space.ts';
import { bookletOf, PAPERS } from '../../source/figure/paper/booklet.ts';
import { lettered } from '../../source/figure/paper/lettering.ts';
import { extentOf } from '../../source/figure/paper/paint.ts';
import { measureOf, pdfOf } from '../../source/figure/paper/pdf.ts';
import { titleAbove } from '../../source/puzzles/kit/files/titles.ts';
import { inkIn } from '../support/pdf.ts';

const measure = measureOf();
const chapter = (puzzles) => ({ title: 'Kind', rules: 'A rule. '.repeat(40), footnote: '', puzzles });
const boardsOn = ({ parts }) => parts.flatMap((part) => part()).filter(({ scale }) => scale);

function grid(rows, columns, more = {}) {
  return { rows, columns, lattice: 'ruled', holds: 'marks', cells: range(rows * columns).map(() => ({})), ...more };
}

/** A 3×3 figure. Cells are keyed by their number, and edges by the two cells that they part. */
function small(lattice, cells, edges = {}) {
  const onEdges = Object.entries(edges).map(([pair, edge]) => [
    spaceOf({ rows: 3, columns: 3 }).between(...[...pair].map(Number)),
    edge,
  ]);
  return grid(3, 3, { lattice, cells: range(9).map((cell) => cells[cell] ?? {}), edges: new Map(onEdges) });
}

// Points are in cells from the top left of the grid.
const DRAWINGS = {
  'shading and a star': [
    small('ruled', { 1: { shade: 'solid' }, 3: { emblem: 'star' } }),
    '1.2,.2 .5,1.5',
    '.5,.5 .15,1.15',
  ],
  'a wall between regions': [
    small(
      'ruled',
      range(9).map((cell) => ({ region: +(cell === 0) })),
    ),
    '1.02,.5 .5,1.02',
    '2.02,.5 1.02,1.5',
  ],
  'signs that point at the smaller': [
    small('open', {}, { '01': { sign: '<' }, 47: { sign: '>' } }),
    '.945,.5 1.055,.4 1.5,2.055 1.4,1.945',
    '1.055,.5 1.5,1.945',
  ],
  'a line along a side': [small('dots', {}, { '01': { stroke: 'line' } }), '1,.5 2,2', '.5,1 1,1.5'],
  'bridges that span the water': [
    small(
      'centers',
      { 0: { isIsland: true, number: 3 } },
      { '01': { stroke: 'double', span: 2 }, '03': { stroke: 'line' } },
    ),
    '2,.4 2,.6 .5,1.2',
    '2,.5 .5,2 .2,.4',
  ],
  'pearls and a wall': [
    small('centers', { 0: { disc: 'black' }, 1: { disc: 'white' } }, { 45: { stroke: 'wall' } }),
    '.5,.5 1.5,.18 2,1.5',
    '1.5,.5 1,1.5',
  ],
};

test('Poppler finds ink where each figure has something, and none beside it', async () => {
  const chapters = [chapter(Object.values(DRAWINGS).map(([blank]) => ({ blank, caption: '' })))];
  const { isDark } = inkIn(await finish(pdfOf(chapters, 'a4')).bytes);
  const boards = boardsOn(bookletOf(chapters, 'a4', measure).pages[0]);
  for (const [index, [name, [, dark, light]]] of Object.entries(DRAWINGS).entries()) {
    const { x, y, scale } = boards[index];
    const inked = `${dark} ${light}`.split(' ').filter((point) => {
      const [across, down] = point.split(',');
      return isDark(2 * (x + across * scale) - 0.5, 2 * (y + down * scale) - 0.5);
    });
    expect(inked.join(' '), name).toBe(dark);
  }
});

test('boards of any sizes stay on the paper, apart and in order, with the solutions after them', () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 50 }));
  const figure = fc
    .tuple(side, side, fc.nat(20))
    .map(([rows, columns, clues]) =>
      grid(rows, columns, { margins: { right: [range(clues).map(() => ({ number: 1 }))] } }),
    );
  const puzzle = fc
    .tuple(figure, fc.nat(100))
    .map(([blank, length]) => ({ blank, solved: blank, caption: 'W'.repeat(length) }));
  fc.assert(
    fc.property(fc.array(puzzle, { minLength: 1, maxLength: 8 }), fc.constantFrom('a4', 'letter'), (puzzles, paper) => {
      const { pages, puzzlePages } = bookletOf([chapter(puzzles)], paper, measure);
      const sizes = [
        ...puzzles.map(({ blank }) => extentOf(blank)),
        ...puzzles.map(({ solved }) => ({ width: solved.columns, height: solved.rows })),
      ];
      for (const [index, page] of pages.entries()) {
        if (index === puzzlePages) expect(sizes).toHaveLength(puzzles.length);
        const boxes = boardsOn(page).map(({ x, y, scale }) => {
          const { width, height } = sizes.shift();
          return { x, y, right: x + width * scale, bottom: y + height * scale };
        });
        for (const [place, { x, y, right, bottom }] of boxes.entries()) {
          expect(Math.min(x, y, PAPERS[paper].width - right, PAPERS[paper].height - bottom)).toBeGreaterThan(41);
          expect(boxes.slice(0, place).filter((earlier) => earlier.right > x && earlier.bottom > y)).toEqual([]);
        }
      }
      expect(sizes).toEqual([]);
    }),
    { numRuns: 12 },
  );
});

test.each([
  [4, 12],
  [6, 6],
  [9, 4],
])('grids of %i digits go %i to a page, in cells of 9 mm or more', (size, count) => {
  const puzzles = range(13).map(() => ({ blank: grid(size, size, { holds: 'digits' }), caption: 'Easy' }));
  const boards = boardsOn(bookletOf([chapter(puzzles)], 'a4', measure).pages[0]);
  expect(boards).toHaveLength(count);
  expect((boards[0].scale / 72) * 25.4).toBeGreaterThanOrEqual(9);
});

test.each([
  ['Große Übung – “été”', 'Große Übung – “été”'],
  ['e\u0301te\u0301', 'été'],
  ['Łódź, Dvořák', 'Lódz, Dvorák'],
  ['Party 🎉👨‍👩‍👧', 'Party'],
  ['3−', '3–'],
  ['Задача 2', undefined],
  ['数独', undefined],
])('%s is lettered as %s', (text, shown) => expect(lettered(text)).toBe(shown));

test.each([
  ['# Monday', 'Monday'],
  ['123\n\nFor class 4b\n', 'For class 4b'],
  ['title "Old"\n====\ntitle "Cat"\nby "Me"\nlicense none', 'Cat, by Me'],
  ['title "Old"\n====', undefined],
  ['aabb\naabb', undefined],
  ['puzzle,solution', undefined],
  ['A B C D', undefined],
])('the title in %j is %s', (above, title) => expect(titleAbove(above.split('\n'))).toBe(title));

test.each([1, 4, 6, 12])('%i boards of dots stand over two cells apart', (count) => {
  const blank = grid(5, 5, { lattice: 'dots' });
  const puzzles = range(count + 1).map(() => ({ blank, caption: 'Easy' }));
  const boards = boardsOn(bookletOf([chapter(puzzles)], 'a4', measure).pages[0]);
  for (const [index, one] of boards.entries())
    for (const other of boards.slice(index + 1))
      expect(Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) / one.scale).toBeGreaterThan(7.4);
});

test('marks are no title', () => expect(titleAbove(['Marks: r1c3 4'])).toBeUndefined());
