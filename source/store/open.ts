import envPaths from 'env-paths';
import { Archive } from './archive.ts';
import { Folder } from './folder.ts';
import { upgrade } from './upgrade.ts';

/** Opens the player's data in today's format. If it is not `writable`, an upgrade happens in memory alone. */
export function openArchive(writable: boolean, notify: (notice: string) => void): Archive {
  const root = process.env.PUZZLE_ARCADE_HOME || envPaths('puzzle-arcade', { suffix: '' }).data;
  const archive = new Archive(new Folder(root, writable, notify));
  archive.folder.clearTemporaryFiles();
  upgrade(archive);
  // However the program ends, what is held in memory gets one more try.
  if (writable) process.once('exit', () => archive.folder.flush());
  return archive;
}
