import type { Grade, Review, ReviewedMove, Step } from '../../core/game.ts';
import { sum } from '../../core/lists.ts';
import { luckOf, type Outcome, summarize } from '../../core/review.ts';
import { counted, sentences } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import {
  attemptsLeft,
  CLUES,
  type Clue,
  type Clues,
  clueFor,
  cluesAgainst,
  type Focus,
  type Guess,
  type GuessState,
  isFound,
  LIE_CHANCE,
  numbersLeft,
  withGuess,
} from './state.ts';
import { attemptsNeeded, bestGuess, casesLeft, totalAttempts } from './strategy.ts';

type GuessStep = Step<GuessState, Guess>;

/** The most attempts that a good guess may cost. */
const GOOD_COST = 0.15;
const EVEN_ENOUGH = 1.1;

/** What "too low" and "too high" would each leave. */
function sidesOf(guess: number, clues: Clues): Clues[] {
  return (['low', 'high'] as const).map((clue) => withGuess(clues, { guess, clue }));
}

function sizesOf(guess: number, clues: Clues): number[] {
  return sidesOf(guess, clues).map((side) => numbersLeft(side).length);
}

function neededWith(guess: number, clues: Clues): number {
  return 1 + Math.max(...sidesOf(guess, clues).map(attemptsNeeded));
}

function risksTheGame({ before, move }: GuessStep): boolean {
  return attemptsNeeded(before) <= attemptsLeft(before) && neededWith(move.guess, before) > attemptsLeft(before);
}

/** The attempts that a guess adds to best play: on average, or at worst where a clue may be false. */
function costOf(guess: number, clues: Clues): number {
  const left = numbersLeft(clues);
  if (attemptsLeft(clues) === 1) return Number(!left.includes(guess));
  if (clues.lies > 0) return neededWith(guess, clues) - attemptsNeeded(clues);
  if (!left.includes(guess)) return 1;
  return (left.length + sum(sizesOf(guess, clues).map(totalAttempts)) - totalAttempts(left.length)) / left.length;
}

/** Many guesses are as good at worst. This tells whether one splits the cases about as evenly as the best does. */
function isEven(guess: number, clues: Clues): boolean {
  const toGo = attemptsNeeded(clues) - 1;
  const most = (number: number): number => Math.max(...sidesOf(number, clues).map((side) => casesLeft(side, toGo)));
  return attemptsLeft(clues) === 1 || most(guess) <= most(bestGuess(clues)) * EVEN_ENOUGH;
}

function gradeOf(step: GuessStep, cost: number): Grade {
  const { before, move } = step;
  if (cost === 0) return before.lies > 0 && !isEven(move.guess, before) ? 'good' : 'best';
  if (risksTheGame(step) || (before.lies === 0 && cost >= 1) || attemptsLeft(before) === 1) return 'mistake';
  return cost <= GOOD_COST ? 'good' : 'weak';
}

/** How likely it was that the clues would come as they did, in no unit. */
function likelihoodOf(clues: Clues): number {
  if (clues.lies === 0) return numbersLeft(clues).length;
  const told = clues.guesses.length - Number(isFound(clues));
  return sum(
    numbersLeft(clues).map((number) => {
      const [lie] = cluesAgainst(number, clues);
      return lie ? LIE_CHANCE * (1 - LIE_CHANCE) ** clues.guesses.indexOf(lie) : (1 - LIE_CHANCE) ** told;
    }),
  );
}

/** A clue is worth the attempts that it leaves to go. Sides that are as even as they can be are worth the same. */
function luckIn({ before, move: { guess, clue } }: GuessStep): ReviewedMove['luck'] {
  const [low = 0, high = 0] = sizesOf(guess, before);
  const isLevel = attemptsLeft(before) === 1 || (before.lies === 0 && Math.abs(low - high) <= 1);
  const outcomeOf = (answer: Clue): Outcome => {
    const after = withGuess(before, { guess, clue: answer });
    const toGo = before.lies > 0 ? attemptsNeeded(after) : Math.log2(numbersLeft(after).length + 1);
    return { ways: likelihoodOf(after), worth: answer === 'correct' ? 0 : isLevel ? -1 : -toGo };
  };
  return luckOf(CLUES.map(outcomeOf), outcomeOf(clue).worth);
}

function outcomeInWords({ before, move, after }: GuessStep): string {
  const [had, left] = [numbersLeft(before).length, numbersLeft(after).length];
  if (isFound(after)) return had === 1 ? 'It was the only number left' : `It was right, with ${had} numbers left`;
  const [earlier] = before.lies === 0 ? cluesAgainst(move.guess, before) : [];
  if (earlier) return `It ignored that ${earlier.guess} was too ${earlier.clue}`;
  // While the lie may be untold, a clue rules out little: it moves numbers to the side that needs the lie.
  if (before.lies > 0 && numbersLeft(before, 0).length > 0) {
    const plain = numbersLeft(after, 0).length;
    return `It left ${counted(left, 'number')}, ${plain > 0 ? `${plain} of them with no lie` : 'and the lie has been told'}`;
  }
  return left === had ? 'It ruled nothing out' : `It cut ${had} numbers to ${left}`;
}

function judge(step: GuessStep): ReviewedMove<Focus> {
  const { before, move, turn } = step;
  const cost = costOf(move.guess, before);
  const grade = gradeOf(step, cost);
  const best = cost > 0 ? bestGuess(before) : undefined;
  const saving = before.lies > 0 ? `${counted(cost, 'attempt')} at worst` : `${cost.toFixed(2)} attempts`;
  const advice = risksTheGame(step)
    ? 'kept the win certain'
    : attemptsLeft(before) === 1
      ? 'had a chance'
      : `saves ${saving}`;
  const note = `${outcomeInWords(step)}${best === undefined ? '' : `; ${best} ${advice}`}.`;
  return { turn, move: String(move.guess), grade, luck: luckIn(step), cost, note, focus: { best } };
}

/** The positions of best play against the same secret, with the lie at the same attempt. */
function solversLine(opening: GuessState, secret: number): GuessState[] {
  if (isFound(opening)) return [opening];
  const guess = bestGuess(opening);
  return [opening, ...solversLine(withGuess(opening, { guess, clue: clueFor(guess, secret, opening) }), secret)];
}

function verdictOn(steps: readonly GuessStep[], end: GuessState, solverTakes: number): string {
  const losing = isFound(end) ? undefined : steps.findLast(risksTheGame);
  return sentences(
    `The solver takes ${solverTakes}, you ${isFound(end) ? 'took' : 'stopped after'} ${end.guesses.length}.`,
    losing && `Guess ${losing.turn} (${losing.move.guess}) gave up a certain win.`,
  );
}

export function* review(steps: readonly GuessStep[]): Work<Review<Focus>> {
  const moves: ReviewedMove<Focus>[] = [];
  for (const step of steps) {
    moves.push(judge(step));
    yield moves.length / steps.length;
  }
  const opening = (steps[0] as GuessStep).before;
  const end = (steps.at(-1) as GuessStep).after;
  const countsIn = (line: readonly GuessState[]): number[] => line.map((state) => numbersLeft(state).length);
  const values = countsIn([opening, ...steps.map(({ after }) => after)]);
  const graph = { title: 'Numbers left', values, logarithmic: true };
  if (end.secret === null) {
    return { moves, graph, summary: summarize(moves, "These were the computer's guesses.").summary };
  }
  const line = solversLine(opening, end.secret);
  return {
    moves,
    summary: summarize(moves, verdictOn(steps, end, line.length - 1)).summary,
    graph: { ...graph, against: { label: 'solver', values: countsIn(line) } },
  };
}
