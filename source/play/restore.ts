import { GAMES } from '../catalog.ts';
import type { Result } from '../core/records.ts';
import { finishInSlices } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import type { GameEntry } from '../ui/entry.ts';
import { loadPlayable } from './playable.ts';

/** Rebuilds each result that is missing from its finished journal, and gives whether there was any. */
export async function restoreResults(archive: Archive): Promise<boolean> {
  const rebuilt: Result[] = [];
  for (const filed of await finishInSlices(archive.unlogged())) {
    const listing = GAMES.find(({ name }) => name === filed.game);
    if (!listing) continue;
    const [{ loadFinished }, { resultOf }] = await Promise.all([import('./resume.ts'), import('./outcome.ts')]);
    const game = await loadPlayable(listing, (await listing.load()) as GameEntry);
    const play = await finishInSlices(loadFinished(archive, game, filed));
    const result = play && resultOf(play, archive);
    if (result) rebuilt.push(result);
  }
  // In a file of their own they take their place by time, and not at the end of the log.
  archive.results.add(
    rebuilt.sort((a, b) => a.at - b.at),
    '.rebuilt',
  );
  return rebuilt.length > 0;
}
