// Islands grow from one another, a bridge at a time, until the sea is full. Further bridges then close some loops.
// A draft that is not of its level keeps its islands, and has a few bridges changed at a time.
import { between, pick, type Random, shuffle } from '../../core/random.ts';
import type { Draft } from '../../engine/deal.ts';
import { mended } from '../../engine/mend.ts';
import { isDecided } from '../../engine/model.ts';
import { OUTSIDE, type Space, spaceOf, TOWARD } from '../../engine/space.ts';
import { Chart, type Clues, type Way } from './chart.ts';

const LEVEL_SPECS: Readonly<Record<string, { side: number; islands: number; ownSteps: number }>> = {
  easy: { side: 7, islands: 13, ownSteps: 1 },
  normal: { side: 10, islands: 28, ownSteps: 3 },
  hard: { side: 13, islands: 48, ownSteps: 3 },
  expert: { side: 15, islands: 66, ownSteps: 2 },
};
const SPANS = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5];
const EVERY_SPAN = SPANS.reduce((bits, span) => bits | (1 << span), 0);
const [LOOP_CHANCE, DOUBLE_CHANCE] = [0.4, 0.28];
const MOST_CHANGES = 100;
const SHARE_CHANGED = 0.06;
/** No square of this side is all water. */
const WIDEST_SEA = 4;

const [ISLAND, BRIDGE, SHORE] = [1, 2, 4];

/** The islands, and the links that join them without a loop. No two islands touch. */
function grown(space: Space, wanted: number, random: Random): { islands: number[]; built: number[] } {
  const ground = new Uint8Array(space.cells.length);
  const [islands, built]: [number[], number[]] = [[], []];
  /** Each way in which an island may still grow, and the spans that have not been refused there. */
  const shoots: { from: number; stride: number; x: number; y: number; spans: number }[] = [];
  const settle = (island: number): void => {
    for (const near of space.neighborsOf(island)) (ground[near] as number) |= SHORE;
    ground[island] = ISLAND;
    islands.push(island);
    for (const [x, y] of TOWARD) shoots.push({ from: island, stride: x + y * space.columns, x, y, spans: EVERY_SPAN });
  };
  settle(pick(random, space.cells));
  while (shoots.length > 0 && islands.length < wanted) {
    const at = between(random, 0, shoots.length - 1);
    const shoot = shoots[at] as (typeof shoots)[number];
    const { from, stride, x, y } = shoot;
    const span = pick(random, SPANS);
    const to = space.beside(from, 2 * x * span, 2 * y * span);
    let cell = from + stride;
    while (to !== OUTSIDE && cell !== to && !((ground[cell] as number) & ~SHORE)) cell += stride;
    const isReached = to !== OUTSIDE && cell === to;
    if (isReached && !ground[to]) {
      for (cell = from + stride; cell !== to; cell += stride) ground[cell] = BRIDGE;
      settle(to);
      built.push(space.between(Math.min(from, to), Math.min(from, to) + Math.abs(stride)));
    }
    // What blocks the way to one span blocks the longer ones too.
    shoot.spans &= isReached && ground[to] === SHORE ? ~(1 << span) : (1 << span) - 1;
    if (shoot.spans === 0) shoots.splice(at, 1);
  }
  return { islands: islands.sort((one, other) => one - other), built };
}

/** Islands stand along all four sides, and leave no wide sea. */
function isSpread({ columns: side }: Space, islands: readonly number[]): boolean {
  const places = islands.map((island) => [island % side, Math.floor(island / side)] as const);
  const isLined = (axis: 0 | 1, at: number): boolean =>
    places.filter((place) => place[axis] === at).length >= side >> 2;
  if (![0, side - 1].every((at) => isLined(0, at) && isLined(1, at))) return false;
  for (let top = 0; top + WIDEST_SEA <= side; top++) {
    const band = places.filter(([, y]) => y >= top && y < top + WIDEST_SEA).map(([x]) => x);
    const stops = [-1, ...band.sort((one, other) => one - other), side];
    if (stops.some((x, at) => x - (stops[at - 1] ?? x) > WIDEST_SEA)) return false;
  }
  return true;
}

/** The four links round each rectangle of neighboring islands, clockwise. */
function ringsOn(chart: Chart): number[][] {
  const rings: number[][] = [];
  for (const corner of chart.islands) {
    const ring: number[] = [];
    let island: number | undefined = corner;
    for (let side = 1; side <= 4 && island !== undefined; side++) {
      const way: Way | undefined = chart.wayFrom(island, side % 4);
      if (way) ring.push(way.link);
      island = way?.far;
    }
    if (island === corner) rings.push(ring);
  }
  return rings;
}

export function draftFor(level: string, random: Random): Draft<Clues> {
  const { side, islands: wanted, ownSteps } = LEVEL_SPECS[level] as (typeof LEVEL_SPECS)[string];
  const grid = { rows: side, columns: side };
  const space = spaceOf(grid);
  let tree = grown(space, wanted + between(random, -1, 2), random);
  while (tree.islands.length < wanted - 1 || !isSpread(space, tree.islands))
    tree = grown(space, wanted + between(random, -1, 2), random);
  const chart = new Chart(grid, tree.islands);
  const isFree = (counts: readonly number[], link: number): boolean =>
    chart.linkAt(link).crossing.every((other) => !counts[other]);
  const anyCount = (): number => (random() < DOUBLE_CHANCE ? 2 : 1);
  const first = new Array<number>(space.size).fill(0);
  for (const link of tree.built) first[link] = anyCount();
  for (const link of shuffle(random, [...chart.links]))
    if (!first[link] && isFree(first, link) && random() < LOOP_CHANCE) first[link] = anyCount();

  /** Any of some links that no bridge crosses. */
  function anyFree(counts: readonly number[], links: readonly number[]): number | undefined {
    const link = pick(random, links);
    return isFree(counts, link)
      ? link
      : links.length > 1
        ? anyFree(
            counts,
            links.filter((other) => other !== link),
          )
        : undefined;
  }

  /** Adds a bridge, takes one away, or changes its count. The islands stay joined. */
  function change(counts: number[], link: number): void {
    if (!counts[link]) counts[link] = anyCount();
    else if (random() < LOOP_CHANCE && chart.hasDetour(link, (other) => counts[other] !== 0)) counts[link] = 0;
    else counts[link] = 3 - counts[link];
  }
  const rings = ringsOn(chart);
  /**
   * Most second solutions have a bridge more on two opposite sides of a ring, and one fewer on the others. While three
   * sides stay, so does every connection.
   */
  const shifts = (counts: readonly number[], ring: readonly number[], side: number): boolean => {
    const gains = (link: number): boolean => counts[link] !== 2 && isFree(counts, link);
    const one = counts[ring[1 - side] as number] as number;
    const other = counts[ring[3 - side] as number] as number;
    return one + other > 2 && gains(ring[side] as number) && gains(ring[side + 2] as number);
  };
  /** Changes the rings that could shift, which is far quicker than finding them by getting stuck. */
  function firmed(counts: number[]): number[] {
    for (let tries = 0; tries < rings.length; tries++) {
      const loose = rings.find((ring) => shifts(counts, ring, 0) || shifts(counts, ring, 1));
      if (!loose) break;
      change(counts, anyFree(counts, loose) as number);
    }
    return counts;
  }
  return mended(firmed(first), {
    ownSteps,
    mostChanges: MOST_CHANGES,
    mostRepairs: 0,
    cluesOf(counts) {
      const numbers: number[] = new Array(space.cells.length).fill(0);
      for (const link of chart.links) {
        const { ends } = chart.linkAt(link);
        (numbers[ends[0]] as number) += counts[link] as number;
        (numbers[ends[1]] as number) += counts[link] as number;
      }
      return { rows: side, columns: side, numbers, chart };
    },
    changed(before, stuck) {
      const counts = before.slice();
      const links = stuck ? chart.links.filter((link) => !isDecided(stuck[link] as number)) : chart.links;
      for (let left = stuck ? 1 : Math.ceil(SHARE_CHANGED * links.length); left > 0; left--) {
        const link = anyFree(counts, links);
        if (link === undefined) return undefined;
        change(counts, link);
      }
      return firmed(counts);
    },
  });
}
