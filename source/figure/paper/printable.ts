import type { Entry, GameEntry } from '../../ui/entry.ts';
import type { Figure } from '../figure.ts';

/** What printing needs of a kind of puzzle, besides its rules and its solver. */
export interface Printable {
  /** Takes what the solver dealt. `text` is the text form, by which two deals are told apart. */
  figuresOf(puzzle: unknown): { text: string; blank: Figure; solved: Figure };
  /** The puzzles in a file. `read` gives the text form, or refuses a malformed one. */
  puzzlesIn(text: string): Promise<Iterable<{ line: number; title?: string; read(): string }>>;
}

export interface PrintableEntry extends GameEntry {
  printable(): Promise<Printable>;
}

export function canBePrinted(entry: Entry): entry is PrintableEntry {
  return 'printable' in entry;
}
