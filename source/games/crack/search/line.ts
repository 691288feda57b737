import type { Work } from '../../../core/work.ts';
import { clueBetween, pack, unpack } from '../codes.ts';
import type { Lock } from '../locks.ts';
import { afterTry, type Clues, isOpen, noClues, type Try } from '../state.ts';
import { bestTry } from './choice.ts';

interface Position {
  clues: Clues;
  guess?: number;
  next: Map<number, Position>;
}

/** Plays the solver against secrets, remembering each position so that many secrets share the work. */
export function solverFor(lock: Lock): (secret: string) => Work<readonly Try[]> {
  const opening: Position = { clues: noClues(lock), next: new Map() };
  return function* (secret) {
    let position = opening;
    while (!isOpen(position.clues)) {
      position.guess ??= yield* bestTry(position.clues);
      const { clues, guess, next } = position;
      const clue = clueBetween(guess, pack(secret), lock.dials);
      position = next.get(clue) ?? { clues: afterTry(clues, unpack(guess, lock.dials), secret), next: new Map() };
      next.set(clue, position);
    }
    return position.clues.tries;
  };
}
