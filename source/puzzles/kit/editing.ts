// From moves as text to changes that the board allows.
import { itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { givensOf } from './glance.ts';
import { placeOf, readParts, requireMarkable } from './moves.ts';
import { withEdits } from './positions.ts';
import type { Edit, Grid, Kind, LogicState } from './puzzle.ts';

/** A run passes over the givens and blocked cells in it, but a move that is for nothing else is refused. */
export function editsFor<Clues extends Grid>(kind: Kind<Clues>, { clues }: LogicState<Clues>, text: string): Edit[] {
  const givens = kind.uncovering ? undefined : givensOf(kind, clues);
  return readParts(kind, clues, text).flatMap((part) => {
    const free = part
      .filter(
        ({ site, verb, value }) => !givens?.[site] || verb === 'color' || (verb === 'mark' && value === givens[site]),
      )
      .filter(({ site }) => !kind.isBlocked?.(clues, site));
    if (free.length > 0) return free;
    requireMarkable(kind, clues, itemAt(part, 0).site);
    throw new Refusal(
      `${placeOf(kind, clues, itemAt(part, 0).site)} is given, so it cannot be changed.`,
      'not-allowed',
    );
  });
}

/** A puzzle's opening marks are no move, so nothing tells of them as the last one. */
export function withOpeningMarks<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
  marks = '',
): LogicState<Clues> {
  return marks ? { ...withEdits(kind, state, editsFor(kind, state, marks)), last: [] } : state;
}
