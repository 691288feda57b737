// What the drafts of Latin puzzles with cages share: cutting a square up, and seeing a second solution without solving.

import { range } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { type CageClue, resultOf } from '../../engine/rules/cage/cage.ts';
import type { Space } from '../../engine/space.ts';
import type { Square } from './houses.ts';

export interface Cutting {
  /** A group's size is drawn from these. */
  sizes: readonly number[];
  /** A cell that is set aside when this one is taken, for a group that mirrors it. */
  twinOf?(cell: number): number;
  admits?(group: readonly number[], cell: number): boolean;
}

const neighborsIn = rememberedWeakly((space: Space) => space.cells.map((cell) => space.neighborsOf(cell)));

/** Cuts some cells into connected groups. The cell with the fewest free neighbors starts each, so that few are left alone. */
export function cut(space: Space, cells: readonly number[], cutting: Cutting, random: Random): number[][] {
  const { sizes, twinOf = (cell) => cell, admits = () => true } = cutting;
  const [order, neighbors] = [shuffle(random, [...cells]), neighborsIn(space)];
  const isFree = new Array<boolean>(space.cells.length).fill(false);
  for (const cell of cells) isFree[cell] = true;
  const taken = (cell: number): number => {
    isFree[cell] = isFree[twinOf(cell)] = false;
    return cell;
  };
  const loneliest = (): number | undefined => {
    let best: number | undefined;
    let fewest = Infinity;
    for (const cell of order) {
      if (!isFree[cell]) continue;
      let count = 0;
      for (const other of neighbors[cell] as number[]) if (isFree[other]) count++;
      if (count >= fewest) continue;
      best = cell;
      fewest = count;
    }
    return best;
  };
  const groups: number[][] = [];
  for (let first = loneliest(); first !== undefined; first = loneliest()) {
    const [group, size] = [[taken(first)], pick(random, sizes)];
    while (group.length < size) {
      const next: number[] = [];
      for (const cell of group)
        for (const other of neighbors[cell] as number[]) if (isFree[other] && admits(group, other)) next.push(other);
      if (next.length === 0) break;
      group.push(taken(pick(random, next)));
    }
    groups.push(group.sort((one, other) => one - other));
  }
  return groups;
}

/** Some cells in which two digits could change places, and leave every house whole. `total` is the sum of the two. */
interface Swap {
  cells: readonly number[];
  total: number;
}

function swapsIn({ cells, size, sees }: Square, solution: Uint8Array): Swap[] {
  const places = range(size, 1).map((digit) => cells.filter((cell) => solution[cell] === digit));
  const swaps: Swap[] = [];
  for (let one = 0; one < size; one++) {
    for (let other = one + 1; other < size; other++) {
      for (let left = (places[one] as number[]).concat(places[other] as number[]); left.length > 0; ) {
        const swap = [left.pop() as number];
        // This also iterates over what is added along the way.
        for (const cell of swap) {
          const rest: number[] = [];
          for (const next of left) (sees(cell, next) ? swap : rest).push(next);
          left = rest;
        }
        swaps.push({ cells: swap, total: one + other + 2 });
      }
    }
  }
  return swaps;
}

/** Most second solutions are a swap that changes no cage's number. This gives a test that counts those. */
export function swapCounter(square: Square, solution: Uint8Array): (cages: readonly CageClue[]) => number {
  const swaps = swapsIn(square, solution);
  const swapped = swaps.map(({ cells, total }) => {
    const digits = Array.from(solution);
    for (const cell of cells) digits[cell] = total - (digits[cell] as number);
    return digits;
  });
  const cageAt = new Array<CageClue>(solution.length);
  return (cages) => {
    for (const cage of cages) for (const cell of cage.cells) cageAt[cell] = cage;
    let count = 0;
    for (let at = 0; at < swaps.length; at++) {
      const { cells } = swaps[at] as Swap;
      let kept = 0;
      while (kept < cells.length && isMadeBy(cageAt[cells[kept] as number] as CageClue, swapped[at] as number[]))
        kept++;
      if (kept === cells.length) count++;
    }
    return count;
  };
}

function isMadeBy({ cells, operation, target }: CageClue, digits: readonly number[]): boolean {
  const own = cells.map((cell) => digits[cell] as number);
  if ((own[0] as number) > (own[1] as number)) own.reverse();
  return resultOf(operation, own) === target;
}

export function byFirstCell(one: { cells: readonly number[] }, other: { cells: readonly number[] }): number {
  return (one.cells[0] as number) - (other.cells[0] as number);
}
