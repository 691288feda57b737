import { grouped } from '../../core/words.ts';

export const LEVELS = {
  easy: { highest: 20, attempts: 5 },
  normal: { highest: 50, attempts: 7 },
  hard: { highest: 100, attempts: 10 },
} as const;

export const CLUES = ['low', 'high', 'correct'] as const;
/** What a guess turned out to be: `low` means too low. */
export type Clue = (typeof CLUES)[number];

export interface Guess {
  guess: number;
  clue: Clue;
}

export interface GuessState {
  highest: number;
  attempts: number;
  /** Null in reverse, where only the player knows it. */
  secret: number | null;
  guesses: readonly Guess[];
  /** The numbers that the clues still allow, inclusive. */
  from: number;
  to: number;
}

export function attemptsLeft({ attempts, guesses }: GuessState): number {
  return attempts - guesses.length;
}

export function middleOf({ from, to }: GuessState): number {
  return Math.floor((from + to) / 2);
}

export function numbersLeft({ from, to }: GuessState): number {
  return to - from + 1;
}

export function rangeInWords({ from, to }: GuessState): string {
  return from === to ? grouped(from) : `${from} to ${to}`;
}

/** The earlier guess whose clue rules a number out. */
export function clueAgainst(number: number, { guesses }: GuessState): Guess | undefined {
  return guesses.find(({ guess, clue }) => (clue === 'low' ? number <= guess : number >= guess));
}
