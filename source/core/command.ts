import type { Settings } from './records.ts';

/** What was typed, by parameter name. A switch is "yes" when on; a list has one item a line. */
export type Values = Readonly<Record<string, string | undefined>>;

/** Bits of color: none, 16 colors, 256 colors or true color. */
export type ColorDepth = 0 | 4 | 8 | 24;

/** Each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** What the terminal has reported of its own colors. Anything may be missing. */
export interface TerminalColors {
  background?: Rgb;
  /** The background is not the terminal's word, but the player's. */
  isChosen?: boolean;
  foreground?: Rgb;
  /** Colors 0 to 15. */
  palette: readonly (Rgb | undefined)[];
}

export interface Parameter {
  name: string;
  help: string;
  /** The `rest` is every word after `--`. Its value has one word a line; `context.rest` has them exactly. */
  kind: 'argument' | 'option' | 'switch' | 'rest';
  /** A letter that stands for the option, as -o for --output. */
  short?: string;
  /** What stands for an option's value in the help. */
  placeholder?: string;
  choices?: readonly string[];
  /** An option may have several values. The last argument takes all that are left; `context.words` has them exactly. */
  list?: boolean;
  /** The option's value when it is given without one. */
  bare?: string;
  /** Its value is a file's name, for shell completion. */
  file?: boolean;
  /** Shell completion offers it only once this word has been typed. */
  offeredAfter?: string;
  /** It means nothing without one of these parameters, and is refused. */
  needs?: readonly string[];
  /** It is refused together with any of these. */
  excludes?: readonly string[];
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
  /** Absent from an answer that is only for people, such as a closing sum. A list prints one object a line. */
  json?: Record<string, unknown> | readonly Record<string, unknown>[];
  /** Makes the exit status 1. */
  failed?: boolean;
  /** Makes the exit status 3, unless something failed or was refused. */
  unchecked?: boolean;
  /** One item of a list was bad input. `text` goes to stderr, the rest goes on, and the exit status is 2. */
  refused?: boolean;
}

export interface CommandContext {
  depth: ColorDepth;
  /** Only the answers' `json` is printed, so a command with much to say can skip their text. */
  json: boolean;
  /** Asks the terminal, if output goes to one. This can take a tenth of a second. */
  terminalColors(): Promise<TerminalColors>;
  /** Lines of standard input, hidden while they are typed. */
  secretLines(prompt: string): AsyncIterable<string>;
  /** The text of a file, or of standard input for "-", in pieces as it arrives. */
  read(file: string): AsyncIterable<string>;
  /** Like `read`, for text of any length that is dealt with as it comes. It gives up some speed for flat memory. */
  stream(file: string): AsyncIterable<string>;
  settings(): Promise<Settings>;
  /** Which of the nine a person means by a number, a title or another name. */
  exerciseCalled(text: string): string | undefined;
  /** The arguments before any `--`, without the options. */
  words: readonly string[];
  rest: readonly string[];
  /** A line on stderr, only for a person at a terminal. */
  note(text: string): void;
  /** Like a note, but the next one, or any answer, takes its place. */
  progress(text: string): void;
}

export interface Command {
  /** It runs even at a terminal with nothing given, where others open their screen. */
  hasNoScreen?: boolean;
  parameters: readonly Parameter[];
  run(values: Values, context: CommandContext): Iterable<Answer> | AsyncIterable<Answer>;
}

/** What the command line hands to the full-screen app. */
export interface Start {
  name?: string;
  values: Values;
  depth: ColorDepth;
  save: boolean;
}
