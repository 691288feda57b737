import { useEffect, useMemo, useState } from 'react';
import type { Listing } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { sampleState } from '../core/sample.ts';
import type { BoardModule } from '../ui/board.ts';
import { type Size, useArcade } from '../ui/context.ts';
import type { GameEntry } from '../ui/entry.ts';
import { wrapped } from '../ui/measure.ts';
import { unmarked } from '../ui/pointer.ts';
import type { Theme } from '../ui/theme.ts';

type Sample = { state: unknown; view: BoardModule['view'] } | { refusal: string };

/** Longer than the gap between a held key's repeats, so that nothing is dealt in passing. */
const REST_MS = 60;
const MOST_MOVES = { grid: 40, other: 4 };

const samples = new Map<string, Sample>();

/** A game's board at the largest size that fits. It is empty until the keys rest and the sample is dealt. */
export function useSample(
  listing: Listing | undefined,
  values: Values,
  { columns, rows }: Size,
  theme: Theme,
): string[] {
  const { run } = useArcade();
  const key = JSON.stringify([listing?.name, { ...values, seed: undefined }]);
  const [, setLatest] = useState<Sample>();
  const sample = samples.get(key);
  useEffect(() => {
    if (!listing || sample) return;
    let [wanted, cancel] = [true, (): void => {}];
    const keep = (made: Sample): void => {
      samples.set(key, made);
      setLatest(made);
    };
    const timer = setTimeout(async () => {
      const entry = (await listing.load()) as GameEntry;
      const [solver, { view, isGrid }] = await Promise.all([entry.solver(), entry.screen()]);
      if (!wanted) return;
      cancel = run({
        work: sampleState({ rules: entry.rules, solver }, values, MOST_MOVES[isGrid ? 'grid' : 'other']),
        done: (state) => keep({ state, view }),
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
    if (!sample) return [];
    if ('refusal' in sample) return wrapped(sample.refusal, columns).map(theme.muted);
    const lines = sample.view({ state: sample.state, over: false }, { columns, rows, compact: columns < 76 }, theme);
    return lines.map(unmarked);
  }, [sample, columns, rows, theme]);
}
