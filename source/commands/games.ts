import { dailyOf } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { localDate } from '../core/dates.ts';
import { readName } from '../core/records.ts';
import { dealPuzzle } from '../core/session.ts';
import { finish } from '../core/work.ts';
import { requestedSetup } from '../play/requests.ts';
import type { GameEntry } from '../ui/entry.ts';
import { textOf } from './reading.ts';
import type { Subject } from './subject.ts';

/** Only a file's first puzzle is played, and none is nearly this long. */
const ENOUGH_OF_A_FILE = 1_000_000;

async function startOf(file: string): Promise<string> {
  let text = '';
  for await (const piece of textOf(file)) {
    text += piece;
    if (text.length > ENOUGH_OF_A_FILE) break;
  }
  return text;
}

/** Reads any file, and refuses a bad flag here, where the message stays visible. */
export async function prepareGame(
  subject: Subject,
  entry: GameEntry,
  given: Values,
): Promise<{ name: string; values: Values }> {
  const { rules } = entry;
  const values = given.open === undefined ? given : { ...given, open: undefined, puzzle: await startOf(given.open) };
  const listing = (values.daily !== undefined && dailyOf(subject.listing)) || subject.listing;
  const setup = requestedSetup({ ...listing, rules }, values, localDate(new Date()));
  readName(values.name ?? '');
  if (setup?.puzzle) finish(dealPuzzle(rules, await entry.solver(), setup));
  return { name: listing.name, values };
}
