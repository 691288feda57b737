import { FIRST_LESSONS, preferred, type Settings } from '../../core/records.ts';
import type { Archive } from '../../store/archive.ts';

const preferenceFor = (game: string): string => `lesson-${game}`;

/** The change that keeps a puzzle's first lesson from being offered again. */
export function lessonOver(game: string): Partial<Settings> {
  return { preferences: { [preferenceFor(game)]: 'over' } };
}

/** The player has never played this puzzle, and has neither had its lesson nor skipped it. */
export function isNewTo({ folder }: Archive, settings: Settings, game: string): boolean {
  const hasPlayed = (subfolder: string): boolean =>
    [...folder.list(subfolder)].some(
      (name) => name === game || name.startsWith(`${game}/`) || name.endsWith(`-${game}.jsonl`),
    );
  return (
    preferred(settings, FIRST_LESSONS) === 'offered' &&
    !settings.preferences[preferenceFor(game)] &&
    !['finished', 'playing', 'dailies'].some(hasPlayed)
  );
}
