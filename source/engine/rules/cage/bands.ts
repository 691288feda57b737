// How cages lie across a band of houses.
import { rememberedWeakly } from '../../../core/remembered.ts';
import { bitCount, lowestBit } from '../../bits.ts';
import type { Group } from '../distinct.ts';
import { type Cage, LARGEST_CAGE } from './cage.ts';

/** A cage that has cells in a band. */
export interface Piece {
  cage: Cage;
  inside: readonly number[];
  outside: readonly number[];
}

const NONE: readonly number[] = [];

const cellsIn = rememberedWeakly(({ cells }: Group) => {
  const isIn = new Uint8Array(LARGEST_CAGE ** 2);
  for (const cell of cells) isIn[cell] = 1;
  return isIn;
});

function cellsAt(cells: readonly number[], places: number): readonly number[] {
  if (places === 0) return NONE;
  if (bitCount(places) === cells.length) return cells;
  const some: number[] = [];
  for (let rest = places; rest !== 0; rest &= rest - 1) some.push(cells[lowestBit(rest)] as number);
  return some;
}

function piecesOf(band: Group, cages: readonly Cage[]): Piece[] {
  const isIn = cellsIn(band);
  const pieces: Piece[] = [];
  for (const cage of cages) {
    const { cells } = cage;
    let places = 0;
    for (let at = 0; at < cells.length; at++) places |= (isIn[cells[at] as number] as number) << at;
    if (places === 0) continue;
    pieces.push({ cage, inside: cellsAt(cells, places), outside: cellsAt(cells, ~places & ((1 << cells.length) - 1)) });
  }
  return pieces;
}

/** Some bands, with the pieces of cages in each. The rules of one puzzle share this. */
export interface Banding {
  cages: readonly Cage[];
  bands: readonly Group[];
  pieces: readonly (readonly Piece[])[];
  /** Each band's cells, and those by which its cages stick out. */
  parts: readonly (readonly number[])[];
}

/** Each band is some whole houses that do not overlap. */
export function bandingOf(bands: readonly Group[], cages: readonly Cage[]): Banding {
  const [pieces, parts]: [Piece[][], number[][]] = [[], []];
  for (const band of bands) {
    const own = piecesOf(band, cages);
    pieces.push(own);
    parts.push(cellsRound(band, own));
  }
  return { cages, bands, pieces, parts };
}

function cellsRound({ cells }: Group, pieces: readonly Piece[]): number[] {
  const round = cells.slice();
  for (const { outside } of pieces) for (const cell of outside) round.push(cell);
  return round;
}
