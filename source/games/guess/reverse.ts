import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { counted, sentences } from '../../core/words.ts';
import { type Clue, cluesAgainst, type Guess, type GuessState, lieTold, numbersLeft, withGuess } from './state.ts';
import { bestGuess } from './strategy.ts';

// "Higher" says where the number is, so it means that the guess was too low.
const ANSWERS: readonly [pattern: RegExp, clue: Clue][] = [
  [/^(?:too ?)?low$|^higher$/, 'low'],
  [/^(?:too ?)?high$|^lower$/, 'high'],
  [/^(?:correct|right|yes)$/, 'correct'],
];

export function readAnswer(text: string): Clue {
  const answer = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const clue = ANSWERS.find(([pattern]) => pattern.test(answer))?.[1];
  if (!clue) throw new Refusal(`${quoted(text)} is not an answer. Say too low, too high or correct.`);
  return clue;
}

function contradiction({ guess, clue }: Guess, state: GuessState): string {
  if (state.lies > 0) return `If ${guess} is too ${clue}, no number fits with only one lie. Answer again, or undo.`;
  const [earlier] = cluesAgainst(clue === 'low' ? guess + 1 : guess - 1, state);
  if (!earlier) return `${guess} cannot be too ${clue}: your number is from 0 to ${state.highest}.`;
  const [first, second] = [state.guesses.indexOf(earlier) + 1, state.guesses.length + 1];
  return `Answers ${first} and ${second} contradict each other: ${earlier.guess} was too ${earlier.clue}, so ${guess} cannot be too ${clue}. Answer again, or undo.`;
}

/** Refuses an answer that would leave no number, naming what it contradicts. */
export function checkAnswer(move: Guess, state: GuessState): void {
  const mine = bestGuess(state);
  if (move.guess !== mine) throw new Refusal(`My guess was ${mine}, not ${move.guess}.`, 'not-allowed');
  if (numbersLeft(withGuess(state, move)).length === 0) throw new Refusal(contradiction(move, state), 'not-allowed');
}

export function describeReverse(state: GuessState): string {
  const last = state.guesses.at(-1);
  if (last?.clue === 'correct') {
    const found = `Your number is ${last.guess}. I found it in ${counted(state.guesses.length, 'guess', 'guesses')}`;
    if (state.lies === 0) return `${found} by halving the range.`;
    const lie = lieTold(state);
    return `${found}, and ${lie ? `your lie was answer ${lie}` : 'you never lied'}.`;
  }
  return sentences(
    !last && `Think of a number from 0 to ${state.highest}.`,
    !last && state.lies > 0 && 'You may lie once, but not about a correct guess.',
    `My guess is ${bestGuess(state)}. Is that too low, too high or correct?`,
  );
}
