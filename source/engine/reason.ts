// Reasoning as the coach does: forward in waves until a goal is reached, and then back, to keep what the goal needs.
//
// A wave is all that the simplest rule with anything to find can find at once. Taking steps in waves keeps the way to
// any conclusion short. When every rule is stuck, each option is supposed in turn. Those that fail are ruled out one at
// a time, shortest proof first, and each proof is itself reasoned out in waves, up to its contradiction.
import { minBy } from '../core/lists.ts';
import type { Work } from '../core/work.ts';
import { digitBit } from './bits.ts';
import { type Ladder, type Rungs, settle } from './ladder.ts';
import { EITHER, type Entry, isDecided, type Loss } from './model.ts';
import { type Probe, pacer, probeAll } from './probe.ts';
import { lengthOf, type Refutation, Slicer, type Supposed, type Trial } from './slice.ts';
import type { Finding, State } from './state.ts';

/** How a supposition is followed up: by which rules, and whether with further suppositions inside it. */
interface Depth {
  rungs: Rungs;
  nests: boolean;
}

/** Of the options that fail, only those that did so soonest have their proofs worked out and compared. */
const PROOFS_COMPARED = 12;
const SUPPOSED = -1;

/**
 * Whether another finding of the same wave has already given one of its yes-or-no sites the opposite value. Applying it
 * would empty that site, perhaps with no step to say why. So it is dropped, and at its rule's next look the rule
 * reports that it is broken, with a reason.
 */
function isOvertaken({ model, options }: State, { changes }: Finding): boolean {
  return changes.some((site, at) => at % 2 === 0 && model.blank[site] === EITHER && options[site] === changes[at + 1]);
}

/** A broken rule among the findings is the nearest contradiction, so then nothing else is applied. */
export function applyWave(state: State, findings: readonly Finding[]): void {
  const broken = findings.find(({ changes }) => changes.length === 0);
  for (const finding of broken ? [broken] : findings) {
    const isGlance = state.rules[finding.rule]?.technique === undefined;
    if (!state.contradiction && !(isGlance && isOvertaken(state, finding))) state.apply(finding);
  }
}

/** Applies the next wave, and gives its findings. There are none if every rule is stuck. */
export function wave(state: State, rungs: Rungs): Finding[] {
  for (const rung of rungs) {
    const findings = state.findAll(rung);
    applyWave(state, findings);
    if (findings.length > 0) return findings;
  }
  return [];
}

export class Reasoning {
  /** Options that are known to fail, with how. They go on failing as more becomes known. */
  #failing: (Probe & Depth)[] = [];

  /** `limit` is the effort of the state at which supposing stops. */
  constructor(
    private readonly ladder: Ladder,
    private readonly state: State,
    private readonly limit: number,
    private readonly rungs: Rungs = ladder.all,
    private readonly depths: readonly Depth[] = [
      { rungs: ladder.plain, nests: false },
      ...(ladder.plain.length < ladder.brief.length ? [{ rungs: ladder.brief, nests: false }] : []),
      { rungs: ladder.plain, nests: true },
    ],
    private readonly inBrief = false,
  ) {}

  /** Goes on until a wave has findings that are wanted, and gives those. Or it ends stuck, or in a contradiction. */
  *until(isWanted: (finding: Finding) => boolean): Work<Finding[]> {
    const { state } = this;
    const isDue = pacer(state);
    while (!state.contradiction) {
      let findings = wave(state, this.rungs);
      if (findings.length === 0) findings = yield* this.#suppose();
      if (findings.length === 0 || state.contradiction) break;
      const wanted = findings.filter(isWanted);
      if (wanted.length > 0) return wanted;
      if (isDue()) yield;
    }
    return [];
  }

  /** How an entry fails, if it does. The state is left as it was. */
  *refute({ site, value }: Entry): Work<Trial | undefined> {
    const { state, ladder } = this;
    const before = state.checkpoint();
    state.enter(site, value);
    yield* this.until(() => false);
    const refutation = state.contradiction && new Slicer(ladder, state, before.length, this.inBrief).refutation();
    state.restore(before);
    return refutation && { site, value, ...refutation };
  }

  #within({ rungs, nests }: Depth): Reasoning {
    const told = this.ladder.hasShortcut ? this.ladder.all : rungs;
    const depths = nests ? [{ rungs, nests: false }] : [];
    return new Reasoning(this.ladder, this.state, this.limit, told, depths, nests || this.inBrief);
  }

  *#suppose(): Work<Finding[]> {
    const { state } = this;
    const isOpen = ({ site, value }: Entry): boolean =>
      !isDecided(state.options[site] as number) && ((state.options[site] as number) & digitBit(value)) !== 0;
    this.#failing = this.#failing.filter(isOpen);
    for (const depth of this.depths) if (this.#failing.length === 0) yield* this.#findFailing(depth);
    const trials: Trial[] = [];
    for (const failing of this.#failing.slice(0, this.#failing[0]?.nests ? 1 : PROOFS_COMPARED)) {
      const trial = yield* this.#within(failing).refute(failing);
      if (trial) trials.push(trial);
    }
    if (trials.length === 0) return [];
    const trial = minBy(trials, ({ steps }) => lengthOf(steps));
    // Where values are amounts, ruling out the least or the greatest also rests on its being so: the site is a fact
    // too.
    const facts = [...groundsOf(trial), ...(state.model.isOrdered ? [trial.site] : [])];
    const why: Supposed = { because: '', facts, trial };
    const changes = [trial.site, digitBit(trial.value)];
    const finding = { rule: SUPPOSED, part: 0, seenAt: state.length, changes, explain: () => why };
    state.apply(finding);
    return [finding];
  }

  *#findFailing(depth: Depth): Work<void> {
    // Shortcut rules take no part in waves, so they catch up here once. Otherwise each probe would have them look at
    // the whole board.
    settle(this.state, depth.rungs);
    const probes: Probe[] = [];
    yield* probeAll(this.state, depth.rungs, this.limit, (probe) => probes.push(probe) > 0);
    const failing = depth.nests ? yield* this.#failingWithin(probes, depth) : probes.filter(({ fails }) => fails);
    this.#failing = failing.sort((one, other) => one.reach - other.reach).map((probe) => ({ ...probe, ...depth }));
  }

  /** The first option that fails once others are supposed within it. Those that reach furthest are the likeliest to. */
  *#failingWithin(probes: Probe[], { rungs }: Depth): Work<Probe[]> {
    const { state, limit } = this;
    for (const probe of probes.sort((one, other) => other.reach - one.reach)) {
      const before = state.checkpoint();
      state.enter(probe.site, probe.value);
      for (let known = -1; known < state.length && settle(state, rungs); ) {
        known = state.length;
        yield* probeAll(state, rungs, limit, ({ site, value, fails }) => {
          if (fails) state.ruleOut(site, digitBit(value));
          return settle(state, rungs);
        });
      }
      const fails = state.contradiction !== undefined;
      state.restore(before);
      if (fails) return [probe];
      if (state.effort >= limit) break;
    }
    return [];
  }
}

/** Every fact that a refutation uses. Those that were not known before it began are dropped when it is sliced. */
function groundsOf({ steps, end }: Refutation): Loss[] {
  return [...steps.flatMap(({ facts }) => facts), ...('why' in end ? end.facts : [end])];
}
