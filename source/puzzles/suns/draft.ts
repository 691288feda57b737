// A draft is a full board with signs. The dealer takes away all the suns and moons that it can, and the signs stay.
import { type Random, shuffle } from '../../core/random.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { filled } from '../../engine/search.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { ALIKE, type Clues, UNLIKE } from './text.ts';

interface LevelSpec {
  side: number;
  /** Signs come in opposite pairs. */
  signPairs: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 6, signPairs: 4, ownSteps: 1 },
  normal: { side: 6, signPairs: 5, ownSteps: 2 },
  hard: { side: 8, signPairs: 8, ownSteps: 2 },
  expert: { side: 10, signPairs: 12, ownSteps: 2 },
};

const pairsOn = rememberedWeakly((space: Space) => ({
  cells: space.inOppositePairs(space.cells),
  edges: space.inOppositePairs(space.edges.filter((edge) => !space.cellsBeside(edge).includes(OUTSIDE))),
}));

/** Opposite pairs of edges, no two at one cell, so that signs spread over the board and never crowd. */
function signPlaces(space: Space, count: number, random: Random): number[][] {
  const [places, taken]: [number[][], Set<number>] = [[], new Set()];
  for (const pair of shuffle(random, pairsOn(space).edges.slice())) {
    const cells = pair.flatMap((edge) => space.cellsBeside(edge));
    if (cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    if (places.push(pair) === count) break;
  }
  return places;
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { side, signPairs, ownSteps } = LEVEL_SPECS[level] as LevelSpec;
  const grid = { rows: side, columns: side };
  const [space, solution] = [spaceOf(grid), yield* filled(ladderOf({ ...grid, givens: [] }), random)];
  const valueAt = (site: number): number => {
    if (space.isCell(site)) return solution[site] as number;
    const [one, other] = space.cellsBeside(site);
    return solution[one] === solution[other] ? ALIKE : UNLIKE;
  };
  const signs = signPlaces(space, signPairs, random).flat();
  const givens = space.cells.concat(signs.sort((a, b) => a - b)).map((site) => ({ site, value: valueAt(site) }));
  return {
    clues: { rows: side, columns: side, givens },
    ownSteps,
    spare: {
      groups: shuffle(random, pairsOn(space).cells.slice()),
      without: (gone) => ({ rows: side, columns: side, givens: givens.filter(({ site }) => !gone.has(site)) }),
    },
  };
}
