// Trimming a proof: from a conclusion or a contradiction back through the trail, keeping only the steps that it rests on.
//
// Each step names its facts, and the trail says which step brought each fact about. A step is asked for its facts and
// words only once it is known to be needed. For that, the options are wound back to what the step saw.
import { bitCount } from './bits.ts';
import type { Ladder } from './ladder.ts';
import { type Entry, type Goal, isDecided, type Loss, type Options, UNWRITTEN, valueIn, type Why } from './model.ts';
import type { Finding, State } from './state.ts';

/** `value` is the one that is left, or 0 if the site is still not decided. */
export interface Change extends Loss, Entry {}

export interface Step {
  /** Absent from a step that is seen at a glance. */
  technique: string | undefined;
  finding: Finding;
  why: Why;
  /** Its facts, in full. */
  facts: readonly Loss[];
  /** All that it concludes. A broken rule concludes nothing. */
  changes: readonly Change[];
  /** The steps that brought its facts about. */
  needs: readonly Step[];
  /** Its place in the order in which steps were found. */
  order: number;
  trial?: Trial;
}

/** The steps that lead to a contradiction, in order. It ends in a broken rule, or else in a site with no value left. */
export interface Refutation {
  steps: readonly Step[];
  end: Step | Loss;
}

/** A supposition, and how it fails. */
export interface Trial extends Entry, Refutation {}

/** A step that a supposition proves has its proof worked out beforehand. */
export interface Supposed extends Why {
  trial: Trial;
}

export const SUPPOSE = 'suppose';
const RULED_OUT_WEIGHT = 10;

/** What a finding does to these options, one change for each site. */
export function changesOf({ changes }: Finding, options: Options): Change[] {
  const lost = new Map<number, number>();
  for (let at = 0; at < changes.length; at += 2)
    lost.set(changes[at] as number, (lost.get(changes[at] as number) ?? 0) | (changes[at + 1] as number));
  return [...lost].map(([site, bits]) => ({ site, bits, value: valueIn((options[site] as number) & ~bits) }));
}

/** The steps that lead to some steps, and those steps too, in the order in which they were found. */
export function stepsTo(last: readonly Step[]): Step[] {
  const steps = new Set(last);
  // This also iterates over what is added along the way.
  for (const step of steps) for (const need of step.needs) steps.add(need);
  return [...steps].sort((one, other) => one.order - other.order);
}

/** How much a reader has to follow: the steps that are told, with those inside suppositions. */
export function lengthOf(steps: readonly Step[]): number {
  return steps.reduce(
    (total, { technique, trial }) => total + Number(!!technique) + (trial ? lengthOf(trial.steps) : 0),
    0,
  );
}

/** Of the steps that brought a bound about, the last is enough. It ruled out the amount next to those that are left. */
function tightestIn(gone: number, blank: number): number {
  const isLowest = (bits: number): boolean => bits !== 0 && bits !== blank && (bits & (bits + 1)) === 0;
  return isLowest(gone) ? (gone + 1) >> 1 : isLowest(blank & ~gone) ? (blank & ~gone) + 1 : gone;
}

/** Slices a state's trail from `start` on. What was known before that needs no step. The state must not change meanwhile. */
export class Slicer {
  readonly #steps = new Map<Finding, Step>();
  /** Each site's places in the trail. */
  readonly #history = new Map<number, number[]>();
  /** The length of the trail to which the options are wound. */
  #shown: number;
  /** Where in the trail each finding first changed something. */
  readonly #appliedAt = new Map<Finding | undefined, number>();

  constructor(
    private readonly ladder: Ladder,
    private readonly state: State,
    start: number,
    private readonly inBrief = false,
  ) {
    this.#shown = state.length;
    for (let at = start; at < state.length; at++) {
      const site = state.changed[at] as number;
      if (!this.#history.get(site)?.push(at)) this.#history.set(site, [at]);
      if (!this.#appliedAt.has(state.causes[at])) this.#appliedAt.set(state.causes[at], at);
    }
  }

  stepOf(finding: Finding): Step {
    const step = this.#stepOf(finding);
    this.#windTo(this.state.length);
    return step;
  }

  /** The steps that brought a fact about. */
  causesOf(fact: Loss): Step[] {
    return this.#findingsBehind([fact], this.state.length).map((finding) => this.stepOf(finding));
  }

  /** The steps that reached some goals, with all that those need. */
  stepsDeciding(goals: readonly Goal[]): Step[] {
    const { blank } = this.state.model;
    const losses = goals.map((goal) => (typeof goal === 'number' ? { site: goal, bits: blank[goal] as number } : goal));
    return stepsTo(losses.flatMap((loss) => this.causesOf(loss)));
  }

  refutation(): Refutation {
    const { finding, site = 0 } = this.state.contradiction ?? {};
    const end = finding ? this.stepOf(finding) : { site, bits: (this.state.model.blank[site] as number) & ~UNWRITTEN };
    return { steps: stepsTo('why' in end ? end.needs : this.causesOf(end)), end };
  }

  #windTo(length: number): void {
    const { options, changed, lost } = this.state;
    for (; this.#shown > length; this.#shown--)
      (options[changed[this.#shown - 1] as number] as number) |= lost[this.#shown - 1] as number;
    for (; this.#shown < length; this.#shown++)
      (options[changed[this.#shown] as number] as number) &= ~(lost[this.#shown] as number);
  }

  #inFull(fact: Loss | number): Loss {
    const site = typeof fact === 'number' ? fact : fact.site;
    const gone = (this.state.model.blank[site] as number) & ~(this.state.options[site] as number);
    return { site, bits: typeof fact === 'number' ? gone : gone & fact.bits & ~UNWRITTEN };
  }

  #findingsBehind(facts: readonly Loss[], before: number): Finding[] {
    const { lost, causes, model } = this.state;
    const findings = new Set<Finding>();
    for (const { site, bits } of facts) {
      // The step that entered a digit stands for all that had been ruled out of its cell before.
      const wanted = model.isOrdered ? tightestIn(bits, model.blank[site] as number) : bits & UNWRITTEN || bits;
      for (const at of this.#history.get(site) ?? []) {
        const cause = causes[at];
        if (cause && at < before && (lost[at] as number) & wanted) findings.add(cause);
      }
    }
    return [...findings];
  }

  #explained(finding: Finding): Step {
    this.#windTo(finding.seenAt);
    const why: Why & Partial<Supposed> = finding.explain(this.inBrief);
    const facts = why.facts.map((fact) => this.#inFull(fact)).filter(({ bits }) => bits !== 0);
    const technique = why.trial ? SUPPOSE : this.ladder.rules[finding.rule]?.technique;
    const [changes, order] = [
      changesOf(finding, this.state.options),
      this.#appliedAt.get(finding) ?? this.state.length,
    ];
    return { technique, finding, why, facts, changes, needs: [], order, trial: why.trial };
  }

  /** A proof can be thousands of steps deep, so this keeps a list of its own in place of recursion. */
  #stepOf(last: Finding): Step {
    const behind = new Map<Step, Finding[]>();
    for (const waiting = [last]; waiting.length > 0; ) {
      const finding = waiting.pop() as Finding;
      if (this.#steps.has(finding)) continue;
      const step = this.#explained(finding);
      const causes = this.#findingsBehind(step.facts, finding.seenAt);
      this.#steps.set(finding, step);
      behind.set(step, causes);
      waiting.push(...causes);
    }
    for (const [step, causes] of behind) step.needs = causes.map((cause) => this.#steps.get(cause) as Step);
    return this.#steps.get(last) as Step;
  }
}

/** A digit that is written is one fact, which anybody sees. Each that is only ruled out is one more to check. */
export function premisesOf({ facts, why }: Step, blank: Options): number {
  const weightOf = ({ site, bits }: Loss): number =>
    isDecided((blank[site] as number) & ~bits) ? Number(!why.unlit?.includes(site)) : RULED_OUT_WEIGHT * bitCount(bits);
  return facts.reduce((total, fact) => total + weightOf(fact), 0);
}
