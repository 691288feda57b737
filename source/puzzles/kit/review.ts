import { clockTime } from '../../core/dates.ts';
import type { Review, ReviewedMove } from '../../core/game.ts';
import { itemAt, sum } from '../../core/lists.ts';
import { counted, sentences } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { everyCell } from '../../engine/grid.ts';
import { appraised, type LogicStep, missedIn } from './appraisal.ts';
import { markingsOf } from './boxes.ts';
import { type Explanation, explain, type Logic, levelOf } from './explain.ts';
import { hintedStep } from './hints.ts';
import { hasPencil } from './marks.ts';
import { mistakeIn } from './mistakes.ts';
import { writeEdits } from './moves.ts';
import { isWrong, startState, statusOf, wrongSites } from './positions.ts';
import { type Encounter, practiceFor } from './practice.ts';
import { type Grid, type Lit, UNDECIDED } from './puzzle.ts';
import { boardMoveJudged, droppedAmong, withAllSeen } from './review-trials.ts';
import { moveInBrief, pictureWords } from './wording.ts';

/** The longest waits, if they are this long, get the step that was there to be found. So do the first mistakes. */
const LONG_WAITS = 5;
const LONG_WAIT_SECONDS = 15;
const MISTAKES_COACHED = 20;
const PASSING_SECONDS = 2;
const RIGHT = 'Right.';

function newlyWrong({ before, after }: LogicStep<Grid>, cells: readonly number[]): number[] {
  return cells.filter(
    (cell) => isWrong(after, cell) && (!isWrong(before, cell) || before.marks[cell] !== after.marks[cell]),
  );
}

function* stepThatWasThere<Clues extends Grid>(
  logic: Logic<Clues>,
  { before }: LogicStep<Clues>,
): Work<string | undefined> {
  if (wrongSites(before).length > 0) return 'An earlier mistake was still on the board.';
  const { step } = (yield* hintedStep(logic, before)) ?? {};
  if (!step) return undefined;
  const [first] = writeEdits(logic.kind, before.clues, step.edits).split(';');
  return `The simplest step was ${first} (${step.technique}).`;
}

function techniquesUsed<Clues extends Grid>({ reasoner }: Logic<Clues>, { steps }: Explanation<Clues>): string {
  const uses = reasoner.techniques.flatMap(({ name }) => {
    const count = steps.filter(({ technique }) => technique === name).length;
    return count > 0 ? [`${name} ×${count}`] : [];
  });
  return uses.length > 0 ? `The hints' way through: ${uses.join(', ')}.` : '';
}

/** The techniques of the puzzle's own level and below. A harder one may be a shortcut, but the player did not need it. */
function techniquesWithin<Clues extends Grid>(logic: Logic<Clues>, way: Explanation<Clues>): string[] {
  const levels = logic.kind.levels.map(({ name }) => name);
  const highest = levels.indexOf(levelOf(logic, way));
  return logic.reasoner.techniques.flatMap(({ name, level }) => (levels.indexOf(level) <= highest ? name : []));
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

function rightNote({ before, after }: LogicStep<Grid>, followsPassing: boolean): Pick<ReviewedMove, 'grade' | 'note'> {
  if (after.last.every(({ verb }) => verb === 'color')) return { grade: 'forced', note: 'Colors.' };
  if (after.last.every(({ verb }) => verb === 'note')) return { grade: 'forced', note: 'Pencil marks.' };
  if (!followsPassing && after.last.some(({ site }) => isWrong(before, site) && !isWrong(after, site)))
    return { grade: 'good', note: 'It mends a mistake.' };
  if (after.last.every(({ verb, value }) => verb === 'note' || value === UNDECIDED))
    return { grade: 'forced', note: 'Cleared.' };
  return { grade: 'good', note: RIGHT };
}

type Judgment = Pick<ReviewedMove, 'grade' | 'note' | 'needed' | 'steps' | 'leap'>;

const BACKED_OVER: Judgment = { grade: 'forced', note: 'The pen backed up at once.' };

function triedNote(wrong: readonly number[]): Judgment {
  return { grade: 'forced', note: `Tried, and dropped.${wrong.length > 0 ? ' It was wrong.' : ''}` };
}

/** A move that was right, and no passing mark. */
function* judgeRight<Clues extends Grid>(
  logic: Logic<Clues>,
  step: LogicStep<Clues>,
  followsPassing: boolean,
): Work<Judgment> {
  const { before, after } = step;
  const isIdle = after.last[0]?.verb === 'mark' && after.marks.every((mark, site) => mark === before.marks[site]);
  if (logic.kind.uncovering && isIdle) return { grade: 'forced', note: 'You had seen that before going back.' };
  const guess = logic.kind.uncovering?.guessIn(before, after.last);
  if (guess) return { grade: 'weak', note: guess };
  const { grade, note } = rightNote(step, followsPassing);
  const appraisal = yield* appraised(logic, step);
  if (!appraisal) return { grade, note };
  const { words, ...taken } = appraisal;
  return { ...taken, grade: taken.leap ? 'leap' : grade, note: sentences(note !== RIGHT && note, words) };
}

export function* review<Clues extends Grid>(
  logic: Logic<Clues>,
  played: readonly LogicStep<Clues>[],
): Work<Review<Lit>> {
  const { kind } = logic;
  const steps = withAllSeen(kind, played);
  const [dropped, backedOver] = [droppedAmong(kind, steps), backedOverAmong(steps)];
  const { clues, solution } = itemAt(steps, 0).before;
  const waits = steps
    .filter(({ seconds }) => seconds >= LONG_WAIT_SECONDS)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, LONG_WAITS);
  const moves: ReviewedMove<Lit>[] = [];
  const encounters: Encounter[] = [];
  const countOf = (wanted: ReviewedMove['grade']): number => moves.filter(({ grade }) => grade === wanted).length;
  let [coached, followsPassing] = [0, false];
  for (const [index, step] of steps.entries()) {
    const { after, seconds, turn, undone, helped } = step;
    const marked = [...new Set(after.last.map(({ site }) => site))];
    const wrong = newlyWrong(step, kind.uncovering && !after.boardMove ? everyCell(clues) : marked);
    const ungraded = dropped.has(step) ? triedNote(wrong) : backedOver.has(step) ? BACKED_OVER : boardMoveJudged(step);
    const passes = wrong.length > 0 && !hasPencil(kind) && isPassing(step, steps[index + 1], wrong);
    const isLoss = statusOf(kind, after) === 'lost';
    const isMistake = (wrong.length > 0 && !passes && !ungraded) || isLoss;
    const judgment: Judgment = isMistake
      ? {
          grade: 'mistake',
          note: isLoss
            ? String(kind.uncovering?.describe(after))
            : mistakeIn(kind, after, markingsOf(kind, after, wrong)),
        }
      : (ungraded ??
        (passes ? { grade: 'forced', note: 'Changed at once.' } : yield* judgeRight(logic, step, followsPassing)));
    followsPassing = passes;
    const isWait = waits.includes(step);
    const isFault = (isMistake || judgment.grade === 'weak') && coached++ < MISTAKES_COACHED;
    const note = sentences(
      judgment.note,
      undone && 'It was undone.',
      isWait && `You took ${clockTime(seconds)} over it.`,
      (isWait || isFault) && (yield* stepThatWasThere(logic, step)),
    );
    moves.push({ turn, move: moveInBrief(kind, after), ...judgment, note, focus: { edits: after.last, wrong } });

    const technique = isMistake && isFault && wrong.length > 0 ? yield* missedIn(logic, step, wrong) : judgment.needed;
    const trouble = isMistake ? 'mistake' : helped ? 'hint' : isWait ? 'long wait' : judgment.leap ? 'leap' : undefined;
    if (technique) encounters.push({ technique, trouble, seconds });
    yield moves.length / steps.length;
  }
  const [mistakes, guesses, leaps] = [countOf('mistake'), countOf('weak'), countOf('leap')];
  const [longest] = waits;
  const total = sum(steps.map(({ seconds }) => seconds));
  const { after: ending } = itemAt(steps, steps.length - 1);
  const way = yield* explain(logic, startState(kind, clues, solution));
  const within = techniquesWithin(logic, way);
  const summary = sentences(
    statusOf(kind, ending) === 'won' && pictureWords(ending),
    `${counted(steps.length, 'move')}, ${mistakes || 'none'} wrong${dropped.size > 0 ? `, leaving aside ${dropped.size} tried and dropped` : ''}.`,
    guesses > 0 && `${counted(guesses, 'was a lucky guess', 'were lucky guesses')}.`,
    leaps > 0 && `${counted(leaps, 'was a leap', 'were leaps')}, past nearer entries.`,
    // A game that is given up goes on after its last move, so this is not its length.
    total >= 1 && `Time on moves alone: ${clockTime(Math.round(total))}.`,
    longest && `The longest wait, ${clockTime(longest.seconds)}, was for move ${longest.turn}.`,
    techniquesUsed(logic, way),
  );
  return {
    moves,
    summary,
    practice: practiceFor(encounters.filter(({ technique }) => within.includes(technique))),
    graph: { title: 'seconds a move', values: [0, ...steps.map(({ seconds }) => Number(seconds.toFixed(1)))] },
  };
}
