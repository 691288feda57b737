// A position in words and in rows of symbols, for line mode.
import { chunks, itemAt } from '../../core/lists.ts';
import { checkRange, narrowed } from '../../core/whole-number.ts';
import { capitalized, counted, listed, sentences } from '../../core/words.ts';
import { digitsIn } from '../../engine/bits.ts';
import { boxName } from '../../engine/box.ts';
import { cellName, cellsOf, everyLine, lineName } from '../../engine/grid.ts';
import { isWithinBox, type Marking, markingsOf } from './boxes.ts';
import { colorHelp, colorsAloud, takesColors } from './colors.ts';
import { drawnAloud } from './drawn-aloud.ts';
import { candidatesOf, firstConflict } from './glance.ts';
import { hasPencil, isEntry, markFor, markMadeBy, markOn } from './marks.ts';
import { exampleMove, loneCell, writeEdits } from './moves.ts';
import { cellsInWords, notationOf } from './notation.ts';
import { startState, statusOf, wrongSites } from './positions.ts';
import { type CageNote, type Grid, type Kind, type Line, type LogicState, UNDECIDED, YES } from './puzzle.ts';
import { boardMoveWords, provisionalIn } from './trials.ts';

const LONGEST_ECHO = 44;
/** So many cells alike are read as one stretch, as nobody can count them by ear. */
const SHORTEST_STRETCH = 4;
const MOST_COMBINATIONS_ALOUD = 20;

/** A cell's name keeps its small letter. */
export function asSentence(words: string): string {
  return (/^r\d/.test(words) ? words : capitalized(words)).replace(/\.?$/, '.');
}

/** A slip in copying a puzzle is the usual cause of its having no solution, and often shows at a glance. */
export function clashIn<Clues extends Grid>(kind: Kind<Clues>, clues: Clues): string | undefined {
  const conflict = firstConflict(kind, startState(kind, clues, new Uint8Array()));
  return conflict && asSentence(conflict);
}

function clueSymbol<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, site: number): string | undefined {
  return site < clues.rows * clues.columns ? kind.clueIn?.(clues, site)?.symbol : undefined;
}

function symbolAt<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, site: number): string {
  if (kind.uncovering) return kind.uncovering.symbolAt(state, site);
  if (notationOf(kind).hasBoxes && isWithinBox(kind, state, site)) return '.';
  return clueSymbol(kind, state.clues, site) ?? markOn(kind, state, site)?.symbol ?? '.';
}

export function gridRows<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string[] {
  return notationOf(kind).rowsOf(state.clues, (site) => symbolAt(kind, state, site));
}

export function solutionRows<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, solution: Uint8Array): string[] {
  return notationOf(kind).rowsOf(clues, (site) => {
    if (kind.uncovering) return solution[site] === YES ? '*' : '.';
    if (kind.isBlocked?.(clues, site)) return '.';
    const mark = markFor(kind, clues, site, solution[site]);
    return clueSymbol(kind, clues, site) ?? (mark && !mark.isAid ? mark.symbol : '.');
  });
}

export function moveInBrief<Clues extends Grid>(
  kind: Kind<Clues>,
  { clues, last, boardMove }: LogicState<Clues>,
): string {
  const move = boardMove ?? writeEdits(kind, clues, last);
  if (move.length <= LONGEST_ECHO) return move;
  const first = writeEdits(kind, clues, last.slice(0, 1));
  const changes = new Set(last.map((edit) => edit.box ?? edit));
  return `${first} and ${counted(changes.size - 1, 'more change')}`;
}

function stillToDo<Clues extends Grid>(kind: Kind<Clues>, { clues, marks, solution }: LogicState<Clues>): string {
  const entriesIn = (values: Uint8Array): number =>
    values.filter((value, site) => isEntry(kind, clues, site, value)).length;
  const left = entriesIn(solution) - entriesIn(marks);
  if (left < 0) return `That is ${-left} too many.`;
  return left > 0 ? `${left} to go.` : 'None is left to place, but something is wrong.';
}

export function pictureWords({ picture }: LogicState): string | undefined {
  return picture && `The picture is ${picture.name}.`;
}

export function describe<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, move?: string): string {
  const whole = boardMoveWords(state);
  if (whole) return whole;
  if (kind.uncovering) return kind.uncovering.describe(state);
  if (statusOf(kind, state) === 'won') return sentences('Solved!', pictureWords(state));
  if (state.last.length === 0) return kind.goal(state.clues);
  const conflict = firstConflict(kind, state);
  const progress = kind.progress?.(state) ?? stillToDo(kind, state);
  return sentences(`${move ?? moveInBrief(kind, state)}.`, conflict && asSentence(conflict), progress);
}

/** The board shows which cells a stroke marked, so on screen the words only count them. */
export function strokeCaption<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string {
  const [first, ...others] = state.last;
  const { rows, columns } = state.clues;
  if (
    !first ||
    first.site >= rows * columns ||
    others.length === 0 ||
    others.some(({ value }) => value !== first.value)
  )
    return describe(kind, state);
  const otherwise = first.verb === 'color' ? `are ${first.color ?? 'uncolored'}` : 'are cleared';
  const predicate = markMadeBy(kind, state.clues, first)?.predicate[1] ?? otherwise;
  return describe(kind, state, `${state.last.length} cells ${predicate}`);
}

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

/** How to write a mark, and to hear the board. */
export function markHelp<Clues extends Grid>(kind: Kind<Clues>): string {
  const { example, edgeHelp, hasBoxes } = notationOf(kind);
  const others = hasPencil(kind)
    ? 'r3c4 note 12 sets pencil marks, r3c4 not 12 rules digits out,'
    : `There is also ${example} ${kind.marks[1]?.verb},`;
  const parts = listed(['show', 'row 3', 'column 4', ...(kind.boxes ? ['box 4'] : [])], 'or');
  const alone = hasPencil(kind)
    ? `what that cell${kind.cageAt ? ' and its cage' : ''} could be`
    : edgeHelp && 'one cell';
  const inCells = edgeHelp ? kind.marks.filter(({ isOnEdge }) => !isOnEdge).map(({ verb }) => `r3c4 ${verb}`) : [];
  return sentences(
    `Type a move such as ${exampleMove(kind)}, ${hasBoxes ? 'from' : 'for'} row 3, column 4.`,
    hasBoxes && `r3c4 clear takes away the box there, and ${example} line is one wall.`,
    `${others} and ${example} clear takes a mark away.`,
    edgeHelp,
    kind.shorthand?.help,
    inCells.length > 0 && `Mark a cell itself with ${listed(inCells, 'or')}.`,
    `Type ${parts} to hear the board${alone ? `, and r3c4 alone for ${alone}` : ''}.`,
    takesColors(kind) && colorHelp(hasPencil(kind)),
  );
}

export function moveHelp<Clues extends Grid>(kind: Kind<Clues>): string {
  const { example } = notationOf(kind);
  return sentences(
    markHelp(kind),
    'To try something, type checkpoint, and later return or keep. For a clean board, type restart.',
    `For help, why ${example} explains that place, check counts mistakes, and rewind goes back to before the first.`,
  );
}

export function mistakeWords<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string | undefined {
  const wrong = markingsOf(kind, state, wrongSites(state));
  return wrong.length > 0 ? `Wrong: ${markingsInBrief(kind, state.clues, wrong)}.` : undefined;
}

export function markingsInBrief(kind: Pick<Kind, 'notation'>, grid: Grid, markings: readonly Marking[]): string {
  const { namesOf } = notationOf(kind);
  const nameOf = ({ site, box }: Marking): string => (box ? `the box ${boxName(grid, box)}` : namesOf(grid, [site]));
  if (markings.length > 3) return `${markings.slice(0, 2).map(nameOf).join(', ')} and ${markings.length - 2} more`;
  const sites = markings.map(({ site }) => site);
  return markings.some(({ box }) => box) ? listed(markings.map(nameOf), 'and') : namesOf(grid, sites);
}
