import type { Rules, Setup, Solver, Status } from './game.ts';
import { randomFor } from './random.ts';
import { Refusal } from './refusal.ts';
import { LONGEST_INPUT, tooLong } from './text.ts';
import type { Work } from './work.ts';

/** History is a chain of turns, so a move costs the same however long the game has been. */
export interface Turn<State = unknown, Move = unknown> {
  state: State;
  number: number;
  /** How long the player took to get here from the turn before. */
  seconds: number;
  /** The player had asked for help with the move that led here. */
  helped?: boolean;
  from?: { turn: Turn<State, Move>; move: Move };
}

/** A stack that shares its older part with every earlier version of itself. */
export interface Stack {
  turn: Turn;
  below: Stack | undefined;
}

export interface Session {
  rules: Rules;
  setup: Setup;
  puzzle: unknown;
  turn: Turn;
  /** The turns that redo would go through. */
  undone?: Stack;
  /** Every turn that a move has led to, taken back or not. */
  reached?: Stack;
  /** The clock at the last move. */
  movedAt: number;
  hints: number;
  /** This turn's hint has been counted. */
  hinted: boolean;
  /** A question has been answered at this turn. */
  asked?: boolean;
  /** A hint was used, mistakes were shown, or something revealed was taken back. */
  assisted: boolean;
  gaveUp: boolean;
}

/** What is stored. A move has its chance settled, and `seconds` is the game's clock. */
export type SessionEvent = { seconds: number } & (
  | { type: 'move'; move: unknown }
  | { type: 'undo'; isHarmless?: boolean }
  | { type: 'redo' | 'hint' | 'question' | 'assist' | 'give up' }
);

export function statusOf({ rules, turn, gaveUp }: Session): Status {
  return gaveUp ? 'lost' : rules.status(turn.state);
}

export function isOver(session: Session): boolean {
  return statusOf(session) !== 'playing';
}

export function undoKind({ rules, turn }: Session): 'free' | 'unranks' | undefined {
  return rules.undo?.(turn.state);
}

/** Where an undo can unrank, this one takes back nothing that was revealed. */
export function isUndoHarmless(session: Session): boolean {
  const { rules, turn } = session;
  return undoKind(session) === 'unranks' && rules.unranks?.(turn.state, turn.from?.turn.state ?? turn.state) === false;
}

export function dealPuzzle(rules: Rules, solver: Solver, setup: Setup): Work<unknown> {
  return solver.deal(setup, randomFor(rules.name, setup.seed, 'deal', 0));
}

export function openSession(rules: Rules, setup: Setup, puzzle: unknown): Session {
  const turn: Turn = { state: rules.start(puzzle), number: 0, seconds: 0 };
  return { rules, setup, puzzle, turn, movedAt: 0, hints: 0, hinted: false, assisted: false, gaveUp: false };
}

export function requirePlaying(session: Session): void {
  if (isOver(session)) throw new Refusal('This game is over.', 'not-allowed');
}

/** Turns text into a move. Chance depends on the seed and the turn's number alone, so an undo cannot roll again. */
export function readMove(session: Session, text: string): unknown {
  requirePlaying(session);
  if (text.length > LONGEST_INPUT) throw new Refusal(tooLong('That move', LONGEST_INPUT), 'too-long');
  const { rules, setup, turn } = session;
  let random: (() => number) | undefined;
  // Seeding takes longer than most moves, and few of them draw.
  return rules.read(text, turn.state, () => {
    random ??= randomFor(rules.name, setup.seed, 'move', turn.number);
    return random();
  });
}

/** The one reducer behind every game, in play and when a save is opened. It throws a Refusal and changes nothing. */
export function reduceSession(session: Session, event: SessionEvent): Session {
  requirePlaying(session);
  const { rules, turn, undone, reached } = session;
  switch (event.type) {
    case 'move': {
      const next: Turn = {
        state: rules.reduce(turn.state, event.move),
        number: turn.number + 1,
        seconds: Math.max(0, event.seconds - session.movedAt),
        helped: session.hinted || session.asked,
        from: { turn, move: event.move },
      };
      const changed = { turn: next, reached: { turn: next, below: reached }, movedAt: event.seconds };
      const assisted = session.assisted || Boolean(rules.unranks?.(turn.state, next.state));
      return { ...session, ...changed, assisted, undone: undefined, hinted: false, asked: false };
    }
    case 'undo': {
      const kind = undoKind(session);
      if (!kind) throw new Refusal('There is no undo here: you would know what comes next.', 'not-allowed');
      if (!turn.from) throw new Refusal('There is no move to undo.', 'unavailable');
      const assisted = session.assisted || (kind === 'unranks' && !event.isHarmless);
      return { ...session, turn: turn.from.turn, undone: { turn, below: undone }, assisted, hinted: false };
    }
    case 'redo':
      if (!undone) throw new Refusal('There is no move to redo.', 'unavailable');
      return { ...session, turn: undone.turn, undone: undone.below, hinted: false };
    case 'hint':
      return { ...session, hints: session.hints + Number(!session.hinted), hinted: true, assisted: true };
    case 'question':
      return { ...session, hints: session.hints + 1, asked: true, assisted: true };
    case 'assist':
      return { ...session, assisted: true };
    case 'give up':
      return { ...session, gaveUp: true };
  }
}
