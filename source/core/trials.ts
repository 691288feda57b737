/** Moves that act on a whole board. A trial is all that is marked after a checkpoint, until it is dropped or kept. */
export const BOARD_MOVES = ['checkpoint', 'return', 'keep', 'restart'] as const;

export type BoardMove = (typeof BOARD_MOVES)[number];
