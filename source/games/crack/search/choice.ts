import type { Work } from '../../../core/work.ts';
import type { Pegs } from '../codes.ts';
import type { Lock } from '../locks.ts';
import { likelyBest } from './estimate.ts';
import { ExactSearch } from './exact.ts';

/** Names a position in the opening book by its tries and their pegs, as "AABC 10 ADEE 02". */
export function bookKey(tries: readonly (Pegs & { code: string })[]): string {
  return tries.map(({ code, exact, near }) => `${code} ${exact}${near}`).join(' ');
}

/** The try that should open the lock soonest, as far as a search within a hint's time can tell. */
export function* searchedTry(lock: Lock, codes: Int32Array): Work<number> {
  if (codes.length <= 2) return codes[0] as number;
  if (codes.length > lock.few) return yield* likelyBest(lock, codes);
  return yield* (yield* ExactSearch.over(lock, codes)).bestTry(codes);
}
