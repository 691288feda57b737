import * as v from 'valibot';
import { finish, type Work } from '../core/work.ts';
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
export type Subfolder = `playing/${string}` | 'dailies' | `finished/${string}`;

export interface Journal {
  heading: Heading;
  events: StoredEvent[];
}

/** A file, and the id of the game in it. A sync tool or a restore can leave several files of one game. */
export interface Filed {
  id: string;
  file: string;
}

const SUFFIX = '.jsonl';
/** Any level stands before the game, because what follows the game may be the name of a computer. */
const DAILY_ID = /(\d{4}-\d\d-\d\d)-(?:(easy|normal|hard|expert)-)?([a-z]+)/;
const DRAWN_ID = /[a-z\d]{8,9}-[2-9b-z]{6}(?![a-z\d])/;
/** An id amid whatever a copy's name adds. */
const ID_IN_NAME = new RegExp(`(?<![a-z\\d])(?:${DAILY_ID.source}|${DRAWN_ID.source})`);
const A_SLICE = 200;

export function journalFile(subfolder: Subfolder, id: string): string {
  return `${subfolder}/${id}${SUFFIX}`;
}

/** A daily has one id, whichever arcade begins it. Its seed is `DATE`, or `DATE-LEVEL` at another level than the weekday's. */
export function dailyId(seed: string, game: string): string {
  return `${seed}-${game}`;
}

export function dailyIn(id: string): { date: string; game: string; level: string | undefined } | undefined {
  const [whole, date = '', level, game = ''] = DAILY_ID.exec(id) ?? [];
  return whole === id ? { date, game, level } : undefined;
}

export function finishedFile(game: string, id: string): string {
  return journalFile(`finished/${game}`, id);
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

  /** Every journal in a subfolder, copies included. Other files there are not the arcade's, and are passed over. */
  *on(subfolder: Subfolder): Generator<Filed> {
    for (const name of this.folder.list(subfolder)) {
      const file = `${subfolder}/${name}`;
      const id = name.endsWith(SUFFIX) && (ID_IN_NAME.exec(name)?.[0] ?? this.#idOfRenamed(file, name));
      if (id) yield { id, file };
    }
  }

  /** The same without what a sync or a restore has put back of a game that is finished. */
  *unfinishedOn(subfolder: Subfolder): Generator<Filed> {
    for (const filed of this.on(subfolder)) {
      const game = dailyIn(filed.id)?.game ?? subfolder.slice('playing/'.length);
      if (!this.folder.stamp(finishedFile(game, filed.id))) yield filed;
    }
  }

  hasUnfinished(subfolder: Subfolder): boolean {
    for (const _ of this.unfinishedOn(subfolder)) return true;
    return false;
  }

  /** One file for each unfinished game: of several copies, the one that has got furthest. */
  *latestFirst(subfolder: Subfolder): Work<Filed[]> {
    const furthest = new Map<string, Filed & { modified: number }>();
    for (const filed of this.unfinishedOn(subfolder)) {
      const rival = furthest.get(filed.id);
      const lead = rival ? (yield* this.#progress(filed)) - (yield* this.#progress(rival)) : 1;
      const modified = this.folder.stamp(filed.file)?.modified ?? 0;
      if ((lead || modified - Number(rival?.modified)) > 0) furthest.set(filed.id, { ...filed, modified });
      if (furthest.size % A_SLICE === 0) yield;
    }
    // The disk's clock is coarse. Within one tick the ids decide, as they start with the time of the deal.
    return [...furthest.values()].sort((a, b) => b.modified - a.modified || (a.id < b.id ? 1 : -1));
  }

  /** A pause is no progress: merely opening a game makes one. */
  *#progress({ file }: Filed): Work<number> {
    return (yield* this.read(file))?.data?.events.filter(({ type }) => type !== 'pause').length ?? -1;
  }

  #idOfRenamed(file: string, name: string): string | undefined {
    const heading = finish(this.read(file))?.data?.heading;
    const own = name.slice(0, -SUFFIX.length);
    return heading && (heading.id ?? (ID.test(own) ? own : undefined));
  }

  /** Undefined if there is no such file. */
  *read(file: string): Work<Parsed<Journal> | undefined> {
    const text = this.folder.read(file);
    const parsed = text === undefined ? undefined : yield* parseJournal(text);
    if (parsed?.problem === 'newer') this.folder.leaveAlone(file, NEWER);
    return parsed;
  }
}
