// Deals a Star Battle. Released seeds depend on every draw here.
//
// It places the stars first, and grows a region round each. While a search finds a second solution, one of that
// solution's star cells is moved to another region, which breaks it. The puzzle is then graded. One that is too easy is
// improved by hill climbing: a few cells change regions, and it is made unique and graded again.
import { range } from '../../../core/lists.ts';
import { quickRandom, type Random } from '../../../core/random.ts';
import type { Work } from '../../../core/work.ts';
import type { Generated } from '../../kit/puzzle.ts';
import { Field } from '../field.ts';
import type { Regions } from '../text.ts';
import { gradingFor, stepsTaken } from './grade.ts';
import { Division } from './regions.ts';
import { asMarks, solutionsOf } from './search.ts';

interface LevelSpec {
  size: number;
  stars: number;
  /** The fewest cells in a region. */
  smallest: number;
  /** The fewest steps of the level's own techniques, and of all that are above easy. */
  ownSteps: number;
  twists: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { size: 6, stars: 1, smallest: 1, ownSteps: 2, twists: 0 },
  normal: { size: 8, stars: 1, smallest: 2, ownSteps: 2, twists: 2 },
  hard: { size: 9, stars: 1, smallest: 2, ownSteps: 2, twists: 4 },
  expert: { size: 10, stars: 2, smallest: 4, ownSteps: 2, twists: 8 },
};

const SEARCH_STEPS = 4000;
/** A puzzle that is too easy is changed so many times, by so many cells, before another is begun. */
const [CHANGES, CELLS_CHANGED, REPAIRS] = [40, 8, 5];
/** With so many puzzles graded, the progress shown is a half. */
const USUAL_GRADINGS = 8;

/** Letters the regions in reading order. */
function cluesOf({ size, stars }: LevelSpec, regionOf: readonly number[]): Regions {
  const order = [...new Set(regionOf)];
  const letters = 'ABCDEFGHIJ'.slice(0, size);
  return { rows: size, columns: size, stars, letters, regionOf: regionOf.map((region) => order.indexOf(region)) };
}

/** Moves cells between regions until only `stars` solve the puzzle. Moving a rival solution's star ends that rival. */
function* madeUnique(
  spec: LevelSpec,
  division: Division,
  stars: readonly number[],
  most: number,
): Work<Regions | undefined> {
  for (let moves = 0; moves <= most; moves++) {
    const clues = cluesOf(spec, division.regionOf);
    const solutions = yield* solutionsOf(new Field(clues), SEARCH_STEPS);
    if (!solutions) return undefined;
    if (solutions.length === 1) return clues;
    const rivals = solutions.flat().filter((cell) => !stars.includes(cell));
    if (moves === most || !division.moveOne(rivals, spec.smallest)) return undefined;
    yield;
  }
  return undefined;
}

/** Changes a puzzle a little at a time, keeping the changes that make it harder without making its regions ragged. */
export function* generate(level: string, seeded: Random): Work<Generated<Regions>> {
  const spec = LEVEL_SPECS[level] as LevelSpec;
  const { size, smallest } = spec;
  const random = quickRandom(seeded);
  const techniques = gradingFor(level);
  const division = new Division(size, random);
  const rowsOnly = cluesOf(
    spec,
    range(size ** 2).map((cell) => Math.floor(cell / size)),
  );
  for (let graded = 0; ; ) {
    const [stars] = (yield* solutionsOf(new Field(rowsOnly), SEARCH_STEPS, random)) ?? [];
    if (!stars || !division.plant(stars) || !division.grow(smallest)) continue;
    let clues = yield* madeUnique(spec, division, stars, 2 * stars.length);
    let kept: { merit: number; regionOf: number[] } | undefined;
    for (let change = 0; change < CHANGES; change++) {
      const field = clues && new Field(clues);
      const used = field
        ? (yield* stepsTaken(field, techniques)).filter((technique) => technique !== techniques[0])
        : [];
      if (field?.isSolved()) {
        const own = used.filter((technique) => technique.level === level).length;
        const twists = used.filter((technique) => technique.level !== 'easy').length;
        if (own >= spec.ownSteps && twists >= spec.twists) {
          const hardest = techniques.findLast((technique) => used.includes(technique))?.name ?? '';
          return { clues: field.clues, solution: asMarks(field.clues, stars), hardest };
        }
        const merit = used.length + 2 * twists + 5 * own - division.border() / 2;
        // A small loss is accepted, or the changes would soon stall.
        if (!kept || merit >= kept.merit - 2) kept = { merit, regionOf: [...division.regionOf] };
      }
      if (!kept) break;
      yield ++graded / (graded + USUAL_GRADINGS);
      division.regionOf = [...kept.regionOf];
      for (let moved = 0; moved < CELLS_CHANGED; moved++) division.moveAny(stars, smallest);
      clues = yield* madeUnique(spec, division, stars, REPAIRS);
    }
  }
}
