// What the walls make of a grid: which cells see each other, and which stand beside a number.
import { rememberedLately } from '../../core/remembered.ts';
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

export class FloorPlan {
  readonly space: Space;
  readonly open: readonly number[];
  readonly corridors: Corridor[] = [];
  /** By cell: its corridor across, and then down. */
  readonly through: readonly Corridor[][];
  /** By cell: itself, and all that it sees. */
  readonly sight: readonly (readonly number[])[];
  readonly numbers: readonly Numbered[];
  /** The parts of a rule that looks at each number, and of one that looks at what each open cell sees. */
  readonly byNumber: Rule['parts'];
  readonly bySight: Rule['parts'];

  constructor(clues: Clues) {
    const space = spaceOf(clues);
    const isOpen = (cell: number): boolean => clues.cells[cell] === OPEN;
    this.space = space;
    this.open = space.cells.filter(isOpen);
    this.through = space.cells.map(() => []);
    for (const line of everyLine(space)) {
      let corridor: Corridor | undefined;
      for (const cell of cellsOf(space, line)) {
        corridor = isOpen(cell) ? (corridor ?? { index: this.corridors.length, line, cells: [] }) : undefined;
        if (corridor?.cells.push(cell) === 1) this.corridors.push(corridor);
        if (corridor) this.through[cell]?.push(corridor);
      }
    }
    this.sight = this.through.map(([across, down], cell) =>
      across && down ? across.cells.concat(down.cells.filter((other) => other !== cell)) : [],
    );
    this.numbers = space.cells
      .filter((cell) => (clues.cells[cell] as number) >= 0)
      .map((wall) => ({
        wall,
        number: clues.cells[wall] as number,
        sides: space.neighborsOf(wall).filter(isOpen),
        printed: printedSite(space, wall),
      }));
    this.byNumber = this.numbers.map(({ sides, printed }) => [...sides, printed]);
    this.bySight = this.open.map((cell) => this.sight[cell] as number[]);
  }

  sees(one: number, other: number): boolean {
    const its = this.through[one] as Corridor[];
    const others = this.through[other] as Corridor[];
    return one !== other && (its[0] === others[0] || its[1] === others[1]);
  }

  nameOf({ wall, number }: Numbered): string {
    return `the ${number} in ${cellName(this.space, wall)}`;
  }
}

export const planOf = rememberedLately((clues: Clues) => new FloorPlan(clues));
