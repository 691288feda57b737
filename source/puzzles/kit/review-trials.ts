// What checkpoints and restarts mean for a review.
import type { ReviewedMove } from '../../core/game.ts';
import { sentences } from '../../core/words.ts';
import type { LogicStep } from './appraisal.ts';
import { isWrong, wrongSites } from './positions.ts';
import type { Grid, Kind, LogicState } from './puzzle.ts';
import { checkpointsOf, uncoveredOnlyIn } from './trials.ts';

const NOTES = {
  checkpoint: 'A trial begins.',
  return: 'The trial is dropped.',
  keep: 'The trial is kept.',
  restart: 'A clean board.',
};

/** Nothing, for a move that marks the board. */
export function boardMoveJudged({ before, after }: LogicStep<Grid>): Pick<ReviewedMove, 'grade' | 'note'> | undefined {
  if (!after.boardMove) return undefined;
  const revives = wrongSites(after).some((site) => !isWrong(before, site));
  return {
    grade: 'forced',
    note: sentences(NOTES[after.boardMove], revives && 'That brings back an earlier mistake.'),
  };
}

/** A mark in a trial that was dropped was only supposed, so it is neither praised nor blamed. Uncovering is always meant. */
export function droppedAmong<Clues extends Grid>(
  kind: Kind<Clues>,
  steps: readonly LogicStep<Clues>[],
): Set<LogicStep<Clues>> {
  const returnedTo = new Set(
    steps.flatMap(({ before, after, undone }) => (after.boardMove === 'return' && !undone && before.checkpoint) || []),
  );
  return new Set(
    steps.filter(
      ({ before, after }) =>
        !after.boardMove &&
        checkpointsOf(after).some((checkpoint) => returnedTo.has(checkpoint)) &&
        uncoveredOnlyIn(kind, after, before).length === 0,
    ),
  );
}

/** The player still knows what a return or a restart has covered again, so each step gets that back. */
export function withAllSeen<Clues extends Grid>(
  kind: Kind<Clues>,
  steps: readonly LogicStep<Clues>[],
): LogicStep<Clues>[] {
  const covered = new Set<number>();
  const knowing = (state: LogicState<Clues>): LogicState<Clues> => ({
    ...state,
    marks: state.marks.map((mark, site) => (covered.has(site) ? Number(state.solution[site]) : mark)),
  });
  return steps.map((step) => {
    const { before, after } = step;
    if (after.boardMove) for (const site of uncoveredOnlyIn(kind, before, after)) covered.add(site);
    return covered.size > 0 ? { ...step, before: knowing(before), after: knowing(after) } : step;
  });
}
