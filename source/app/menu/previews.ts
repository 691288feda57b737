import { useEffect } from 'react';
import { GAMES, type Listing, listingNamed, MENU } from '../../catalog.ts';
import { clamp, cycle } from '../../core/lists.ts';
import type { Result } from '../../core/records.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { counted, grouped } from '../../core/words.ts';
import { streakOf } from '../../play/dailies.ts';
import { outcomeOf } from '../../play/history.ts';
import { asTyped, CHOICES } from '../../play/settings.ts';
import { strengthOf, type TechniqueProgress } from '../../play/train/progress.ts';
import type { Archive } from '../../store/archive.ts';
import { histogram } from '../../ui/art/charts.ts';
import { spread } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import type { Entry } from '../../ui/entry.ts';
import { apart, clipped } from '../../ui/measure.ts';
import { unmarked } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { calendar, monthName } from '../calendar.ts';
import { pips } from '../train/words.ts';
import { useRecord } from '../use-record.ts';

const WIDEST_RECORD = 56;
const READ_AHEAD_MS = 10;
const OF_RESULTS = ['history', 'stats'];

/** What each page of results says while there are none. */
export const PROMISES = {
  history: 'Each one will be listed here, with its review.',
  stats: 'Your wins, bests and trends will grow here.',
};

export interface PreviewProps {
  listing: Listing;
  archive: Archive;
  progress: readonly TechniqueProgress[];
  note: string | undefined;
  size: Size;
}

const loaded = new Map<Listing, Entry>();

export async function loadPreview(listing: Listing): Promise<Entry> {
  const entry = await listing.load();
  loaded.set(listing, entry);
  return entry;
}

export function entryOf(listing: Listing): Entry | undefined {
  return loaded.get(listing);
}

function recordPicture(name: string, results: readonly Result[], size: Size, theme: Theme): string[] {
  const width = Math.min(size.columns, WIDEST_RECORD);
  if (results.length === 0) return [theme.muted('No finished game yet.')];
  if (name === 'history') {
    return results
      .slice(-size.rows)
      .reverse()
      .map((result) => {
        const outcome = outcomeOf(result);
        const paint = { won: theme.good, lost: theme.bad, played: theme.muted }[outcome];
        return apart(
          `${theme.muted(result.date.slice(5))} ${listingNamed(result.game)?.title ?? result.game}`,
          paint(outcome),
          width,
        );
      });
  }
  const played = new Map<string, number>();
  for (const { game } of results) played.set(game, (played.get(game) ?? 0) + 1);
  const bars = GAMES.map((game) => ({
    label: width < WIDEST_RECORD ? game.name : game.title,
    size: played.get(game.name) ?? 0,
  })).filter((bar) => bar.size > 0);
  const most = bars.sort((a, b) => b.size - a.size).slice(0, size.rows - 1);
  return spread(
    [
      theme.muted(most.length < bars.length ? 'Most played' : 'Games played'),
      ...histogram(
        theme,
        most.map((bar) => ({ ...bar, count: grouped(bar.size) })),
        width,
      ),
    ],
    size,
  );
}

/** The techniques that were trained last. */
function trainPicture(all: readonly TechniqueProgress[], today: string, size: Size, theme: Theme): string[] {
  if (all.length === 0) return [theme.muted('No drill yet.')];
  const width = Math.min(size.columns, WIDEST_RECORD);
  return all
    .slice(-size.rows)
    .reverse()
    .map((progress) => {
      const { game, technique, due } = progress;
      const name = width < WIDEST_RECORD ? technique : `${theme.muted(`${listingNamed(game)?.title}:`)} ${technique}`;
      return apart(
        name,
        ` ${theme.text('gold')(due <= today ? 'due ' : '')}${pips(strengthOf(progress).rank, theme.good, theme.muted)}`,
        width,
      );
    });
}

const drawnIn = rememberedWeakly((_: Theme) => new Map<string, string[]>());

/** An entry's own picture never changes, so it is drawn once for each theme and size. */
export function ownPicture(listing: Listing, size: Size, theme: Theme): string[] {
  const pictures = drawnIn(theme);
  const key = `${listing.name} ${size.columns} ${size.rows}`;
  const picture = pictures.get(key) ?? loaded.get(listing)?.preview?.(theme.withHue(listing.hue), size) ?? [];
  pictures.set(key, picture);
  return picture;
}

function pictureOf(
  { listing, archive, progress }: PreviewProps,
  results: readonly Result[] | undefined,
  size: Size,
  base: Theme,
): string[] {
  const { name, hue } = listing;
  const theme = base.withHue(hue);
  if (OF_RESULTS.includes(name)) return results ? recordPicture(name, results, size, theme) : [];
  if (name === 'train') return trainPicture(progress, archive.today(), size, theme);
  if (name === 'today') {
    const day = {
      width: Math.min(10, Math.floor(size.columns / 7)),
      height: clamp(Math.floor((size.rows - 2) / 6), 1, 3),
    };
    const month = calendar(archive, archive.today(), day, theme).map(unmarked);
    const streak = theme.accent(`Streak: ${counted(streakOf(archive), 'day')}`);
    return [...month, apart(theme.bold(monthName(archive.today())), streak, 7 * day.width)];
  }
  if (name !== 'settings') return ownPicture(listing, size, base);
  const typed = asTyped(archive.settings());
  const rows = [{ name: 'name', label: 'Name' }, ...CHOICES].map(
    (row) => `${theme.muted(row.label.padEnd(15))}${clipped(typed[row.name] || 'not set', size.columns - 15)}`,
  );
  return spread(rows, size);
}

/** An entry's picture. Those of the player's own pages show the real record. `prepare` is handed the next entry's. */
export function usePicture(
  props: PreviewProps,
  size: Size,
  theme: Theme,
  prepare?: (next: Listing, picture: string[]) => void,
): string[] {
  const { listing, archive } = props;
  const results = useRecord(archive, OF_RESULTS.includes(listing.name));
  // The next entry is made ready while the player reads this one.
  useEffect(() => {
    const next = cycle(MENU, listing, 1);
    const timer = setTimeout(async () => {
      await loadPreview(next);
      const picture = ownPicture(next, size, theme);
      prepare?.(next, picture);
    }, READ_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [listing, size, theme]);
  const picture = pictureOf(props, results, size, theme);
  return picture.length > size.rows ? picture.slice(0, size.rows) : picture;
}
