import type { Solver } from '../../core/game.ts';
import { Refusal } from '../../core/refusal.ts';
import { sentences } from '../../core/words.ts';
import { gradeOf, type Logic } from './explain.ts';
import { advise, hintFor } from './hints.ts';
import type { Grid, Lit, LogicState } from './puzzle.ts';
import { review } from './review.ts';
import { type LogicPuzzle, logicRules } from './rules.ts';
import { dealAsked } from './train/supply.ts';
import { clashIn } from './wording.ts';

export function logicSolver<Clues extends Grid>(
  logic: Logic<Clues>,
): Solver<LogicPuzzle, LogicState<Clues>, string, Lit> {
  const { kind, reasoner } = logic;
  return {
    *deal({ level, options, seed, puzzle: text, marks }, random) {
      if (text === undefined) {
        const { clues, solution, picture } = yield* dealAsked(logic, level, random, options, seed);
        return { text: kind.write(clues), solution: solution.join(''), ...(picture && { picture: picture() }) };
      }
      const clues = kind.read(text);
      const [solution, another] = yield* reasoner.search(clues);
      if (solution && !another) return { text, solution: solution.join(''), ...(marks && { marks }) };
      const count = solution ? 'more than one solution' : 'no solution';
      throw new Refusal(sentences(`That puzzle has ${count}, so it cannot be played.`, clashIn(kind, clues)));
    },
    *isSound({ text, solution }) {
      const [found, another] = yield* reasoner.search(kind.read(text));
      return found?.join('') === solution && !another;
    },
    gradeOf: ({ text, solution }) => gradeOf(logic, logicRules(kind).start({ text, solution })),
    hint: (state) => hintFor(logic, state),
    advise: (text, state) => advise(logic, text, state),
    review: (steps) => review(logic, steps),
  };
}
