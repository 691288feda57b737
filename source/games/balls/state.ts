export const OPPONENTS = ['easy', 'normal', 'perfect'] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type Player = 1 | 2;

export interface Take {
  player: Player;
  count: number;
}

/** What decides the best move. */
export interface Pile {
  remaining: number;
  maxTake: number;
  lastLoses: boolean;
}

export interface BallsState extends Pile {
  balls: number;
  /** Absent when two people play. */
  opponent?: Opponent;
  turn: Player;
  takes: readonly Take[];
}

/** A player's take, with the computer's reply if there was one. */
export interface BallsMove {
  take: number;
  reply?: number;
}

export function mostToTake({ remaining, maxTake }: Pile): number {
  return Math.min(remaining, maxTake);
}

export function otherThan(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function winnerOf({ remaining, lastLoses, turn }: BallsState): Player | undefined {
  if (remaining > 0) return undefined;
  return lastLoses ? turn : otherThan(turn);
}

export function nameOf(player: Player, { opponent }: BallsState): string {
  if (!opponent) return `Player ${player}`;
  return player === 1 ? 'You' : 'The computer';
}
