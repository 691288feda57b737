import * as v from 'valibot';
import type { Work } from '../core/work.ts';
import type { Folder } from './folder.ts';
import {
  checkStored,
  eventSchema,
  FORMAT,
  type Heading,
  headingSchema,
  ID,
  NEWER,
  type Parsed,
  parseJson,
  type StoredEvent,
} from './format.ts';

/** Where a journal is filed: unfinished games by name, unfinished dailies together, and the finished by name. */
export type Shelf = `playing/${string}` | 'dailies' | `finished/${string}`;

export interface Journal {
  heading: Heading;
  events: StoredEvent[];
}

const SUFFIX = '.jsonl';
const A_SLICE = 200;

export function journalFile(shelf: Shelf, id: string): string {
  return `${shelf}/${id}${SUFFIX}`;
}

/** A date has one daily of each game, whichever arcade begins it. */
export function dailyId(date: string, game: string): string {
  return `${date}-${game}`;
}

export function headingLine(heading: Heading): string {
  return `${JSON.stringify({ format: FORMAT, n: 0, ...heading })}\n`;
}

export function eventLines(events: readonly StoredEvent[], earlier: number): string {
  return events.map((event, index) => `${JSON.stringify({ n: earlier + index + 1, ...event })}\n`).join('');
}

/**
 * Lines are numbered, and the first with each number counts. So a line that was cut short and written again, or
 * written by two arcades at once, does no harm, while one that is missing shows.
 */
function* parseJournal(text: string): Work<Parsed<Journal>> {
  let heading: Heading | undefined;
  const events: StoredEvent[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (index % A_SLICE === A_SLICE - 1) yield;
    const json = parseJson(line);
    if (!json || Number(json.n) < (heading ? events.length + 1 : 0)) continue;
    if (heading) {
      if (json.n !== events.length + 1 || !v.is(eventSchema, json)) return { problem: 'damaged' };
      events.push(json);
    } else {
      const { data, problem } = checkStored(json, headingSchema);
      if (problem) return { problem };
      heading = data;
    }
  }
  return heading ? { data: { heading, events } } : { problem: 'damaged' };
}

/** One file for each game: how it was dealt, and a line for each thing that happened in it. */
export class Journals {
  constructor(private readonly folder: Folder) {}

  *ids(shelf: Shelf): Generator<string> {
    for (const name of this.folder.list(shelf)) {
      const id = name.slice(0, -SUFFIX.length);
      if (name.endsWith(SUFFIX) && ID.test(id)) yield id;
    }
  }

  hasAny(shelf: Shelf): boolean {
    for (const _ of this.ids(shelf)) return true;
    return false;
  }

  *latestFirst(shelf: Shelf): Work<string[]> {
    const found: [id: string, modified: number][] = [];
    for (const id of this.ids(shelf)) {
      found.push([id, this.folder.stamp(journalFile(shelf, id))?.modified ?? 0]);
      if (found.length % A_SLICE === 0) yield;
    }
    // The disk's clock is coarse. Within one tick the ids decide, as they start with the time of the deal.
    return found.sort(([a, aTime], [b, bTime]) => bTime - aTime || (a < b ? 1 : -1)).map(([id]) => id);
  }

  /** Undefined if there is no such file. */
  *read(file: string): Work<Parsed<Journal> | undefined> {
    const text = this.folder.read(file);
    const parsed = text === undefined ? undefined : yield* parseJournal(text);
    if (parsed?.problem === 'newer') this.folder.leaveAlone(file, NEWER);
    return parsed;
  }
}
