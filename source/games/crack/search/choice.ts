import type { Work } from '../../../core/work.ts';
import { type Pegs, pack, splitter } from '../codes.ts';
import { everyTry, type Lock } from '../locks.ts';
import { type Clues, triesLeft } from '../state.ts';
import book from './book.json' with { type: 'json' };
import { likelyBest, shortlist } from './estimate.ts';
import { ExactSearch } from './exact.ts';

const BOOK: Readonly<Record<string, Readonly<Record<string, string>>>> = book;
/** With more codes than this, two tries will hardly do, whichever they are. */
const HOPELESS = 500;
const EXACT_BUDGET = 10_000_000;

/** Names a position in the opening book by its tries and their pegs, as "AABC 10 ADEE 02". */
export function bookKey(tries: readonly (Pegs & { code: string })[]): string {
  return tries.map(({ code, exact, near }) => `${code} ${exact}${near}`).join(' ');
}

/** The try that should open the lock soonest, as far as a search within a hint's time can tell. */
export function* searchedTry(lock: Lock, codes: Int32Array): Work<number> {
  if (codes.length <= 2) return codes[0] as number;
  if (codes.length > lock.few) return yield* likelyBest(lock, codes);
  const search = yield* ExactSearch.over(lock, codes);
  return (yield* search.within(EXACT_BUDGET, search.bestTry(codes))) ?? (yield* likelyBest(lock, codes));
}

/** Counts the different answers to a guess. With two tries left, that is how many of the codes it can still find. */
export function answerCounter({ candidates, lock }: Clues): (guess: number) => number {
  const split = splitter(candidates, lock.dials);
  return (guess) => split(guess).reduce((answers, count) => answers + Math.sign(count), 0);
}

/** With two tries left, winning at all comes before winning soon. */
function* safestTry(clues: Clues, soonest: number): Work<number> {
  const { lock, candidates } = clues;
  const answersTo = answerCounter(clues);
  const rivals =
    candidates.length <= lock.few
      ? everyTry(lock)
      : (yield* shortlist(lock, candidates, (guess) => -answersTo(guess))).slice(0, 1);
  let best = { guess: soonest, answers: answersTo(soonest) };
  for (let index = 0; index < rivals.length && best.answers < candidates.length; index++) {
    const answers = answersTo(rivals[index] as number);
    if (answers > best.answers) best = { guess: rivals[index] as number, answers };
    if (index % 1024 === 0) yield;
  }
  return best.guess;
}

/** The solver's next try. It sees only the clues, never the secret. */
export function* bestTry(clues: Clues): Work<number> {
  const { lock, tries, candidates } = clues;
  const known = BOOK[lock.level]?.[bookKey(tries)];
  if (known) return pack(known);
  if (triesLeft(clues) === 1) return candidates[0] as number;
  const soonest = yield* searchedTry(lock, candidates);
  const isTight = triesLeft(clues) === 2 && candidates.length <= HOPELESS;
  return isTight ? yield* safestTry(clues, soonest) : soonest;
}
