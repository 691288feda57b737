import type { Grade, Hint, Review, ReviewedMove, Step } from '../../core/game.ts';
import { Refusal } from '../../core/refusal.ts';
import { summarize } from '../../core/review.ts';
import { counted, sentences } from '../../core/words.ts';
import {
  attemptsLeft,
  clueAgainst,
  type Guess,
  type GuessState,
  middleOf,
  numbersLeft,
  rangeInWords,
} from './state.ts';

/** How many numbers either clue would leave after a guess, the larger first. */
function sidesOf(guess: number, state: GuessState): [larger: number, smaller: number] {
  if (clueAgainst(guess, state)) return [numbersLeft(state), numbersLeft(state)];
  const sides = [guess - state.from, state.to - guess];
  return [Math.max(...sides), Math.min(...sides)];
}

/** Halving finds any of 2^attempts - 1 numbers, and no strategy finds more. */
function isSure(numbers: number, attempts: number): boolean {
  return numbers < 2 ** attempts;
}

export function hintFor(state: GuessState): Hint {
  const guess = middleOf(state);
  if (numbersLeft(state) === 1) {
    const move = state.secret === null ? 'correct' : String(guess);
    return { move, reason: `${guess} is the only number that fits every clue.` };
  }
  if (state.secret === null) {
    throw new Refusal(`Only you know your number. If it is above ${guess}, my guess is too low.`);
  }
  const most = counted(sidesOf(guess, state)[0], 'number');
  return {
    move: String(guess),
    reason: `It is the middle of ${rangeInWords(state)}, so either clue leaves at most ${most}.`,
  };
}

function ignoredClue({ before, move }: Step<GuessState, Guess>): string | undefined {
  const earlier = clueAgainst(move.guess, before);
  return earlier && `It ignores the clue that ${earlier.guess} was too ${earlier.clue}.`;
}

function risksTheGame({ before, move }: Step<GuessState, Guess>): boolean {
  const attempts = attemptsLeft(before);
  return isSure(numbersLeft(before), attempts) && !isSure(sidesOf(move.guess, before)[0], attempts - 1);
}

function gradeOf(step: Step<GuessState, Guess>): Grade {
  const { before, move } = step;
  const [larger] = sidesOf(move.guess, before);
  if (ignoredClue(step) || risksTheGame(step)) return 'mistake';
  if (larger === sidesOf(middleOf(before), before)[0]) return 'best';
  return larger <= (numbersLeft(before) * 2) / 3 ? 'good' : 'weak';
}

function luckOf({ before, move, after }: Step<GuessState, Guess>): ReviewedMove['luck'] {
  if (move.clue === 'correct') return numbersLeft(before) > 1 ? 'lucky' : undefined;
  const [larger, smaller] = sidesOf(move.guess, before);
  // Landing on the larger side is what an uneven guess should expect, so it is not bad luck.
  if (larger > smaller + 1 && numbersLeft(after) === smaller) return 'lucky';
  return numbersLeft(before) === 2 && numbersLeft(after) === 1 ? 'unlucky' : undefined;
}

function judge(step: Step<GuessState, Guess>): ReviewedMove {
  const { before, move, after } = step;
  const grade = gradeOf(step);
  const note = sentences(
    move.clue === 'correct'
      ? `Correct, with ${counted(numbersLeft(before), 'number')} to choose from.`
      : `Too ${move.clue}, leaving ${numbersLeft(after)} of ${counted(numbersLeft(before), 'number')}.`,
    ignoredClue(step),
    risksTheGame(step) && 'It put a sure win at risk.',
    grade !== 'best' && `The middle was ${middleOf(before)}.`,
  );
  return { move: String(move.guess), grade, luck: luckOf(step), note };
}

function verdictOn(steps: readonly Step<GuessState, Guess>[]): string | undefined {
  const name = (step: Step<GuessState, Guess>): string => `Guess ${steps.indexOf(step) + 1} (${step.move.guess})`;
  const won = steps.at(-1)?.move.clue === 'correct';
  const losing = won ? undefined : steps.findLast(risksTheGame);
  if (losing) {
    return sentences(`${name(losing)} lost it: halving would still have won for sure.`, ignoredClue(losing));
  }
  const wasted = steps.find(ignoredClue);
  return wasted && sentences(`${name(wasted)} was wasted.`, ignoredClue(wasted));
}

export function review(steps: readonly Step<GuessState, Guess>[]): Review {
  const reversed = steps[0]?.before.secret === null;
  return summarize(steps.map(judge), reversed ? "These were the computer's guesses." : verdictOn(steps));
}
