import type { ComponentType } from 'react';
import type { GenericSchema } from 'valibot';
import type { Turn } from '../core/session.ts';
import type { Skill } from '../core/training.ts';
import type { Work } from '../core/work.ts';
import type { Binding } from './bindings.ts';
import type { Room } from './context.ts';
import type { Theme } from './theme.ts';

/** A position as it is shown, in play, in a review or in a lesson. */
export interface Scene<State = unknown, Focus = unknown> {
  state: State;
  /** The game has ended here or was given up, so the secret may show. */
  over: boolean;
  /** What a hint or a reviewed move lights. */
  focus?: Focus;
  /** At the `nudge`, only where to look may show. In a `review`, `state` is the position after the move. */
  stage?: 'nudge' | 'reason' | 'review';
  /** The player has chosen to see wrong entries at once. */
  showsMistakes?: boolean;
  /** The position is a drill's. The board shows all that a hint would take as known, and no arrow draws unasked. */
  drill?: { strikes?: boolean };
}

export interface BoardProps<State = unknown, Move = unknown, Focus = unknown, Draft = unknown> {
  scene: Scene<State, Focus>;
  turn: Turn<State, Move>;
  /** Runs from 0 to 1 after each move. Any key ends it. */
  progress: number;
  /** A move that is half made, such as dials or chips. It is stored on leaving, and dropped by a move, an undo or a redo. */
  draft: Draft | undefined;
  setDraft(draft: Draft | undefined): void;
  /** Sends a move as text. If it is refused, the host shows why and this gives false. */
  play(text: string): boolean;
  /** Runs a step that may be refused before it is a move, and shows the refusal. */
  check(step: () => void): boolean;
  /** Puts a question such as "why r3c4" to the coach, for the key that was pressed. */
  ask(key: string, question: string): void;
  /** Asks a yes-or-no question first. */
  confirm(question: string, onYes: () => void): void;
}

/** A technique, shown at work on a small example. */
export interface Lesson<State = unknown, Focus = unknown> extends Omit<Skill, 'lesson'> {
  idea: string;
  example(): Work<{ scene: Scene<State, Focus>; reason: string }>;
}

export interface TypingInProps {
  /** What `keep` was last given, unchecked. */
  stored: unknown;
  keep(sheet: object): void;
  /** Plays a puzzle in text form, or says why it cannot. */
  onPlay(puzzle: string): void;
  back: Binding;
}

export interface BoardModule<State = unknown, Move = unknown, Focus = unknown, Draft = unknown> {
  /** The controls: it draws the view with its cursor inside a `<Table>`. `useRoom()` is the board's own room. */
  Board: ComponentType<BoardProps<State, Move, Focus, Draft>>;
  /** A position at the largest size that fits the room, for reviews and lessons. */
  view(scene: Scene<State, Focus>, room: Room, theme: Theme): string[];
  /** Where the board stands to the host's words, given the whole room. The default is `above`. */
  arrange?(state: State, room: Room, reviewing: boolean): 'above' | 'beside';
  /** Without it, a draft is not stored. */
  draftSchema?: GenericSchema<unknown, Draft>;
  /** What a move, an undo or a redo leaves of a draft, such as notes. */
  keptDraft?(draft: Draft): Draft | undefined;
  /** How many milliseconds the board needs to show a move before its result may be told. */
  suspense?(state: State): number;
  /** The host's words for the position, where `describe` is worded for line mode. */
  caption?(state: State): string;
  /** What a player should know before giving up here. */
  beforeGivingUp?(state: State): string | undefined;
  /** A grid shows a move at once, and shows its own answer to a player who gives up. */
  isGrid?: boolean;
  lessons?(): Promise<readonly Lesson<State, Focus>[]>;
  /** Loads the screen on which a puzzle from paper is typed in. */
  typingIn?(): Promise<ComponentType<TypingInProps>>;
}
