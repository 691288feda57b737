import type { Session } from './session.ts';

/** Moves that act on a whole board. A trial is all that is marked after a checkpoint, until it is dropped or kept. */
export const BOARD_MOVES = ['checkpoint', 'return', 'keep', 'restart'] as const;

export type BoardMove = (typeof BOARD_MOVES)[number];

/** How many checkpoints stand. */
export function trialDepth({ rules, turn }: Session): number {
  let depth = 0;
  for (let state = rules.checkpointOf?.(turn.state); state; state = rules.checkpointOf?.(state)) depth++;
  return depth;
}
