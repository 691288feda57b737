import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { capitalized, counted } from '../../core/words.ts';
import { lineName } from '../../engine/grid.ts';
import { type Grid, NO, UNDECIDED, YES } from '../kit/puzzle.ts';
import { refuseSeed } from '../kit/runs.ts';
import { type Clues, LONGEST_SIDE, lineAt, type Runs, spaceFor } from './clues.ts';

const PATTERN_ID = /^(\d+)(?: ?[x×] ?(\d+))? ?([:#])(.*)$/i;
/** The letter that passes over the most cells, and gives none. */
const LONGEST_SKIP = 25;

export function readSide(text: string, name: string): number {
  const side = /^\d+$/.test(text) ? Number(text) : 0;
  if (side >= 1 && side <= LONGEST_SIDE) return side;
  throw new Refusal(`The ${name} is ${quoted(text)}. It must be from 1 to ${LONGEST_SIDE}.`, 'out-of-range');
}

function readRuns(grid: Grid, text: string, number: number): Runs {
  const line = lineAt(grid, number);
  const subject = `${capitalized(lineName(line))}'s clue, ${quoted(text)},`;
  if (/\d[a-z]/i.test(text) && text.split(/[\s.,]+/).every((run) => /^\d+[a-z]?$/i.test(run))) {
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

export function cluesOf(grid: Grid, texts: readonly string[]): Clues {
  return { ...grid, runs: texts.map((text, number) => readRuns(grid, text.trim(), number)) };
}

/** Each letter passes over some cells, a for none, and then gives one: filled for a capital, or else empty. */
function readGivens({ rows, columns }: Grid, letters: string): Uint8Array | undefined {
  const givens = new Uint8Array(rows * columns);
  let cell = 0;
  for (const letter of letters) {
    const skip = letter.toLowerCase().charCodeAt(0) - 97;
    cell += skip;
    if (skip < LONGEST_SKIP && cell < givens.length) givens[cell++] = letter < 'a' ? YES : NO;
  }
  if (cell !== givens.length) {
    throw new Refusal(`The given cells, ${quoted(letters)}, cover ${counted(cell, 'cell')} of ${givens.length}.`);
  }
  return givens.some(Boolean) ? givens : undefined;
}

function writeGivens(givens: Uint8Array): string {
  let [letters, skip] = ['', 0];
  for (const mark of givens) {
    if (mark === UNDECIDED && ++skip < LONGEST_SKIP) continue;
    letters += String.fromCharCode((mark === YES ? 65 : 97) + skip);
    skip = 0;
  }
  return skip > 0 ? letters + String.fromCharCode(97 + skip) : letters;
}

export function readClues(text: string): Clues {
  const [, width, height = width, mark, body = ''] = PATTERN_ID.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  if (!width || !height) {
    throw new Refusal(`${quoted(text)} is not a nonogram. Give an id such as 3x2:1/2/1/3/1, or a .non file.`);
  }
  refuseSeed(mark, 'Pattern');
  const [columns, rows] = [readSide(width, 'width'), readSide(height, 'height')];
  const given = /,([a-z]+)$/i.exec(body);
  const texts = body.slice(0, given?.index).split('/');
  if (texts.length !== columns + rows) {
    throw new Refusal(
      `A ${columns}x${rows} nonogram needs ${columns + rows} clues joined by "/", the columns' and then the rows'. ` +
        `This has ${texts.length}.`,
    );
  }
  const clues = cluesOf({ rows, columns }, [...texts.slice(columns), ...texts.slice(0, columns)]);
  const givens = given && readGivens(clues, given[1] as string);
  return givens ? { ...clues, givens } : clues;
}

export function writeClues({ rows, columns, runs, givens }: Clues): string {
  const lines = [...runs.slice(rows), ...runs.slice(0, rows)].map((line) => line.join('.'));
  return `${columns}x${rows}:${lines.join('/')}${givens ? `,${writeGivens(givens)}` : ''}`;
}
