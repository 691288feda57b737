import type { GenericSchema } from 'valibot';
import { type Records, type Result, type Settings, USUAL_SETTINGS } from '../core/records.ts';
import type { Folder } from './folder.ts';
import { parseStored, resultSchema, type Save, saveSchema, settingsSchema, writeStored } from './format.ts';

const SETTINGS = 'settings.json';
const RESULTS = 'results.jsonl';
const SAVES = 'saves';
const DAMAGED = 'damaged';
const NEWER = 'was written by a newer puzzle-arcade';

export interface StoredSave extends Save {
  file: string;
}

export function saveFile(game: string, id: string): string {
  return `${SAVES}/${game}-${id}.json`;
}

function finishedFile(game: string): string {
  return `last-${game}.json`;
}

/** The files in the data folder, read and written as checked data. */
export class Archive implements Records {
  #log = { text: '', results: new Map<string, Result>(), damaged: [] as string[] };

  constructor(
    readonly folder: Folder,
    readonly now: () => Date = () => new Date(),
  ) {}

  today(): string {
    const now = this.now();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  settings(): Settings {
    return this.#load(SETTINGS, settingsSchema) ?? USUAL_SETTINGS;
  }

  changeSettings(change: Partial<Settings>): void {
    this.folder.write(SETTINGS, writeStored({ ...this.settings(), ...change }));
  }

  /** The unfinished games, latest first. */
  saves(): StoredSave[] {
    const unfinished: StoredSave[] = [];
    for (const file of this.folder.list(SAVES).filter((name) => name.endsWith('.json'))) {
      const save = this.#load(file, saveSchema);
      // A save with a result was cut short between the last move and the log.
      if (save?.result) this.conclude(file, save.result);
      else if (save) unfinished.push({ ...save, file });
    }
    return unfinished.sort((a, b) => b.savedAt - a.savedAt);
  }

  writeSave(file: string, save: Save): void {
    this.folder.write(file, writeStored(save));
  }

  lastFinished(game: string): StoredSave | undefined {
    const save = this.#load(finishedFile(game), saveSchema);
    return save && { ...save, file: finishedFile(game) };
  }

  keepFinished(save: Save): void {
    // Reading first finds out whether the file there may be replaced.
    this.lastFinished(save.game);
    this.writeSave(finishedFile(save.game), save);
  }

  /** Logs a finished save's result. The save goes only once the result is safe; logging twice counts once. */
  conclude(file: string, result: Result): void {
    this.#readLog();
    // The leading line break keeps this result whole after a line that a full disk cut short.
    const separator = /[^\n]$/.test(this.#log.text.slice(-1)) ? '\n' : '';
    if (this.folder.append(RESULTS, separator + writeStored(result))) this.folder.remove(file);
    else this.folder.hide(file);
  }

  results(): readonly Result[] {
    this.saves();
    this.#readLog();
    return [...this.#log.results.values()];
  }

  setAside(file: string): void {
    const aside = `${DAMAGED}/${this.now().getTime()}-${file.replace('/', '-')}`;
    if (this.folder.move(file, aside)) {
      this.folder.tellOnce(`${file} was damaged. It is set aside in ${this.folder.root}/${DAMAGED}.`);
    } else {
      this.folder.leaveAlone(file, 'is damaged and cannot be set aside now');
    }
  }

  #load<Data>(file: string, schema: GenericSchema<unknown, Data>): Data | undefined {
    const text = this.folder.read(file);
    if (text === undefined) return undefined;
    const { data, problem } = parseStored(text, schema);
    if (problem === 'newer') this.folder.leaveAlone(file, NEWER);
    if (problem === 'damaged') this.setAside(file);
    return data;
  }

  /** The log only grows, so each reading parses just what is new. */
  #readLog(): void {
    const text = this.folder.read(RESULTS) ?? '';
    if (!text.startsWith(this.#log.text)) this.#log = { text: '', results: new Map(), damaged: [] };
    const { results, damaged } = this.#log;
    for (const line of text.slice(this.#log.text.length).split('\n')) {
      if (line.trim() === '') continue;
      const { data, problem } = parseStored(line, resultSchema);
      if (data) results.set(data.id, data);
      else if (problem === 'newer') this.folder.leaveAlone(RESULTS, NEWER);
      else damaged.push(line);
    }
    this.#log.text = text;
    if (damaged.length > 0) this.#copyAside(`${damaged.join('\n')}\n`);
  }

  /** Rewriting the log could lose another arcade's result, so its damaged lines are copied out and skipped. */
  #copyAside(lines: string): void {
    const aside = `${DAMAGED}/${RESULTS}`;
    if (this.folder.read(aside)?.includes(lines)) return;
    const where = this.folder.append(aside, lines) ? ` They are set aside in ${this.folder.root}/${DAMAGED}.` : '';
    this.folder.tellOnce(`${RESULTS} has damaged lines, which do not count.${where}`);
  }
}
