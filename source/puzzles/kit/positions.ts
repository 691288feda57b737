import type { Status } from '../../core/game.ts';
import { bitCount, digitBit } from '../../engine/bits.ts';
import { sweep } from './boxes.ts';
import { withColors } from './colors.ts';
import { givensOf } from './glance.ts';
import { entryOn, hasPencil, isEntry } from './marks.ts';
import { type Edit, type Grid, type Kind, type LogicState, type Position, UNDECIDED } from './puzzle.ts';

export function startState<Clues extends Grid>(
  kind: Kind<Clues>,
  clues: Clues,
  solution: Uint8Array,
): LogicState<Clues> {
  const marks = givensOf(kind, clues);
  const size = marks.length;
  return { clues, solution, marks, notes: new Uint16Array(size), ruledOut: new Uint16Array(size), last: [] };
}

function applyEdit({ marks, notes, ruledOut }: LogicState, { site, verb, value }: Edit): void {
  if (verb === 'note') {
    notes[site] = value;
    ruledOut[site] = Number(ruledOut[site]) & ~value;
  } else if (verb === 'not') {
    const left = Number(notes[site]) & ~value;
    // If one note would be left, it would look like the answer. So the notes go, and the cell shows all its options.
    notes[site] = left !== notes[site] && bitCount(left) === 1 ? 0 : left;
    ruledOut[site] = Number(ruledOut[site]) | value;
  } else if (value === UNDECIDED && marks[site] === UNDECIDED) {
    notes[site] = 0;
    ruledOut[site] = 0;
  } else {
    // Pencil marks stay under a digit, and show again when it is cleared.
    marks[site] = value;
  }
}

/**
 * Partial marks that leave one value make the mark for it, and one that an entry already meets leaves it alone. Any other
 * mark takes the place of what was there.
 */
function applyPartly(kind: Pick<Kind, 'marks'>, { marks, ruledOut }: LogicState, { site, verb, value }: Edit): void {
  const entry = kind.marks.find((mark) => !mark.rulesOut && !mark.isAid && mark.value === marks[site]);
  if (verb === 'not' && entry && !(value & digitBit(entry.value))) return;
  const gone = verb === 'not' ? Number(ruledOut[site]) | value : 0;
  const [left, another] = kind.marks.filter((mark) => !mark.rulesOut && !(gone & digitBit(mark.value)));
  ruledOut[site] = gone;
  marks[site] = verb === 'mark' ? value : left && !another ? left.value : UNDECIDED;
}

export function withEdits<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
  edits: readonly Edit[],
): LogicState<Clues> {
  const hasPartials = kind.marks.some(({ rulesOut }) => rulesOut);
  const pencil = (hasPencil(kind) || hasPartials) && { notes: state.notes.slice(), ruledOut: state.ruledOut.slice() };
  const next = { ...state, ...pencil, marks: state.marks.slice(), last: edits, boardMove: undefined };
  next.colors = withColors(state.colors, edits);
  for (const [at, edit] of edits.entries()) {
    if (edit.verb === 'color') continue;
    if (edit.box && edit.box !== edits[at - 1]?.box) sweep(kind, next, edit.box);
    if (edit.box && edit.value === UNDECIDED) continue;
    if (hasPartials) applyPartly(kind, next, edit);
    else if (!kind.uncovering) applyEdit(next, edit);
    else if (statusOf(kind, next) === 'playing') kind.uncovering.apply(next, edit);
  }
  return next;
}

export function statusOf<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): Status {
  if (kind.statusOf) return kind.statusOf(state);
  const { clues, marks, solution } = state;
  const isRight = (value: number, site: number): boolean =>
    marks[site] === value || entryOn(kind, state, site) === (isEntry(kind, clues, site, value) ? value : undefined);
  return solution.every(isRight) ? 'won' : 'playing';
}

/** A site is wrong if its mark is, or if it is empty and its digit has been ruled out. */
export function isWrong({ marks, ruledOut, solution }: LogicState, site: number): boolean {
  if (marks[site] !== UNDECIDED) return marks[site] !== solution[site];
  return (Number(ruledOut[site]) & digitBit(Number(solution[site]))) !== 0;
}

export function wrongSites(state: LogicState): number[] {
  return [...state.marks.keys()].filter((site) => isWrong(state, site));
}

/** Only what the player sees, for a reasoner. */
export function seenIn<Clues extends Grid>({ clues, marks, notes, ruledOut }: Position<Clues>): Position<Clues> {
  return { clues, marks, notes, ruledOut };
}

export function withoutMistakes<Clues extends Grid>(state: LogicState<Clues>): Position<Clues> {
  const [marks, ruledOut] = [state.marks.slice(), state.ruledOut.slice()];
  for (const site of wrongSites(state)) [marks[site], ruledOut[site]] = [UNDECIDED, 0];
  return seenIn({ ...state, marks, ruledOut });
}

export function haveSameMarks(one: LogicState, other: LogicState): boolean {
  return (['marks', 'notes', 'ruledOut'] as const).every(
    (part) => one[part] === other[part] || one[part].every((value, site) => value === other[part][site]),
  );
}
