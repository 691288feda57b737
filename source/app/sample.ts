import { useEffect, useMemo, useState } from 'react';
import type { Listing } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { sampleState } from '../core/sample.ts';
import type { Work } from '../core/work.ts';
import { loadPlayable, type Playable } from '../play/playable.ts';
import type { BoardModule } from '../ui/board.ts';
import { type Size, useArcade } from '../ui/context.ts';
import type { GameEntry } from '../ui/entry.ts';
import { wrapped } from '../ui/measure.ts';
import { unmarked } from '../ui/pointer.ts';
import type { Theme } from '../ui/theme.ts';

type Found = { state: unknown; view: BoardModule['view'] } | { refusal: string };

interface Wanted {
  listing: Listing | undefined;
  /** Tells one position from another. */
  key: string;
  /** A finished game shows its secret, and is not kept in memory as a sample is. */
  over: boolean;
  find(game: Playable, board: BoardModule): Work<unknown>;
}

/** Longer than the gap between a held key's repeats, so that nothing is dealt in passing. */
const REST_MS = 60;
const MOST_MOVES = { grid: 40, other: 4 };

const samples = new Map<string, Found>();

/** A game's board at the largest size that fits. The position is looked for once the keys rest. */
export function usePosition({ listing, key, over, find }: Wanted, { columns, rows }: Size, theme: Theme): string[] {
  const { run } = useArcade();
  const [latest, setLatest] = useState<{ key: string; found: Found }>();
  const found = latest?.key === key ? latest.found : samples.get(key);
  useEffect(() => {
    if (!listing || found) return;
    let [wanted, cancel] = [true, (): void => {}];
    const keep = (made: Found): void => {
      if (!over) samples.set(key, made);
      setLatest({ key, found: made });
    };
    const timer = setTimeout(async () => {
      const entry = (await listing.load()) as GameEntry;
      const [game, board] = await Promise.all([loadPlayable(listing, entry), entry.screen()]);
      if (!wanted) return;
      cancel = run({
        work: find(game, board),
        done: (state) => keep({ state, view: board.view }),
        refused: (refusal) => keep({ refusal }),
      });
    }, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      cancel();
    };
  }, [key]);
  return useMemo(() => {
    if (!found) return [theme.muted(over ? 'Replaying…' : 'Dealing…')];
    if ('refusal' in found) return wrapped(found.refusal, columns).map(theme.muted);
    return found.view({ state: found.state, over }, { columns, rows, compact: columns < 76 }, theme).map(unmarked);
  }, [found, over, columns, rows, theme]);
}

/** A real deal with these options, partly played. */
export function useSample(listing: Listing | undefined, values: Values, size: Size, theme: Theme): string[] {
  const key = JSON.stringify([listing?.name, { ...values, seed: undefined }]);
  const find: Wanted['find'] = (game, { isGrid }) => sampleState(game, values, MOST_MOVES[isGrid ? 'grid' : 'other']);
  return usePosition({ listing, key, over: false, find }, size, theme);
}
