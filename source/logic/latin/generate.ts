// Released seeds depend on every draw and decision here, and on the order in which the methods find their steps.
import { quickRandom, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import type { Generated } from '../puzzle.ts';
import { hardestRung, LEVELS, type LevelName, type Rung } from './ladder.ts';
import { chain, chainOf } from './methods/chains.ts';
import { isOnly, randomSolution } from './search.ts';
import { areFilled, settle } from './settle.ts';
import { isFull, type Sheet, sheetOf } from './sheet.ts';
import type { LatinClues } from './square.ts';

/** A clue or two to take away, and the cells that they are about. */
export interface Cut {
  cells: readonly number[];
  from(clues: LatinClues): LatinClues;
}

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
  return {
    cells,
    from({ rows, columns, boxed, givens, signs }) {
      const rest = givens.slice();
      for (const cell of cells) rest[cell] = 0;
      return { rows, columns, boxed, givens: rest, signs };
    },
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

/** A cut that plain steps could not bear, and where they stuck. */
interface HardCut {
  cut: Cut;
  stuck: Sheet;
}

/** Makes every cut that leaves plain steps enough to finish, which is quick to check. */
function cutPlainly(
  { clues, cuts }: Draft,
  { fewestClues }: Recipe,
  bySigns: boolean,
): { clues: LatinClues; made: Cut[]; left: HardCut[] } {
  const [made, left]: [Cut[], HardCut[]] = [[], []];
  for (const cut of cuts) {
    if (fewestClues > 0 && clueCount(clues) <= fewestClues) break;
    const fewer = cut.from(clues);
    const sheet = sheetOf(fewer);
    // With the cut's own cells filled, the rest goes as it did before.
    settle(sheet, bySigns, cut.cells);
    if (areFilled(sheet, cut.cells)) {
      clues = fewer;
      made.push(cut);
    } else left.push({ cut, stuck: sheet });
  }
  return { clues, made, left };
}

/** Cuts clues until the hints need a method of the level. Steps that finish a puzzle prove its solution unique. */
function* tryDraft(
  recipe: Recipe,
  ladder: readonly Rung[],
  level: LevelName,
  solution: Uint8Array,
  random: Random,
): Work<Generated<LatinClues> | undefined> {
  const draft = recipe.draft(solution, random);
  const [start, bySigns] = [sheetOf(draft.clues), level !== 'easy'];
  if (!settle(start, bySigns) || !isFull(start)) return undefined;
  let { clues, made, left } = cutPlainly(draft, recipe, bySigns);
  const graded = (puzzle: LatinClues): { rung: Rung | undefined; dealt: Generated<LatinClues> | undefined } => {
    const rung = hardestRung(sheetOf(puzzle), ladder);
    return { rung, dealt: rung?.level === level ? { clues: puzzle, solution, hardest: rung.method.name } : undefined };
  };
  if (ladder.every(({ plain }) => plain)) return graded(clues).dealt;

  let tooHard: readonly Cut[] = [];
  for (const { cut, stuck } of left) {
    // A second solution is far quicker to find than that no method applies, and most had one before later cuts.
    if (!isOnly(solution, stuck)) continue;
    yield;
    const fewer = cut.from(clues);
    if (!isOnly(solution, sheetOf(fewer))) continue;
    const { rung, dealt } = graded(fewer);
    if (dealt) return dealt;
    if (rung) [clues, made] = [fewer, [...made, cut]];
    else tooHard = [...made, cut];
  }
  // One that came out too hard is often just right with a clue put back.
  for (const spared of tooHard.slice(0, -1)) {
    yield;
    const { dealt } = graded(tooHard.reduce((rest, cut) => (cut === spared ? rest : cut.from(rest)), draft.clues));
    if (dealt) return dealt;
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
  const solution = randomSolution(sheetOf(recipe.blank), quick);
  for (;;) {
    const generated = yield* tryDraft(recipe, allowed, level, solution, quick);
    if (generated) return generated;
    yield;
  }
}
