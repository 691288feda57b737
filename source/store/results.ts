import { monthOf } from '../core/dates.ts';
import type { Result } from '../core/records.ts';
import { counted } from '../core/words.ts';
import { finish, type Work } from '../core/work.ts';
import type { Folder } from './folder.ts';
import { checkStored, NEWER, parseJson, resultSchema, writeStored } from './format.ts';

const DIRECTORY = 'results';
const GAMES = `${DIRECTORY}/games.jsonl`;
const DAILIES = /^daily-\d{4}-\d\d\.jsonl$/;
const LINES_A_SLICE = 200;

/** The start of a line whose write was cut short. Its game is concluded again, so nothing is missing. */
function isCutShort(line: string): boolean {
  return line.startsWith('{') && line.split('{').length > line.split('}').length;
}

/** Dailies have a file a month, so that today's state never waits for a long history. */
function dailiesFile(date: string): string {
  return `${DIRECTORY}/daily-${monthOf(date)}.jsonl`;
}

export function resultsFile({ daily }: Result): string {
  return daily ? dailiesFile(daily.date) : GAMES;
}

interface Reading {
  size: number;
  /** What has been parsed, up to the end of a line. */
  text: string;
  results: Map<string, Result>;
}

/** The log of finished games. It only grows, and the first result with an id is the one that counts. */
export class Results {
  readonly #readings = new Map<string, Reading>();

  constructor(private readonly folder: Folder) {}

  add(result: Result): void {
    this.folder.append(resultsFile(result), writeStored(result), { flush: true });
  }

  /** The dailies of a date's month, by id. */
  dailiesAround(date: string): ReadonlyMap<string, Result> {
    return finish(this.#read(dailiesFile(date)));
  }

  *dailies(): Work<Result[]> {
    const months: Result[][] = [];
    for (const name of [...this.folder.list(DIRECTORY)].filter((each) => DAILIES.test(each))) {
      months.push([...(yield* this.#read(`${DIRECTORY}/${name}`)).values()]);
    }
    return months.flat().sort((a, b) => a.at - b.at);
  }

  /** Oldest first. Games keep the order in which they were logged, whatever the clock said. */
  *all(): Work<Result[]> {
    const dailies = (yield* this.dailies()).reverse();
    const merged: Result[] = [];
    for (const result of (yield* this.#read(GAMES)).values()) {
      while ((dailies.at(-1)?.at ?? Infinity) <= result.at) merged.push(dailies.pop() as Result);
      merged.push(result);
    }
    return merged.concat(dailies.reverse());
  }

  /** Each reading parses just what is new. */
  *#read(file: string): Work<Map<string, Result>> {
    const size = this.folder.stamp(file)?.size ?? 0;
    const earlier = this.#readings.get(file);
    if (earlier?.size === size) return earlier.results;
    const text = this.folder.read(file) ?? '';
    const known = earlier && text.startsWith(earlier.text) ? earlier : undefined;
    const results = known?.results ?? new Map<string, Result>();
    let damaged = 0;
    for (let start = known?.text.length ?? 0, count = 1; start < text.length; count++) {
      const end = text.indexOf('\n', start) + 1 || text.length;
      const line = text.slice(start, end).trim();
      start = end;
      const { data, problem } = checkStored(parseJson(line), resultSchema);
      if (data && !results.has(data.id)) results.set(data.id, data);
      if (problem === 'newer') this.folder.leaveAlone(file, NEWER);
      if (problem === 'damaged' && line !== '' && !isCutShort(line)) damaged += 1;
      if (count % LINES_A_SLICE === 0) yield start / text.length;
    }
    if (damaged > 0) this.folder.tellOnce(`${file} has ${counted(damaged, 'damaged line')}, passed over.`, file);
    this.#readings.set(file, { size, text: text.slice(0, text.lastIndexOf('\n') + 1), results });
    return results;
  }
}
