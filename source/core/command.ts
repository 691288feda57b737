import type { Game } from './game.ts';
import type { Records } from './records.ts';

/** What was typed, by parameter name. A switch is "yes" when on; a list has one item a line. */
export type Values = Readonly<Record<string, string | undefined>>;

/** Bits of color: none, 16 colors, 256 colors or true color. */
export type ColorDepth = 0 | 4 | 8 | 24;

export interface Parameter {
  name: string;
  help: string;
  kind: 'argument' | 'option' | 'switch';
  /** What stands for an option's value in the help. */
  placeholder?: string;
  choices?: readonly string[];
  list?: boolean;
  /** Giving this option prints an answer instead of opening the screen, as any argument does. */
  answers?: boolean;
  /** How plain mode asks for it. An empty reply leaves it out. */
  question?: string;
  /** Once this is given, plain mode asks nothing more. */
  enough?: boolean;
}

export interface Answer {
  text: string;
  /** Replaces `text` in plain mode, where the text is a picture. */
  spoken?: () => string;
  json: Record<string, unknown>;
  /** Makes the exit status 1. */
  failed?: boolean;
}

export interface NamedGame {
  name: string;
  title: string;
  game: Game;
}

export interface CommandContext {
  depth: ColorDepth;
  games: readonly NamedGame[];
  records: Records;
  /** Lines of standard input, hidden while they are typed. */
  secretLines(prompt: string): AsyncIterable<string>;
}

export interface Command {
  parameters: readonly Parameter[];
  run(values: Values, context: CommandContext): Iterable<Answer> | AsyncIterable<Answer>;
}
