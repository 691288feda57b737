import { localDate } from '../core/dates.ts';
import { type Records, type Settings, USUAL_SETTINGS, withChange } from '../core/records.ts';
import type { Work } from '../core/work.ts';
import { Attempts } from './attempts.ts';
import type { Folder } from './folder.ts';
import { checkStored, NEWER, type Parsed, parseJson, settingsSchema, typedSchema, writeStored } from './format.ts';
import { type Filed, Journals } from './journals.ts';
import { Results } from './results.ts';

const SETTINGS = 'settings.json';
const DAMAGED = 'damaged';

function typedFile(game: string): string {
  return `typed/${game}.json`;
}

/** The files in the data folder, read and written as checked data. Reading never writes. */
export class Archive implements Records {
  /** A board asks for the settings with each key, and they seldom change. */
  #lastSettings: { text?: string; parsed: Parsed<Settings> } = { parsed: { data: USUAL_SETTINGS } };
  readonly results: Results;
  readonly journals: Journals;
  readonly attempts: Attempts;

  constructor(
    readonly folder: Folder,
    readonly now: () => Date = () => new Date(),
  ) {
    this.results = new Results(folder);
    this.journals = new Journals(folder);
    this.attempts = new Attempts(folder);
  }

  today(): string {
    return localDate(this.now());
  }

  settings(): Settings {
    const { data, problem } = this.#readSettings();
    if (problem === 'damaged') this.folder.tellOnce(`${SETTINGS} is damaged, so the usual settings apply.`);
    return data ?? USUAL_SETTINGS;
  }

  /** Changes only what is named, on top of what is stored now, so two arcades do not undo each other. */
  changeSettings(change: Partial<Settings>): void {
    const { data: stored = USUAL_SETTINGS, problem } = this.#readSettings();
    if (problem === 'damaged') this.setAside(SETTINGS);
    this.folder.write(SETTINGS, writeStored(withChange(stored, change)));
  }

  /** For a preference that the player did not ask to save. Where it cannot be stored, nothing changes. */
  keepIfAble(name: string, value: string): void {
    const { data } = this.#readSettings();
    if (data) this.folder.writeIfAble(SETTINGS, writeStored(withChange(data, { preferences: { [name]: value } })));
  }

  /** The puzzle that was last typed in for a game. The game checks it. */
  typedIn(game: string): unknown {
    const file = typedFile(game);
    const { data, problem } = checkStored(parseJson(this.folder.read(file) ?? ''), typedSchema);
    if (problem === 'newer') this.folder.leaveAlone(file, NEWER);
    return data?.sheet;
  }

  keepTypedIn(game: string, sheet: object): void {
    this.folder.write(typedFile(game), writeStored({ sheet }));
  }

  /** The finished journals that have no result, because its line was cut or its log was replaced by an older one. */
  *unlogged(): Work<(Filed & { game: string })[]> {
    const games = [...this.folder.list('finished')];
    const logged = new Set(games.length > 0 ? (yield* this.results.all()).map(({ id }) => id) : []);
    const found: (Filed & { game: string })[] = [];
    for (const game of games) {
      for (const filed of this.journals.on(`finished/${game}`))
        if (!logged.has(filed.id)) found.push({ ...filed, game });
      yield;
    }
    return found;
  }

  setAside(file: string, why = 'is damaged'): void {
    this.folder.move(file, `${DAMAGED}/${this.now().getTime()}-${file.replaceAll('/', '-')}`);
    const where = this.folder.writable ? ` It is set aside in ${this.folder.root}/${DAMAGED}.` : '';
    this.folder.tellOnce(`${file} ${why}.${where}`);
  }

  #readSettings(): Parsed<Settings> {
    const text = this.folder.read(SETTINGS);
    if (text !== this.#lastSettings.text) {
      const parsed = text === undefined ? { data: USUAL_SETTINGS } : checkStored(parseJson(text), settingsSchema);
      this.#lastSettings = { text, parsed };
    }
    const { parsed } = this.#lastSettings;
    if (parsed.problem === 'newer') this.folder.leaveAlone(SETTINGS, NEWER);
    return parsed;
  }
}
