// Works out which kind of puzzle a text holds, by offering it to every kind that reads its own.
import { folded, type Listing, namesOf, PUZZLES } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { attempt, Refusal, type RefusalCode } from '../core/refusal.ts';
import { dealPuzzle } from '../core/session.ts';
import { readSetup } from '../core/setup.ts';
import { listed, sentences } from '../core/words.ts';
import type { Work } from '../core/work.ts';
import type { GameEntry } from '../ui/entry.ts';
import { loadPlayable, type Playable } from './playable.ts';

/** A text as one kind reads it. `values` open it in that game. */
export interface Reading {
  listing: Listing;
  game: Playable;
  values: Values;
}

interface Fault {
  listing: Listing;
  error: string;
  code: RefusalCode;
}

/** "Hitori" as a title, or "Hitori: " before a puzzle. */
const NAMING = /^[ \t#]{0,9}([a-z][a-z -]{2,20})(?:: ?(?=\S+[ \t]*(?:$|Marks:))|[:.]?[ \t]*$)/gim;
const NAMED = new Map(PUZZLES.flatMap((listing) => namesOf(listing).map((name) => [folded(name), listing])));
const MOST_CAUSES = 2;

export const NOTHING_FOUND =
  "No puzzle was found. Give a puzz.link address, a link or game ID of Tatham's, a grid, or a puzzle copied from here.";

/** The kinds that a text names, and the text without the names that stand before a puzzle. */
function namedIn(text: string): { named: Listing[]; rest: string } {
  const named = new Set<Listing>();
  const rest = text.replace(NAMING, (whole, name: string) => {
    const listing = NAMED.get(folded(name));
    if (listing) named.add(listing);
    return listing && !whole.includes('#') ? '' : whole;
  });
  return { named: [...named], rest };
}

async function readAs(listing: Listing, text: string, number: number): Promise<Reading | Fault | undefined> {
  const entry = (await listing.load()) as GameEntry;
  const read = await entry.rules.ownReader?.();
  if (!read) return undefined;
  const { value, error, code } = attempt(() => read(text, number));
  if (value) return { listing, game: await loadPlayable(listing, entry), values: { ...value } };
  return code === 'not-found' ? undefined : { listing, error, code };
}

function causeOf(faults: readonly Fault[]): string {
  const own = faults.filter(({ code }) => code !== 'unavailable');
  const [first] = own;
  if (!first) return faults[0] ? `${faults[0].error} The arcade cannot open that kind.` : NOTHING_FOUND;
  if (own.length > MOST_CAUSES && own.every(({ error }) => error === first.error)) return first.error;
  const others = own.slice(MOST_CAUSES).map(({ listing }) => listing.title);
  return sentences(
    ...own.slice(0, MOST_CAUSES).map(({ listing, error }) => `As ${listing.title}: ${error}`),
    others.length > 0 && `It fails as ${listed(others, 'and')} too.`,
  );
}

function* playable(outcomes: readonly (Reading | Fault)[]): Work<Reading[]> {
  const [readings, unsolved]: [Reading[], Fault[]] = [[], []];
  for (const outcome of outcomes) {
    if (!('game' in outcome)) continue;
    const { listing, game, values } = outcome;
    try {
      yield* dealPuzzle(game.rules, game.solver, readSetup(game.rules, values));
      readings.push(outcome);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unsolved.push({ listing, error: error.message, code: error.code });
    }
  }
  if (readings.length > 0) return readings;
  // A kind that could read all the clues is likelier to be the one that was meant.
  throw new Refusal(causeOf(unsolved.length > 0 ? unsolved : outcomes.filter((outcome) => 'error' in outcome)));
}

/**
 * Loads the readers, and gives the work of finding every kind as which the text's puzzle has one solution. With none,
 * that work is refused with the cause. A kind that the text names, and that finds a puzzle in it, has it to itself.
 */
export async function recognizing(text: string, number = 1): Promise<Work<Reading[]>> {
  const { named, rest } = namedIn(text);
  const offeredTo = async (listings: readonly Listing[]): Promise<(Reading | Fault)[]> =>
    (await Promise.all(listings.map((listing) => readAs(listing, rest, number)))).filter((each) => each !== undefined);
  const first = await offeredTo(named);
  return playable(
    first.some((outcome) => 'game' in outcome || outcome.code !== 'unavailable') ? first : await offeredTo(PUZZLES),
  );
}
