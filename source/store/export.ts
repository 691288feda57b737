// Files that a person asks for, outside the arcade's own folder. One is there whole or not at all.
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../core/refusal.ts';
import { printable } from '../core/text.ts';
import { codeOf } from './files.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EEXIST: 'it is there already. Choose another name, or give --force to replace it',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'that is not permitted',
  EPERM: 'that is not permitted',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  ENAMETOOLONG: 'its name is too long',
};
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function refusalOf(file: string, cause: string | undefined): Refusal {
  return new Refusal(`The file "${printable(file).slice(-200)}" cannot be written: ${cause}.`);
}

/** Writes a temporary file beside the target and hands it on. It is gone afterward, whatever happens. */
function throughTemporary(
  file: string,
  bytes: Uint8Array,
  replaces: boolean,
  use: (temporary: string, target: string) => void,
): void {
  // A listener cannot run in the middle of this, and while there is one the signal does not end the program.
  const wait = (): void => {};
  for (const signal of INTERRUPTIONS) process.on(signal, wait);
  try {
    const isThere = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    if (isThere && !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      throw refusalOf(file, 'a folder or a special file has that name');
    if (isThere && !replaces) throw refusalOf(file, CAUSES.EEXIST);
    if (isThere) fs.accessSync(file, fs.constants.W_OK);
    const target = isThere ? fs.realpathSync(file) : file;
    const temporary = path.join(path.dirname(target), `.puzzle-arcade-${crypto.randomUUID()}.tmp`);
    const descriptor = fs.openSync(temporary, 'wx', isThere ? fs.statSync(target).mode : undefined);
    try {
      try {
        fs.writeFileSync(descriptor, bytes, { flush: true });
      } finally {
        fs.closeSync(descriptor);
      }
      use(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  } catch (error) {
    const code = codeOf(error);
    throw error instanceof Refusal || !code ? error : refusalOf(file, CAUSES[code] ?? `the system says ${code}`);
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, wait);
  }
}

/** Refuses now what `exportFile` would refuse later, so that no long work is wasted. */
export function requireWritable(file: string, replaces: boolean): void {
  throughTemporary(file, new Uint8Array(), replaces, () => {});
}

export function exportFile(file: string, bytes: Uint8Array, replaces: boolean): void {
  throughTemporary(file, bytes, replaces, (temporary, target) => {
    // Renaming replaces whatever has come meanwhile, so the name is claimed first.
    if (!replaces) fs.closeSync(fs.openSync(target, 'wx'));
    fs.renameSync(temporary, target);
  });
}

/** The first of "stem.pdf", "stem-2.pdf" and so on that the working folder does not have. */
export function freeName(stem: string, extension: string): string {
  for (let number = 1; ; number++) {
    const file = `${stem}${number > 1 ? `-${number}` : ''}${extension}`;
    if (!fs.existsSync(file)) return file;
  }
}
