// Seeing a second solution without solving. Most are a swap: a few digits change places, and no cage's number shows it.
//
// Take two rows, and exchange their digits in one column. The first row now has a digit twice, so exchange in the column
// of the other one too, and so on until the cycle closes. Two columns work alike, and so do the cells of two digits.
import { range } from '../../core/lists.ts';
import { type CageClue, resultOf } from '../../engine/rules/cage/cage.ts';
import type { Square } from './houses.ts';

/** Its cells in pairs, which exchange their digits. */
export type Swap = readonly number[];

/** Cages all but always tell a longer one. */
const MOST_PAIRS = 4;

function sourceOf(swap: Swap, cell: number): number {
  for (let at = 0; at < swap.length; at++) if (swap[at] === cell) return swap[at ^ 1] as number;
  return cell;
}

/** The cycles between any two of some threads of cells. No thread may have two cells with the same key. */
function cyclesAmong(threads: readonly (readonly number[])[], keys: ArrayLike<number>, fewestPairs: number): Swap[] {
  const swaps: Swap[] = [];
  const placeOfKey = range(threads.length + 1);
  for (let first = 0; first < threads.length; first++) {
    const one = threads[first] as readonly number[];
    for (let place = 0; place < one.length; place++) placeOfKey[keys[one[place] as number] as number] = place;
    for (let second = 0; second < first; second++) {
      const other = threads[second] as readonly number[];
      for (let start = 0, passed = 0; start < one.length; start++) {
        if ((passed >> start) & 1) continue;
        const swap: number[] = [];
        for (let at = start; !((passed >> at) & 1); at = placeOfKey[keys[other[at] as number] as number] as number) {
          passed |= 1 << at;
          swap.push(one[at] as number, other[at] as number);
        }
        if (swap.length >= 2 * fewestPairs && swap.length <= 2 * MOST_PAIRS) swaps.push(swap);
      }
    }
  }
  return swaps;
}

function keepsSum(swap: Swap, cells: readonly number[], digits: ArrayLike<number>): boolean {
  let change = 0;
  for (let at = 0; at < cells.length; at++)
    change += (digits[sourceOf(swap, cells[at] as number)] as number) - (digits[cells[at] as number] as number);
  return change === 0;
}

function keepsNumber(swap: Swap, { cells, operation, target }: CageClue, solution: Uint8Array): boolean {
  if (operation === '+') return keepsSum(swap, cells, solution);
  const digits = cells.map((cell) => solution[sourceOf(swap, cell)] as number);
  if ((digits[0] as number) > (digits[1] as number)) digits.reverse();
  return resultOf(operation, digits) === target;
}

/** The swaps that leave every house whole. Naming the digits otherwise changes none of them. */
export function swapsIn({ size, cells, lines, boxes }: Square, solution: Uint8Array): Swap[] {
  const ofDigit = range(size).map((): number[] => []);
  for (const cell of cells) ofDigit[(solution[cell] as number) - 1]?.push(cell);
  const [rows, columns] = lines.map((houses) => houses.map((house) => house.cells)) as [number[][], number[][]];
  const columnOf = cells.map((cell) => cell % size);
  // A swap of two pairs is of all three kinds.
  const swaps = cyclesAmong(rows, solution, 2).concat(
    cyclesAmong(columns, solution, 3),
    cyclesAmong(ofDigit, columnOf, 3),
  );
  // Nine powers of two have the sum of all nine only if they all differ.
  const powers = cells.map((cell) => 1 << (solution[cell] as number));
  return swaps.filter((swap) => boxes.every((box) => keepsSum(swap, box.cells, powers)));
}

export function cageAtEach(cages: readonly CageClue[], cells: number): CageClue[] {
  const cageAt = new Array<CageClue>(cells);
  for (const cage of cages) for (const cell of cage.cells) cageAt[cell] = cage;
  return cageAt;
}

/** The first swap that changes no cage's number. */
export function swapLeftBy(cages: readonly CageClue[], swaps: readonly Swap[], solution: Uint8Array): Swap | undefined {
  const cageAt = cageAtEach(cages, solution.length);
  for (const swap of swaps) {
    let kept = 0;
    while (kept < swap.length && keepsNumber(swap, cageAt[swap[kept] as number] as CageClue, solution)) kept++;
    if (kept === swap.length) return swap;
  }
  return undefined;
}
