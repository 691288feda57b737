// A draft is a symmetric pattern of walls and a lighting of it, with a number on every wall. The dealer takes numbers away.
import { type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import { YES } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { FloorPlan, printedSite } from './floor-plan.ts';
import { type Clues, OPEN, WALL } from './text.ts';

interface LevelSpec {
  side: number;
  walls: number;
  /** How many walls get all the bulbs that they can, which makes the 3s and 4s that give a start. */
  crowded: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 7, walls: 10, crowded: 1, ownSteps: 1 },
  normal: { side: 10, walls: 20, crowded: 1, ownSteps: 3 },
  hard: { side: 12, walls: 32, crowded: 0, ownSteps: 2 },
  expert: { side: 14, walls: 44, crowded: 0, ownSteps: 2 },
};
/** After so many lightings, the walls are taken to be at fault. */
const MOST_LIGHTINGS = 6;

/** Walls that a quarter or half a turn leaves the same. They shut no cell in, form no clump, and leave few lines bare. */
function wallsOn(space: Space, count: number, random: Random): Set<number> {
  const side = space.rows;
  const turned = (cell: number): number => columnOf(space, cell) * side + side - 1 - rowOf(space, cell);
  const isQuartered = random() < 0.5;
  const walls = new Set<number>();
  const wallsBeside = (cell: number): number => space.neighborsOf(cell).filter((next) => walls.has(next)).length;
  const isCramped = (cell: number): boolean =>
    walls.has(cell) ? wallsBeside(cell) > 1 : wallsBeside(cell) === space.neighborsOf(cell).length;
  const isInBareLine = (cell: number): boolean =>
    [rowOf, columnOf].some((along) => ![...walls].some((wall) => along(space, wall) === along(space, cell)));
  for (const [tried, cell] of shuffle(random, [...space.cells]).entries()) {
    if (walls.size >= count) break;
    if (walls.has(cell) || (tried < 2 * side && !isInBareLine(cell))) continue;
    const opposite = turned(turned(cell));
    const group = [cell, opposite, ...(isQuartered ? [turned(cell), turned(opposite)] : [])];
    for (const wall of group) walls.add(wall);
    if (isCramped(cell) || space.neighborsOf(cell).some(isCramped)) for (const wall of group) walls.delete(wall);
  }
  return walls;
}

/** Adds bulbs until all is lit. Those that no number counts could often change places, so cells beside walls go early. */
function lighting(
  { space, open, sight }: FloorPlan,
  walls: Set<number>,
  first: readonly number[],
  random: Random,
): Set<number> {
  const sides = [...walls].flatMap((wall) => space.neighborsOf(wall));
  const [bulbs, lit] = [new Set<number>(), new Uint8Array(space.cells.length)];
  for (const cell of [...first, ...shuffle(random, sides), ...shuffle(random, [...open])]) {
    if (lit[cell] || walls.has(cell)) continue;
    bulbs.add(cell);
    for (const seen of sight[cell] as number[]) lit[seen] = 1;
  }
  return bulbs;
}

export function* draft(level: string, random: Random): Work<Draft<Clues>> {
  const { side, walls: count, crowded, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const grid = { rows: side, columns: side };
  const space = spaceOf(grid);
  const walls = wallsOn(space, count, random);
  const cluesWith = (onWall: (wall: number) => number): Clues => ({
    ...grid,
    cells: space.cells.map((cell) => (walls.has(cell) ? onWall(cell) : OPEN)),
  });
  const plan = new FloorPlan(cluesWith(() => WALL));

  function lit(kept: readonly number[], tries: number): Draft<Clues> {
    const bulbs = lighting(plan, walls, kept, random);
    const numberOn = (wall: number): number => space.neighborsOf(wall).filter((cell) => bulbs.has(cell)).length;
    // The numbers that give most away are the first to go.
    const giveaway = (wall: number): number =>
      space.neighborsOf(wall).every((cell) => walls.has(cell) || bulbs.has(cell)) ? 2 : Number(numberOn(wall) === 0);
    const order = shuffle(random, [...walls]).sort((one, other) => giveaway(other) - giveaway(one));
    return {
      clues: cluesWith(numberOn),
      ownSteps,
      spare: {
        groups: order.map((wall) => [printedSite(space, wall)]),
        subjectOf: (site) => space.neighborsOf(site - printedSite(space, 0)),
        without: (gone) => cluesWith((wall) => (gone.has(printedSite(space, wall)) ? WALL : numberOn(wall))),
      },
      changed: ({ stuck }) =>
        stuck && tries < MOST_LIGHTINGS
          ? lit(
              [...bulbs].filter((bulb) => stuck[bulb] === YES && random() < 0.8),
              tries + 1,
            )
          : undefined,
    };
  }
  return lit(
    [...walls].slice(0, crowded).flatMap((wall) => space.neighborsOf(wall)),
    1,
  );
}
