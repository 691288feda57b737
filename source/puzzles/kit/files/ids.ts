import type { Finder, Found } from '../puzzle.ts';
import { isComment, unpadded } from './lines.ts';
import { refusingScreens } from './screens.ts';

/** For a grid reader: the ids anywhere on a line. `id` is global, and matches a faulty one too. */
export function idsOnLine<Clues>(
  id: RegExp,
  read: (text: string) => Clues,
): (text: string, line: number) => Found<Clues>[] {
  return (text, line) =>
    (isComment(text.trim()) ? [] : (text.match(id) ?? [])).map((found) => ({ line, read: () => read(found) }));
}

/** For a grid reader: the id that a line is. `start` tells an id, even a faulty one, from a title. */
export function idOnLine<Clues>(
  start: RegExp,
  read: (text: string) => Clues,
): (text: string, line: number) => Found<Clues>[] {
  return (written, line) => {
    const text = unpadded(written);
    return !isComment(text) && start.test(text) ? [{ line, read: () => read(text) }] : [];
  };
}

/** For a puzzle that comes only as ids, one a line. */
export function idFinder<Clues>(advice: string, start: RegExp, read: (text: string) => Clues): Finder<Clues> {
  const onLine = idOnLine(start, read);
  return {
    advice,
    inLines: (lines) => refusingScreens(lines, (rest) => rest.flatMap((text, index) => onLine(text, index + 1))),
  };
}
