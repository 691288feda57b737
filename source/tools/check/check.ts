import type { Exercise, Failure } from './exercise.ts';
import type { Program } from './program.ts';
import { type TrialOptions, Trials } from './trials.ts';

export interface Verdict {
  rule: string;
  /** What the rule asks. */
  summary: string;
  outcome: 'right' | 'partly checked' | 'wrong' | 'unchecked';
  failure?: Failure;
}

export interface Report {
  inputName: string;
  passed: boolean;
  cases: number;
  generator?: string;
  verdicts: Verdict[];
  notes: string[];
}

export function rulesThatAre(wanted: Verdict['outcome'], { verdicts }: Report): string[] {
  return verdicts.filter(({ outcome }) => outcome === wanted).map(({ rule }) => rule);
}

const SILENT = 'Your program printed nothing at all. Is its file saved, and is its main function called?';

export async function check(exercise: Exercise, program: Program, options: TrialOptions): Promise<Report> {
  const trials = new Trials(program, exercise, options);
  const findings = await exercise.examine((cases) => trials.ask(cases), options.seconds);
  const { failures, unchecked = [], partly = [], generator, notes = [] } = findings;
  if (!trials.printedAnything)
    for (const failure of failures) Object.assign(failure, { cause: SILENT, spoilsAll: true });
  const rules = { run: 'runs to its end', ...exercise.rules };
  const verdicts = Object.entries(rules).map(([rule, summary]): Verdict => {
    const failure = rule === 'run' ? trials.failure : failures.find((each) => each.rule === rule);
    // A case that did not run might have broken any rule.
    const unknown = trials.failure || unchecked.includes(rule);
    const held = partly.includes(rule) ? 'partly checked' : 'right';
    return { rule, summary, outcome: failure ? 'wrong' : unknown ? 'unchecked' : held, failure };
  });
  const passed = verdicts.every(({ outcome }) => outcome !== 'wrong' && outcome !== 'unchecked');
  // What looked like a wrong answer may have been a menu.
  if (passed && trials.waitsAfterAnswer)
    notes.push('After its answer your program waits for more input. That is no mistake.');
  if (trials.oddStatus)
    notes.push(`Your program can end with exit status ${trials.oddStatus}, which signals an error.`);
  const { inputName } = exercise;
  return { inputName, passed, cases: trials.count, generator, verdicts, notes };
}
