import { range } from '../../core/lists.ts';

export const LEVELS = {
  easy: { highest: 20, attempts: 5, lies: 0 },
  normal: { highest: 50, attempts: 7, lies: 0 },
  hard: { highest: 100, attempts: 10, lies: 0 },
  liar: { highest: 100, attempts: 12, lies: 1 },
} as const;

/** Until the lie is told, each clue has this chance of being it. */
export const LIE_CHANCE = 0.2;

export const CLUES = ['low', 'high', 'correct'] as const;
/** What a guess is said to be: `low` means too low. */
export type Clue = (typeof CLUES)[number];

export interface Guess {
  guess: number;
  clue: Clue;
}

/** Everything the guesser knows. The solver takes this type, so it cannot look at the secret. */
export interface Clues {
  highest: number;
  attempts: number;
  /** The most clues that may be false. */
  lies: number;
  guesses: readonly Guess[];
}

export interface GuessState extends Clues {
  /** Null in reverse, where only the player knows it. */
  secret: number | null;
  /** The attempt whose clue will be false, from 1. */
  lieAt: number | null;
}

/** What a hint or a reviewed guess shows on the board. */
export interface Focus {
  best?: number;
}

export function attemptsLeft({ attempts, guesses }: Clues): number {
  return attempts - guesses.length;
}

export function isFound({ guesses }: Clues): boolean {
  return guesses.at(-1)?.clue === 'correct';
}

export function withGuess<State extends Clues>(state: State, guess: Guess): State {
  return { ...state, guesses: [...state.guesses, guess] };
}

function trueClue(guess: number, secret: number): Clue {
  if (guess === secret) return 'correct';
  return guess < secret ? 'low' : 'high';
}

/** The clue that the next guess gets. */
export function clueFor(guess: number, secret: number, { guesses, lieAt }: GuessState): Clue {
  const clue = trueClue(guess, secret);
  if (clue === 'correct' || guesses.length + 1 !== lieAt) return clue;
  return clue === 'low' ? 'high' : 'low';
}

/** The guesses whose clues would be false if this were the number. */
export function cluesAgainst(number: number, { guesses }: Clues): Guess[] {
  return guesses.filter(({ guess, clue }) => clue !== trueClue(guess, number));
}

/** How many clues must be false for this to be the number. Nobody lies about a correct guess. */
export function liesNeeded(number: number, clues: Clues): number {
  const against = cluesAgainst(number, clues);
  return against.some(({ guess, clue }) => guess === number || clue === 'correct') ? Infinity : against.length;
}

/** The numbers that the clues still allow, in order; with `lies` at 0, only those that need no lie. */
export function numbersLeft(clues: Clues, lies = clues.lies): number[] {
  return range(clues.highest + 1).filter((number) => liesNeeded(number, clues) <= lies);
}

/** The attempt whose clue was false, if one was. Only the secret can tell. */
export function lieTold(state: GuessState): number | null {
  const secret = state.secret ?? (isFound(state) ? state.guesses.at(-1)?.guess : undefined);
  const [lie] = secret === undefined ? [] : cluesAgainst(secret, state);
  return lie ? state.guesses.indexOf(lie) + 1 : null;
}

export function rangeInWords(numbers: readonly number[]): string {
  return numbers.length === 1 ? String(numbers[0]) : `${numbers[0]} to ${numbers.at(-1)}`;
}
