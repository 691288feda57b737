// The positions on a puzzle's way at which one technique is the simplest step.
import type { Work } from '../../../core/work.ts';
import type { Ladder } from '../../../engine/ladder.ts';
import { UNWRITTEN, valueIn } from '../../../engine/model.ts';
import { wave } from '../../../engine/reason.ts';
import { SUPPOSE } from '../../../engine/slice.ts';
import type { State } from '../../../engine/state.ts';
import type { Logic } from '../explain.ts';
import { statusOf, withEdits } from '../positions.ts';
import type { Edit, Grid, LogicState } from '../puzzle.ts';

export interface Stop<Clues extends Grid> {
  technique: string;
  position(): LogicState<Clues>;
}

/** The marks for what the techniques concluded in the first `length` of a trail. What is seen at a glance needs none. */
function marksFor({ rules }: Ladder, { model, changed, lost, causes }: State, length: number): Edit[] {
  const [options, struck] = [model.blank.slice(), new Map<number, number>()];
  for (let at = 0; at < length; at++) {
    const [site, cause] = [changed[at] as number, causes[at]];
    (options[site] as number) &= ~(lost[at] as number);
    if (cause && site < model.sites && rules[cause.rule]?.technique)
      struck.set(site, (struck.get(site) ?? 0) | (lost[at] as number));
  }
  return [...struck].map(([site, bits]): Edit => {
    const value = valueIn(options[site] as number);
    return value > 0 ? { site, verb: 'mark', value } : { site, verb: 'not', value: bits & ~UNWRITTEN };
  });
}

/**
 * Reasons forward from a position in waves, and gives the place before each, up to the first that is `last`. Where
 * every rule is stuck, that is a stop for `suppose`.
 */
export function* stopsFrom<Clues extends Grid>(
  { kind, reasoner }: Logic<Clues>,
  start: LogicState<Clues>,
  last?: string,
): Work<Stop<Clues>[]> {
  const stops: Stop<Clues>[] = [];
  // What a wave uncovers gives other rules, so such a puzzle starts afresh after each.
  for (let from: LogicState<Clues> | undefined = start; from && statusOf(kind, from) === 'playing'; ) {
    const [base, [ladder, state]]: [LogicState<Clues>, ReturnType<typeof reasoner.startAt>] = [
      from,
      reasoner.startAt(from),
    ];
    const at = (length: number): LogicState<Clues> => ({
      ...withEdits(kind, base, marksFor(ladder, state, length)),
      last: [],
    });
    from = undefined;
    while (state.undecided > 0 && !from) {
      const { length } = state;
      const [finding] = wave(state, ladder.all);
      const technique = finding ? ladder.rules[finding.rule]?.technique : SUPPOSE;
      if (!technique) continue;
      stops.push({ technique, position: () => at(length) });
      if (!finding || technique === last) return stops;
      if (kind.uncovering) from = at(state.length);
      yield;
    }
  }
  return stops;
}

export function* firstStopOf<Clues extends Grid>(
  logic: Logic<Clues>,
  start: LogicState<Clues>,
  technique: string,
): Work<Stop<Clues> | undefined> {
  const stop = (yield* stopsFrom(logic, start, technique)).at(-1);
  return stop?.technique === technique ? stop : undefined;
}
