import { localDate } from '../core/dates.ts';
import { type Records, type Settings, USUAL_SETTINGS, withChange } from '../core/records.ts';
import type { Folder } from './folder.ts';
import { checkStored, NEWER, type Parsed, parseJson, settingsSchema, writeStored } from './format.ts';
import { Journals } from './journals.ts';
import { Results } from './results.ts';

const SETTINGS = 'settings.json';
const DAMAGED = 'damaged';

/** The files in the data folder, read and written as checked data. Reading never writes. */
export class Archive implements Records {
  readonly results: Results;
  readonly journals: Journals;

  constructor(
    readonly folder: Folder,
    readonly now: () => Date = () => new Date(),
  ) {
    this.results = new Results(folder);
    this.journals = new Journals(folder);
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

  setAside(file: string): void {
    this.folder.move(file, `${DAMAGED}/${this.now().getTime()}-${file.replaceAll('/', '-')}`);
    const where = this.folder.writable ? ` It is set aside in ${this.folder.root}/${DAMAGED}.` : '';
    this.folder.tellOnce(`${file} is damaged.${where}`);
  }

  #readSettings(): Parsed<Settings> {
    const text = this.folder.read(SETTINGS);
    const parsed = text === undefined ? { data: USUAL_SETTINGS } : checkStored(parseJson(text), settingsSchema);
    if (parsed.problem === 'newer') this.folder.leaveAlone(SETTINGS, NEWER);
    return parsed;
  }
}
