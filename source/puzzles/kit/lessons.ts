import { itemAt } from '../../core/lists.ts';
import type { Lesson } from '../../ui/board.ts';
import { explain, type Logic } from './explain.ts';
import { litBy } from './links.ts';
import { startState } from './positions.ts';
import type { Grid, Lit, LogicState } from './puzzle.ts';

/** Each example is worked by the reasoner itself, so a lesson says just what a hint would. */
export function lessonsOf<Clues extends Grid>(logic: Logic<Clues>): Lesson<LogicState<Clues>, Lit>[] {
  const { kind, reasoner } = logic;
  return reasoner.techniques.map(({ name, level, dealtAt, lesson, example }) => ({
    name,
    level,
    dealtAt,
    idea: lesson,
    *example() {
      const clues = kind.read(example);
      const start = startState(kind, clues, itemAt(yield* reasoner.search(clues), 0));
      const { steps, state } = yield* explain(logic, start, ({ technique }) => technique === name);
      const step = steps.at(-1);
      if (step?.technique !== name) throw new Error(`The example for "${name}" never needs it.`);
      return {
        scene: { state: { ...state, last: [] }, over: false, focus: litBy(step), stage: 'reason' },
        reason: step.reason,
      };
    },
  }));
}
