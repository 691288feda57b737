import { range } from '../../core/lists.ts';
import type { Case, Exercise, Failure, Seen } from './exercise.ts';
import { textOf } from './output.ts';
import type { Printed, Program, Run } from './program.ts';
import { describeTrouble, ranOutOfInput, type Trouble, troubleWith } from './trouble.ts';

export interface TrialOptions {
  /** Lines typed before and after each input, for a program with a menu. */
  before?: string;
  after?: string;
  seconds: number;
  onProgress?(done: number, planned: number): void;
}

/**
 * What a program does about its input once that is used up.
 * - `satisfied`: it wants no more.
 * - `asks-first`: it wants more before it will answer.
 * - `asks-again`: it answers, then waits, so its input is left open and it is stopped once it is silent.
 * - `holds-back`: the same, but like C's printf it shows nothing while it waits, so it is left to repeat itself.
 */
type Appetite = 'satisfied' | 'asks-first' | 'asks-again' | 'holds-back';

const SILENCE_MS = { afterRightAnswer: 40, otherwise: 400 };
/** Enough copies of an input to fill any program's output buffer. */
const COPIES = 3000;
/** Of a program that repeats itself, this much is read: more than a banner and the largest shape. */
const FIRST_ROUNDS = 12_000;

/** Feeds cases to a program, and keeps what went wrong with running it apart from what it answered. */
export class Trials {
  count = 0;
  failure: Failure | undefined;
  waitsAfterAnswer = false;
  /** An exit status other than 0 that came with an answer. */
  oddStatus: number | undefined;
  printedAnything = false;

  readonly #program: Program;
  readonly #exercise: Exercise;
  readonly #options: TrialOptions;
  readonly #appetites = new Map<Trouble | 'wrong', Promise<Appetite>>();
  #leftOpen = false;
  #oneLine = false;
  /** Set for a program that loses a line if it comes with the one before, as Node's readline and a second Scanner do. */
  #pace: number | undefined;
  #stopped = false;
  #firstElapsed = 0;

  constructor(program: Program, exercise: Exercise, options: TrialOptions) {
    this.#program = program;
    this.#exercise = exercise;
    this.#options = options;
  }

  async ask<Of extends Case>(cases: readonly Of[]): Promise<Seen<Of>[]> {
    const planned = this.count + cases.length;
    const results: (string | Failure)[] = [];
    let next = 0;
    const work = async (end: number): Promise<void> => {
      while (next < end && !this.#stopped) {
        const index = next++;
        this.#options.onProgress?.(this.count, planned);
        results[index] = await this.#try(cases[index] as Of);
        this.count += 1;
      }
    };
    // The very first run goes alone: it shows how slow the program is, and whether it runs at all.
    if (this.count === 0) await work(1);
    await Promise.all(range(this.#program.atOnce).map(() => work(cases.length)));
    this.failure ??= results.find((result) => typeof result === 'object');
    return results.flatMap((text, index) => (typeof text === 'string' ? { ...(cases[index] as Of), text } : []));
  }

  /** Runs that share the processor take longer than the first did alone. */
  get #limit(): number {
    return Math.max(this.#options.seconds * 1000, 2 * this.#program.atOnce * this.#firstElapsed);
  }

  #answers(printed: Printed): boolean {
    return this.#exercise.hasAnswer(textOf(printed));
  }

  #typed({ input }: Case, oneLine = this.#oneLine): string {
    const { before, after } = this.#options;
    const lines = [before, oneLine ? input : input.replaceAll(' ', '\n'), after];
    return lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join('');
  }

  async #run(input: string, patience?: (printed: Printed) => number, pace = this.#pace): Promise<Run> {
    const request = { input, limit: this.#limit, patience, pace };
    const run = await this.#program.run(request);
    // On a busy machine, the second line may still come before the first has been read.
    return pace && !this.#answers(run) ? this.#program.run({ ...request, pace: 4 * pace }) : run;
  }

  /** `usual` is how long a whole run takes. */
  #silence(printed: Printed, usual: number): number {
    return SILENCE_MS.otherwise + (this.#answers(printed) ? 0 : Math.min(4 * usual, this.#limit / 2));
  }

  #runOpen(trial: Case): Promise<Run> {
    return this.#run(this.#typed(trial), (printed) =>
      trial.isRight(textOf(printed)) ? SILENCE_MS.afterRightAnswer : this.#silence(printed, this.#limit),
    );
  }

  /** Two numbers go on a line each, unless the program reads them only from one. */
  async #runFirst(trial: Case): Promise<Run> {
    let run = await this.#run(this.#typed(trial));
    if (run.ending !== 'timeout' && trial.input.includes(' ') && !trial.isRight(textOf(run))) {
      const other = await this.#run(this.#typed(trial, true));
      this.#oneLine = trial.isRight(textOf(other)) || (this.#answers(other) && !this.#answers(run));
      if (this.#oneLine) run = other;
    }
    if (run.ending === 'exit' && !this.#answers(run) && /\n./.test(this.#typed(trial))) {
      const pace = 100 + 2 * run.elapsed;
      const paced = await this.#run(this.#typed(trial), undefined, pace);
      if (this.#answers(paced)) [run, this.#pace] = [paced, pace];
    }
    if (run.ending === 'exit') this.#firstElapsed = run.elapsed;
    return run;
  }

  /** Finds out whether a run went badly only because its input ended. */
  async #appetiteAfter(trial: Case, closed: Run): Promise<Appetite> {
    const patience = (printed: Printed): number => this.#silence(printed, closed.elapsed);
    const input = this.#typed(trial);
    const [open, fed] = await Promise.all([this.#run(input, patience), this.#run(input.repeat(COPIES), patience, 0)]);
    if (open.ending !== 'waiting') return 'satisfied';
    if (this.#answers(open)) return 'asks-again';
    // More input changes nothing for a program that reads all of it before it begins.
    if (fed.ending === 'waiting' && fed.output === open.output) return 'satisfied';
    return open.output === '' && closed.ending === 'flood' && this.#answers(closed) ? 'holds-back' : 'asks-first';
  }

  async #settle(trial: Case, whole: Run): Promise<[Run, Trouble | undefined]> {
    // The cut must leave no part of a number, which would read as another.
    const run =
      whole.ending === 'flood'
        ? { ...whole, output: whole.output.slice(0, FIRST_ROUNDS).replace(/[\d,]{1,20}$/, '') }
        : whole;
    const answered = this.#answers(run);
    const trouble = troubleWith(run, answered);
    if (run.ending === 'waiting' || ranOutOfInput(run)) {
      this.waitsAfterAnswer ||= answered;
      return [run, answered || this.waitsAfterAnswer ? undefined : 'waiting'];
    }
    const doubt = trouble ?? (trial.isRight(textOf(run)) ? undefined : 'wrong');
    if (!doubt || (trouble === 'timeout' && !answered)) return [run, trouble];
    if (!this.#appetites.has(doubt)) this.#appetites.set(doubt, this.#appetiteAfter(trial, run));
    const appetite = await this.#appetites.get(doubt);
    if (appetite === 'satisfied') return [run, trouble];
    if (appetite === 'asks-first') return [await this.#run(this.#typed(trial), () => SILENCE_MS.otherwise), 'waiting'];
    this.waitsAfterAnswer = true;
    if (appetite === 'holds-back') return [run, undefined];
    this.#leftOpen = true;
    const open = await this.#runOpen(trial);
    return [open, open.ending === 'waiting' ? undefined : troubleWith(open, this.#answers(open))];
  }

  async #try(trial: Case): Promise<string | Failure> {
    const first = this.count === 0;
    const attempt = first
      ? this.#runFirst(trial)
      : this.#leftOpen
        ? this.#runOpen(trial)
        : this.#run(this.#typed(trial));
    const [run, trouble] = await this.#settle(trial, await attempt);
    this.printedAnything ||= /\S/.test(run.output + run.errors);
    if (trouble) {
      // A crash is quick, and may be that input's alone. The others would keep the student waiting for nothing.
      this.#stopped ||= first || trouble !== 'crash';
      return {
        rule: 'run',
        input: trial.input,
        expected: trial.expected,
        ...describeTrouble(trouble, run, this.#limit, this.#exercise.waitingAdvice),
      };
    }
    if (ranOutOfInput(run)) return textOf({ ...run, errors: '' });
    if (run.ending === 'exit' && run.status) this.oddStatus ??= run.status;
    return textOf(run);
  }
}
