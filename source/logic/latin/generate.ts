// Released seeds depend on every draw and decision here, and on the order in which the methods find their steps.
import { quickRandom, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Generated } from '../puzzle.ts';
import { hardestRung, LEVELS, type LevelName, type Rung } from './ladder.ts';
import { chain, chainOf } from './methods/chains.ts';
import { isOnly, randomSolution } from './search.ts';
import { settle } from './settle.ts';
import { isFull, sheetOf } from './sheet.ts';
import type { LatinClues } from './square.ts';

/** The same puzzle with a clue or two taken away. */
export type Cut = (clues: LatinClues) => LatinClues;

/** A puzzle with plenty of clues, and the cuts to try on it, in order. */
interface Draft {
  clues: LatinClues;
  cuts: readonly Cut[];
}

/** How one kind of puzzle is made at one level. */
export interface Recipe {
  blank: LatinClues;
  draft(solution: Uint8Array, random: Random): Draft;
  /** Cutting stops at this many givens and signs. */
  fewestClues: number;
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

function clueCount({ givens, signs }: LatinClues): number {
  return givens.reduce((count, digit) => count + Math.sign(digit), signs.length);
}

/** Makes every cut that leaves plain steps enough to finish, which is quick to check. */
function cutPlainly({ clues, cuts }: Draft, fewestClues: number, level: LevelName): Draft & { made: Cut[] } {
  const [made, left]: [Cut[], Cut[]] = [[], []];
  for (const cut of cuts) {
    if (fewestClues > 0 && clueCount(clues) <= fewestClues) break;
    const fewer = cut(clues);
    const sheet = sheetOf(fewer);
    settle(sheet, level !== 'easy');
    if (isFull(sheet)) clues = fewer;
    (isFull(sheet) ? made : left).push(cut);
  }
  return { clues, cuts: left, made };
}

/** Cuts clues until the hints need a method of the level. Steps that finish a puzzle prove its solution unique. */
function* tryDraft(
  recipe: Recipe,
  ladder: readonly Rung[],
  level: LevelName,
  random: Random,
): Work<Generated<LatinClues> | undefined> {
  const solution = randomSolution(sheetOf(recipe.blank), random);
  const draft = recipe.draft(solution, random);
  let { clues, cuts, made } = cutPlainly(draft, recipe.fewestClues, level);
  const graded = (puzzle: LatinClues): { rung: Rung | undefined; dealt: Generated<LatinClues> | undefined } => {
    const rung = hardestRung(sheetOf(puzzle), ladder);
    return { rung, dealt: rung?.level === level ? { clues: puzzle, solution, hardest: rung.method.name } : undefined };
  };
  if (ladder.every(({ plain }) => plain)) return graded(clues).dealt;

  let tooHard: readonly Cut[] = [];
  for (const cut of cuts) {
    const fewer = cut(clues);
    // A second solution is far quicker to find than that no method applies.
    if (!(yield* isOnly(solution, sheetOf(fewer)))) continue;
    const { rung, dealt } = graded(fewer);
    if (dealt) return dealt;
    if (rung) [clues, made] = [fewer, [...made, cut]];
    else tooHard = [...made, cut];
    yield;
  }
  // One that came out too hard is often just right with a clue put back.
  for (const spared of tooHard.slice(0, -1)) {
    const { dealt } = graded(tooHard.reduce((rest, cut) => (cut === spared ? rest : cut(rest)), draft.clues));
    if (dealt) return dealt;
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
