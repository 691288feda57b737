// Released seeds depend on every draw and decision here, and on the order in which the methods find their steps.
import { quickRandom, type Random } from '../../core/random.ts';
import { finish, type Work } from '../../core/work.ts';
import type { Generated } from '../puzzle.ts';
import { hardestRung, LEVELS, type LevelName, type Rung } from './ladder.ts';
import { chain, chainOf } from './methods/chains.ts';
import { solutionsOf } from './search.ts';
import { settle } from './settle.ts';
import { isFull, sheetOf } from './sheet.ts';
import type { LatinClues } from './square.ts';

/** The same puzzle with a clue or two taken away. */
export type Cut = (clues: LatinClues) => LatinClues;

/** How one kind of puzzle is made at one level. */
export interface Recipe {
  blank: LatinClues;
  /** A puzzle with plenty of clues, and the cuts to try on it, in order. */
  draft(solution: Uint8Array, random: Random): { clues: LatinClues; cuts: readonly Cut[] };
  /** Cutting stops at this many givens. */
  fewestGivens?: number;
}

/** A dealt puzzle needs no chain longer than a person can hold in mind. */
const SHORT_CHAIN = chainOf(5);

export function withoutGivens(cells: readonly number[]): Cut {
  return (clues) => {
    const givens = clues.givens.slice();
    for (const cell of cells) givens[cell] = 0;
    return { ...clues, givens };
  };
}

function ladderUpTo(ladder: readonly Rung[], level: LevelName): Rung[] {
  return ladder
    .filter((rung) => LEVELS.indexOf(rung.level) <= LEVELS.indexOf(level))
    .map((rung) => (rung.method === chain ? { ...rung, method: SHORT_CHAIN } : rung));
}

/**
 * First makes every cut that leaves plain steps enough, which is quick to check. Then it makes those that the level's
 * methods can bear, until one of the level's own is needed. Steps that finish a puzzle prove its solution unique.
 */
function* tryDraft(
  recipe: Recipe,
  ladder: readonly Rung[],
  level: LevelName,
  random: Random,
): Work<Generated<LatinClues> | undefined> {
  const [solution] = finish(solutionsOf(sheetOf(recipe.blank), 1, random)) as [Uint8Array];
  let { clues, cuts } = recipe.draft(solution, random);
  const harderCuts: Cut[] = [];
  for (const cut of cuts) {
    if (recipe.fewestGivens && clues.givens.filter(Boolean).length <= recipe.fewestGivens) break;
    const fewer = cut(clues);
    const sheet = sheetOf(fewer);
    settle(sheet, level !== 'easy');
    if (isFull(sheet)) clues = fewer;
    else harderCuts.push(cut);
  }
  if (ladder.every(({ plain }) => plain)) {
    const hardest = hardestRung(sheetOf(clues), ladder);
    return hardest?.level === level ? { clues, solution, hardest: hardest.method.name } : undefined;
  }
  for (const cut of harderCuts) {
    const fewer = cut(clues);
    // A second solution is far quicker to find than that no method applies.
    if ((yield* solutionsOf(sheetOf(fewer), 2)).length > 1) continue;
    const hardest = hardestRung(sheetOf(fewer), ladder);
    if (hardest?.level === level) return { clues: fewer, solution, hardest: hardest.method.name };
    if (hardest) clues = fewer;
    yield;
  }
  return undefined;
}

export function* generate(
  recipe: Recipe,
  ladder: readonly Rung[],
  level: LevelName,
  random: Random,
): Work<Generated<LatinClues>> {
  const [allowed, quick] = [ladderUpTo(ladder, level), quickRandom(random)];
  for (;;) {
    const generated = yield* tryDraft(recipe, allowed, level, quick);
    if (generated) return generated;
    yield;
  }
}
