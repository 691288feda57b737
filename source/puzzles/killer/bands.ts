// The groups of houses that are added up together.
import { range } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import type { CageClue } from '../../engine/rules/cage/cage.ts';
import type { Group } from '../../engine/rules/distinct.ts';
import { spaceOf } from '../../engine/space.ts';
import { lineList } from '../latin/naming.ts';
import { cageAtEach } from '../latin/swaps.ts';
import { sudokuSquare } from '../sudoku/kind.ts';

const square = sudokuSquare();

/** Two to four neighboring rows or columns. A wider band at the edge has the same innies and outies as the rest of the grid. */
const WIDE_BANDS = [2, 3, 4].flatMap((width) =>
  square.lines.flatMap((lines) =>
    range(square.size - width + 1).map((first): Group => {
      const band = lines.slice(first, first + width);
      return { name: lineList(band), cells: band.flatMap(({ cells }) => cells) };
    }),
  ),
);

/** Two boxes side by side, and three in an L, by their places in reading order. */
const BOX_GROUPS = '01 12 34 45 67 78 03 36 14 47 25 58 013 125 367 578'.split(' ').map((places): Group => {
  const boxes = square.boxes.filter((_, at) => places.includes(String(at)));
  const names = boxes.map(({ name }) => name.split(' ')[1] as string);
  return { name: `the ${listed(names, 'and')} boxes`, cells: boxes.flatMap(({ cells }) => cells) };
});

const SEVERAL_HOUSES = [...BOX_GROUPS, ...WIDE_BANDS].sort((one, other) => one.cells.length - other.cells.length);
/** Nobody adds up houses where more cells than this stick both in and out. */
export const MOST_LEFT = 4;

interface Border {
  band: Group;
  isIn: Uint8Array;
  /** The cells on both sides of each edge round the band, in turn. */
  edges: readonly number[];
}

function borderOf(band: Group): Border {
  const [space, isIn, edges] = [spaceOf(square), new Uint8Array(square.cells.length), [] as number[]];
  for (const cell of band.cells) isIn[cell] = 1;
  for (const cell of band.cells) for (const other of space.neighborsOf(cell)) if (!isIn[other]) edges.push(cell, other);
  return { band, isIn, edges };
}

const WIDE_BORDERS = SEVERAL_HOUSES.map(borderOf);
const BORDERS = [...square.houses.map(borderOf), ...WIDE_BORDERS];
const crossing: CageClue[] = [];

/** Adds a band's innies to a list if they are few, and its outies too. Gives whether either were, or there are none. */
function isNeat({ isIn, edges }: Border, cageAt: readonly CageClue[], leftovers?: number[][]): boolean {
  let innies = 0;
  let cells = 0;
  let count = 0;
  for (let at = 0; at < edges.length; at += 2) {
    const cage = cageAt[edges[at] as number] as CageClue;
    if (cage !== cageAt[edges[at + 1] as number]) continue;
    let known = 0;
    while (known < count && crossing[known] !== cage) known++;
    if (known < count) continue;
    crossing[count++] = cage;
    for (const cell of cage.cells) innies += isIn[cell] as number;
    cells += cage.cells.length;
    if (innies > MOST_LEFT && cells - innies > MOST_LEFT) return false;
  }
  if (!leftovers || count === 0) return true;
  const sides: [number[], number[]] = [[], []];
  for (let at = 0; at < count; at++)
    for (const cell of (crossing[at] as CageClue).cells) sides[isIn[cell] as 0 | 1].push(cell);
  for (const side of sides) if (side.length <= MOST_LEFT) leftovers.push(side);
  return true;
}

/** The groups of several houses that are worth adding up. */
export function neatBands(cages: readonly CageClue[]): Group[] {
  const [cageAt, bands] = [cageAtEach(cages, square.cells.length), [] as Group[]];
  if (cages.length > 0) for (const border of WIDE_BORDERS) if (isNeat(border, cageAt)) bands.push(border.band);
  return bands;
}

/** Each set of a few innies or outies, whose sum the rule of 45 gives on the empty grid. */
export function leftoversIn(cages: readonly CageClue[]): number[][] {
  const [cageAt, leftovers] = [cageAtEach(cages, square.cells.length), [] as number[][]];
  for (const border of BORDERS) isNeat(border, cageAt, leftovers);
  return leftovers;
}
