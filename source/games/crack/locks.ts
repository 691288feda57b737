import { possibleCodes } from '../../core/lock-code.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { narrowed } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { everyCode, LETTERS, pack } from './codes.ts';

export interface Lock {
  level: string;
  dials: number;
  letters: number;
  tries: number;
  opening: string;
  /** With no more codes left than this, the solver searches every line of play. */
  few: number;
  /** The secrets, where they are not simply every code. */
  only?: () => string[];
}

export const LOCKS = {
  easy: { level: 'easy', opening: 'AABC', dials: 4, letters: 6, tries: 10, few: 32 },
  normal: { level: 'normal', opening: 'AABBC', dials: 5, letters: 7, tries: 10, few: 16 },
  hard: { level: 'hard', opening: 'AABBCC', dials: 6, letters: 7, tries: 12, few: 16 },
  factory: { level: 'factory', opening: 'CGEFGD', dials: 6, letters: 7, tries: 6, few: 16, only: possibleCodes },
} satisfies Record<string, Lock>;

function oncePerLock(build: (lock: Lock) => Int32Array): (lock: Lock) => Int32Array {
  const built = new Map<Lock, Int32Array>();
  return (lock) => {
    const codes = built.get(lock) ?? build(lock);
    built.set(lock, codes);
    return codes;
  };
}

export const everyTry = oncePerLock(({ dials, letters }) =>
  everyCode(dials, letters, (letter, dial) => letter << (dial * 4)),
);
export const talliesOfEveryTry = oncePerLock(({ dials, letters }) =>
  everyCode(dials, letters, (letter) => 1 << (letter * 4)),
);
export const secretsOf = oncePerLock((lock) => (lock.only ? Int32Array.from(lock.only(), pack) : everyTry(lock)));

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
