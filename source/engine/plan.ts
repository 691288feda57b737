// The way from a position to its next entry: only the steps that the entry needs, and as few as can be found.
//
// It reasons forward in waves until one makes a wanted entry. Each such entry is traced back through the trail to the
// steps that it rests on, and the one with the shortest way is kept. Those steps are then told again from the start.
import { sum } from '../core/lists.ts';
import type { Work } from '../core/work.ts';
import { type Ladder, settle } from './ladder.ts';
import { type Options, UNWRITTEN, valueIn } from './model.ts';
import { Reasoning } from './reason.ts';
import { retold } from './retell.ts';
import { type Change, lengthOf, premisesOf, Slicer, type Step, stepsTo } from './slice.ts';
import type { Finding, State } from './state.ts';

/** Supposing stops after this much, about two seconds. The first entry of the hardest Sudoku takes over half of it. */
export const PLAN_EFFORT = 2e8;

function isLess(one: readonly number[], other: readonly number[]): boolean {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at >= 0 && (one[at] as number) < (other[at] as number);
}

/** The step with the shortest way to it, and then the fewest premises for each thing that it concludes. */
export function simplestOf(lasts: readonly Step[], blank: Options): Step[] {
  let best: { last: Step; cost: number[] } | undefined;
  for (const last of lasts) {
    const steps = stepsTo([last]);
    const premises = sum(steps.map((step) => (step.technique ? premisesOf(step, blank) : 0)));
    const cost = [lengthOf(steps), premises / last.changes.length, premises === 0 ? -last.changes.length : 0];
    if (!best || isLess(cost, best.cost)) best = { last, cost };
  }
  return best ? [best.last] : [];
}

/**
 * The steps to the nearest entry that is wanted, with that one last, or with `toAll` to every entry of the same wave.
 * There are none if the techniques do not reach one, or if the position turns out to have no solution. The state is
 * used up.
 */
export function* plan(
  ladder: Ladder,
  state: State,
  isWanted: (change: Change) => boolean,
  toAll = false,
): Work<Step[]> {
  const { options, model } = state;
  const isEntered = (site: number, lost: number): boolean => {
    if (site >= model.sites || (model.blank[site] as number) & ~lost & UNWRITTEN) return false;
    return isWanted({ site, bits: lost, value: valueIn(options[site] as number) });
  };
  const enters = ({ changes }: Finding): boolean =>
    changes.some((site, at) => at % 2 === 0 && isEntered(site, changes[at + 1] as number));
  settle(state, ladder.glance);
  const start = state.checkpoint();
  const findings = yield* new Reasoning(ladder, state, state.effort + PLAN_EFFORT).until(enters);
  const slicer = new Slicer(ladder, state, start.length);
  const nearest = findings.map((finding) => slicer.stepOf(finding));
  const lasts = toAll ? nearest : simplestOf(nearest, model.blank);
  const entered = lasts.flatMap(({ changes }) => changes.filter(({ site, bits }) => isEntered(site, bits)));
  const sites = entered.map(({ site }) => site);
  const steps = retold(ladder, state, start, stepsTo(lasts), sites);
  // After retelling, an earlier step may make a wanted entry too. The plan then ends there.
  const first = steps.find(({ changes }) =>
    changes.some(({ site, bits, value }) => (value > 0 || model.isOrdered) && isEntered(site, bits)),
  );
  return toAll || !first ? steps : stepsTo([first]);
}
