// A path through every cell is stirred by backbiting: an end steps to a neighbor, and the link that this makes into a
// loop is cut. Walls go up where the path does not pass, every cell is numbered, and the dealer takes numbers away.
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { Draft } from '../../engine/deal.ts';
import { throughCenters } from '../../engine/graph.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { numberSite } from './survey.ts';
import type { Clues } from './text.ts';

const LEVEL_SPECS: Readonly<Record<string, { size: number; ownSteps: number; mostNumbers: number }>> = {
  easy: { size: 5, ownSteps: 1, mostNumbers: 9 },
  normal: { size: 6, ownSteps: 2, mostNumbers: 10 },
  hard: { size: 7, ownSteps: 2, mostNumbers: 12 },
  expert: { size: 8, ownSteps: 2, mostNumbers: 15 },
};
const BITES_A_CELL = 30;
/** A bite that adds a turn is taken this seldom, so the path has long runs. */
const TURNING_CHANCE = 0.6;
const WALLED_SHARE = 0.6;
const MOST_THINNINGS = 2;

function pathThrough(space: Space, random: Random): number[] {
  const { columns } = space;
  const path = space.cells.map((at) =>
    Math.floor(at / columns) % 2 === 0 ? at : at + columns - 1 - 2 * (at % columns),
  );
  const neighbors = space.cells.map((cell) => space.neighborsOf(cell));
  const turns = (before: number | undefined, cell: number, after: number | undefined): number =>
    Number(before !== undefined && after !== undefined && before + after !== 2 * cell);
  for (let bites = BITES_A_CELL * path.length; bites > 0; bites--) {
    if (random() < 0.5) path.reverse();
    const end = path.at(-1) as number;
    const bitten = pick(random, neighbors[end] as number[]);
    const at = path.indexOf(bitten);
    const [before, freed] = [path[at - 1], path[at + 1] as number];
    const lost = turns(before, bitten, freed) + turns(bitten, freed, path[at + 2]);
    const added = turns(before, bitten, end) + turns(bitten, end, path.at(-2));
    if (added <= lost || random() < TURNING_CHANCE) path.push(...path.splice(at + 1).reverse());
  }
  return path;
}

/** Walls stand opposite each other, and where they can they join up. */
function wallsBeside(space: Space, path: readonly number[], random: Random): number[] {
  const used = new Set(path.slice(1).map((cell, at) => space.between(cell, path[at] as number)));
  let free = space.inOppositePairs(throughCenters(space).edges).filter((pair) => !pair.some((edge) => used.has(edge)));
  const walls: number[] = [];
  const wanted = space.columns - 2 + Math.floor(random() * space.columns);
  while (walls.length < wanted && free.length > 0) {
    const corners = walls.flatMap((wall) => space.endsOf(wall));
    const joining = free.filter(([edge = 0]) => space.endsOf(edge).some((corner) => corners.includes(corner)));
    const pair = pick(random, joining.length > 0 ? joining : free);
    walls.push(...pair);
    free = free.filter((other) => other !== pair);
  }
  return walls.sort((one, other) => one - other);
}

export function draftFor(level: string, random: Random): Draft<Clues> {
  const { size, ownSteps, mostNumbers } = LEVEL_SPECS[level] as (typeof LEVEL_SPECS)[string];
  const space = spaceOf({ rows: size, columns: size });
  const path = pathThrough(space, random);
  const walls = random() < WALLED_SHARE ? wallsBeside(space, path, random) : [];
  const numbering = (stops: readonly number[]): Clues => {
    const numbers = space.cells.map((cell) => stops.indexOf(cell) + 1);
    return { rows: size, columns: size, numbers, walls };
  };
  const thinning = (count: number): Draft<Clues> => ({
    clues: numbering(path),
    ownSteps,
    spare: {
      groups: shuffle(random, path.slice(1, -1)).map((cell) => [numberSite(space, cell)]),
      without: (gone) => numbering(path.filter((cell) => !gone.has(numberSite(space, cell)))),
    },
    isGood: ({ numbers }) => Math.max(...numbers) <= mostNumbers,
    changed: () => (count < MOST_THINNINGS ? thinning(count + 1) : undefined),
  });
  return thinning(1);
}
