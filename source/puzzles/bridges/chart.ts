// Where the islands lie, and the links along which bridges can be built. An island is its cell, and a link is its site.
import type { Grid } from '../../engine/grid.ts';
import type { Options } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';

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
  readonly links: number[] = [];
  readonly #ways: Way[][];
  readonly #bySite: Link[];

  /** `islands` are in reading order. */
  constructor(
    grid: Grid,
    readonly islands: readonly number[],
  ) {
    const [space, { columns }] = [spaceOf(grid), grid];
    this.#ways = new Array(space.cells.length);
    this.#bySite = new Array(space.size);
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

  /** The islands that can be reached from one along links that are open. */
  groupOf(island: number, isOpen: (link: number) => boolean): Set<number> {
    const group = new Set([island]);
    // This also iterates over what is added along the way.
    for (const near of group) for (const { link, far } of this.waysFrom(near)) if (isOpen(link)) group.add(far);
    return group;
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
  const left = options[link] as number;
  return left & 1 ? 0 : left & 2 ? 1 : 2;
}

export function mostOn(options: Options, link: number): number {
  const left = options[link] as number;
  return left & 4 ? 2 : left & 2 ? 1 : 0;
}

/** The options of fewer bridges than so many, and of more. */
export const fewerThan = (count: number): number => (1 << Math.max(0, count)) - 1;
export const moreThan = (count: number): number => ANY & ~fewerThan(count + 1);

/** How many more bridges an island needs. */
export function needOf({ numbers, chart }: Clues, options: Options, island: number): number {
  let need = numbers[island] as number;
  for (const { link } of chart.waysFrom(island)) need -= leastOn(options, link);
  return need;
}
