/** One input for the program. */
export interface Case {
  input: string;
  expected: string;
  isRight(text: string): boolean;
  /** For a crash on this input: the six numbers behind a lock code, and what is special about them. */
  behind?(): { numbers: readonly number[]; remark?: string };
  /** It asks more than the exercise does, so the exercise judges however the run ends. */
  mayCrash?: boolean;
}

/** A case with all that the program printed for it, tidied as `text`, and its standard output as it came. */
export type Seen<Of extends Case> = Of & { text: string; output: string; crashed?: boolean };

export interface Failure {
  rule: string;
  input: string;
  expected: string;
  got: string;
  /** The likely cause, in a beginner's words. */
  cause: string;
  /** The six numbers behind a lock code. */
  numbers?: readonly number[];
  /** The column of `got` to point at. */
  column?: number;
  /** The cause is behind the other failures too. */
  spoilsAll?: boolean;
}

export interface Findings {
  failures: Failure[];
  /** Rules on which nothing can be said, since what they rest on is broken. */
  unchecked?: readonly string[];
  /** Rules that held, though some of their boundaries could not be tried. */
  partly?: readonly string[];
  /** Where a lock code's numbers come from. */
  generator?: string;
  notes?: string[];
}

/** Runs the cases, and gives those that ran to a proper end, in the same order. */
export type Ask = <Of extends Case>(cases: readonly Of[]) => Promise<Seen<Of>[]>;

export interface Exercise {
  /** What the report calls an input. */
  inputName: string;
  /** What each rule asks, by its name. */
  rules: Readonly<Record<string, string>>;
  /** For a program that waits for more input, where the exercise itself suggests why. */
  waitingAdvice?: string;
  /** Where answers can run into each other: an input that no case has, whose answer shows where a case's ends. */
  filler?: string;
  /** Whether the text holds an answer of any kind, right or wrong. */
  hasAnswer(text: string): boolean;
  /** `timeout` is the seconds that one run may take. */
  examine(ask: Ask, timeout: number): Promise<Findings>;
}
