import type { Game, Hint, Review, Setup, Status, Step } from './game.ts';
import { randomFor } from './random.ts';
import { Refusal } from './refusal.ts';
import { LONGEST_INPUT, tooLong } from './text.ts';

/** History is a chain of turns, so a move costs the same however long the game has been. */
export interface Turn<State = unknown, Move = unknown> {
  state: State;
  number: number;
  from?: { turn: Turn<State, Move>; move: Move };
}

export interface Session {
  game: Game;
  setup: Setup;
  puzzle: unknown;
  turn: Turn;
  undone: readonly unknown[];
  /** A hint or an undo was used. */
  assisted: boolean;
  /** The hint for this turn, once asked for. */
  hint?: Hint;
}

export type Action = { type: 'move'; text: string } | { type: 'hint' | 'undo' | 'redo' };

export function statusOf({ game, turn }: Session): Status {
  return game.status(turn.state);
}

export function canUndo({ game, turn }: Session): boolean {
  return game.canUndo?.(turn.state) ?? false;
}

function requirePlaying(session: Session): void {
  if (statusOf(session) !== 'playing') throw new Refusal('This game is over.');
}

function advance(session: Session, move: unknown, undone: readonly unknown[] = []): Session {
  requirePlaying(session);
  const { game, turn } = session;
  const next: Turn = { state: game.reduce(turn.state, move), number: turn.number + 1, from: { turn, move } };
  return { ...session, turn: next, undone, hint: undefined };
}

export function replay(game: Game, setup: Setup, puzzle: unknown, moves: readonly unknown[]): Session {
  const turn: Turn = { state: game.start(puzzle), number: 0 };
  const opening: Session = { game, setup, puzzle, turn, undone: [], assisted: false };
  return moves.reduce<Session>((session, move) => advance(session, move), opening);
}

export function deal(game: Game, setup: Setup): Session {
  return replay(game, setup, game.deal(setup, randomFor(game.name, setup.seed, 'deal', 0)), []);
}

/** The one reducer behind every game, on screen and in line mode. Throws a Refusal and changes nothing. */
export function reduceSession(session: Session, action: Action): Session {
  requirePlaying(session);
  const { game, setup, turn, undone } = session;
  switch (action.type) {
    case 'move': {
      if (action.text.length > LONGEST_INPUT) throw new Refusal(tooLong('That move', LONGEST_INPUT));
      const random = randomFor(game.name, setup.seed, 'move', turn.number);
      return advance(session, game.read(action.text, turn.state, random));
    }
    case 'hint':
      if (!game.hint) throw new Refusal('This game has no hints.');
      return { ...session, hint: session.hint ?? game.hint(turn.state), assisted: true };
    case 'undo':
      if (!canUndo(session)) throw new Refusal('There is no undo here: you would know what comes next.');
      if (!turn.from) throw new Refusal('There is no move to undo.');
      return {
        ...session,
        turn: turn.from.turn,
        undone: [turn.from.move, ...undone],
        assisted: true,
        hint: undefined,
      };
    case 'redo':
      if (undone.length === 0) throw new Refusal('There is no move to redo.');
      return advance(session, undone[0], undone.slice(1));
  }
}

/** The moves that led to a turn, oldest first; only the latest `limit` if given. */
export function stepsTo<State, Move>(last: Turn<State, Move>, limit = Infinity): Step<State, Move>[] {
  const steps: Step<State, Move>[] = [];
  for (let turn = last; turn.from && steps.length < limit; turn = turn.from.turn) {
    steps.push({ before: turn.from.turn.state, move: turn.from.move, after: turn.state });
  }
  return steps.reverse();
}

export function reviewOf({ game, turn }: Session): Review | undefined {
  return turn.from ? game.review?.(stepsTo(turn)) : undefined;
}
