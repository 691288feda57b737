import { itemAt, range } from '../../core/lists.ts';
import { sentences } from '../../core/words.ts';
import type { Case, Exercise, Failure, Seen } from './exercise.ts';
import { textOf } from './output.ts';
import type { Printed, Program, Run } from './program.ts';
import { firstRounds, lastPrompt, startOf } from './rounds.ts';
import { describeTrouble, ranOutOfInput, refuseIfNotFound, type Trouble, troubleWith } from './trouble.ts';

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
 * - `holds-back`: the same, but like C's printf it shows nothing while it waits, so it is made to go on.
 */
type Appetite = 'satisfied' | 'asks-first' | 'asks-again' | 'holds-back';

/**
 * The silence that shows a program to be waiting after its answer, by how many signs it gives of being done:
 * the answer is right, and a prompt has come round again. Until it is known to ask again, it may be about to crash.
 */
const SILENCE_MS = { unknown: [400, 400, 40], asksAgain: [400, 40, 0] } as const;
/** Enough copies of an input to fill any program's output buffer. */
const COPIES = 10_000;

function shownBy(run: Run): Pick<Seen<Case>, 'text' | 'output'> {
  return { text: textOf(run), output: run.output };
}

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
  /** How to run a case, as far as the program's appetite is known. */
  #attempt = (trial: Case): Promise<Run> => this.#run(this.#typed(trial.input));
  #fillerOnly: Promise<Run> | undefined;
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
    const results: (Seen<Of> | Failure)[] = [];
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
    this.failure ??= results.find((result) => 'rule' in result);
    return results.filter((result) => 'text' in result);
  }

  /** Runs that share the processor take longer than the first did alone. */
  get #limit(): number {
    return Math.max(this.#options.seconds * 1000, 2 * this.#program.atOnce * this.#firstElapsed);
  }

  #answers(printed: Printed): boolean {
    return this.#exercise.hasAnswer(textOf(printed));
  }

  #typed(input: string, oneLine = this.#oneLine): string {
    const { before, after } = this.#options;
    const lines = [before, oneLine ? input : input.replaceAll(' ', '\n'), after];
    return lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join('');
  }

  async #run(input: string, patience?: (printed: Printed) => number, pace = this.#pace): Promise<Run> {
    const request = { input, limit: this.#limit, patience, pace };
    let run = await this.#program.run(request);
    // On a busy machine, the second line may still come before the first has been read.
    if (pace && !this.#answers(run)) run = await this.#program.run({ ...request, pace: 4 * pace });
    return run.ending === 'flood' ? { ...run, output: startOf(run.output) } : run;
  }

  /** The silence to wait out when no answer has come. `usual` is how long a whole run takes. */
  #longSilence(usual: number): number {
    return SILENCE_MS.unknown[0] + Math.min(4 * usual, this.#limit / 2);
  }

  #runOpen(trial: Case, usual: number, silences: readonly number[] = SILENCE_MS.unknown): Promise<Run> {
    const { hasAnswer } = this.#exercise;
    return this.#run(this.#typed(trial.input), (printed) => {
      const [text, prompt] = [textOf(printed), lastPrompt(printed.output)];
      if (!hasAnswer(text)) return this.#longSilence(usual);
      return itemAt(silences, Number(trial.isRight(text)) + Number(prompt !== undefined && !hasAnswer(prompt)));
    });
  }

  /** Types on after the input, until the program has to show what it holds back. */
  #runFed(input: string, more: string, usual = 0): Promise<Run> {
    return this.#run(this.#typed(input) + more.repeat(COPIES), () => this.#longSilence(usual), 0);
  }

  /** Gives the run that the student would see at a terminal, where nothing is held back. */
  async #runHeldBack(trial: Case): Promise<Run> {
    const { filler } = this.#exercise;
    if (filler) {
      this.#fillerOnly ??= this.#runFed(filler, `${filler}\n`);
      const [fed, reference] = await Promise.all([this.#runFed(trial.input, `${filler}\n`), this.#fillerOnly]);
      if (fed.ending === 'exit') return fed;
      // The input made no difference: it drew nothing for it, or draws the same for all.
      if (fed.output === reference.output)
        return { ...(await this.#runFed(trial.input, `${trial.input}\n`)), ending: 'waiting' };
      const rounds = firstRounds(fed.output, reference.output).map(
        (output): Run => ({ ...fed, output, ending: 'waiting' }),
      );
      if (rounds[0]) return rounds.find((round) => trial.isRight(textOf(round))) ?? rounds[0];
      // It may never have got as far as the filler.
      const open = await this.#runOpen(trial, 0);
      if (open.ending === 'flood') return open;
    }
    const closed = await this.#run(this.#typed(trial.input));
    return closed.ending === 'flood' ? { ...closed, ending: 'waiting' } : closed;
  }

  /** Two numbers go on a line each, unless the program reads them only from one. */
  async #runFirst(trial: Case): Promise<Run> {
    let run = await this.#run(this.#typed(trial.input));
    refuseIfNotFound(run);
    if (run.ending !== 'timeout' && trial.input.includes(' ') && !trial.isRight(textOf(run))) {
      const other = await this.#run(this.#typed(trial.input, true));
      this.#oneLine = trial.isRight(textOf(other)) || (this.#answers(other) && !this.#answers(run));
      if (this.#oneLine) run = other;
    }
    if (run.ending === 'exit' && !this.#answers(run) && /\n./.test(this.#typed(trial.input))) {
      const pace = 100 + 2 * run.elapsed;
      const paced = await this.#run(this.#typed(trial.input), undefined, pace);
      if (this.#answers(paced)) [run, this.#pace] = [paced, pace];
    }
    if (run.ending === 'exit') this.#firstElapsed = run.elapsed;
    return run;
  }

  /** Finds out whether a run went badly only because its input ended. */
  async #appetiteAfter(trial: Case, closed: Run): Promise<Appetite> {
    const stuck = closed.ending === 'timeout' && !this.#answers(closed);
    const usual = stuck ? 0 : closed.elapsed;
    const [open, fed] = await Promise.all([
      this.#runOpen(trial, usual),
      this.#runFed(trial.input, this.#typed(this.#exercise.filler ?? trial.input), usual),
    ]);
    if (open.ending !== 'waiting') return 'satisfied';
    if (this.#answers(open)) return 'asks-again';
    // More input changes nothing for a program that reads all of it before it begins.
    if (fed.ending === 'waiting' && fed.output === open.output) return 'satisfied';
    const heldBack = stuck ? this.#answers(fed) : closed.ending === 'flood' && this.#answers(closed);
    return open.output === '' && heldBack ? 'holds-back' : stuck ? 'satisfied' : 'asks-first';
  }

  async #settle(trial: Case, run: Run): Promise<[Run, Trouble | undefined]> {
    const answered = this.#answers(run);
    if (run.ending === 'waiting' || ranOutOfInput(run)) {
      this.waitsAfterAnswer ||= answered;
      if (this.waitsAfterAnswer) return [run, undefined];
      // A program that has closed its own input runs out of it without ever waiting.
      const isCrash = ranOutOfInput(run) && ranOutOfInput(await this.#runOpen(trial, run.elapsed));
      return [run, isCrash ? 'crash' : 'waiting'];
    }
    const trouble = troubleWith(run, answered);
    const doubt = trouble ?? (trial.isRight(textOf(run)) ? undefined : 'wrong');
    if (!doubt) return [run, undefined];
    if (!this.#appetites.has(doubt)) this.#appetites.set(doubt, this.#appetiteAfter(trial, run));
    const appetite = await this.#appetites.get(doubt);
    if (appetite === 'satisfied') return [run, trouble];
    if (appetite === 'asks-first') return [await this.#runOpen(trial, 0), 'waiting'];
    this.waitsAfterAnswer = true;
    this.#attempt = (each) =>
      appetite === 'holds-back' ? this.#runHeldBack(each) : this.#runOpen(each, this.#limit, SILENCE_MS.asksAgain);
    const again = await this.#attempt(trial);
    return [again, again.ending === 'waiting' ? undefined : troubleWith(again, this.#answers(again))];
  }

  async #try<Of extends Case>(trial: Of): Promise<Seen<Of> | Failure> {
    const first = this.count === 0;
    const attempt = await (first ? this.#runFirst(trial) : this.#attempt(trial));
    if (trial.mayCrash) {
      const crashed = !ranOutOfInput(attempt) && troubleWith(attempt, true) === 'crash';
      return { ...trial, ...shownBy(attempt), crashed: crashed || attempt.ending === 'timeout' };
    }
    const [run, trouble] = await this.#settle(trial, attempt);
    this.printedAnything ||= /\S/.test(run.output + run.errors);
    if (trouble) {
      // A crash is quick, and may be that input's alone. The others would keep the student waiting for nothing.
      this.#stopped ||= first || trouble !== 'crash';
      const { got, cause } = describeTrouble(trouble, run, this.#limit, this.#exercise.waitingAdvice);
      const { numbers, remark } = (trouble === 'crash' && trial.behind?.()) || {};
      return {
        rule: 'run',
        input: trial.input,
        numbers,
        expected: trial.expected,
        got,
        cause: sentences(cause, remark),
      };
    }
    if (ranOutOfInput(run)) return { ...trial, ...shownBy({ ...run, errors: '' }) };
    if (run.ending === 'exit' && run.status) this.oddStatus ??= run.status;
    return { ...trial, ...shownBy(run) };
  }
}
