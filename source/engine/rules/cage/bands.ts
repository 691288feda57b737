// How cages lie across a band of houses.
import { rememberedWeakly } from '../../../core/remembered.ts';
import type { Group } from '../distinct.ts';
import { type Cage, LARGEST_CAGE } from './cage.ts';

/** A cage that has cells in a band. */
export interface Piece {
  cage: Cage;
  inside: readonly number[];
  outside: readonly number[];
}

const cellsIn = rememberedWeakly(({ cells }: Group) => {
  const isIn = new Uint8Array(LARGEST_CAGE ** 2);
  for (const cell of cells) isIn[cell] = 1;
  return isIn;
});

function countInside({ cells }: Cage, isIn: Uint8Array): number {
  let inside = 0;
  for (let at = 0; at < cells.length; at++) inside += isIn[cells[at] as number] as number;
  return inside;
}

/** The cells of a band's innies or of its outies, whichever are fewer. */
export function raggednessOf(band: Group, cages: readonly Cage[]): number {
  const isIn = cellsIn(band);
  let innies = 0;
  let outies = 0;
  for (const cage of cages) {
    const inside = countInside(cage, isIn);
    if (inside === 0 || inside === cage.cells.length) continue;
    innies += inside;
    outies += cage.cells.length - inside;
  }
  return Math.min(innies, outies);
}

export function piecesOf(band: Group, cages: readonly Cage[]): Piece[] {
  const isIn = cellsIn(band);
  const pieces: Piece[] = [];
  for (const cage of cages) {
    if (countInside(cage, isIn) === 0) continue;
    const inside: number[] = [];
    const outside: number[] = [];
    for (const cell of cage.cells) (isIn[cell] ? inside : outside).push(cell);
    pieces.push({ cage, inside, outside });
  }
  return pieces;
}

/** A band's cells, and those by which its cages stick out. */
export function cellsRound({ cells }: Group, pieces: readonly Piece[]): number[] {
  const round = cells.slice();
  for (const { outside } of pieces) for (const cell of outside) round.push(cell);
  return round;
}
