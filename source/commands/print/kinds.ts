import { type Listing, listingCalled, PUZZLES } from '../../catalog.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { canBePrinted, type PrintableEntry } from '../../figure/paper/printable.ts';
import { LONGEST_TITLE_WORDS } from '../parser.ts';

export interface PrintableGame {
  listing: Listing;
  entry: PrintableEntry;
}

export const EVERY_KIND = 'all';

export async function printableKinds(): Promise<PrintableGame[]> {
  const loaded = await Promise.all(PUZZLES.map(async (listing) => ({ listing, entry: await listing.load() })));
  return loaded.flatMap(({ listing, entry }) => (canBePrinted(entry) ? { listing, entry } : []));
}

/** The kinds that some words name, each once. A title may come without quotes, so the longest name is tried first. */
export function readKinds(given: readonly string[], kinds: readonly PrintableGame[]): PrintableGame[] {
  const words = given.flatMap((word) => word.split(/[\s,]+/)).filter(Boolean);
  const choices = `Choose ${listed([...kinds.map(({ listing }) => listing.name), EVERY_KIND], 'or')}.`;
  if (words.length === 0) throw new Refusal(`Name the puzzles to print, like: print sudoku -o sudoku.pdf. ${choices}`);
  const named = new Set<PrintableGame>();
  while (words.length > 0) {
    const calledBy = (count: number): Listing | undefined => listingCalled(words.slice(0, count).join(' '));
    let count = LONGEST_TITLE_WORDS;
    while (count > 1 && !calledBy(count)) count--;
    const listing = calledBy(count);
    const name = words.splice(0, count).join(' ');
    const found = kinds.filter((kind) => kind.listing === listing || name.toLowerCase() === EVERY_KIND);
    if (found.length === 0)
      throw new Refusal(
        `${listing ? `${listing.title} cannot be played on paper` : `There is no puzzle ${quoted(name)}`}. ${choices}`,
      );
    for (const kind of found) named.add(kind);
  }
  return [...named];
}
