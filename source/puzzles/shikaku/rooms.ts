// The parts that the player's walls make of the grid, and what is right or wrong with each.
import { rememberedWeakly } from '../../core/remembered.ts';
import { counted } from '../../core/words.ts';
import { areaOf, boxName, boxRound, edgesOf } from '../../engine/box.ts';
import { cellName } from '../../engine/grid.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { NO, type Position, YES } from '../kit/puzzle.ts';
import type { Clues } from './text.ts';

export interface Room {
  cells: readonly number[];
  /** The cell of its number, if it is a box of that size with no stray wall. */
  owner?: number;
  /** A clause, if no more walls can make it right. */
  fault?: string;
}

/** The cells that can be reached from one, over the edges that `isOpen`. */
export function reachedFrom(space: Space, first: number, isOpen: (edge: number) => boolean): number[] {
  const cells = new Set([first]);
  // This also iterates over what is added along the way.
  for (const cell of cells)
    for (const next of space.neighborsOf(cell)) if (isOpen(space.between(cell, next))) cells.add(next);
  return [...cells];
}

function roomOf({ clues, marks }: Position<Clues>, cells: readonly number[]): Room {
  const box = boxRound(clues, cells);
  const { inside } = edgesOf(spaceOf(clues), box);
  const isBox = areaOf(box) === cells.length;
  const name = isBox ? boxName(clues, box) : `the area at ${cellName(clues, cells[0] as number)}`;
  const [owner, ...others] = cells.filter((cell) => clues.numbers[cell]);
  if (owner === undefined) return { cells, fault: `${name} has no number` };
  if (others.length > 0) {
    const isDrawn = isBox && inside.every((edge) => marks[edge] === NO);
    return { cells, fault: isDrawn ? `${name} has ${others.length + 1} numbers` : undefined };
  }
  if (clues.numbers[owner] !== cells.length)
    return { cells, fault: `${name} has ${counted(cells.length, 'cell')}, and its number is ${clues.numbers[owner]}` };
  if (!isBox) return { cells, fault: `${name} is not a rectangle` };
  return inside.some((edge) => marks[edge] === YES) ? { cells, fault: `${name} has a wall inside` } : { cells, owner };
}

export const roomsOf = rememberedWeakly((position: Position<Clues>): readonly Room[] => {
  const space = spaceOf(position.clues);
  const left = new Set(space.cells);
  const rooms: Room[] = [];
  for (const first of left) {
    const cells = reachedFrom(space, first, (edge) => position.marks[edge] !== YES);
    for (const cell of cells) left.delete(cell);
    rooms.push(roomOf(position, cells));
  }
  return rooms;
});
