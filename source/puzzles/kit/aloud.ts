// Reads a board out for a listener, in line mode: all of it, a line, a box or a cell.
import { chunks, itemAt } from '../../core/lists.ts';
import { checkRange, narrowed } from '../../core/whole-number.ts';
import { capitalized, listed, sentences } from '../../core/words.ts';
import { digitsIn } from '../../engine/bits.ts';
import { cellName, cellsOf, everyLine, lineName } from '../../engine/grid.ts';
import { colorsAloud } from './colors.ts';
import { drawnAloud } from './drawn-aloud.ts';
import { candidatesOf } from './glance.ts';
import { hasPencil } from './marks.ts';
import { loneCell } from './moves.ts';
import { cellsInWords, notationOf } from './notation.ts';
import { type CageNote, type Grid, type Kind, type Line, type LogicState, UNDECIDED } from './puzzle.ts';
import { provisionalIn } from './trials.ts';
import { asSentence, symbolAt } from './wording.ts';

/** So many cells alike are read as one stretch, as nobody can count them by ear. */
const SHORTEST_STRETCH = 4;
const MOST_COMBINATIONS_ALOUD = 20;

function cellAloud<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, cell: number): string {
  const own = kind.cellAloud?.(state, cell);
  if (own) return own;
  if (kind.isBlocked?.(state.clues, cell)) return String(kind.clueIn?.(state.clues, cell)?.aloud);
  const symbol = symbolAt(kind, state, cell);
  const names = /\d/.test(symbol) ? undefined : kind.marks.find((mark) => mark.symbol === symbol);
  if (symbol !== '.') return names?.noun.replace(/^an? /, '') ?? (symbol === '*' ? 'mine' : symbol);
  // As on screen, a note is left out while an entry rules it out.
  const standing = state.notes[cell] && Number(state.notes[cell]) & Number(candidatesOf(kind, state)[cell]);
  const [notes, ruledOut] = [standing, state.ruledOut[cell]].map((set) => digitsIn(Number(set)).join(' '));
  return sentences(kind.uncovering ? 'hidden' : 'blank', notes && `(notes ${notes})`, ruledOut && `(not ${ruledOut})`);
}

function cellsAloud<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, line: Line): string {
  if (notationOf(kind).edgesOf) return drawnAloud(kind, state, cellsOf(state.clues, line));
  const words = cellsOf(state.clues, line).map((cell) => cellAloud(kind, state, cell));
  if (hasPencil(kind)) return words.join(', ');
  const starts = [...words.keys()].filter((place) => words[place] !== words[place - 1]);
  let followsStretch = false;
  const parts = starts.map((start, index) => {
    const end = starts[index + 1] ?? words.length;
    const isStretch = end - start >= SHORTEST_STRETCH;
    // Without a word between them, a cell's number would be heard as one more of the columns.
    const lead = index > 0 && (isStretch || followsStretch) ? 'then ' : '';
    followsStretch = isStretch;
    if (!isStretch) return lead + words.slice(start, end).join(', ');
    return `${lead}${words[start]} in ${line.axis === 'row' ? 'columns' : 'rows'} ${start + 1} to ${end}`;
  });
  return parts.join(', ');
}

function lineAloud<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
  line: Line,
  withCells = true,
): string {
  const clues = kind.cluesAloud?.(state.clues, line);
  if (!withCells && !clues) return '';
  const cells = withCells && `${cellsAloud(kind, state, line)}.`;
  return sentences(`${capitalized(lineName(line))}:`, cells, clues && asSentence(clues));
}

function cageAloud(grid: Grid, { label, cells, combinations }: CageNote): string {
  const more = combinations.length - MOST_COMBINATIONS_ALOUD;
  const ways = more > 1 ? [...combinations.slice(0, -more), `${more} more`] : combinations;
  const verdict = ways.length > 0 ? `can be ${listed(ways, 'or')}` : 'has no combination left';
  return `Its cage, ${label} in ${cellsInWords(grid, cells)}, ${verdict}.`;
}

/** One cell of a puzzle of digits, with the options that the screen would pencil in. */
function optionsAloud<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, cell: number): string {
  const options = digitsIn(Number(candidatesOf(kind, state)[cell])).map(String);
  const opening = kind.cageAt ? 'Leaving arithmetic aside, it' : 'It';
  return sentences(
    `${cellName(state.clues, cell)}: ${cellAloud(kind, state, cell)}.`,
    state.marks[cell] === UNDECIDED &&
      (options.length > 0 ? `${opening} could be ${listed(options, 'or')}.` : 'No digit is left for it.'),
    kind.cageAt && cageAloud(state.clues, kind.cageAt(state, cell)),
  );
}

function boxAloud<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, number: string): string {
  const boxes = kind.boxes?.(state.clues) ?? [];
  const { name, cells } = itemAt(boxes, checkRange(BigInt(number), 'A box', 1, boxes.length) - 1);
  const words = cells.map((cell) => cellAloud(kind, state, cell));
  const rows = chunks(words, Math.ceil(Math.sqrt(cells.length))).map((row) => row.join(', '));
  return `${capitalized(name)}, from ${cellName(state.clues, itemAt(cells, 0))}: ${rows.join('; ')}.`;
}

function trialAloud<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string {
  if (!state.checkpoint) return '';
  const sites = [...state.marks.keys()].filter(provisionalIn(kind, state));
  return `Provisional since the checkpoint: ${sites.length > 0 ? notationOf(kind).namesOf(state.clues, sites) : 'nothing'}.`;
}

/** Answers `show`, `row 3` and `column 4`, and where a puzzle has them `box 5` and a cell's options. */
export function readAloud<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
  text: string,
): string | undefined {
  const { clues } = state;
  const typed = narrowed(text).trim().toLowerCase();
  if (typed === 'show') {
    return everyLine(clues)
      .filter(({ axis }) => axis === 'row' || !kind.rowsTellAll)
      .map((line) => lineAloud(kind, state, line, line.axis === 'row'))
      .concat(trialAloud(kind, state), colorsAloud(state))
      .filter(Boolean)
      .join('\n');
  }
  const cell = hasPencil(kind) || notationOf(kind).edgesOf ? loneCell(clues, typed) : undefined;
  if (cell !== undefined)
    return hasPencil(kind) ? optionsAloud(kind, state, cell) : asSentence(drawnAloud(kind, state, [cell]));
  const [, box] = /^box\s*(\d+)$/.exec(typed) ?? [];
  if (box && kind.boxes) return boxAloud(kind, state, box);
  const [, word, number = ''] = /^(row|col|column)\s*(\d+)$/.exec(typed) ?? [];
  if (!word) return undefined;
  const axis = word === 'row' ? 'row' : 'column';
  const index = checkRange(BigInt(number), `A ${axis}`, 1, axis === 'row' ? clues.rows : clues.columns) - 1;
  return lineAloud(kind, state, { axis, index });
}
