import { possibleCodes } from '../../core/lock-code.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { narrowed } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { everyCode, LETTERS, pack } from './codes.ts';

export interface Lock {
  dials: number;
  letters: number;
  tries: number;
  /** The solver's first try. Searching for it is the slowest step, and the answer never changes. */
  opening: string;
  /** The secrets, where they are not simply every code. */
  only?: () => string[];
}

export const LOCKS = {
  easy: { dials: 4, letters: 6, tries: 10, opening: 'AABC' },
  normal: { dials: 5, letters: 7, tries: 10, opening: 'AABBC' },
  hard: { dials: 6, letters: 7, tries: 12, opening: 'AABBCC' },
  factory: { dials: 6, letters: 7, tries: 6, opening: 'CGEFGD', only: possibleCodes },
} satisfies Record<string, Lock>;

const secretsByLock = new Map<Lock, Int32Array>();

export function secretsOf(lock: Lock): Int32Array {
  const secrets =
    secretsByLock.get(lock) ?? (lock.only ? Int32Array.from(lock.only(), pack) : everyCode(lock.dials, lock.letters));
  secretsByLock.set(lock, secrets);
  return secrets;
}

export function lettersOf(lock: Lock): string[] {
  return [...LETTERS.slice(0, lock.letters)];
}

export function letterRange(lock: Lock): string {
  return `A to ${LETTERS[lock.letters - 1]}`;
}

export function readCode(text: string, lock: Lock): string {
  const code = narrowed(text)
    .replace(/[\s,]/g, '')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());
  const stray = [...code].find((letter) => !lettersOf(lock).includes(letter));
  if (stray !== undefined) {
    throw new Refusal(`${quoted(text)} has ${quoted(stray)}, but the dials go from ${letterRange(lock)}.`);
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
    throw new Refusal(`${quoted(text)} is not a code that Code Maker can make, such as CCCFGC.`);
  }
  return code;
}
