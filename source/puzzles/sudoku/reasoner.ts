import { range } from '../../core/lists.ts';
import { shuffle } from '../../core/random.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { latinModel } from '../latin/model.ts';
import { afterCuts, dealAsReleased, givensIn, type Recipe } from '../latin/released/dealer.ts';
import type { LatinClues } from '../latin/square.ts';
import { latinRules } from '../latin/techniques/index.ts';
import examples from './examples.json' with { type: 'json' };
import { kind, sudokuSquare } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { SIZE, sudokuOf } from './text.ts';

/** By size. Singles can finish a grid with fewer, but are then hard to spot. */
const EASY_GIVENS: Readonly<Record<number, number>> = { 9: 36, 6: 18, 4: 7 };

/** So many pairs of givens can usually go at once, and one check is quicker than one each. */
const UNCHECKED_PAIRS = 17;

/** Released seeds depend on every draw here. */
function recipeFor(level: string, size: number): Recipe<LatinClues> {
  const square = sudokuSquare(size);
  const count = size * size;
  const rules = { own: latinModel(square).rules };
  return {
    square,
    techniques: TECHNIQUES,
    isPlain: level === 'easy',
    fewestClues: level === 'easy' ? Number(EASY_GIVENS[size]) : 0,
    draft(solution, random) {
      // Small grids with a symmetry are too few, and seldom hard.
      if (size < SIZE)
        return { givens: solution, extras: [], cuts: shuffle(random, range(count)).map((cell) => givensIn([cell])) };
      // Givens go in opposite pairs, so the grid looks the same upside down.
      const pairs = shuffle(random, range(Math.ceil(count / 2))).map((cell) =>
        givensIn(2 * cell === count - 1 ? [cell] : [cell, count - 1 - cell]),
      );
      const unchecked = pairs.splice(0, UNCHECKED_PAIRS);
      return { ...afterCuts({ givens: solution, extras: [] }, unchecked), cuts: pairs };
    },
    cluesOf: ({ givens }) => sudokuOf(givens),
    rulesOf: () => rules,
  };
}

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules: ({ rows }) => latinRules(sudokuSquare(rows), TECHNIQUES),
  generate: (level, random, { size = SIZE }) => dealAsReleased(recipeFor(level, Number(size)), level, random),
});
