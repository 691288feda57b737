import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { counted, sentences } from '../../core/words.ts';
import { type Clue, clueAgainst, type Guess, type GuessState, middleOf } from './state.ts';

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

/** Refuses an answer that would leave no number, naming what it contradicts. */
export function checkAnswer({ guess, clue }: Guess, state: GuessState): void {
  if (guess !== middleOf(state)) throw new Refusal(`My guess was ${middleOf(state)}, not ${guess}.`);
  if (clue === 'correct' || guess !== (clue === 'low' ? state.to : state.from)) return;
  const earlier = clueAgainst(clue === 'low' ? guess + 1 : guess - 1, state);
  if (!earlier) throw new Refusal(`${guess} cannot be too ${clue}: your number is from 0 to ${state.highest}.`);
  const [first, second] = [state.guesses.indexOf(earlier) + 1, state.guesses.length + 1];
  throw new Refusal(
    `Answers ${first} and ${second} contradict each other: ${earlier.guess} was too ${earlier.clue}, so ${guess} cannot be too ${clue}. Answer again, or undo.`,
  );
}

export function describeReverse(state: GuessState): string {
  const last = state.guesses.at(-1);
  if (last?.clue === 'correct') {
    return `Your number is ${last.guess}. I found it in ${counted(state.guesses.length, 'guess', 'guesses')} by halving the range.`;
  }
  return sentences(
    !last && `Think of a number from 0 to ${state.highest}.`,
    `My guess is ${middleOf(state)}. Is that too low, too high or correct?`,
  );
}
