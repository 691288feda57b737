// Works out which kind of puzzle a text holds, by offering it to every kind that reads its own.
import { folded, type Listing, namesOf, PUZZLES } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { minBy, range } from '../core/lists.ts';
import { attempt, Refusal, type RefusalCode } from '../core/refusal.ts';
import { dealPuzzle } from '../core/session.ts';
import { readSetup } from '../core/setup.ts';
import { requireText } from '../core/text.ts';
import type { Work } from '../core/work.ts';
import type { GameEntry } from '../ui/entry.ts';
import { loadPlayable, type Playable } from './playable.ts';
import { mayBeMeantAs } from './resemblance.ts';

/** A text as one kind reads it. `values` open it in that game. */
export interface Reading {
  listing: Listing;
  game: Playable;
  values: Values;
}

interface Fault {
  listing: Listing;
  game: Playable;
  error: string;
  code: RefusalCode;
}

/** What a reader made of the text, before its game's solver is loaded. */
type Outcome = (Omit<Reading, 'game'> | Omit<Fault, 'game'>) & { entry: GameEntry };

/** "Hitori" as a title, or "Hitori: " before a puzzle. */
const NAMING = /^[ \t#]{0,9}([a-z][a-z -]{2,20})(?:: ?(?=\S+[ \t]*(?:$|Marks:))|[:.]?[ \t]*$)/gim;
/** The words that start a line, up to any number or sign: "Hitori #12", "Hitori (hard)", "Hitori,,,". */
const OPENING = /^[ \t#>*"]{0,9}([a-z][a-z -]{2,30})(?![a-z -])/gim;
const AFTER_NAME = /(?:[ -]+(?:easy|normal|medium|hard|expert|puzzle|no|number))*[ -]*$/i;
const UNREAD_SITES: readonly (readonly [name: string, address: RegExp])[] = [
  ['SudokuPad', /\bsudokupad\.app\/|\bcrackingthecryptic\.com\/sudoku\//i],
  ['Penpa', /\/penpa-edit\//i],
  ['f-puzzles', /\bf-puzzles\.com\//i],
];
/** The title in the top border of a copied screen. */
const FRAMED = /^ *[╭+][─-] ([A-Za-z ]{3,20}) [─-]/m;
const NAMED = new Map(PUZZLES.flatMap((listing) => namesOf(listing).map((name) => [folded(name), listing])));
const START_LENGTH = 100_000;
const SHAPE_LENGTH = 1000;
const SEED = /^\d[\w.]{0,30}#\d+$/;

export const NOTHING_FOUND =
  "No puzzle was found. Give a puzz.link address, a link or game ID of Tatham's, a grid, or a puzzle copied from here.";

const NO_KIND = "No kind of puzzle can read that grid. Put its kind's title on a line above it, to be told why.";

/** The kinds that a text names, and the text without the names that stand before a puzzle. */
function namedIn(text: string): { named: Listing[]; rest: string } {
  const framed = NAMED.get(folded(FRAMED.exec(text)?.[1] ?? ''));
  const named = new Set<Listing>(framed && [framed]);
  for (const [, words = ''] of text.slice(0, START_LENGTH).matchAll(OPENING)) {
    const listing = NAMED.get(folded(words.replace(AFTER_NAME, '')));
    if (listing) named.add(listing);
  }
  const rest = text.replace(NAMING, (whole, name: string) => {
    const listing = NAMED.get(folded(name));
    if (listing) named.add(listing);
    return listing && !whole.includes('#') ? '' : whole;
  });
  return { named: [...named], rest };
}

async function readAs(listing: Listing, text: string, number: number): Promise<Outcome | undefined> {
  const entry = (await listing.load()) as GameEntry;
  const read = await entry.rules.ownReader?.();
  if (!read) return undefined;
  const { value, error, code } = attempt(() => read(text, number));
  if (value) return { listing, entry, values: { ...value } };
  return code === 'not-found' ? undefined : { listing, entry, error, code };
}

async function offered(text: string, listings: readonly Listing[], number: number): Promise<Outcome[]> {
  const outcomes = await Promise.all(listings.map((listing) => readAs(listing, text, number)));
  return outcomes.filter((outcome) => outcome !== undefined);
}

/** It is not an address of some other kind. */
function isOwn(outcome: Outcome): boolean {
  return 'values' in outcome || outcome.code !== 'unavailable';
}

/** A long text is read whole only by the kinds that find a puzzle near its start. */
async function worthOffering(text: string, number: number): Promise<readonly Listing[]> {
  if (text.length <= START_LENGTH) return PUZZLES;
  const finding = await offered(text.slice(0, START_LENGTH), PUZZLES, 1);
  const reading = finding.filter((outcome) => 'values' in outcome);
  return (number === 1 && reading.length > 0 ? reading : finding).map(({ listing }) => listing);
}

/** The pairs of neighboring characters, with all digits alike, and all small letters but those of an id's size. */
function shapeOf(text: string): Set<string> {
  const [, head = '', body = ''] = /^(\w{1,20}:)?(.*)/s.exec(text.trim().slice(0, SHAPE_LENGTH)) ?? [];
  const shape = (head + body.replace(/[a-z]/g, 'a')).replace(/\d/g, '0');
  return new Set(range(shape.length - 1).map((at) => shape.slice(at, at + 2)));
}

/** How much a text looks like a puzzle that the game deals, from 0 to 1. */
function* likeness(text: string, { rules, solver }: Playable): Work<number> {
  const state = rules.start(yield* dealPuzzle(rules, solver, readSetup(rules, { seed: 'sample' })));
  const [one, other] = [shapeOf(text), shapeOf(rules.share?.(state).board ?? '')];
  return [...one].filter((pair) => other.has(pair)).length / new Set([...one, ...other]).size;
}

/** Only one kind was meant. A variant that is known by name tells which, or else the look of the text. */
function* causeOf(text: string, faults: readonly Fault[]): Work<string> {
  const [first] = faults;
  if (!first) return NOTHING_FOUND;
  if (faults.length === 1) return `As ${first.listing.title}: ${first.error}`;
  if (faults.every(({ error }) => error === first.error)) return first.error;
  const variant = faults.find(({ code }) => code === 'not-allowed');
  if (variant) return variant.error;
  const scores = new Map<Fault, number>();
  for (const fault of faults) scores.set(fault, yield* likeness(text, fault.game));
  const { listing, error } = minBy(faults, (fault) => -Number(scores.get(fault)));
  return `As ${listing.title}: ${error} If it is another kind, put that title on a line above it.`;
}

/** A fault that three kinds find alike is the grid's own. Two may only share a reader. */
function causeOfAnyKind(faults: readonly Fault[]): string {
  const countOf = ({ error }: Fault): number => faults.filter((other) => other.error === error).length;
  const commonest = minBy(faults, (fault) => -countOf(fault));
  return countOf(commonest) > 2 ? commonest.error : NO_KIND;
}

function* playable(
  text: string,
  tried: readonly (Reading | Fault)[],
  isNamed: boolean,
  otherKind?: string,
): Work<Reading[]> {
  if (SEED.test(text.trim()))
    throw new Refusal("That is a random seed, which only Tatham's program can deal. Give its game ID.");
  const [readings, unsolved]: [Reading[], Fault[]] = [[], []];
  for (const reading of tried.filter((each) => 'values' in each)) {
    const { listing, game, values } = reading;
    try {
      yield* dealPuzzle(game.rules, game.solver, readSetup(game.rules, values));
      readings.push(reading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unsolved.push({ listing, game, error: error.message, code: error.code });
    }
  }
  if (readings.length > 0) return readings;
  const [site] = UNREAD_SITES.find(([, address]) => address.test(text)) ?? [];
  if (site && unsolved.length === 0)
    throw new Refusal(
      `${site} addresses cannot be read. Give the puzzle's grid or a puzz.link address, or type it in.`,
    );
  if (otherKind && tried.length === 0) throw new Refusal(`${otherKind} The arcade cannot open that kind.`);
  // A kind that could read all the clues is likelier to be the one that was meant.
  if (unsolved.length > 0) throw new Refusal(yield* causeOf(text, unsolved));
  const faults = tried.filter((each) => 'error' in each);
  const likely = faults.filter(({ listing }) => isNamed || mayBeMeantAs(listing.name, text));
  throw new Refusal(likely.length === 0 && faults.length > 0 ? causeOfAnyKind(faults) : yield* causeOf(text, likely));
}

/**
 * Loads the readers, and gives the work of finding every kind as which the text's puzzle has one solution. With none,
 * that work is refused with the cause. A kind that the text names, and that finds a puzzle in it, has it to itself.
 */
export async function recognizing(text: string, number = 1, kind?: Listing): Promise<Work<Reading[]>> {
  requireText(text);
  const { named, rest } = namedIn(text);
  const byName = await offered(rest, kind ? [kind] : named, number);
  const outcomes = byName.some(isOwn) ? byName : await offered(rest, await worthOffering(rest, number), number);
  const read = outcomes.filter((outcome) => 'values' in outcome);
  const loading = (read.length > 0 ? read : outcomes.filter(isOwn)).map(async ({ entry, ...outcome }) => ({
    ...outcome,
    game: await loadPlayable(outcome.listing, entry),
  }));
  return playable(
    rest,
    await Promise.all(loading),
    byName.some(isOwn),
    outcomes.find((outcome) => 'error' in outcome)?.error,
  );
}
