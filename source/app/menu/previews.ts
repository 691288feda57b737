import { useEffect, useLayoutEffect, useState } from 'react';
import { CATALOG, DAILY_LOCK, GAMES, type Listing, listingNamed } from '../../catalog.ts';
import { cycle } from '../../core/lists.ts';
import type { Result } from '../../core/records.ts';
import { counted, grouped } from '../../core/words.ts';
import { streakOf } from '../../play/dailies.ts';
import { outcomeOf } from '../../play/history.ts';
import { asTyped } from '../../play/settings.ts';
import type { Archive } from '../../store/archive.ts';
import { histogram } from '../../ui/art/charts.ts';
import { useArcade } from '../../ui/context.ts';
import type { Entry } from '../../ui/entry.ts';
import { apart } from '../../ui/measure.ts';
import { unmarked } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { calendar } from '../calendar.ts';

export const PICTURE = { columns: 30, rows: 8 };
const READ_AHEAD_MS = 10;
const OF_RESULTS = ['history', 'stats'];

const loaded = new Map<Listing, Entry>();

export async function loadPreview(listing: Listing): Promise<Entry> {
  const entry = await listing.load();
  loaded.set(listing, entry);
  return entry;
}

export function aboutOf(listing: Listing): string {
  return loaded.get(listing)?.about[0] ?? '';
}

function recordPicture(name: string, results: readonly Result[], theme: Theme): string[] {
  if (results.length === 0) return [theme.muted('No finished game yet.')];
  if (name === 'history') {
    return results
      .slice(-PICTURE.rows)
      .reverse()
      .map((result) => {
        const outcome = outcomeOf(result);
        const paint = { won: theme.good, lost: theme.bad, played: theme.muted }[outcome];
        return apart(
          `${theme.muted(result.date.slice(5))} ${listingNamed(result.game)?.title ?? result.game}`,
          paint(outcome),
          PICTURE.columns,
        );
      });
  }
  const played = new Map<string, number>();
  for (const { game } of results) played.set(game, (played.get(game) ?? 0) + 1);
  const bars = GAMES.map(({ name: label }) => ({ label, size: played.get(label) ?? 0 })).filter(({ size }) => size > 0);
  const most = bars.sort((a, b) => b.size - a.size).slice(0, PICTURE.rows - 1);
  return [
    theme.muted('Games played'),
    ...histogram(
      theme,
      most.map((bar) => ({ ...bar, count: grouped(bar.size) })),
      PICTURE.columns,
    ),
  ];
}

const drawn = new WeakMap<Theme, Map<Listing, string[]>>();

/** An entry's own picture never changes, so it is drawn once for each theme. */
function ownPicture(listing: Listing, theme: Theme): string[] {
  const pictures = drawn.get(theme) ?? new Map<Listing, string[]>();
  const picture = pictures.get(listing) ?? loaded.get(listing)?.preview?.(theme.withHue(listing.hue)) ?? [];
  drawn.set(theme, pictures.set(listing, picture));
  return picture;
}

function pictureOf(listing: Listing, archive: Archive, results: readonly Result[] | undefined, base: Theme): string[] {
  const { name, hue } = listing;
  const theme = base.withHue(hue);
  if (OF_RESULTS.includes(name)) return results ? recordPicture(name, results, theme) : [];
  if (name === 'today' || name === DAILY_LOCK) {
    const month = calendar(archive, archive.today(), { width: 4, height: 1 }, theme).map(unmarked);
    return [...month, theme.accent(`Streak: ${counted(streakOf(archive), 'day')}`)];
  }
  if (name !== 'settings') return ownPicture(listing, base);
  const { name: player, theme: colors, drawing, motion } = asTyped(archive.settings());
  const rows = { Name: player || 'not set', Theme: colors, Drawing: drawing, Motion: motion };
  return Object.entries(rows).map(([label, value]) => `${theme.muted(label.padEnd(9))}${value}`);
}

/** An entry's picture. Those of the player's own pages show the real record. */
export function usePicture(listing: Listing, archive: Archive, theme: Theme): string[] {
  const { run } = useArcade();
  const [results, setResults] = useState<readonly Result[]>();
  const needsResults = OF_RESULTS.includes(listing.name) && !results;
  useLayoutEffect(
    () => (needsResults ? run({ work: archive.results.all(), done: setResults }) : undefined),
    [needsResults, archive, run],
  );
  // The next entry is made ready while the player reads this one.
  useEffect(() => {
    const next = cycle(CATALOG, listing, 1);
    const timer = setTimeout(() => loadPreview(next).then(() => ownPicture(next, theme)), READ_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [listing, theme]);
  return pictureOf(listing, archive, results, theme).slice(0, PICTURE.rows);
}
