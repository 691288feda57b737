import type { Pegs } from './codes.ts';
import type { Lock } from './locks.ts';

export interface Try extends Pegs {
  code: string;
  /** How many codes still fitted after this try. */
  fitting: number;
}

/** Everything the player knows. The coach takes this type, so it cannot look at the secret. */
export interface Clues {
  lock: Lock;
  tries: readonly Try[];
  candidates: Int32Array;
}

export interface CrackState extends Clues {
  secret: string;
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
