import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { capitalized, counted } from '../../core/words.ts';
import { lineName } from '../../logic/cells.ts';
import type { Found, Grid } from '../../logic/puzzle.ts';
import { type Clues, LONGEST_SIDE, lineAt, type Runs, spaceFor } from './clues.ts';

const PATTERN_ID = /^(\d+)\s*[x×]\s*(\d+)\s*:(.*)$/i;
/** What is meant as an id, though it may be malformed. A title such as "15x15: a cat" is not. */
const LIKE_AN_ID = /^\d+\s*[x×]\s*\d+\s*[:#](?!\s+\p{L})|^[\dx:.]*\d[\d.]*\/[\d.]*\/[\d.]*\/[\d./]*$/iu;
/** The lines of a .non file that matter. Its title, author and goal do not. */
const KEYWORD = /^(?:(width|height)\b[\s:]*(\S*)|(rows|columns)[\s:\d]*)$/i;
const COMMENT = /^(#|\/\/)/;

function readSide(text: string, name: string): number {
  const side = /^\d+$/.test(text) ? Number(text) : 0;
  if (side >= 1 && side <= LONGEST_SIDE) return side;
  throw new Refusal(`The ${name} is ${quoted(text)}. It must be from 1 to ${LONGEST_SIDE}.`, 'out-of-range');
}

function readRuns(grid: Grid, text: string, number: number): Runs {
  const line = lineAt(grid, number);
  const subject = `${capitalized(lineName(line))}'s clue, ${quoted(text)},`;
  if (/^[\d\s.,]*\d[a-z]([\s,]+\d+[a-z]?)*$/i.test(text)) {
    throw new Refusal(`${subject} has a letter, as color puzzles do. Only black and white can be read.`);
  }
  if (!/^[\d\s.,]*$/.test(text)) throw new Refusal(`${subject} must be the lengths of its runs, in digits.`);
  const runs = (text.match(/\d+/g) ?? []).map(Number);
  if (runs.length === 1 && runs[0] === 0) return [];
  if (runs.includes(0)) throw new Refusal(`${subject} has a run of 0. Only an empty line is written 0.`);
  const room = line.axis === 'row' ? grid.columns : grid.rows;
  if (spaceFor(runs) > room) throw new Refusal(`${subject} does not fit into ${counted(room, 'cell')}.`);
  return runs;
}

function cluesOf(grid: Grid, texts: readonly string[]): Clues {
  return { ...grid, runs: texts.map((text, number) => readRuns(grid, text.trim(), number)) };
}

function readId(width: string, height: string, body: string): Clues {
  const [columns, rows] = [readSide(width, 'width'), readSide(height, 'height')];
  const texts = body.split('/');
  if (texts.length !== columns + rows) {
    throw new Refusal(
      `A ${columns}x${rows} nonogram needs ${columns + rows} clues joined by "/", the columns' and then the rows'. ` +
        `This has ${texts.length}.`,
    );
  }
  return cluesOf({ rows, columns }, [...texts.slice(columns), ...texts.slice(0, columns)]);
}

function keywordOf(line: string): { key: string; value: string } | undefined {
  const match = KEYWORD.exec(line);
  return match ? { key: (match[1] ?? match[3] ?? '').toLowerCase(), value: match[2] ?? '' } : undefined;
}

/** The clues under "rows" or "columns". A blank line is an empty clue only where the stated size needs it. */
function sectionOf(lines: readonly string[], heading: string, dimension: string): string[] {
  const start = lines.findIndex((line) => keywordOf(line)?.key === heading);
  if (start < 0) throw new Refusal(`The puzzle has no "${heading}" line, with a clue on each line below it.`);
  const end = lines.findIndex((line, index) => index > start && /^\p{L}{2}/u.test(line));
  const section = lines.slice(start + 1, end < 0 ? undefined : end);
  const written = section.filter(Boolean);
  const stated = lines.map(keywordOf).find((keyword) => keyword?.key === dimension);
  const count = readSide(stated?.value ?? String(written.length), dimension);
  if (written.length === count) return written;
  if (section.length >= count && !section.slice(count).some(Boolean) && section[count - 1]) {
    return section.slice(0, count);
  }
  throw new Refusal(
    `The ${dimension} is ${count}, but "${heading}" has ${counted(written.length, 'clue')}. Write 0 for an empty line.`,
  );
}

export function readClues(text: string): Clues {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => !COMMENT.test(line));
  const id = PATTERN_ID.exec(lines.join(''));
  if (id) return readId(id[1] as string, id[2] as string, id[3] as string);
  if (!lines.some(keywordOf)) {
    throw new Refusal(`${quoted(text)} is not a nonogram. Give an id such as 3x2:1/2/1/3/1, or a .non file.`);
  }
  const [rows, columns] = [sectionOf(lines, 'rows', 'height'), sectionOf(lines, 'columns', 'width')];
  return cluesOf({ rows: rows.length, columns: columns.length }, [...rows, ...columns]);
}

export function writeClues({ rows, columns, runs }: Clues): string {
  return `${columns}x${rows}:${[...runs.slice(rows), ...runs.slice(0, rows)].map((line) => line.join('.')).join('/')}`;
}

/** An id takes one line. A .non puzzle runs on until an id, or until one of its keywords comes again. */
export function* findPuzzles(lines: readonly string[]): Iterable<Found> {
  const seen = new Set<string>();
  let start = 0;
  function* close(end: number): Iterable<Found> {
    if (seen.size > 0) yield { line: start + 1, text: lines.slice(start, end).join('\n') };
    seen.clear();
  }
  for (const [index, text] of lines.entries()) {
    const key = keywordOf(text)?.key;
    if (LIKE_AN_ID.test(text)) {
      yield* close(index);
      yield { line: index + 1, text };
    } else if (key) {
      if (seen.has(key)) yield* close(index);
      if (seen.size === 0) start = index;
      seen.add(key);
    }
  }
  yield* close(lines.length);
}
