// What the walls make of a grid: which cells see each other, and which stand beside a number.
import { rememberedLately, rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, everyLine, type Line } from '../../engine/grid.ts';
import type { Rule } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { type Clues, OPEN } from './text.ts';

/** The open cells of a line from one wall to the next. It holds at most one bulb. */
export interface Corridor {
  /** Its place in the plan's list. */
  index: number;
  line: Line;
  cells: number[];
}

export interface Numbered {
  wall: number;
  number: number;
  /** The open cells beside it. */
  sides: readonly number[];
  printed: number;
}

/** The site that is YES while a wall's number is printed. */
export function printedSite(space: Space, wall: number): number {
  return space.size + wall;
}

const linesIn = rememberedWeakly((space: Space) =>
  everyLine(space).map((line) => ({ line, cells: cellsOf(space, line) })),
);

export class FloorPlan {
  readonly space: Space;
  readonly open: readonly number[];
  readonly corridors: Corridor[] = [];
  /** By cell: the place in that list of its corridor across, and of its corridor down. */
  readonly across: number[];
  readonly down: number[];
  /** By cell: itself, and all that it sees. */
  readonly sight: (readonly number[])[] = [];
  readonly numbers: Numbered[] = [];
  /** The parts of a rule that looks at each number, and of one that looks at what each open cell sees. */
  readonly byNumber: Rule['parts'];
  readonly bySight: Rule['parts'];

  constructor(clues: Clues) {
    const space = spaceOf(clues);
    const isOpen = (cell: number): boolean => clues.cells[cell] === OPEN;
    this.space = space;
    this.open = space.cells.filter(isOpen);
    this.across = space.cells.map(() => -1);
    this.down = this.across.slice();
    for (const { line, cells } of linesIn(space)) {
      let corridor: Corridor | undefined;
      for (const cell of cells) {
        corridor = isOpen(cell) ? (corridor ?? { index: this.corridors.length, line, cells: [] }) : undefined;
        if (corridor?.cells.push(cell) === 1) this.corridors.push(corridor);
        if (corridor) (this.across[cell] === -1 ? this.across : this.down)[cell] = corridor.index;
      }
    }
    for (const cell of space.cells) {
      const number = clues.cells[cell] as number;
      const seen = number === OPEN ? this.through(cell, 0).cells.slice() : [];
      if (number === OPEN) for (const other of this.through(cell, 1).cells) if (other !== cell) seen.push(other);
      this.sight.push(seen);
      if (number < 0) continue;
      const sides = space.neighborsOf(cell).filter(isOpen);
      this.numbers.push({ wall: cell, number, sides, printed: printedSite(space, cell) });
    }
    this.byNumber = this.numbers.map(({ sides, printed }) => sides.concat(printed));
    this.bySight = this.open.map((cell) => this.sight[cell] as number[]);
  }

  /** An open cell's corridor across, on axis 0, or down. */
  through(cell: number, axis: number): Corridor {
    return this.corridors[(axis === 0 ? this.across : this.down)[cell] as number] as Corridor;
  }

  sees(one: number, other: number): boolean {
    return (this.across[one] === this.across[other]) !== (this.down[one] === this.down[other]);
  }

  nameOf({ wall, number }: Numbered): string {
    return `the ${number} in ${cellName(this.space, wall)}`;
  }
}

export const planOf = rememberedLately((clues: Clues) => new FloorPlan(clues));
