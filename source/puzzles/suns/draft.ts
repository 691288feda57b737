// A draft is a full board with signs. The dealer takes away all the suns and moons that it can, and at `expert` then
// the signs. A draft that is too easy keeps its board, and has other signs and another order.
import { type Random, shuffle } from '../../core/random.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Ladder } from '../../engine/ladder.ts';
import type { Entry } from '../../engine/model.ts';
import { filled } from '../../engine/search.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { ALIKE, type Clues, UNLIKE } from './text.ts';

interface LevelSpec {
  side: number;
  /** Signs come in opposite pairs. */
  signPairs: number;
  ownSteps: number;
  /** Each clue that goes is a chance for a hard step to be needed, and long counts need many chances. */
  sparesSigns?: boolean;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { side: 6, signPairs: 4, ownSteps: 1 },
  normal: { side: 6, signPairs: 5, ownSteps: 2 },
  hard: { side: 8, signPairs: 8, ownSteps: 2 },
  expert: { side: 10, signPairs: 18, ownSteps: 2, sparesSigns: true },
};

/** After so many drafts the board itself is taken to be at fault. */
const MOST_DRAFTS = 8;

const layoutOf = rememberedWeakly((space: Space) => ({
  cellPairs: space.inOppositePairs(space.cells),
  edgePairs: space.inOppositePairs(space.edges.filter((edge) => !space.cellsBeside(edge).includes(OUTSIDE))),
  /** The cells that a clue at each site speaks of. */
  subjects: [...space.cells.map((cell) => [cell]), ...space.edges.map((edge) => space.cellsBeside(edge))],
}));

/** Opposite pairs of edges, no two at one cell, so that signs spread over the board and never crowd. */
function signPlaces(space: Space, count: number, random: Random): number[][] {
  const { edgePairs, subjects } = layoutOf(space);
  const [places, isTaken]: [number[][], Uint8Array] = [[], new Uint8Array(space.cells.length)];
  for (const pair of shuffle(random, edgePairs.slice())) {
    // What is taken is symmetric too, so one edge speaks for its pair.
    if (subjects[pair[0] as number]?.some((cell) => isTaken[cell])) continue;
    for (const edge of pair) for (const cell of subjects[edge] as number[]) isTaken[cell] = 1;
    if (places.push(pair) === count) break;
  }
  return places;
}

export function* draft(level: string, random: Random, ladderOf: (clues: Clues) => Ladder): Work<Draft<Clues>> {
  const { side, signPairs, ownSteps, sparesSigns } = LEVEL_SPECS[level] as LevelSpec;
  const cluesOf = (givens: readonly Entry[]): Clues => ({ rows: side, columns: side, givens });
  const [space, solution] = [spaceOf(cluesOf([])), yield* filled(ladderOf(cluesOf([])), random)];
  const { cellPairs, subjects } = layoutOf(space);
  const subjectOf = (site: number): number[] => subjects[site] as number[];
  const cells = space.cells.map((site) => ({ site, value: solution[site] as number }));
  const signAt = (site: number): Entry => {
    const [one = 0, other = 0] = subjectOf(site);
    return { site, value: solution[one] === solution[other] ? ALIKE : UNLIKE };
  };
  function drafted(count: number): Draft<Clues> {
    const signs = signPlaces(space, signPairs, random);
    const givens = cells.concat(
      signs
        .flat()
        .sort((a, b) => a - b)
        .map(signAt),
    );
    return {
      clues: cluesOf(givens),
      ownSteps,
      spare: {
        groups: shuffle(random, cellPairs.slice()).concat(sparesSigns ? signs : []),
        subjectOf,
        without: (gone) => cluesOf(givens.filter(({ site }) => !gone.has(site))),
      },
      changed: () => (count < MOST_DRAFTS ? drafted(count + 1) : undefined),
    };
  }
  return drafted(1);
}
