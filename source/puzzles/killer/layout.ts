// Cutting a filled grid into cages that look the same upside down, as setters' do. Wherever a cut has a flaw, the cages
// round it are cut afresh.
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { CageClue } from '../../engine/rules/cage/cage.ts';
import { spaceOf } from '../../engine/space.ts';
import { byFirstCell, cut } from '../latin/cutting.ts';
import { cageAtEach, type Swap, swapLeftBy } from '../latin/swaps.ts';
import { CELLS } from '../sudoku/text.ts';
import { leftoversIn } from './bands.ts';
import { cageOf, GRID } from './text.ts';

export interface Style {
  /** A cage's size is drawn from these. */
  sizes: readonly number[];
  /** The rule of 45 must give away no digit on the empty grid, and few pairs. */
  isGuarded?: boolean;
}

export interface Filling {
  solution: Uint8Array;
  swaps: readonly Swap[];
  /** None, before the first cut. */
  cages: readonly CageClue[];
}

export interface Layout extends Filling {
  leftovers: readonly (readonly number[])[];
}

/** The cages round the center, which are their own mirror images. */
const CENTERS = [
  [39, 40, 41],
  [31, 40, 49],
  [31, 39, 40, 41, 49],
  [30, 31, 40, 49, 50],
  [32, 39, 40, 41, 48],
];
const MOST_RECUTS = 200;
const MOST_PAIRS = 4;

const SPACE = spaceOf(GRID);

const twinOf = (cell: number): number => CELLS - 1 - cell;

export function caged(cells: readonly number[], solution: Uint8Array): CageClue {
  let total = 0;
  for (const cell of cells) total += solution[cell] as number;
  return cageOf(cells, total);
}

function mirrored(cells: readonly number[]): number[] {
  const twins: number[] = [];
  for (let at = cells.length - 1; at >= 0; at--) twins.push(twinOf(cells[at] as number));
  return twins;
}

function centerFor(solution: Uint8Array, { sizes }: Style, random: Random): readonly number[] {
  const isAllowed = (cells: readonly number[]): boolean =>
    sizes.includes(cells.length) && new Set(cells.map((cell) => solution[cell])).size === cells.length;
  return pick(random, CENTERS.filter(isAllowed));
}

/** Keeps the cages that have none of some `places`, or of their twins, and cuts all the other cells. */
function cutAt(
  places: readonly number[],
  old: readonly CageClue[],
  solution: Uint8Array,
  style: Style,
  random: Random,
): CageClue[] {
  const cageAt = cageAtEach(old, CELLS);
  const gone: (CageClue | undefined)[] = [];
  for (const cell of places) gone.push(cageAt[cell], cageAt[twinOf(cell)]);
  const center = gone.includes(cageAt[CELLS >> 1]) ? centerFor(solution, style, random) : [];
  for (const cell of center) gone.push(cageAt[cell]);
  const cages = old.filter((cage) => !gone.includes(cage));
  const cells = SPACE.cells.filter((cell) => gone.includes(cageAt[cell]) && !center.includes(cell));
  if (center.length > 0) cages.push(caged(center, solution));
  const admits = (group: readonly number[], cell: number): boolean =>
    group.every((other) => solution[other] !== solution[cell] && solution[twinOf(other)] !== solution[twinOf(cell)]);
  for (const group of cut(SPACE, cells, { sizes: style.sizes, twinOf, admits }, random))
    cages.push(caged(group, solution), caged(mirrored(group), solution));
  return cages;
}

function giveawayAmong(leftovers: Layout['leftovers'], random: Random): readonly number[] | undefined {
  const pairs = leftovers.filter(({ length }) => length === 2);
  return leftovers.find(({ length }) => length === 1) ?? (pairs.length > MOST_PAIRS ? pick(random, pairs) : undefined);
}

/** Cuts afresh round one of the cells of a `flaw`, and so on until there is none. Nothing, if that takes too long. */
export function recut(draft: Filling, flaw: readonly number[], style: Style, random: Random): Layout | undefined {
  const { solution, swaps } = draft;
  let { cages } = draft;
  for (let recuts = 0; recuts < MOST_RECUTS; recuts++) {
    const cell = pick(random, flaw);
    const near = [cell, ...shuffle(random, SPACE.neighborsOf(cell)).slice(0, 2)];
    cages = cutAt(near, cages, solution, style, random);
    let next = cages.find(({ cells }) => cells.length === 1)?.cells ?? swapLeftBy(cages, swaps, solution);
    if (!next) {
      const leftovers = leftoversIn(cages);
      next = style.isGuarded ? giveawayAmong(leftovers, random) : undefined;
      if (!next) return { solution, swaps, cages: cages.toSorted(byFirstCell), leftovers };
    }
    flaw = next;
  }
  return undefined;
}
