// Cutting a square up into cages.
import { pick, type Random, shuffle } from '../../core/random.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Space } from '../../engine/space.ts';

export interface Cutting {
  /** A group's size is drawn from these. */
  sizes: readonly number[];
  /** A cell that is set aside when this one is taken, for a group that mirrors it. */
  twinOf?(cell: number): number;
  admits?(group: readonly number[], cell: number): boolean;
}

const neighborsIn = rememberedWeakly((space: Space) => space.cells.map((cell) => space.neighborsOf(cell)));

function countFree(cells: readonly number[], isFree: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) count += isFree[cells[at] as number] as number;
  return count;
}

/** The first free cell with the fewest free neighbors, or -1. */
function loneliestOf(cells: readonly number[], neighbors: readonly number[][], isFree: Uint8Array): number {
  let best = -1;
  for (let at = 0, fewest = Infinity; at < cells.length; at++) {
    const cell = cells[at] as number;
    const count = isFree[cell] ? countFree(neighbors[cell] as number[], isFree) : fewest;
    if (count >= fewest) continue;
    best = cell;
    fewest = count;
  }
  return best;
}

/**
 * Cuts some cells into connected groups. So that few are left alone, the cell with the fewest free neighbors starts each,
 * and a group takes in a cell that it has cut off, unless single cells are wanted or it is as large as can be.
 */
export function cut(space: Space, cells: readonly number[], cutting: Cutting, random: Random): number[][] {
  const { sizes, twinOf = (cell) => cell, admits = () => true } = cutting;
  const [order, neighbors] = [shuffle(random, cells.slice()), neighborsIn(space)];
  const largest = sizes.includes(1) ? 0 : Math.max(...sizes);
  const isFree = new Uint8Array(space.cells.length);
  for (const cell of cells) isFree[cell] = 1;
  const groups: number[][] = [];
  for (let cell = loneliestOf(order, neighbors, isFree); cell >= 0; cell = loneliestOf(order, neighbors, isFree)) {
    const [group, size] = [[] as number[], pick(random, sizes)];
    while (cell >= 0) {
      isFree[cell] = isFree[twinOf(cell)] = 0;
      insert(group, cell);
      const next: number[] = [];
      for (const own of group)
        for (const other of neighbors[own] as number[]) if (isFree[other] && admits(group, other)) next.push(other);
      const stray = group.length < largest ? loneliestOf(next, neighbors, isFree) : -1;
      if (stray >= 0 && countFree(neighbors[stray] as number[], isFree) === 0) cell = stray;
      else cell = group.length < size && next.length > 0 ? pick(random, next) : -1;
    }
    groups.push(group);
  }
  return groups;
}

/** Keeps a short list in order, at far less cost than sorting it. */
export function insert(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && (sorted[at - 1] as number) > value; at--) sorted[at] = sorted[at - 1] as number;
  sorted[at] = value;
}

export function byFirstCell(one: { cells: readonly number[] }, other: { cells: readonly number[] }): number {
  return (one.cells[0] as number) - (other.cells[0] as number);
}
