import * as v from 'valibot';
import type { Game, Status } from '../../core/game.ts';
import { keysOf } from '../../core/lists.ts';
import { between } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { checkRange, readInRange, wholeSchema } from '../../core/whole-number.ts';
import { counted, sentences } from '../../core/words.ts';
import { hintFor, review } from './coach.ts';
import { checkAnswer, describeReverse, readAnswer } from './reverse.ts';
import { attemptsLeft, CLUES, type Clue, type Guess, type GuessState, LEVELS, middleOf } from './state.ts';

const puzzleSchema = v.object({ level: v.picklist(keysOf(LEVELS)), secret: v.nullable(wholeSchema()) });

function clueFor(guess: number, secret: number): Clue {
  if (guess === secret) return 'correct';
  return guess < secret ? 'low' : 'high';
}

function checkGuess({ guess, clue }: Guess, state: GuessState, secret: number): void {
  checkRange(guess, 'A guess', 0, state.highest);
  if (state.guesses.some((earlier) => earlier.guess === guess)) {
    throw new Refusal(`You already tried ${guess}, and it was too ${clue}. Try another number.`);
  }
  if (clue !== clueFor(guess, secret)) throw new Refusal(`The clue for ${guess} does not fit the secret.`);
}

function status(state: GuessState): Status {
  if (state.guesses.at(-1)?.clue === 'correct') return 'won';
  return attemptsLeft(state) === 0 ? 'lost' : 'playing';
}

function describe(state: GuessState): string {
  const { guesses, secret, highest, attempts } = state;
  if (secret === null) return describeReverse(state);
  const last = guesses.at(-1);
  if (!last) return `I am thinking of a number from 0 to ${highest}. You have ${attempts} attempts.`;
  if (last.clue === 'correct') {
    return `Congratulations! ${secret} is correct. You found it in ${counted(guesses.length, 'attempt')}.`;
  }
  return sentences(
    `${last.guess} is too ${last.clue}.`,
    status(state) === 'lost'
      ? `You are out of attempts. The number was ${secret}.`
      : `${counted(attemptsLeft(state), 'attempt')} left.`,
  );
}

export const guess: Game<v.InferOutput<typeof puzzleSchema>, GuessState, Guess> = {
  name: 'guess',
  levels: Object.entries(LEVELS).map(([name, { highest, attempts }]) => ({
    name,
    summary: `0 to ${highest}, ${attempts} attempts`,
  })),
  usualLevel: 'normal',
  options: [{ name: 'reverse', label: 'Computer guesses', help: 'you think of a number and the computer guesses' }],
  moveHelp: 'Type a number, such as 17. When the computer guesses, answer too low, too high or correct.',
  greets: true,
  scoring: { unit: 'attempts', better: 'lower' },
  puzzleSchema,
  moveSchema: v.object({ guess: wholeSchema(), clue: v.picklist(CLUES) }),

  deal(setup, random) {
    const level = v.parse(puzzleSchema.entries.level, setup.level);
    return { level, secret: setup.options.reverse ? null : between(random, 0, LEVELS[level].highest) };
  },

  start({ level, secret }) {
    const { highest, attempts } = LEVELS[level];
    checkRange(secret ?? 0, 'The secret', 0, highest);
    return { highest, attempts, secret, guesses: [], from: 0, to: highest };
  },

  read(text, state) {
    if (state.secret === null) return { guess: middleOf(state), clue: readAnswer(text) };
    const number = readInRange(text, 'A guess', 0, state.highest);
    return { guess: number, clue: clueFor(number, state.secret) };
  },

  reduce(state, move) {
    if (state.secret === null) checkAnswer(move, state);
    else checkGuess(move, state, state.secret);
    const margin = move.clue === 'correct' ? 0 : 1;
    return {
      ...state,
      guesses: [...state.guesses, move],
      from: move.clue === 'high' ? state.from : Math.max(state.from, move.guess + margin),
      to: move.clue === 'low' ? state.to : Math.min(state.to, move.guess - margin),
    };
  },

  status,
  describe,

  facts: (state) => ({
    clue: state.guesses.at(-1)?.clue,
    attemptsLeft: attemptsLeft(state),
    guess: state.secret === null ? middleOf(state) : undefined,
    secret: status(state) === 'playing' ? undefined : (state.secret ?? state.from),
  }),

  headline: ({ secret }) => (secret === null ? 'Found it' : undefined),
  score: ({ guesses }) => guesses.length,
  hint: hintFor,
  canUndo: ({ secret }) => secret === null,
  review,
};
