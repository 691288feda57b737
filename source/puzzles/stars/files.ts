import { chunks, range } from '../../core/lists.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { type Cells, type Drawing, pairsAt } from '../kit/files/drawing.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { isComment, wordsOf } from '../kit/files/lines.ts';
import { unreadableScreen } from '../kit/files/screens.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { LARGEST, type Regions, readRegions, SMALLEST } from './text.ts';

const REGION = /^(?:[A-Za-z]|\d\d?|\p{Extended_Pictographic}\p{M}?)$/u;
const STAR_COUNT = /^[\s"]*(\d+)\s*:/;
const NO_PUZZLE = /^[;%]|:\/\/|\D:$|^\d+\/\d+\/\d+$/;

/** The text form. Regions that are not all letters are lettered as they come. */
function lettered(grid: Cells): string {
  const names = [...new Set(grid.flat())];
  if (names.every((name) => /[A-Za-z]/.test(name))) return grid.map((row) => row.join('')).join('/');
  if (names.length !== grid.length) {
    throw new Refusal(`A grid of ${grid.length} rows needs ${grid.length} regions, but this has ${names.length}.`);
  }
  return grid.map((row) => row.map((name) => String.fromCharCode(65 + names.indexOf(name))).join('')).join('/');
}

/** On the arcade's screen, heavy lines part the regions, or else each cell has its letter. */
function walledRegions(drawing: Drawing, read: (cells: Cells) => string): string {
  const size = drawing.cells.length;
  const isLettered = drawing.below[0]?.[0] === '';
  const regions = range(size * size);
  for (const [one, other] of pairsAt(drawing, /^[^┃|]+$/, /^[^━-]+$/)) {
    const [kept = 0, joined] = [regions[one], regions[other]];
    for (const [cell, region] of regions.entries()) if (region === joined) regions[cell] = kept;
  }
  const names = [...new Set(regions)];
  const cells = isLettered
    ? drawing.cells
    : chunks(
        regions.map((region) => String(names.indexOf(region))),
        size,
      );
  if (new Set(cells.flat()).size !== size || cells.flat().includes('')) unreadableScreen();
  const stars = /(\d) per row|Put (\d) star/.exec(drawing.text)?.slice(1).find(Boolean) ?? 1;
  return `${stars}:${read(cells)}`;
}

const reader: GridReader<string> = {
  cell: REGION,
  sides: [SMALLEST, LARGEST],
  isSquare: true,
  faultIn: (cell, row) =>
    REGION.test(cell) ? undefined : `Row ${row + 1} has ${quoted(cell)}. Write each cell as its region's letter.`,
  read: lettered,
  onScreen: walledRegions,
  onOneLine(written, line) {
    const text = written.trim();
    if (!text.includes('/') || isComment(text) || NO_PUZZLE.test(text)) return [];
    const rows = text
      .split('/')
      .map(wordsOf)
      .filter(({ length }) => length > 0);
    // Prose has slashes too, but has several words between them, or only one slash.
    const spelled = rows.filter((words) => words.length === 1 || words.every(({ length }) => length === 1)).length;
    return spelled > 2 ? [{ line, read: () => rows.map((words) => words.join('')).join('/') }] : [];
  },
};

/** "2:" gives the stars of the next puzzle, unless rows of one grid are numbered in that way. */
function withoutCounts(lines: readonly string[]): { rest: string[]; counts: { line: number; prefix: string }[] } {
  const rest = [...lines];
  const counts: { line: number; prefix: string }[] = [];
  const numberOn = (index: number): number => Number(STAR_COUNT.exec(lines[index] ?? '')?.[1]);
  for (const [index, text] of lines.entries()) {
    const [written, number] = STAR_COUNT.exec(text) ?? [];
    if (!written) continue;
    const words = wordsOf(text.slice(written.length));
    const isTitle = words.length > 1 && words.some(({ length }) => length > 1);
    const isNumbered = numberOn(index - 1) === Number(number) - 1 || numberOn(index + 1) === Number(number) + 1;
    if (!text.includes('/') && (isTitle || isNumbered)) continue;
    rest[index] = text.slice(written.length);
    counts.push({ line: index + 1, prefix: `${number}:` });
  }
  return { rest, counts: counts.reverse() };
}

function* inLines(lines: readonly string[]): Iterable<Found<Regions>> {
  const { rest, counts } = withoutCounts(lines);
  let [stars, end] = ['', 0];
  for (const { line, doubt, read } of gridsIn(rest, reader)) {
    // Grids with nothing between them share their count.
    const isOnOneLine = /\/[^/]*\//.test(rest[line - 1] ?? '');
    if (isOnOneLine || line !== end) stars = '';
    while ((counts.at(-1)?.line ?? line + 1) <= line) stars = counts.pop()?.prefix ?? '';
    const prefix = stars;
    end = isOnOneLine ? 0 : line + (attempt(read).value?.split('/').length ?? 0);
    yield { line, doubt, read: () => readRegions(prefix + read()) };
  }
}

export const finder: Finder<Regions> = {
  puzzLink,
  advice: `Give a square grid of region letters, ${SMALLEST} or more on a side, with "/" or a new line between rows.`,
  inLines,
};
