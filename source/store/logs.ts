// Files of one JSON object a line, which only grow. A sync tool may leave several copies of one, and all are read.
import type { GenericSchema } from 'valibot';
import { counted } from '../core/words.ts';
import type { Work } from '../core/work.ts';
import type { Folder } from './folder.ts';
import { checkStored, FORMAT, NEWER, parseJson, writeStored } from './format.ts';

const LINES_A_SLICE = 200;

/** The start of a line whose write was cut short. That is no damage to tell of. */
function isCutShort(line: string): boolean {
  return line.startsWith('{') && line.split('{').length > line.split('}').length;
}

function holdsNewer(text: string): boolean {
  for (const [, format] of text.matchAll(/"format":\s*(\d+)/g)) if (Number(format) > FORMAT) return true;
  return false;
}

interface Reading<Item> {
  size: number;
  /** What has been parsed, up to the end of a line. */
  text: string;
  items: Map<string, Item>;
}

/** The logs in one directory. The first line with an id is the one that counts. */
export abstract class Logs<Item extends { id: string; at: number }> {
  /** A line that was read was cut or damaged, so an item may be missing. */
  hasGaps = false;
  protected abstract readonly directory: string;
  /** Finds the log that a file belongs to, amid whatever a sync tool adds to the name of a copy. */
  protected abstract readonly logInName: RegExp;
  protected abstract readonly schema: GenericSchema<unknown, Item>;
  readonly #readings = new Map<string, Reading<Item>>();
  #listing: { modified: number | undefined; files: Map<string, string[]> } | undefined;

  constructor(protected readonly folder: Folder) {}

  /** Gives the files that they went to. `label` ends the name of a file beside the usual one. */
  add(items: readonly Item[], label = ''): string[] {
    const logs = new Map<string, string>();
    for (const item of items) logs.set(this.logOf(item), (logs.get(this.logOf(item)) ?? '') + writeStored(item));
    this.#listing = undefined;
    return [...logs].map(([log, lines]) => {
      const stem = `${this.directory}/${log}${label}`;
      const file = `${stem}${holdsNewer(this.folder.read(`${stem}.jsonl`) ?? '') ? `.format-${FORMAT}` : ''}.jsonl`;
      this.folder.append(file, lines, { flush: true });
      return file;
    });
  }

  protected abstract logOf(item: Item): string;

  /** Each log's files. */
  protected logs(): ReadonlyMap<string, readonly string[]> {
    const modified = this.folder.stamp(this.directory)?.modified;
    if (this.#listing && this.#listing.modified === modified) return this.#listing.files;
    const files = new Map<string, string[]>();
    for (const name of [...this.folder.list(this.directory)].sort()) {
      const log = this.logInName.exec(name)?.[1];
      if (log) files.set(log, [...(files.get(log) ?? []), `${this.directory}/${name}`]);
    }
    this.#listing = { modified, files };
    return files;
  }

  /** If two computers each wrote a line with one id, the earlier counts on both. */
  protected *log(log: string): Work<ReadonlyMap<string, Item>> {
    const copies: Map<string, Item>[] = [];
    for (const file of this.logs().get(log) ?? []) copies.push(yield* this.#read(file));
    if (copies.length === 1) return copies[0] as Map<string, Item>;
    const items = new Map<string, Item>();
    for (const item of copies.flatMap((copy) => [...copy.values()]).sort((a, b) => a.at - b.at)) {
      if (!items.has(item.id)) items.set(item.id, item);
    }
    return items;
  }

  /** Each reading parses just what is new. */
  *#read(file: string): Work<Map<string, Item>> {
    const size = this.folder.stamp(file)?.size ?? 0;
    const earlier = this.#readings.get(file);
    if (earlier?.size === size) return earlier.items;
    const text = this.folder.read(file) ?? '';
    const known = earlier && text.startsWith(earlier.text) ? earlier : undefined;
    const items = known?.items ?? new Map<string, Item>();
    let damaged = 0;
    for (let start = known?.text.length ?? 0, count = 1; start < text.length; count++) {
      const end = text.indexOf('\n', start) + 1 || text.length;
      const line = text.slice(start, end).trim();
      start = end;
      const { data, problem } = checkStored(parseJson(line), this.schema);
      if (data && !items.has(data.id)) items.set(data.id, data);
      if (problem === 'newer') this.folder.leaveAlone(file, NEWER);
      if (problem === 'damaged' && line !== '') {
        this.hasGaps = true;
        if (!isCutShort(line)) damaged += 1;
      }
      if (count % LINES_A_SLICE === 0) yield start / text.length;
    }
    if (damaged > 0) this.folder.tellOnce(`${file} has ${counted(damaged, 'damaged line')}, passed over.`, file);
    this.#readings.set(file, { size, text: text.slice(0, text.lastIndexOf('\n') + 1), items });
    return items;
  }
}
