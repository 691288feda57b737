import { Refusal } from './refusal.ts';
import { LONGEST_SEED } from './setup.ts';
import { characters } from './text.ts';
import { grouped } from './words.ts';

/** So many repeats in a row mean that a level has run out of puzzles. */
const MOST_REPEATS = 2000;

/** Different puzzles, from the seeds `first`, `first-2`, `first-3` and so on. A seed that repeats a `text` is passed over. */
export function* seriesOf<Deal extends { text: string }>(
  { seed: first, level, mostRepeats = MOST_REPEATS }: { seed: string; level: string; mostRepeats?: number },
  count: number,
  deal: (seed: string) => Deal,
): Generator<Deal & { seed: string }> {
  const stem = characters(first)
    .slice(0, LONGEST_SEED - 10)
    .join('');
  const made = new Set<string>();
  for (let number = 1, repeats = 0; made.size < count; number++) {
    const seed = number === 1 ? first : `${stem}-${number}`;
    const dealt = deal(seed);
    repeats = made.has(dealt.text) ? repeats + 1 : 0;
    if (repeats > mostRepeats)
      throw new Refusal(`Only ${grouped(made.size)} different ${level} puzzles could be made.`);
    if (repeats > 0) continue;
    made.add(dealt.text);
    yield { ...dealt, seed };
  }
}
