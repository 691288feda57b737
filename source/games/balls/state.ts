import { range, sum } from '../../core/lists.ts';

export const OPPONENTS = ['easy', 'normal', 'perfect'] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type Player = 1 | 2;

/** What decides the best move. The classic game has one pile. */
export interface Position {
  piles: readonly number[];
  maxTake: number;
  lastLoses: boolean;
}

export interface Take {
  pile: number;
  count: number;
}

export interface PlayedTake extends Take {
  player: Player;
}

export interface BallsState extends Position {
  /** The piles before any take. */
  full: readonly number[];
  /** Absent when two people play. */
  opponent?: Opponent;
  turn: Player;
  takes: readonly PlayedTake[];
}

/** A player's take, with the computer's reply if there was one. The first pile is not named. */
export interface BallsMove {
  take: number;
  pile?: number;
  reply?: number;
  replyPile?: number;
}

/** What the board lights: a hint's take, or the one that a review says was better. */
export interface BallsFocus {
  /** The position that the take belongs to. */
  piles: readonly number[];
  take: Take;
  wins: boolean;
}

export const PILE_LETTERS = 'ABCDE';

export function hasPiles({ piles }: Position): boolean {
  return piles.length > 1;
}

export function remainingIn({ piles }: Position): number {
  return sum(piles);
}

export function pilesLeft({ piles }: Position): number[] {
  return range(piles.length).filter((pile) => piles[pile]);
}

export function mostToTake({ piles, maxTake }: Position, pile: number): number {
  return Math.min(piles[pile] ?? 0, maxTake);
}

/** Whether any pile is too large to take at once. */
export function limitBinds({ piles, maxTake }: Position): boolean {
  return piles.some((size) => size > maxTake);
}

export function legalTakes(position: Position): Take[] {
  return pilesLeft(position).flatMap((pile) => range(mostToTake(position, pile), 1).map((count) => ({ pile, count })));
}

export function without<Kind extends Position>(position: Kind, { pile, count }: Take): Kind {
  return { ...position, piles: position.piles.map((size, index) => (index === pile ? size - count : size)) };
}

export function otherThan(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function winnerOf(state: BallsState): Player | undefined {
  if (remainingIn(state) > 0) return undefined;
  return state.lastLoses ? state.turn : otherThan(state.turn);
}

/** The latest take, and the one before it if the computer has replied. */
export function lastRound({ takes, opponent }: BallsState): PlayedTake[] {
  return takes.slice(opponent && takes.at(-1)?.player === 2 ? -2 : -1);
}

export function nameOf(player: Player, { opponent }: BallsState): string {
  if (!opponent) return `Player ${player}`;
  return player === 1 ? 'You' : 'The computer';
}
