// Pencil marks as the player meets them. A mark that a digit rules out is hidden, not erased, so it comes back if that goes.
import { Refusal } from '../../core/refusal.ts';
import { digitBit } from '../../engine/bits.ts';
import { cellName, everyCell } from '../../engine/grid.ts';
import type { Cell } from '../../figure/figure.ts';
import { candidatesOf, givensOf, rememberedFor, whyNot } from './glance.ts';
import { type Edit, type Grid, type Kind, type Position, UNDECIDED } from './puzzle.ts';

/** Ruling a digit out of a cell with no marks pencils in all the others. */
function penciled({ clues, notes, ruledOut }: Position, cell: number): number {
  const ruled = ruledOut[cell] as number;
  return notes[cell] || (ruled === 0 ? 0 : ((1 << clues.columns) - 1) & ~ruled);
}

/** The set of marks on show in each cell. */
export const marksShown = rememberedFor((kind, position: Position): readonly number[] =>
  candidatesOf(kind, position).map((options, cell) => options & penciled(position, cell)),
);

/** A figure's cells, with their digits and pencil marks. */
export function digitCells<Clues extends Grid>(kind: Kind<Clues>, position: Position<Clues>): Cell[] {
  const [givens, shown] = [givensOf(kind, position.clues), marksShown(kind, position)];
  return Array.from(position.marks, (number, cell) =>
    number === UNDECIDED ? { pencil: shown[cell] } : { number, isGiven: givens[cell] !== UNDECIDED },
  );
}

/** Taking a mark from a full set rules its digit out, and hints build on that. Among jottings it claims nothing. */
export function togglingMark<Clues extends Grid>(
  kind: Kind<Clues>,
  position: Position<Clues>,
  cell: number,
  digit: number,
): Edit {
  const [bit, marks] = [digitBit(digit), penciled(position, cell)];
  const options = candidatesOf(kind, position)[cell] as number;
  const isEmpty = position.marks[cell] === UNDECIDED;
  const cause = isEmpty && !(options & bit) && whyNot(kind, position, { site: cell, bits: bit });
  if (cause) throw new Refusal(`${cellName(position.clues, cell)} cannot be ${digit}: ${cause}.`, 'not-allowed');
  if (!(marks & bit)) return { site: cell, verb: 'note', value: marks | bit };
  if ((marks & options) === bit) return { site: cell, verb: 'mark', value: UNDECIDED };
  return (marks & options) === options
    ? { site: cell, verb: 'not', value: bit }
    : { site: cell, verb: 'note', value: marks & ~bit };
}

const candidatesAtFirst = rememberedFor((kind, clues: Grid) => {
  const marks = givensOf(kind, clues);
  const none = new Uint16Array(marks.length);
  return candidatesOf(kind, { clues, marks, notes: none, ruledOut: none });
});

/** Pencils in every option that is missing. It goes by the givens, so that a wrong entry leaves no gap once it is gone. */
export const fillingMarks = rememberedFor((kind, position: Position): Edit[] => {
  const { clues, ruledOut } = position;
  const now = candidatesOf(kind, position);
  if (marksShown(kind, position).every((marks, cell) => marks === now[cell])) return [];
  const [givens, atFirst] = [givensOf(kind, clues), candidatesAtFirst(kind, clues)];
  return everyCell(clues)
    .filter((cell) => !givens[cell])
    .map((cell) => ({ site: cell, verb: 'note', value: Number(atFirst[cell]) & ~Number(ruledOut[cell]) }));
});

/** The position as automatic marks show it. They are no move, and marks that the player set in a cell stand. */
export function withAllMarks<State extends Position>(position: State): State {
  const all = (1 << position.clues.columns) - 1;
  return { ...position, notes: position.notes.map((set, cell) => set || all & ~Number(position.ruledOut[cell])) };
}

/** The empty cells that a digit has been ruled out of. */
export function narrowedCells({ clues, marks, ruledOut }: Position): number[] {
  return everyCell(clues).filter((cell) => marks[cell] === UNDECIDED && ruledOut[cell]);
}

/** Erases only what filling in would bring back. A ruling is the player's work, so its cell still shows what is left. */
export function erasingMarks({ clues, marks, notes }: Position): Edit[] {
  return everyCell(clues)
    .filter((cell) => marks[cell] === UNDECIDED && notes[cell])
    .map((cell) => ({ site: cell, verb: 'note', value: 0 }));
}
