// How each technique stands, from Train's record alone.
import { PUZZLES } from '../../catalog.ts';
import { localDate } from '../../core/dates.ts';
import { itemAt } from '../../core/lists.ts';
import type { Work } from '../../core/work.ts';
import type { Archive } from '../../store/archive.ts';
import type { Attempt } from '../../store/attempts.ts';

export interface TechniqueProgress {
  game: string;
  technique: string;
  /** Oldest first, and never empty. */
  attempts: readonly Attempt[];
  /** Those that were drills. */
  drills: readonly Attempt[];
  due: string;
}

/** From the least known, each with the days for which the scheduler must expect the technique to be remembered. */
const STRENGTHS = { learning: 0, fair: 0, good: 7, solid: 30 } as const;
export const STRONGEST = Object.keys(STRENGTHS).length;
const LATEST_FINDS = 5;

/** Of each technique that has been drilled or has given trouble, the latest last. */
export function* progressIn({ attempts }: Archive): Work<TechniqueProgress[]> {
  const [groups, all] = [new Map<string, Attempt[]>(), yield* attempts.all()];
  for (const attempt of all) {
    const key = `${attempt.game} ${attempt.technique}`;
    if (!groups.get(key)?.push(attempt)) groups.set(key, [attempt]);
  }
  const progress = [...groups.values()].map((some): TechniqueProgress => {
    const { game, technique, card } = itemAt(some, -1);
    const drills = some.filter(({ position }) => !position);
    return { game, technique, attempts: some, drills, due: localDate(new Date(card.due)) };
  });
  return progress
    .filter(({ game }) => PUZZLES.some(({ name }) => name === game))
    .sort((one, other) => itemAt(one.attempts, -1).at - itemAt(other.attempts, -1).at);
}

export function progressOf(
  all: readonly TechniqueProgress[],
  game: string,
  technique: string,
): TechniqueProgress | undefined {
  return all.find((each) => each.game === game && each.technique === technique);
}

export function dueIn(all: readonly TechniqueProgress[], today: string): TechniqueProgress[] {
  return all.filter(({ due }) => due <= today);
}

export function findsIn(progress: TechniqueProgress | undefined): Attempt[] {
  return progress?.drills.filter(({ outcome }) => outcome === 'right') ?? [];
}

/** The median of the latest finds. */
export function usualSeconds(progress: TechniqueProgress | undefined): number | undefined {
  const times = findsIn(progress)
    .slice(-LATEST_FINDS)
    .map(({ seconds = 0 }) => seconds);
  times.sort((a, b) => a - b);
  return times.length > 0 ? (itemAt(times, times.length >> 1) + itemAt(times, (times.length - 1) >> 1)) / 2 : undefined;
}

/** From 0, for a technique that has no record, to `STRONGEST`. */
export function strengthOf(progress: TechniqueProgress | undefined): { rank: number; word: string } {
  if (!progress) return { rank: 0, word: 'new' };
  const { isLearning, stability } = itemAt(progress.attempts, -1).card;
  const reached = Object.entries(STRENGTHS).filter(
    ([word, days]) => word === 'learning' || (!isLearning && stability >= days),
  );
  return { rank: reached.length, word: itemAt(reached, -1)[0] };
}

/** The latest trouble in a real game whose position has not been solved since. */
export function troubleIn({ attempts }: TechniqueProgress): Attempt | undefined {
  const solved = new Set(attempts.map(({ outcome, recalls }) => outcome === 'right' && recalls));
  return attempts.findLast(({ id, position }) => position && !solved.has(id));
}
