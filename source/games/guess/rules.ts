import * as v from 'valibot';
import type { Rules, Status } from '../../core/game.ts';
import { keysOf } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { checkRange, readInRange, wholeSchema } from '../../core/whole-number.ts';
import { counted, sentences } from '../../core/words.ts';
import { checkAnswer, describeReverse, readAnswer } from './reverse.ts';
import {
  attemptsLeft,
  CLUES,
  clueFor,
  type Guess,
  type GuessState,
  isFound,
  LEVELS,
  lieTold,
  numbersLeft,
  withGuess,
} from './state.ts';
import { bestGuess } from './strategy.ts';

export const puzzleSchema = v.object({
  level: v.picklist(keysOf(LEVELS)),
  secret: v.nullable(wholeSchema()),
  lie: v.optional(wholeSchema({ min: 1, max: LEVELS.liar.attempts })),
});
export type Puzzle = v.InferOutput<typeof puzzleSchema>;

export const ABOUT = {
  usual: 'Find the secret number before your attempts run out. Each guess is answered too high or too low.',
  repeats: 'A number that you have already tried costs nothing.',
  liar: 'On liar, at most one clue is false. A correct guess is always admitted, and a number may be tried again.',
  reverse:
    'In reverse, you think of the number and the computer guesses. It points out answers that contradict each other.',
};

function about({ secret, lies }: GuessState): string[] {
  if (lies > 0) return [secret === null ? ABOUT.reverse : ABOUT.usual, ABOUT.liar];
  return secret === null ? [ABOUT.reverse] : [ABOUT.usual, ABOUT.repeats];
}

function checkGuess({ guess, clue }: Guess, state: GuessState, secret: number): void {
  checkRange(guess, 'A guess', 0, state.highest);
  if (state.lies === 0 && state.guesses.some((earlier) => earlier.guess === guess)) {
    throw new Refusal(`You already tried ${guess}, and it was too ${clue}. Try another number.`, 'repeated');
  }
  if (clue !== clueFor(guess, secret, state)) throw new Refusal(`The clue for ${guess} does not fit the secret.`);
}

function status(state: GuessState): Status {
  if (isFound(state)) return 'won';
  return attemptsLeft(state) === 0 ? 'lost' : 'playing';
}

function confession(state: GuessState): string | undefined {
  if (state.lies === 0) return undefined;
  const lie = lieTold(state);
  return lie ? `Clue ${lie} was the lie.` : 'Every clue was true.';
}

function answer(state: GuessState): string {
  if (state.secret === null) return 'Your number stays your secret.';
  return sentences(`The number was ${state.secret}.`, confession(state));
}

function describe(state: GuessState): string {
  const { guesses, secret, highest, attempts, lies } = state;
  if (secret === null) return describeReverse(state);
  const last = guesses.at(-1);
  if (!last) {
    return sentences(
      `I am thinking of a number from 0 to ${highest}.`,
      lies > 0 && 'One of my clues may be a lie.',
      `You have ${attempts} attempts.`,
    );
  }
  if (isFound(state)) {
    return sentences(
      `Congratulations! ${secret} is correct. You found it in ${counted(guesses.length, 'attempt')}.`,
      confession(state),
    );
  }
  return sentences(
    `${lies > 0 ? 'I say ' : ''}${last.guess} is too ${last.clue}.`,
    status(state) === 'lost'
      ? `You are out of attempts. ${answer(state)}`
      : `${counted(attemptsLeft(state), 'attempt')} left.`,
  );
}

export const guess: Rules<Puzzle, GuessState, Guess> = {
  name: 'guess',
  levels: Object.entries(LEVELS).map(([name, { highest, attempts, lies }]) => ({
    name,
    summary: `0 to ${highest}, ${attempts} attempts${lies > 0 ? ', one lie' : ''}`,
  })),
  usualLevel: 'normal',
  options: [{ name: 'reverse', label: 'Computer guesses', help: 'you think of a number and the computer guesses' }],
  greets: true,
  scoring: { unit: 'attempts', better: 'lower', score: ({ guesses }) => guesses.length },
  puzzleSchema,
  moveSchema: v.object({ guess: wholeSchema(), clue: v.picklist(CLUES) }),

  start({ level, secret, lie }) {
    checkRange(secret ?? 0, 'The secret', 0, LEVELS[level].highest);
    if (lie && LEVELS[level].lies === 0) throw new Refusal(`No clue is false on ${level}.`);
    return { ...LEVELS[level], secret, lieAt: lie ?? null, guesses: [] };
  },

  read(text, state) {
    if (state.secret === null) return { guess: bestGuess(state), clue: readAnswer(text) };
    const number = readInRange(text, 'A guess', 0, state.highest);
    return { guess: number, clue: clueFor(number, state.secret, state) };
  },

  reduce(state, move) {
    if (state.secret === null) checkAnswer(move, state);
    else checkGuess(move, state, state.secret);
    return withGuess(state, move);
  },

  status,
  describe,
  about,
  answer,

  moveHelp({ secret, highest, lies }) {
    if (secret === null) return 'Answer too low, too high or correct.';
    return sentences(`Type a number from 0 to ${highest}, such as 17.`, lies > 0 && 'You may try a number again.');
  },

  terms: ({ highest, attempts, lies, secret }) => ({ min: 0, max: highest, attempts, lies, reverse: secret === null }),

  facts(state, over) {
    const last = state.guesses.at(-1);
    const found = isFound(state) ? last?.guess : undefined;
    const secret = over ? (state.secret ?? found) : undefined;
    return {
      clue: last?.clue,
      attemptsLeft: attemptsLeft(state),
      candidates: numbersLeft(state).length,
      guess: state.secret === null ? bestGuess(state) : undefined,
      secret,
      lie: secret !== undefined && state.lies > 0 ? lieTold(state) : undefined,
    };
  },

  undo: ({ secret }) => (secret === null ? 'free' : undefined),
  forgetsUndone: true,
  countsAs: ({ secret }) => (secret === null ? 'played' : 'contest'),
  headline: (state) => (state.secret === null && isFound(state) ? 'Found it' : undefined),
  share: (state) => ({ score: `${isFound(state) ? state.guesses.length : 'X'}/${state.attempts}` }),
};
