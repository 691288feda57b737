import { clueBetween, narrow, type Pegs, pack, pegsOf, unpack } from './codes.ts';
import { type Lock, secretsOf } from './locks.ts';

export interface Try extends Pegs {
  code: string;
  /** How many codes still fitted after this try. */
  fitting: number;
}

/** Everything the player knows. The solver takes this type, so it cannot look at the secret. */
export interface Clues {
  lock: Lock;
  tries: readonly Try[];
  candidates: Int32Array;
}

export interface CrackState extends Clues {
  secret: string;
}

export function noClues(lock: Lock): Clues {
  return { lock, tries: [], candidates: secretsOf(lock) };
}

/** What is known once a code has been tried against a secret. */
export function afterTry({ lock, tries, candidates }: Clues, code: string, secret: string): Clues {
  const clue = clueBetween(pack(code), pack(secret), lock.dials);
  const left = narrow(candidates, pack(code), clue, lock.dials);
  return { lock, candidates: left, tries: [...tries, { code, ...pegsOf(clue, lock.dials), fitting: left.length }] };
}

const MOST_LISTED = 12;

/** The codes that fit, if they are few enough to show. */
export function listOf({ candidates, lock }: Clues): string[] | undefined {
  return candidates.length > MOST_LISTED ? undefined : Array.from(candidates, (code) => unpack(code, lock.dials));
}

export function isOpen({ lock, tries }: Clues): boolean {
  return tries.at(-1)?.exact === lock.dials;
}

export function triesLeft({ lock, tries }: Clues): number {
  return lock.tries - tries.length;
}

export function pegsInWords({ exact, near }: Pegs): string {
  return `${exact} exact, ${near} near`;
}

/** What a hint or a reviewed try shows on the board. */
export interface Focus {
  /** The dial that a nudge is about. */
  dial?: number;
  /** The solver's try. */
  best?: string;
  /** The codes that fitted before a reviewed try, if they were few. */
  fitted?: readonly string[];
  /** The place among the tries of a clue that the reviewed try ignored. */
  ignored?: number;
  /** The codes tried after the reviewed one. */
  later?: readonly string[];
}

/** The first try whose clue rules a code out, and the pegs that it would have got from that code. */
export function clueAgainst(code: string, { tries, lock }: Clues): { index: number; would: Pegs } | undefined {
  for (const [index, tried] of tries.entries()) {
    const would = pegsOf(clueBetween(pack(tried.code), pack(code), lock.dials), lock.dials);
    if (would.exact !== tried.exact || would.near !== tried.near) return { index, would };
  }
  return undefined;
}
