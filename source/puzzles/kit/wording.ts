import { capitalized, counted, listed, sentences } from '../../core/words.ts';
import { boxName } from '../../engine/box.ts';
import { isWithinBox, type Marking, markingsOf } from './boxes.ts';
import { colorHelp, takesColors } from './colors.ts';
import { firstConflict } from './glance.ts';
import { hasPencil, isEntry, markFor, markMadeBy, markOn } from './marks.ts';
import { exampleMove, writeEdits } from './moves.ts';
import { notationOf } from './notation.ts';
import { startState, statusOf, wrongSites } from './positions.ts';
import { type Grid, type Kind, type LogicState, YES } from './puzzle.ts';
import { boardMoveWords } from './trials.ts';

const LONGEST_ECHO = 44;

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

export function symbolAt<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>, site: number): string {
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
