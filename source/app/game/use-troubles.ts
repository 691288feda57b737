import { useEffect } from 'react';
import { listingNamed } from '../../catalog.ts';
import type { Play } from '../../play/plays.ts';
import { useArcade } from '../../ui/context.ts';

/** Hands Train the hints and mistakes of a puzzle that has just ended. It goes on after the player has left the table. */
export function useTroubles(play: Play, endedHere: boolean): void {
  const { run, wait } = useArcade();
  const listing = listingNamed(play.game.name);
  const hasEnded = endedHere && play.result !== undefined;
  useEffect(() => {
    if (!hasEnded || listing?.group !== 'Puzzles') return;
    const loading = Promise.all([import('../../play/train/schedule.ts'), import('../../play/train/courses.ts')]);
    wait(
      loading.then(async ([{ recordTroubles }, { loadCourse }]) =>
        run({ work: recordTroubles(play, (await loadCourse(listing)).trainer), done: () => {} }),
      ),
    );
  }, [hasEnded]);
}
