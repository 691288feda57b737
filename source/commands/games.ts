import { dailyOf } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { localDate } from '../core/dates.ts';
import { readName } from '../core/records.ts';
import { dealPuzzle } from '../core/session.ts';
import { wholeFile } from '../core/text.ts';
import { withTechnique } from '../core/training.ts';
import { readInRange } from '../core/whole-number.ts';
import { finish } from '../core/work.ts';
import { requestedSetup } from '../play/requests.ts';
import type { GameEntry } from '../ui/entry.ts';
import { textOf } from './reading.ts';
import type { Subject } from './subject.ts';

const LAST_NUMBER = 1_000_000;

/** The game to play, or the screen to show. */
export interface Prepared {
  name: string;
  values: Values;
}

export function readPuzzleNumber(text = '1'): number {
  return readInRange(text, 'The number of the puzzle', 1, LAST_NUMBER);
}

/** Somebody who gave no number is told how to reach the file's other puzzles. */
export function noticeFor(notice: string | undefined, number: string | undefined): string | undefined {
  return number === undefined ? notice && `${notice} --number picks another.` : undefined;
}

/** Puts the text form in place of a file or a text, with a `notice` if that holds other puzzles. */
async function withOwnPuzzle({ rules }: GameEntry, { open, number, ...values }: Values): Promise<Values> {
  const wanted = readPuzzleNumber(number);
  const text = open === undefined ? values.puzzle : await wholeFile(textOf(open));
  if (text === undefined || !rules.ownReader) return values;
  const { puzzle, marks, notice } = (await rules.ownReader())(text, wanted);
  return {
    ...values,
    puzzle,
    marks,
    notice: noticeFor(notice, number),
  };
}

/** The techniques are loaded only if one is named. */
export async function withTechniqueOf({ rules, trainer }: GameEntry, values: Values): Promise<Values> {
  const isNamed = values.drill !== undefined || values.technique !== undefined;
  return isNamed && trainer ? withTechnique(rules, (await trainer()).techniques, values) : values;
}

/** Reads any file, and refuses a bad flag here, where the message stays visible. */
export async function prepareGame(subject: Subject, entry: GameEntry, given: Values): Promise<Prepared> {
  const { rules } = entry;
  const asked = await withTechniqueOf(entry, given);
  const values = rules.ownReader ? await withOwnPuzzle(entry, asked) : asked;
  const listing = (values.daily !== undefined && dailyOf(subject.listing)) || subject.listing;
  const setup = requestedSetup({ ...listing, rules }, values, localDate(new Date()));
  readName(values.name ?? '');
  if (setup?.puzzle) finish(dealPuzzle(rules, await entry.solver(), setup));
  return { name: listing.name, values };
}
