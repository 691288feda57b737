// Shaded cells that touch at corners make a wall. It cuts the board in two just when it closes a ring, which may run
// through the frame. So whether a cell may be shaded is seen from the walls at its corners, without a flood fill.
import { minBy } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsTouching } from '../../engine/grid.ts';
import type { Options } from '../../engine/model.ts';
import type { Space } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { SHADED } from './text.ts';

export type Lists = readonly (readonly number[])[];

export const besideOf = rememberedWeakly((space: Space): Lists => space.cells.map((cell) => space.neighborsOf(cell)));

/** For each cell, those at its corners, and the frame if it is on the border. The frame is numbered after the cells. */
const cornersOf = rememberedWeakly(
  (space: Space): Lists =>
    besideOf(space).map((beside, cell) => [
      ...cellsTouching(space, cell).filter((other) => !beside.includes(other)),
      ...(beside.length < 4 ? [space.cells.length] : []),
    ]),
);

const OPEN = -1;

export class Walls {
  /** A ring is closed already. */
  readonly isClosed: boolean = false;
  /** For each shaded cell, another of its wall that is nearer to the one that stands for it. */
  readonly #leads: number[];
  /** What `shade` has changed: each place in the leads, followed by what it held. */
  readonly #changes: number[] = [];
  readonly #corners: Lists;
  readonly #beside: Lists;

  constructor(space: Space, options?: Options) {
    const frame = space.cells.length;
    this.#corners = cornersOf(space);
    this.#beside = besideOf(space);
    this.#leads = new Array<number>(frame + 1).fill(OPEN);
    this.#leads[frame] = frame;
    for (let cell = 0; options && cell < options.length; cell++)
      if (options[cell] === SHADED && this.shade(cell)) this.isClosed = true;
  }

  /** It is not shaded, and shares no side with a cell that is. */
  isClear(cell: number): boolean {
    const beside = this.#beside[cell] as readonly number[];
    for (let at = 0; at < beside.length; at++) if (this.#leads[beside[at] as number] !== OPEN) return false;
    return this.#leads[cell] === OPEN;
  }

  /** How many shaded cells are at its corners, with the frame as one more. A cell of a ring has two or more. */
  contactsOf(cell: number): number {
    const corners = this.#corners[cell] as readonly number[];
    let contacts = 0;
    for (let at = 0; at < corners.length; at++) if (this.#leads[corners[at] as number] !== OPEN) contacts++;
    return contacts;
  }

  /** Gives whether that closes a ring. */
  shade(cell: number): boolean {
    const leads = this.#leads;
    const corners = this.#corners[cell] as readonly number[];
    let head = cell;
    let closes = false;
    this.#changes.push(cell, OPEN);
    leads[cell] = cell;
    for (let at = 0; at < corners.length; at++) {
      let other = corners[at] as number;
      if (leads[other] === OPEN) continue;
      while (leads[other] !== other) other = leads[other] as number;
      if (other === head) closes = true;
      else {
        // The older wall's head stays, which keeps the ways to it short.
        const led = other === leads.length - 1 || (head !== leads.length - 1 && other < head) ? head : other;
        head += other - led;
        this.#changes.push(led, led);
        leads[led] = head;
      }
    }
    return closes;
  }

  /** Whether shading one more cell would close a ring. */
  closes(cell: number): boolean {
    return this.contactsOf(cell) > 1 && this.closedBy([cell]) !== undefined;
  }

  /** The cells that might close a ring with this one, where neither does alone. `hinges` are those with two contacts or more. */
  partnersOf(cell: number, hinges: readonly number[]): readonly number[] {
    const near = (this.#corners[cell] as readonly number[]).filter((other) => other < this.#beside.length);
    return this.contactsOf(cell) > 1 ? near.concat(hinges.filter((hinge) => !near.includes(hinge))) : near;
  }

  /** Those of some cells that it takes to close a ring, if they do. One that would touch a shaded cell is passed over. */
  closedBy(cells: readonly number[]): number[] | undefined {
    const before = this.#changes.length;
    const added: number[] = [];
    let closes = false;
    for (let at = 0; at < cells.length && !closes; at++) {
      const cell = cells[at] as number;
      if (!this.isClear(cell)) continue;
      added.push(cell);
      closes = this.shade(cell);
    }
    while (this.#changes.length > before) {
      const lead = this.#changes.pop() as number;
      this.#leads[this.#changes.pop() as number] = lead;
    }
    return closes ? added : undefined;
  }
}

export interface Cut {
  /** The smallest of the parts, and its name: "r1c1", or "the 7 cells round r1c1". */
  area: readonly number[];
  name: string;
  /** The shaded cells that part it from the rest. */
  wall: readonly number[];
}

const MOST_NAMED = 3;

/** What is cut off, if anything, once some more cells are shaded. */
export function cutBy(space: Space, options: Options, added: readonly number[] = []): Cut | undefined {
  const [beside, corners] = [besideOf(space), cornersOf(space)];
  const isShaded = (cell: number): boolean => options[cell] === SHADED || added.includes(cell);
  const left = new Set(space.cells.filter((cell) => !isShaded(cell)));
  const parts: number[][] = [];
  for (const first of left) {
    const part = [first];
    left.delete(first);
    // This also iterates over what is added along the way.
    for (const cell of part) part.push(...(beside[cell] ?? []).filter((next) => left.delete(next)));
    parts.push(part);
  }
  if (parts.length < 2) return undefined;
  const area = minBy(parts, ({ length }) => length);
  const inside = new Set(area);
  const wall = [...new Set(area.flatMap((cell) => beside[cell] ?? []))].filter(
    (cell) => isShaded(cell) && [...(beside[cell] ?? []), ...(corners[cell] ?? [])].some(isOutside),
  );
  const name =
    area.length > MOST_NAMED
      ? `an area of ${area.length} cells at ${cellName(space, area[0] as number)}`
      : cellsInWords(space, area);
  return { area, name, wall };

  function isOutside(cell: number): boolean {
    return space.isCell(cell) && !inside.has(cell) && !isShaded(cell);
  }
}
