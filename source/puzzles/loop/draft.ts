// A winding loop is the outline of a thin, branching patch of cells. Cells join and leave the patch at random, as long as
// it stays one piece without holes, and changes that shorten its outline are mostly refused.
import { type Random, shuffle } from '../../core/random.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Grid } from '../../engine/grid.ts';
import { Patch } from '../../engine/patch.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { numberSite } from './numbers.ts';
import { BLANK, type Clues } from './text.ts';

/** `kept` is the share of numbers that stay even if they are not needed. */
const LEVEL_SPECS: Readonly<Record<string, Grid & { ownSteps: number; kept: number }>> = {
  easy: { columns: 5, rows: 5, ownSteps: 1, kept: 0.2 },
  normal: { columns: 7, rows: 7, ownSteps: 3, kept: 0 },
  hard: { columns: 10, rows: 10, ownSteps: 12, kept: 0 },
  expert: { columns: 12, rows: 10, ownSteps: 2, kept: 0 },
};
const TRIES_A_CELL = 60;
const SHORTENING_CHANCE = 0.14;
/** The loop passes at least this share of the dots. */
const LEAST_COVER = 0.75;

/** Each cell's number, for a new loop. */
function numbersOfLoop(space: Space, random: Random): number[] {
  const patch = new Patch(space);
  const { places, inside } = patch;
  for (let tries = TRIES_A_CELL * places.length; tries > 0; tries--) {
    const place = places[Math.floor(random() * places.length)] as number;
    if ((patch.linesAt(place) !== 3 || random() <= SHORTENING_CHANCE) && patch.canFlip(place)) patch.flip(place);
  }
  const length = places.reduce((total, place) => total + (inside[place] ? patch.linesAt(place) : 0), 0);
  return length >= LEAST_COVER * space.corners.length ? places.map((place) => patch.linesAt(place)) : [];
}

export function draftFor(level: string, random: Random): Draft<Clues> {
  const { rows, columns, ownSteps, kept } = LEVEL_SPECS[level] as (typeof LEVEL_SPECS)[string];
  const space = spaceOf({ rows, columns });
  let numbers: number[] = [];
  while (numbers.length === 0) numbers = numbersOfLoop(space, random);
  const hasZero = (cells: readonly number[]): boolean => cells.some((cell) => numbers[cell] === 0);
  const pairs = shuffle(random, space.inOppositePairs(space.cells));
  // Zeros give the most away, so they go first, unless a beginner needs somewhere to start.
  const zeros = level === 'easy' ? [] : pairs.filter(hasZero);
  const spare = [...zeros, ...pairs.filter((pair) => !hasZero(pair) && random() >= kept)];
  return {
    clues: { rows, columns, numbers },
    ownSteps,
    spare: {
      groups: spare.map((pair) => pair.map((cell) => numberSite(space, cell))),
      subjectOf: (site) => space.around(site - numberSite(space, 0)),
      without: (gone) => ({
        rows,
        columns,
        numbers: numbers.map((number, cell) => (gone.has(numberSite(space, cell)) ? BLANK : number)),
      }),
    },
  };
}
