// Everything that one technique proves in a position where no simpler one proves anything.
//
// The rules take their turns in order, and what they find about the player's sites is collected, not applied. So each
// finding is one step from the position itself. Conclusions that no mark shows are applied, as a hint would open with them.
import { range } from '../core/lists.ts';
import type { Work } from '../core/work.ts';
import { digitBit } from './bits.ts';
import { type Ladder, settle } from './ladder.ts';
import type { Options } from './model.ts';
import { simplestOf } from './plan.ts';
import { probeAll } from './probe.ts';
import { Reasoning } from './reason.ts';
import { lengthOf, Slicer, type Step, SUPPOSE, stepsTo } from './slice.ts';
import type { Finding, State } from './state.ts';

export interface Instances {
  /** Each site's options before the technique, and those that it takes from them. */
  known: Options;
  proven: Options;
  /** The steps of its simplest instance, among those that narrow one of these sites if any does. */
  simplest(sites?: readonly number[]): Step[];
}

/** A longer supposition is not one that a player could be asked to find. */
const LONGEST_SUPPOSITION = 8;
const SUPPOSING_EFFORT = 2e7;

function sitesOf({ changes }: Finding): number[] {
  return changes.filter((_, at) => at % 2 === 0);
}

/** What the rules up to a rank find about the player's sites. */
function findingsUpTo(ladder: Ladder, state: State, rank: number): Finding[] {
  const found: Finding[] = [];
  for (let known = -1; known < state.length && settle(state, ladder.glance); ) {
    known = state.length;
    for (const rung of ladder.upTo(rank).filter((each) => !ladder.glance.includes(each))) {
      for (const finding of state.findAll(rung)) {
        if (sitesOf(finding).some((site) => site < state.model.sites)) found.push(finding);
        else state.apply(finding);
      }
    }
  }
  return found;
}

function* suppositionsIn(ladder: Ladder, state: State): Work<Instances | undefined> {
  const [known, proven] = [state.options.slice(), new Int32Array(state.options.length)];
  const [start, limit] = [state.length, state.effort + SUPPOSING_EFFORT];
  settle(state, ladder.brief);
  yield* probeAll(state, ladder.brief, limit, ({ site, value, fails }) => {
    if (fails) (proven[site] as number) |= digitBit(value);
    return true;
  });
  if (state.effort >= limit || !proven.some(Boolean)) return undefined;
  const [shortest] = yield* new Reasoning(ladder, state, limit + SUPPOSING_EFFORT).until(() => true);
  const steps = shortest && stepsTo([new Slicer(ladder, state, start).stepOf(shortest)]);
  return steps && lengthOf(steps) <= LONGEST_SUPPOSITION ? { known, proven, simplest: () => steps } : undefined;
}

/** Nothing, if a simpler technique has a step or this one has none. The state is used up. */
export function* instancesOf(ladder: Ladder, state: State, technique: string): Work<Instances | undefined> {
  const rank = ladder.techniques.findIndex(({ name }) => name === technique);
  settle(state, ladder.glance);
  const start = state.length;
  for (const simpler of range(rank)) {
    if (findingsUpTo(ladder, state, simpler).length > 0) return undefined;
    yield;
  }
  if (technique === SUPPOSE) return yield* suppositionsIn(ladder, state);
  const known = state.options.slice();
  state.isThorough = true;
  const findings = findingsUpTo(ladder, state, rank);
  if (findings.length === 0) return undefined;
  const proven = known.map((options, site) => options & ~(state.options[site] as number));
  for (const { changes } of findings)
    for (let at = 0; at < changes.length; at += 2)
      (proven[changes[at] as number] as number) |= changes[at + 1] as number;
  const slicer = new Slicer(ladder, state, start);
  return {
    known,
    proven,
    simplest(sites = []) {
      const there = findings.filter((finding) => sitesOf(finding).some((site) => sites.includes(site)));
      const steps = (there.length > 0 ? there : findings).map((finding) => slicer.stepOf(finding));
      return stepsTo(simplestOf(steps, state.model.blank));
    },
  };
}
