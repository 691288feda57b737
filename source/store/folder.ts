import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';

export function dataFolderPath(): string {
  return process.env.PUZZLE_ARCADE_HOME || envPaths('puzzle-arcade', { suffix: '' }).data;
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/**
 * The data folder. A change that may not or cannot reach the disk is held in memory instead,
 * so play goes on and this run still sees its own progress.
 */
export class Folder {
  /** Null marks a file as removed. */
  readonly #held = new Map<string, string | null>();
  readonly #untouchable = new Set<string>();
  readonly #told = new Set<string>();

  constructor(
    readonly root: string,
    readonly writable: boolean,
    private readonly notify: (notice: string) => void,
  ) {}

  tellOnce(notice: string, topic = notice): void {
    if (!this.#told.has(topic)) this.notify(notice);
    this.#told.add(topic);
  }

  /** From now on, changes to this file stay in memory. */
  leaveAlone(name: string, reason: string): void {
    this.#untouchable.add(name);
    this.tellOnce(`${name} ${reason}, so it is left as it is.`);
  }

  read(name: string): string | undefined {
    if (this.#held.has(name)) return this.#held.get(name) ?? undefined;
    return this.#look(name, (file) => fs.readFileSync(file, 'utf8'));
  }

  list(directory: string): string[] {
    const onDisk = this.#look(directory, (file) => fs.readdirSync(file)) ?? [];
    const names = new Set([...onDisk.map((name) => `${directory}/${name}`), ...this.#held.keys()]);
    return [...names].filter((name) => name.startsWith(`${directory}/`) && this.#held.get(name) !== null);
  }

  /** Replaces a file whole: a reader, or the next run after a kill, sees the old text or the new. */
  write(name: string, text: string): void {
    if (this.#change(name, (file) => writeFileAtomic.sync(file, text))) this.#held.delete(name);
    else this.#held.set(name, text);
  }

  /** One write in append mode, so arcades running side by side never overwrite each other. */
  append(name: string, text: string): boolean {
    const stored = this.#change(name, (file) => fs.appendFileSync(file, text, { flush: true }));
    if (!stored || this.#held.has(name)) this.#held.set(name, (this.read(name) ?? '') + text);
    return stored;
  }

  move(from: string, to: string): boolean {
    const text = this.read(from);
    if (text === undefined) return false;
    const moved = !this.#held.has(from) && this.#change(to, (file) => fs.renameSync(path.join(this.root, from), file));
    if (!moved) this.#held.set(to, text).set(from, null);
    return moved;
  }

  remove(name: string): void {
    if (this.#change(name, (file) => fs.rmSync(file, { force: true }))) this.#held.delete(name);
    else this.hide(name);
  }

  /** Removes a file from this run's sight only. */
  hide(name: string): void {
    this.#held.set(name, null);
  }

  #look<Found>(name: string, look: (file: string) => Found): Found | undefined {
    try {
      return look(path.join(this.root, name));
    } catch (error) {
      const missing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
      if (!missing) this.leaveAlone(name, `cannot be read (${codeOf(error)})`);
      return undefined;
    }
  }

  #change(name: string, change: (file: string) => void): boolean {
    if (!this.writable || this.#untouchable.has(name)) return false;
    try {
      const file = path.join(this.root, name);
      fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
      change(file);
      return true;
    } catch (error) {
      this.tellOnce(`Progress cannot be saved (${codeOf(error)}) in ${this.root}. You can still play.`, 'unsaved');
      return false;
    }
  }
}
