// Where the islands lie, and the links along which bridges can be built. An island is its cell, and a link is its site.
import { lowestBit } from '../../engine/bits.ts';
import type { Grid } from '../../engine/grid.ts';
import type { Options } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';

/** A link's value is one more than its bridges. */
export const [NONE, SINGLE, DOUBLE] = [1, 2, 3];
export const ANY = 0b111;

/** A link as it leaves an island. `way` counts clockwise from up. */
export interface Way {
  link: number;
  far: number;
  way: number;
}

export const linksOf = (ways: readonly Way[]): number[] => ways.map(({ link }) => link);

interface Link {
  ends: readonly [first: number, last: number];
  /** The cells that it passes. */
  water: readonly number[];
  crossing: number[];
}

export class Chart {
  readonly space: Space;
  readonly links: number[] = [];
  readonly #ways: Way[][];
  readonly #bySite: Link[];
  /** For each island, the last walk that came to it. */
  readonly #metIn: Float64Array;
  #walks = 0;

  /** `islands` are in reading order. */
  constructor(
    grid: Grid,
    readonly islands: readonly number[],
  ) {
    const [space, { columns }] = [spaceOf(grid), grid];
    this.space = space;
    this.#ways = new Array(space.cells.length);
    this.#bySite = new Array(space.size);
    this.#metIn = new Float64Array(space.cells.length);
    const passing = new Int32Array(space.cells.length);
    const join = (first: number, last: number, stride: number, way: number): void => {
      const [link, water, crossing]: [number, number[], number[]] = [space.between(first, first + stride), [], []];
      for (let cell = first + stride; cell < last; cell += stride) {
        const other = passing[cell];
        if (other) crossing.push(other);
        if (other) this.linkAt(other).crossing.push(link);
        passing[cell] = link;
        water.push(cell);
      }
      this.#bySite[link] = { ends: [first, last], water, crossing };
      this.links.push(link);
      this.#ways[first]?.push({ link, far: last, way });
      this.#ways[last]?.push({ link, far: first, way: (way + 2) % 4 });
    };
    const lowest: number[] = [];
    islands.forEach((island, at) => {
      const [above, before] = [lowest[island % columns], islands[at - 1] ?? -1];
      this.#ways[island] = [];
      if (above !== undefined) join(above, island, columns, 2);
      if (before >= island - (island % columns)) join(before, island, 1, 1);
      lowest[island % columns] = island;
    });
  }

  waysFrom(island: number): readonly Way[] {
    return this.#ways[island] as Way[];
  }

  wayFrom(island: number, way: number): Way | undefined {
    return this.waysFrom(island).find((each) => each.way === way);
  }

  linksAt(island: number): number[] {
    return linksOf(this.waysFrom(island));
  }

  linkAt(site: number): Link {
    return this.#bySite[site] as Link;
  }

  /** The islands that can be reached from one along links that are open. The walk ends early if it meets `goal`. */
  groupOf(island: number, isOpen: (link: number) => boolean, goal?: number): number[] {
    const metIn = this.#metIn;
    const walk = ++this.#walks;
    const group = [island];
    metIn[island] = walk;
    for (let next = 0; next < group.length; next++) {
      const ways = this.waysFrom(group[next] as number);
      for (let at = 0; at < ways.length; at++) {
        const { link, far } = ways[at] as Way;
        if (metIn[far] === walk || !isOpen(link)) continue;
        metIn[far] = walk;
        group.push(far);
        if (far === goal) return group;
      }
    }
    return group;
  }

  /** Whether a link's ends are joined by others that are open. */
  hasDetour(link: number, isOpen: (link: number) => boolean): boolean {
    const [first, last] = this.linkAt(link).ends;
    return this.groupOf(first, (other) => other !== link && isOpen(other), last).at(-1) === last;
  }

  waysOut(group: ReadonlySet<number>): Way[] {
    return [...group].flatMap((island) => this.waysFrom(island).filter(({ far }) => !group.has(far)));
  }
}

export interface Clues extends Grid {
  /** For each cell its island's number, or 0 for water. */
  numbers: readonly number[];
  chart: Chart;
}

export function leastOn(options: Options, link: number): number {
  return lowestBit((options[link] as number) | 4);
}

export function mostOn(options: Options, link: number): number {
  return 31 - Math.clz32((options[link] as number) | 1);
}

/** How many bridges a link may yet gain. */
export function roomOn(options: Options, link: number): number {
  return mostOn(options, link) - leastOn(options, link);
}

/** The options of fewer bridges than so many, and of more. */
export const fewerThan = (count: number): number => (1 << Math.max(0, count)) - 1;
export const moreThan = (count: number): number => ANY & ~fewerThan(count + 1);

/** How many more bridges an island needs. */
export function needOf({ numbers, chart }: Clues, options: Options, island: number): number {
  let need = numbers[island] as number;
  const ways = chart.waysFrom(island);
  for (let at = 0; at < ways.length; at++) need -= leastOn(options, (ways[at] as Way).link);
  return need;
}
