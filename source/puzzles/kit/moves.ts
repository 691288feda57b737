// Moves as text: "r3c4 7", "r3c4-r3c9 fill", "r1c1 r2c2 not 27; r3c4 clear".
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { BOARD_MOVES } from '../../core/trials.ts';
import { checkRange, narrowed } from '../../core/whole-number.ts';
import { listed, sentences } from '../../core/words.ts';
import { digitBit, digitsIn } from '../../engine/bits.ts';
import { boxName, boxRound } from '../../engine/box.ts';
import { NOTE_COLORS } from '../../figure/emphasis.ts';
import { boxEdits } from './boxes.ts';
import { takesColors, UNCOLOR } from './colors.ts';
import { editFor, hasPencil, markFor, markMadeBy } from './marks.ts';
import { notationOf, runBetween } from './notation.ts';
import { type Edit, type Grid, type Kind, UNDECIDED } from './puzzle.ts';

type Marks = Pick<Kind, 'marks' | 'notation'> & { uncovering?: object };
type Change = Omit<Edit, 'site'>;

const CELL = String.raw`r\s*(\d+)\s*,?\s*c\s*(\d+)`;
const PLACE = new RegExp(String.raw`${CELL}(?:\s*(?:-|–|\.\.|to)\s*${CELL})?`, 'g');

export function exampleMove(kind: Marks): string {
  if (notationOf(kind).hasBoxes) return 'r3c4-r4c6 box';
  return `${notationOf(kind).example} ${hasPencil(kind) ? 2 : kind.marks[0]?.verb}`;
}

function readCell(grid: Grid, row: string, column: string): number {
  const y = checkRange(BigInt(row), 'A row', 1, grid.rows) - 1;
  return y * grid.columns + checkRange(BigInt(column), 'A column', 1, grid.columns) - 1;
}

/** The cell that a text names, if it says nothing else. */
export function loneCell(grid: Grid, text: string): number | undefined {
  const [, row, column = ''] = new RegExp(`^${CELL}$`).exec(text) ?? [];
  return row ? readCell(grid, row, column) : undefined;
}

function readPlace(
  grid: Grid,
  [place, row = '', column = '', lastRow = row, lastColumn = column]: RegExpMatchArray,
): number[] {
  const run = runBetween(grid, [readCell(grid, row, column), readCell(grid, lastRow, lastColumn)]);
  if (!run) throw new Refusal(`${quoted(place)} is no run. A run lies in one row or one column.`);
  return run;
}

function readDigits(text: string, { columns }: Grid): number {
  return [...text.replace(/\D/g, '')].reduce(
    (set, digit) => set | digitBit(checkRange(Number(digit), 'A digit', 1, columns)),
    0,
  );
}

/** "teal" or "uncolor", and for pencil marks "teal 27". */
function readColor(kind: Marks, grid: Grid, words: string): Change | undefined {
  const [, name, digits = ''] = /^(?:color )?([a-z]+) ?([\d ]*)$/.exec(words) ?? [];
  const color = NOTE_COLORS.find((each) => each === name);
  if (!takesColors(kind) || !(color || name === UNCOLOR) || (digits && !hasPencil(kind))) return undefined;
  return { verb: 'color', value: readDigits(digits, grid), color };
}

function readChange(kind: Marks, grid: Grid, site: number, words: string, move: string): Change {
  if (/^(?:clear|erase)$/.test(words)) return { verb: 'mark', value: UNDECIDED };
  const coloring = readColor(kind, grid, words);
  if (coloring) return coloring;
  const marks = kind.marks.filter((mark) => mark.rulesOut || markFor(kind, grid, site, mark.value) === mark);
  if (!hasPencil(kind)) {
    const mark = marks.find(({ verb, symbol }) => words === verb || words === symbol.toLowerCase());
    if (mark) return editFor(site, mark);
  } else {
    if (/^\d+$/.test(words)) return { verb: 'mark', value: checkRange(BigInt(words), 'A digit', 1, grid.columns) };
    if (/^notes? none$/.test(words)) return { verb: 'note', value: 0 };
    const [, verb, digits = ''] = /^(note|not)s? ?(\d[\d ]*)$/.exec(words) ?? [];
    if (verb) return { verb: verb as 'note' | 'not', value: readDigits(digits, grid) };
  }
  const verbs = hasPencil(kind) ? ['a digit', '"note 12"', '"not 12"'] : marks.map(({ verb }) => verb);
  const isOnEdge = site >= grid.rows * grid.columns;
  if (!isOnEdge && kind.marks.some((mark) => mark.isOnEdge && words.split(' ').includes(mark.verb)))
    throw new Refusal(sentences(`${quoted(move)} names no edge.`, notationOf(kind).edgeHelp));
  const colors = takesColors(kind) ? ` The colors are ${listed([...NOTE_COLORS], 'and')}.` : '';
  throw new Refusal(
    `${quoted(move)} does not say what to do there. After the ${isOnEdge ? 'edge' : 'cell'}, write ${listed([...verbs, 'clear'], 'or')}.${colors}`,
  );
}

/** The one site that a text names, and says nothing else. */
export function readSite(kind: Marks, grid: Grid, text: string): number {
  const typed = narrowed(text).toLowerCase();
  const runs = [...typed.matchAll(PLACE)].map((place) => readPlace(grid, place));
  const { sites, words } = notationOf(kind).locate(grid, runs, typed.replace(PLACE, ' ').trim());
  if (sites.length !== 1 || words !== '')
    throw new Refusal(`Name one place to ask about, as in: why ${notationOf(kind).example}`);
  return sites[0] as number;
}

/** "r1c1-r2c3 box", "r1c1 r2c3 box" or "r2c2 clear". Nothing, for a move that is about an edge. */
function readBox(grid: Grid, move: string, words: string): Edit[] | undefined {
  const corners = [...move.toLowerCase().matchAll(new RegExp(CELL, 'g'))];
  if (corners.length === 0 || /\b(?:top|right|bottom|left|line|cross)\b/.test(words)) return undefined;
  if (corners.length > 2 || !/^(?:box|clear|erase)$/.test(words))
    throw new Refusal(`${quoted(move)} is no move. Give two opposite corners and box or clear, as in r1c1-r2c3 box.`);
  const cells = corners.map(([, row = '', column = '']) => readCell(grid, row, column));
  return boxEdits(grid, boxRound(grid, cells), words === 'box' ? 'box' : 'clear');
}

/** Each part between semicolons gives one list. */
export function readParts(kind: Marks, grid: Grid, text: string): Edit[][] {
  const parts = narrowed(text)
    .split(';')
    .filter((part) => part.trim() !== '');
  return (parts.length > 0 ? parts : [text]).map((move) => {
    const typed = move.toLowerCase();
    const words = typed
      .replace(PLACE, ' ')
      .replace(/[\s,=:]+/g, ' ')
      .trim();
    if (BOARD_MOVES.some((each) => each === typed.trim()))
      throw new Refusal(`${quoted(move.trim())} goes on a line of its own.`);
    const box = notationOf(kind).hasBoxes && readBox(grid, move, words);
    if (box) return box;
    const runs = [...typed.matchAll(PLACE)].map((place) => readPlace(grid, place));
    if (runs.length === 0) {
      throw new Refusal(`${quoted(move)} names no cell. Write a move like ${exampleMove(kind)}, for row 3, column 4.`);
    }
    // In "r1c1 2 r1c2 3" a semicolon is missing, and 2 is not meant for both.
    if (
      typed
        .replace(PLACE, '\0')
        .split('\0')
        .slice(1, -1)
        .some((between) => /[^\s,]/.test(between))
    ) {
      throw new Refusal(`${quoted(move)} holds more than one move. Put a semicolon between them.`);
    }
    const located = notationOf(kind).locate(grid, runs, words);
    const change = readChange(kind, grid, located.sites[0] ?? 0, located.words, move);
    return located.sites.map((site) => ({ ...change, site }));
  });
}

function writeChange(kind: Marks, grid: Grid, edit: Edit): string {
  if (edit.box) return `${boxName(grid, edit.box)} ${edit.value === UNDECIDED ? 'clear' : 'box'}`;
  if (edit.verb === 'color') return `${edit.color ?? UNCOLOR} ${digitsIn(edit.value).join('')}`.trim();
  const otherwise = edit.verb === 'mark' ? 'clear' : `${edit.verb} ${digitsIn(edit.value).join('') || 'none'}`;
  return markMadeBy(kind, grid, edit)?.verb ?? otherwise;
}

/** Neighbors with the same change become a run. */
export function writeEdits(kind: Marks, grid: Grid, edits: readonly Edit[]): string {
  const alike: { change: string; sites: number[]; isBox: boolean }[] = [];
  for (const edit of edits) {
    const [change, last] = [writeChange(kind, grid, edit), alike.at(-1)];
    if (last?.change === change) last.sites.push(edit.site);
    else alike.push({ change, sites: [edit.site], isBox: edit.box !== undefined });
  }
  const { placesOf } = notationOf(kind);
  return alike
    .flatMap(({ change, sites, isBox }) =>
      isBox ? change : placesOf(grid, sites).map((place) => `${place} ${change}`),
    )
    .join('; ');
}

/** Refuses a cell that takes no mark. */
export function requireMarkable<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, site: number): void {
  if (!kind.isBlocked?.(clues, site)) return;
  const clue = kind.clueIn?.(clues, site)?.aloud;
  throw new Refusal(`${placeOf(kind, clues, site)} is a ${clue}, so it takes no mark.`, 'not-allowed');
}

/** One site as a move names it. */
export function placeOf(kind: Marks, grid: Grid, site: number): string {
  return notationOf(kind).placesOf(grid, [site]).join();
}
