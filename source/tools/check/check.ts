import type { Assessment, Exercise, Failure } from './exercise.ts';
import type { Program } from './program.ts';
import { type TrialOptions, Trials } from './trials.ts';

export type Verdict = 'passed' | 'failed' | 'unchecked';

export interface RuleResult {
  rule: string;
  /** What the rule asks. */
  summary: string;
  outcome: Verdict;
  failure?: Failure;
}

export interface Report extends Omit<Assessment, 'unchecked'> {
  verdict: Verdict;
  inputName: string;
  cases: number;
  results: RuleResult[];
  /** Its path, unless it was given as a command. */
  program?: string;
  /** What the compiler said of it, a line each. */
  warnings?: string[];
  /** A line that names the files that the whole request left out. */
  passedOver?: string;
}

/** A failure outweighs a doubt. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes('failed') ? 'failed' : verdicts.includes('unchecked') ? 'unchecked' : 'passed';
}

export function rulesOf(exercise: Exercise, isSource?: boolean): Record<string, string> {
  return { ...(isSource && { compile: 'compiles without errors' }), run: 'runs to its end', ...exercise.rules };
}

export function reportOn(exercise: Exercise, findings: Assessment, cases: number, isSource?: boolean): Report {
  const { failures, unchecked = [], partly = [], ...rest } = findings;
  const results = Object.entries(rulesOf(exercise, isSource)).map(([rule, summary]): RuleResult => {
    const failure = failures.find((each) => each.rule === rule);
    const isOpen = unchecked.includes(rule) || partly.includes(rule);
    return { rule, summary, outcome: failure ? 'failed' : isOpen ? 'unchecked' : 'passed', failure };
  });
  const verdict = worstOf(results.map(({ outcome }) => outcome));
  const first = results.flatMap(({ failure }) => failure ?? []);
  return { ...rest, verdict, inputName: exercise.inputName, cases, results, failures: first, partly };
}

async function examine(exercise: Exercise, program: Program, options: TrialOptions): Promise<[Report, Trials]> {
  const trials = new Trials(program, exercise, options);
  const judged = await exercise.examine((cases) => trials.ask(cases), { ...options, isPython: program.isPython });
  const found: Assessment = trials.settleUnanswered() ? { failures: [] } : judged;
  const { failure, advice } = trials;
  // A case that did not run might have broken any rule.
  const cutShort = (failure || advice) && { unchecked: ['run', ...Object.keys(exercise.rules)], partly: [], advice };
  const failures = [...(failure ? [failure] : []), ...found.failures];
  const findings = { ...found, ...cutShort, failures, notes: [...(found.notes ?? []), ...trials.notes] };
  return [reportOn(exercise, findings, trials.count, options.isSource), trials];
}

/** Runs overlap, for speed. Anything short of a pass stands only if the program does the same on its own. */
export async function check(exercise: Exercise, program: Program, options: TrialOptions): Promise<Report> {
  const [report, trials] = await examine(exercise, program, options);
  if (report.verdict === 'passed' || (await trials.repeatsAlone(report.failures))) return report;
  return (await examine(exercise, program, { ...options, alone: 'every run' }))[0];
}
