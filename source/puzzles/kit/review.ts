import { clockTime } from '../../core/dates.ts';
import type { Review, ReviewedMove } from '../../core/game.ts';
import { itemAt, sum } from '../../core/lists.ts';
import { counted, sentences } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { appraised, type LogicStep, missedIn } from './appraisal.ts';
import { markingsOf } from './boxes.ts';
import { type Explanation, explain, type Logic, levelOf } from './explain.ts';
import { checkedSteps } from './faults.ts';
import { hintedStep } from './hints.ts';
import { mistakeIn } from './mistakes.ts';
import { writeEdits } from './moves.ts';
import { isWrong, startState, wrongSites } from './positions.ts';
import { type Encounter, practiceFor } from './practice.ts';
import { type Grid, type Lit, UNDECIDED } from './puzzle.ts';
import { boardMoveJudged } from './review-trials.ts';
import { moveInBrief, pictureWords } from './wording.ts';

/** The longest waits, if they are this long, get the step that was there to be found. So do the first mistakes. */
const LONG_WAITS = 5;
const LONG_WAIT_SECONDS = 15;
const MISTAKES_COACHED = 20;
const RIGHT = 'Right.';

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
  const checked = checkedSteps(kind, played);
  const steps = checked.map(({ step }) => step);
  const dropped = checked.filter(({ isDropped }) => isDropped).length;
  const { clues, solution } = itemAt(steps, 0).before;
  const waits = steps
    .filter(({ seconds }) => seconds >= LONG_WAIT_SECONDS)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, LONG_WAITS);
  const moves: ReviewedMove<Lit>[] = [];
  const encounters: Encounter[] = [];
  const countOf = (wanted: ReviewedMove['grade']): number => moves.filter(({ grade }) => grade === wanted).length;
  let [coached, followsPassing] = [0, false];
  for (const { step, wrong, isDropped, isBackedOver, passes, isLoss, isMistake } of checked) {
    const { after, seconds, turn, undone, helped } = step;
    const ungraded = isDropped ? triedNote(wrong) : isBackedOver ? BACKED_OVER : boardMoveJudged(step);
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
    pictureWords(ending),
    `${counted(steps.length, 'move')}, ${mistakes || 'none'} wrong${dropped > 0 ? `, leaving aside ${dropped} tried and dropped` : ''}.`,
    guesses > 0 && `${counted(guesses, 'was a lucky guess', 'were lucky guesses')}.`,
    leaps > 0 && `${counted(leaps, 'was a leap', 'were leaps')}, past nearer entries.`,
    // This can be less than the game's time, as the clock runs on between the last move and giving up.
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
