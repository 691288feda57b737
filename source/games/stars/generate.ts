import { range } from '../../core/lists.ts';
import { quickRandom, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Generated } from '../../logic/puzzle.ts';
import { Field } from './field.ts';
import { Division } from './regions.ts';
import { asMarks, solutionsOf } from './search.ts';
import { PLAIN, reasonOut } from './techniques.ts';
import type { Regions } from './text.ts';

interface Recipe {
  size: number;
  stars: number;
  /** The fewest cells in a region. */
  smallest: number;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  easy: { size: 6, stars: 1, smallest: 1 },
  normal: { size: 8, stars: 1, smallest: 2 },
  hard: { size: 9, stars: 1, smallest: 2 },
  expert: { size: 10, stars: 2, smallest: 4 },
};

const SEARCH_STEPS = 4000;
export const ST = { tries: 0, unique: 0, moves: 0, graded: {} as Record<string, number> };

/** Letters the regions in reading order. */
function cluesOf({ size, stars }: Recipe, regionOf: readonly number[]): Regions {
  const order = [...new Set(regionOf)];
  const letters = 'ABCDEFGHIJ'.slice(0, size);
  return { rows: size, columns: size, stars, letters, regionOf: regionOf.map((region) => order.indexOf(region)) };
}

/** Moves cells between regions until only `stars` solve the puzzle. Moving a rival solution's star ends that rival. */
function* madeUnique(recipe: Recipe, division: Division, stars: readonly number[]): Work<Regions | undefined> {
  for (let moves = 0; moves < 2 * recipe.size * recipe.stars; moves++) {
    ST.moves++;
    const clues = cluesOf(recipe, division.regionOf);
    const solutions = yield* solutionsOf(new Field(clues), SEARCH_STEPS);
    if (!solutions) return undefined;
    if (solutions.length === 1) return clues;
    const rivals = solutions.flat().filter((cell) => !stars.includes(cell));
    if (!division.moveOne(rivals, recipe.smallest)) return undefined;
    yield;
  }
  return undefined;
}

export function* generate(level: string, seeded: Random): Work<Generated<Regions>> {
  const recipe = RECIPES[level] as Recipe;
  const random = quickRandom(seeded);
  const techniques = PLAIN.slice(0, PLAIN.findLastIndex((technique) => technique.level === level) + 1);
  const division = new Division(recipe.size, random);
  const rowsOnly = cluesOf(
    recipe,
    range(recipe.size ** 2).map((cell) => Math.floor(cell / recipe.size)),
  );
  for (;;) {
    const [stars] = (yield* solutionsOf(new Field(rowsOnly), SEARCH_STEPS, random)) ?? [];
    if (!stars || !division.plant(stars) || !division.grow(recipe.smallest)) continue;
    ST.tries++;
    const clues = yield* madeUnique(recipe, division, stars);
    if (!clues) continue;
    ST.unique++;
    const field = new Field(clues);
    const used = yield* reasonOut(field, techniques);
    const hardest = techniques.findLast((technique) => used.includes(technique));
    const k = field.isSolved() ? (hardest?.name ?? '') : 'stuck';
    ST.graded[k] = (ST.graded[k] ?? 0) + 1;
    if (field.isSolved() && hardest?.level === level && hardest !== PLAIN[0]) {
      return { clues, solution: asMarks(clues, stars), hardest: hardest.name };
    }
  }
}
