import type { Hint } from '../../core/game.ts';
import { minBy, range, sum } from '../../core/lists.ts';
import { counted, grouped, listed, rounded } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { sizesOf, unpack } from './codes.ts';
import { dialLettersOf, lettersOnDials } from './locks.ts';
import { bestTry } from './search/choice.ts';
import { type Clues, type Focus, triesLeft } from './state.ts';

function reasonFor(guess: number, clues: Clues): string {
  const { candidates, lock } = clues;
  const count = candidates.length;
  if (count === 1) return 'It is the only code that fits every clue.';
  if (count === 2 || triesLeft(clues) === 1) {
    return `It is one of the ${grouped(count)} codes that still fit, and each is as likely as the next.`;
  }
  const sizes = sizesOf(candidates, guess, lock.dials);
  const opener = candidates.includes(guess) ? 'It could be the code, and' : 'It cannot be the code, but';
  const worst = Math.max(...sizes);
  if (worst === 1) return `${opener} its answer tells all ${count} codes apart.`;
  const average = sum(sizes.map((size) => size * size)) / count;
  const usual = average < 10 ? rounded(average, 1) : grouped(Math.round(average));
  return `${opener} its answer cuts ${grouped(count)} codes to ${usual} on average and ${grouped(worst)} at worst.`;
}

/** Something that the clues prove, or else the shape of a good try. */
function nudgeFor(code: string, { lock, candidates }: Clues): { nudge: string; dial?: number } {
  if (candidates.length === 1) {
    return { nudge: `Only one code fits. In alphabetical order, its letters are ${[...code].sort().join(' ')}.` };
  }
  const [atFirst, now] = [dialLettersOf(lock), lettersOnDials(candidates, lock)];
  const gone = [...new Set(atFirst.flat())].filter((letter) => !now.flat().includes(letter)).sort();
  const narrowed = range(lock.dials).filter((dial) =>
    atFirst[dial]?.some((letter) => !now[dial]?.includes(letter) && !gone.includes(letter)),
  );
  if (narrowed.length > 0) {
    const dial = minBy(narrowed, (index) => now[index]?.length ?? 0);
    const left = now[dial] ?? [];
    const out = atFirst[dial]?.filter((letter) => !left.includes(letter)) ?? [];
    const finding = left.length > 3 ? `rule out ${listed(out, 'and')}` : `leave only ${listed(left, 'or')}`;
    return { dial, nudge: `The clues ${finding} for dial ${dial + 1}.` };
  }
  if (gone.length > 0) return { nudge: `The clues prove that the code has no ${listed(gone, 'or')}.` };
  return {
    nudge: `No letter is ruled out yet. A good try here uses ${counted(new Set(code).size, 'different letter')}.`,
  };
}

export function* hintFor(clues: Clues): Work<Hint<Focus>> {
  const guess = yield* bestTry(clues);
  const move = unpack(guess, clues.lock.dials);
  const reason = reasonFor(guess, clues);
  yield;
  const { nudge, dial } = nudgeFor(move, clues);
  return { move, reason, nudge, focus: { dial, best: move } };
}
