// Which of a game's moves were mistakes.
import { everyCell } from '../../engine/grid.ts';
import type { LogicStep } from './appraisal.ts';
import { hasPencil } from './marks.ts';
import { isWrong, statusOf } from './positions.ts';
import { type Grid, type Kind, UNDECIDED } from './puzzle.ts';
import { droppedAmong, withAllSeen } from './review-trials.ts';

export interface CheckedStep<Clues extends Grid> {
  step: LogicStep<Clues>;
  /** The sites that it made wrong. */
  wrong: number[];
  /** It was part of a trial that was dropped. */
  isDropped: boolean;
  isBackedOver: boolean;
  /** Its mark was changed at once. */
  passes: boolean;
  isLoss: boolean;
  isMistake: boolean;
}

const PASSING_SECONDS = 2;

function newlyWrong({ before, after }: LogicStep<Grid>, cells: readonly number[]): number[] {
  return cells.filter(
    (cell) => isWrong(after, cell) && (!isWrong(before, cell) || before.marks[cell] !== after.marks[cell]),
  );
}

/** A click may pass through one mark on its way to another. */
function isPassing({ after }: LogicStep<Grid>, next: LogicStep<Grid> | undefined, wrong: readonly number[]): boolean {
  return (
    next?.before === after &&
    next.seconds < PASSING_SECONDS &&
    wrong.every((cell) => !isWrong(next.after, cell) && next.after.marks[cell] !== UNDECIDED)
  );
}

/** A pen that overshoots and backs up at once has claimed nothing. Piped moves take no time, and come from no pen. */
function backedOverAmong(steps: readonly LogicStep<Grid>[]): Set<LogicStep<Grid>> {
  const backedOver = new Set<LogicStep<Grid>>();
  const isTimed = steps.some(({ seconds }) => seconds > 0);
  let drawn: LogicStep<Grid>[] = [];
  for (const [index, step] of steps.entries()) {
    const { before, after, seconds, helped } = step;
    const [{ site = 0 } = {}, another] = after.last;
    const isPenStep = !another && site >= after.clues.rows * after.clues.columns;
    const isSwift = isTimed && seconds < PASSING_SECONDS && !helped && steps[index - 1]?.after === before;
    if (!isPenStep || !isSwift) drawn = [];
    const latest = drawn.at(-1);
    if (latest?.after.last[0]?.site === site && latest.before.marks[site] === after.marks[site]) {
      backedOver.add(latest).add(step);
      drawn.pop();
    } else if (isPenStep) drawn.push(step);
  }
  return backedOver;
}

export function checkedSteps<Clues extends Grid>(
  kind: Kind<Clues>,
  played: readonly LogicStep<Clues>[],
): CheckedStep<Clues>[] {
  const steps = withAllSeen(kind, played);
  const [dropped, backedOver] = [droppedAmong(kind, steps), backedOverAmong(steps)];
  return steps.map((step, index) => {
    const { after } = step;
    const marked = [...new Set(after.last.map(({ site }) => site))];
    const wrong = newlyWrong(step, kind.uncovering && !after.boardMove ? everyCell(after.clues) : marked);
    const passes = wrong.length > 0 && !hasPencil(kind) && isPassing(step, steps[index + 1], wrong);
    const [isDropped, isBackedOver, isLoss] = [
      dropped.has(step),
      backedOver.has(step),
      statusOf(kind, after) === 'lost',
    ];
    const isMistake = (wrong.length > 0 && !passes && !isDropped && !isBackedOver) || isLoss;
    return { step, wrong, isDropped, isBackedOver, passes, isLoss, isMistake };
  });
}
