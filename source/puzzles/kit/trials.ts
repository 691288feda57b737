// Checkpoints and restarts. Each is an ordinary move, so undo, saves and reviews need nothing of their own.
import { Refusal } from '../../core/refusal.ts';
import type { BoardMove } from '../../core/trials.ts';
import { isEntry } from './marks.ts';
import { haveSameMarks, startState } from './positions.ts';
import type { Grid, Kind, LogicState } from './puzzle.ts';

const MOST_CHECKPOINTS = 9;

/** The latest first. */
export function checkpointsOf<Clues extends Grid>({ checkpoint }: LogicState<Clues>): LogicState<Clues>[] {
  return checkpoint ? [checkpoint, ...checkpointsOf(checkpoint)] : [];
}

export function isUntouched<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): boolean {
  const { clues, solution, checkpoint, colors } = state;
  return !checkpoint && !colors?.size && haveSameMarks(state, startState(kind, clues, solution));
}

export function withBoardMove<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
  boardMove: BoardMove,
): LogicState<Clues> {
  const { clues, solution, picture, checkpoint } = state;
  const made = { last: [], boardMove };
  if (boardMove === 'restart') return { ...startState(kind, clues, solution), picture, ...made };
  if (boardMove === 'checkpoint') {
    if (checkpointsOf(state).length < MOST_CHECKPOINTS) return { ...state, ...made, checkpoint: state };
    throw new Refusal(`There are ${MOST_CHECKPOINTS} checkpoints already. Return or keep first.`, 'not-allowed');
  }
  if (!checkpoint) throw new Refusal('There is no checkpoint. Set one first.', 'unavailable');
  return boardMove === 'return' ? { ...checkpoint, ...made } : { ...state, ...made, checkpoint: checkpoint.checkpoint };
}

/** Whether a site's marks were made since the first checkpoint. A cell that has been uncovered is no mere trial. */
export function provisionalIn<Clues extends Grid>(
  kind: Kind<Clues>,
  state: LogicState<Clues>,
): (site: number) => boolean {
  const { clues, marks, notes, ruledOut } = state;
  const first = checkpointsOf(state).at(-1);
  if (!first) return () => false;
  return (site) => {
    if (marks[site])
      return marks[site] !== first.marks[site] && !(kind.uncovering && isEntry(kind, clues, site, marks[site]));
    const isChanged = notes[site] !== first.notes[site] || ruledOut[site] !== first.ruledOut[site];
    return isChanged && Boolean(notes[site] || ruledOut[site]);
  };
}

/** The cells that one position has uncovered and another has not. */
export function uncoveredOnlyIn<Clues extends Grid>(
  kind: Kind<Clues>,
  one: LogicState<Clues>,
  other: LogicState<Clues>,
): number[] {
  if (!kind.uncovering) return [];
  const { clues, marks } = one;
  const sites: number[] = [];
  // Every move asks, and so does each of a stored game's.
  for (let site = 0; site < marks.length; site++)
    if (marks[site] !== other.marks[site] && isEntry(kind, clues, site, marks[site])) sites.push(site);
  return sites;
}

export function boardMoveWords(state: LogicState): string | undefined {
  const { length } = checkpointsOf(state);
  const earlier = length > 0 ? ' An earlier checkpoint still stands.' : '';
  const words: Record<BoardMove, string> = {
    checkpoint: `Checkpoint ${length > 1 ? `${length} ` : ''}set. Marks are provisional until you return or keep them.`,
    return: `Back at the checkpoint.${earlier}`,
    keep: `The trial is kept.${earlier}`,
    restart: 'The board is clean. Undo takes that back.',
  };
  return state.boardMove && words[state.boardMove];
}
