/** One input for the program. */
export interface Case {
  input: string;
  expected: string;
  /** A run that this doubts is looked at again, with its input left open. `examine` has the last word. */
  looksRight(text: string): boolean;
  /** The six numbers behind a lock code. */
  numbers?: readonly number[];
  /** It asks more than the exercise does, so it breaks no rule however its run ends. */
  isProbe?: boolean;
}

export type Trouble = 'crash' | 'timeout' | 'flood' | 'waiting';

/** A case with all that the program printed for it, and whether it then waited for more. */
export type Seen<Of extends Case = Case> = Of & { text: string; trouble?: Trouble; waits?: boolean };

export interface Failure {
  rule: string;
  input: string;
  expected: string;
  got: string;
  /** What the runs show, in a beginner's words. */
  cause: string;
  numbers?: readonly number[];
  /** The column of `got` to point at. */
  column?: number;
}

export interface Assessment {
  failures: Failure[];
  /** Rules on which nothing can be said. */
  unchecked?: readonly string[];
  /** Rules that held, though some of their boundaries could not be tried. */
  partly?: readonly string[];
  /** The one thing that would settle those two kinds. */
  advice?: string;
  /** Where a lock code's numbers come from. */
  generator?: string;
  /** Which of a shape's usual forms was drawn. */
  form?: string;
  notes?: string[];
}

/** Runs the cases, and gives the probes and those that ran to a proper end, in the same order. */
export type Ask = <Of extends Case>(cases: readonly Of[]) => Promise<Seen<Of>[]>;

export interface Exercise {
  /** Follows "Your program". */
  task: string;
  /** What the report calls an input. */
  inputName: string;
  /** What each rule asks, by its name. */
  rules: Readonly<Record<string, string>>;
  /** Whether the text holds an answer of any kind, right or wrong. */
  hasAnswer(text: string): boolean;
  /** Its first case is an ordinary one, which any program should take. `seconds` is how long one run may be. */
  examine(ask: Ask, about: { seconds: number; isPython?: boolean }): Promise<Assessment>;
}
