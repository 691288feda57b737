import type { Grading } from '../../core/grade.ts';
import { itemAt } from '../../core/lists.ts';
import type { Work } from '../../core/work.ts';
import { seenIn, statusOf, withEdits } from './positions.ts';
import type { Deduction, Grid, Kind, LogicState, Reasoner } from './puzzle.ts';

export interface Logic<Clues extends Grid> {
  kind: Kind<Clues>;
  reasoner: Reasoner<Clues>;
}

export interface Explanation<Clues extends Grid> {
  steps: Deduction[];
  /** Where the steps lead. */
  state: LogicState<Clues>;
  /** There may be more steps, but they would take too long to find. */
  isCutShort: boolean;
}

/** Bounds an explanation at a few seconds. The hardest published Sudoku take less than half of it. */
const MOST_PAUSES = 3000;
/** Each hint reads the whole board, so on one larger than any that is dealt, an explanation takes a wave of entries at a time. */
const MOST_CELLS_ONE_BY_ONE = 400;

/** The reasoner is handed only what the player sees. */
export function nextSteps<Clues extends Grid>(
  { reasoner }: Logic<Clues>,
  state: LogicState<Clues>,
  toAll = false,
): Work<Deduction[]> {
  return reasoner.nextSteps(seenIn(state), toAll);
}

/** Follows the hints until the puzzle is solved or they run out, or up to the first that is `wanted`. */
export function* explain<Clues extends Grid>(
  logic: Logic<Clues>,
  start: LogicState<Clues>,
  isWanted?: (step: Deduction) => boolean,
): Work<Explanation<Clues>> {
  const steps: Deduction[] = [];
  let state = start;
  // Not where cells are uncovered: one entry of a wave may open the cell of the next, whose move would then be refused.
  const takesWaves = start.clues.rows * start.clues.columns > MOST_CELLS_ONE_BY_ONE && !logic.kind.uncovering;
  let pauses = MOST_PAUSES;
  while (statusOf(logic.kind, state) === 'playing') {
    const work = nextSteps(logic, state, takesWaves);
    let progress = work.next();
    for (; !progress.done; progress = work.next()) {
      if (--pauses < 0) return { steps, state, isCutShort: true };
      yield progress.value;
    }
    if (progress.value.length === 0) break;
    for (const step of progress.value) {
      steps.push(step);
      if (isWanted?.(step)) return { steps, state, isCutShort: false };
      state = withEdits(logic.kind, state, step.edits);
    }
    yield state.marks.filter(Boolean).length / state.marks.length;
  }
  return { steps, state, isCutShort: false };
}

/** The level of the hardest technique used. A puzzle that the steps do not finish is of the hardest level. */
export function levelOf<Clues extends Grid>(
  { kind, reasoner }: Logic<Clues>,
  { steps, state }: Explanation<Clues>,
): string {
  const used = new Set(steps.map(({ technique }) => technique));
  const needed = new Set(reasoner.techniques.filter(({ name }) => used.has(name)).map(({ level }) => level));
  const hardest = kind.levels.findLastIndex(({ name }) => needed.has(name));
  return itemAt(kind.levels, statusOf(kind, state) === 'won' ? Math.max(0, hardest) : -1).name;
}

export function hardestIn(
  { techniques }: Pick<Reasoner, 'techniques'>,
  steps: readonly { technique?: string }[],
): string | undefined {
  return techniques.findLast(({ name }) => steps.some(({ technique }) => technique === name))?.name;
}

/** A puzzle's level and hardest technique, as its hints show them. */
export function gradingIn<Clues extends Grid>(logic: Logic<Clues>, explanation: Explanation<Clues>): Grading {
  const isFinished = statusOf(logic.kind, explanation.state) === 'won';
  return {
    level: levelOf(logic, explanation),
    hardest: isFinished ? hardestIn(logic.reasoner, explanation.steps) : null,
  };
}

export function* gradeOf<Clues extends Grid>(logic: Logic<Clues>, start: LogicState<Clues>): Work<Grading> {
  return gradingIn(logic, yield* explain(logic, start));
}
