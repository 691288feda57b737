import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import { isComment, unpadded } from '../kit/files/lines.ts';
import { refusingScreens } from '../kit/files/screens.ts';
import { elementsIn } from '../kit/files/xml.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import type { Clues } from './clues.ts';
import { puzzLink } from './puzz-link.ts';
import { cluesOf, readClues, readSide } from './text.ts';
import { readWebpbn } from './webpbn.ts';

/** What is meant as an id, though it may be malformed. A title such as "15x15: a cat" is not. */
const ID_START = /^\d+ ?[x×] ?\d+ ?[:#](?! \p{L})|^\d+ ?:[\d. ]*\/|^\d+#\d/iu;
/** The lines of a .non file that matter. Its title, author and goal do not. */
const KEYWORD = /^(?:(width|height)\b[ :]{0,3}(\S*)|(rows|columns)[ :\d]*)$/i;
/** Parts the puzzles of a .nonpack. */
const DIVIDER = '====';

function isLikeAnId(line: string): boolean {
  return ID_START.test(line) || (/^[\dx:./]+$/i.test(line) && /\d/.test(line) && line.split('/', 4).length === 4);
}

function keywordOf(line: string): { key: string; value: string } | undefined {
  const match = KEYWORD.exec(line);
  return match ? { key: (match[1] ?? match[3] ?? '').toLowerCase(), value: match[2] ?? '' } : undefined;
}

/** The clues under "rows" or "columns". A blank line is an empty clue only where the stated size needs it. */
function sectionOf(lines: readonly string[], heading: string, dimension: string): string[] {
  const start = lines.findIndex((line) => keywordOf(line)?.key === heading);
  if (start < 0) throw new Refusal(`The puzzle has no "${heading}" line, with a clue on each line below it.`);
  const end = lines.findIndex((line, index) => index > start && /^\p{L}{2}|^[^\p{L}\d]{3,}$/u.test(line));
  const section = lines.slice(start + 1, end < 0 ? undefined : end);
  const written = section.filter(Boolean);
  const stated = lines.map(keywordOf).find((keyword) => keyword?.key === dimension);
  const count = readSide(stated?.value ?? String(written.length), dimension);
  if (written.length === count) return written;
  if (section.length >= count && !section.slice(count).some(Boolean)) return section.slice(0, count);
  throw new Refusal(
    `The ${dimension} is ${count}, but "${heading}" has ${counted(written.length, 'clue')}. Write 0 for an empty line.`,
  );
}

function readNon(written: readonly string[]): Clues {
  const lines = written.filter((line) => !isComment(line));
  const [rows, columns] = [sectionOf(lines, 'rows', 'height'), sectionOf(lines, 'columns', 'width')];
  return cluesOf({ rows: rows.length, columns: columns.length }, [...rows, ...columns]);
}

/** An id takes one line. A .non puzzle runs on until an id, a divider, or one of its keywords comes again. */
function* inLines(written: readonly string[]): Iterable<Found<Clues>> {
  const lines = written.map(unpadded);
  const seen = new Set<string>();
  let start = 0;
  function* close(end: number): Iterable<Found<Clues>> {
    const first = start;
    if (seen.size > 0) yield { line: first + 1, read: () => readNon(lines.slice(first, end)) };
    seen.clear();
  }
  for (const [index, text] of lines.entries()) {
    const key = keywordOf(text)?.key;
    if (text === DIVIDER) yield* close(index);
    else if (isLikeAnId(text)) {
      yield* close(index);
      yield { line: index + 1, read: () => readClues(text) };
    } else if (key) {
      if (seen.has(key)) yield* close(index);
      if (seen.size === 0) start = index;
      seen.add(key);
    }
  }
  yield* close(lines.length);
}

export const finder: Finder<Clues> = {
  tatham: 'pattern',
  puzzLink,
  advice: "Give an id such as 3x2:1/2/1/3/1, a .non file or webpbn's XML.",
  inLines: (lines) => refusingScreens(lines, inLines),
  inDocument: (text) =>
    /^\s*</.test(text) && /<puzzle[\s>]/.test(text) ? elementsIn(text, 'puzzle', readWebpbn) : undefined,
};
