import { range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { remembered } from '../../core/remembered.ts';
import { quoted } from '../../core/text.ts';
import { narrowed } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { possibleCodes } from '../../tools/code/lock-code.ts';
import { everyCode, LETTERS, pack } from './codes.ts';

export interface Lock {
  level: string;
  dials: number;
  letters: number;
  tries: number;
  /** With no more codes left than this, the solver searches every line of play. */
  few: number;
  /** The same for a review, which may take longer than a hint. */
  fewInReview: number;
  /** The secrets, where they are not simply every code. */
  only?: () => string[];
}

export const LOCKS = {
  easy: { level: 'easy', dials: 4, letters: 6, tries: 10, few: 32, fewInReview: 64 },
  normal: { level: 'normal', dials: 5, letters: 7, tries: 10, few: 16, fewInReview: 32 },
  hard: { level: 'hard', dials: 6, letters: 7, tries: 12, few: 16, fewInReview: 24 },
  factory: { level: 'factory', dials: 6, letters: 7, tries: 6, few: 16, fewInReview: 24, only: possibleCodes },
} satisfies Record<string, Lock>;

export const everyTry = remembered(({ dials, letters }: Lock) =>
  everyCode(dials, letters, (letter, dial) => letter << (dial * 4)),
);
export const talliesOfEveryTry = remembered(({ dials, letters }: Lock) =>
  everyCode(dials, letters, (letter) => 1 << (letter * 4)),
);
export const secretsOf = remembered((lock: Lock) => (lock.only ? Int32Array.from(lock.only(), pack) : everyTry(lock)));

export function lettersOf(lock: Lock): string[] {
  return [...LETTERS.slice(0, lock.letters)];
}

/** The letters that some code of a list has on each dial. */
export function lettersOnDials(codes: Int32Array, { dials }: Lock): string[][] {
  return range(dials).map((dial) => {
    const shift = (dials - 1 - dial) * 4;
    const seen = codes.reduce((letters, code) => letters | (1 << ((code >> shift) & 7)), 0);
    return [...LETTERS].filter((_, letter) => seen & (1 << letter));
  });
}

/** The letters that each dial of the secret can hold, before any clue. */
export const dialLettersOf = remembered((lock: Lock) =>
  lock.only ? lettersOnDials(secretsOf(lock), lock) : range(lock.dials).map(() => lettersOf(lock)),
);

export function letterRange(lock: Lock): string {
  return `A to ${LETTERS[lock.letters - 1]}`;
}

export function readCode(text: string, lock: Lock): string {
  const code = narrowed(text)
    .replace(/[\s,]/g, '')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());
  const stray = [...code].find((letter) => !lettersOf(lock).includes(letter));
  if (stray !== undefined) {
    throw new Refusal(
      `${quoted(text)} has ${quoted(stray)}, but the dials go from ${letterRange(lock)}.`,
      'out-of-range',
    );
  }
  if (code.length !== lock.dials) {
    throw new Refusal(`${quoted(text)} has ${counted(code.length, 'letter')}, but this lock takes ${lock.dials}.`);
  }
  return code;
}

/** Reads a code that could be this lock's secret. */
export function readSecret(text: string, lock: Lock): string {
  const code = readCode(text, lock);
  if (lock.only && !secretsOf(lock).includes(pack(code))) {
    throw new Refusal(`${quoted(text)} is not a code that Code Maker can make, such as CCCFGC.`, 'out-of-range');
  }
  return code;
}
