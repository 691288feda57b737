// What anybody sees on a board without reasoning: what is given, what each site could be, and which rules are broken.
import { rememberedWeakly } from '../../core/remembered.ts';
import { type Loss, type Model, type Options, UNWRITTEN } from '../../engine/model.ts';
import { type Finding, State } from '../../engine/state.ts';
import { hasPencil } from './marks.ts';
import { notationOf } from './notation.ts';
import type { Grid, Kind, Line, Position } from './puzzle.ts';

export interface Conflict {
  /** The marks that break a rule, and the clues and lines whose rule it is. */
  sites: readonly number[];
  clues: readonly number[];
  lines: readonly Line[];
  /** A clause: "row 3 has a 5 twice". */
  words: string;
}

/** Remembers a function of a kind and of something that belongs to one kind only. */
export function rememberedFor<Key extends object, Value>(create: (kind: Kind, key: Key) => Value) {
  const forKind = rememberedWeakly((kind: object) => rememberedWeakly((key: Key) => create(kind as Kind, key)));
  return <Clues extends Grid>(kind: Kind<Clues>, key: Key): Value => forKind(kind)(key);
}

export const modelOf = rememberedFor((kind, clues: Grid) => kind.model?.(clues) as Model);

function modelAt<Clues extends Grid>(kind: Kind<Clues>, position: Pick<Position<Clues>, 'clues' | 'marks'>): Model {
  return kind.uncovering?.model(position) ?? modelOf(kind, position.clues);
}

export function givensOf<Clues extends Grid>(kind: Kind<Clues>, clues: Clues): Uint8Array {
  const marks = kind.givens?.(clues) ?? new Uint8Array(notationOf(kind).sitesIn(clues));
  if (kind.model)
    for (const { site, value } of modelOf(kind, clues).givens) if (site < marks.length) marks[site] = value;
  return marks;
}

/** Tells a state what is printed and what the player has marked. */
export function enterPosition(state: State, { marks, ruledOut }: Pick<Position, 'marks'> & Partial<Position>): State {
  for (const { site, value } of state.model.givens) state.enter(site, value);
  for (let site = 0; site < marks.length; site++) {
    if (marks[site]) state.enter(site, marks[site] as number);
    else if (ruledOut?.[site]) state.ruleOut(site, ruledOut[site] as number);
  }
  return state;
}

/** Applies the rules that need no thought. A broken rule does not stop the others. */
function glance<Clues extends Grid>(
  kind: Kind<Clues>,
  position: Position<Clues>,
  see?: (findings: Finding[]) => void,
): Options {
  const model = modelAt(kind, position);
  const rules = model.rules.filter(({ technique }) => technique === undefined);
  const state = enterPosition(new State(model, rules), position);
  for (let known = -1; known < state.length; ) {
    known = state.length;
    const findings = rules.flatMap((_, rule) => state.findAll(rule));
    see?.(findings);
    for (const finding of findings) state.apply(finding);
  }
  return state.options;
}

/** Each site's options, once the rules that need no thought are applied. */
export const optionsAtAGlance = rememberedFor((kind, position: Position) => glance(kind, position));

/** The clause that says why a site has lost some options at a glance, if it has. */
export function whyNot<Clues extends Grid>(
  kind: Kind<Clues>,
  position: Position<Clues>,
  { site, bits }: Loss,
): string | undefined {
  const takes = ({ changes }: Finding): boolean =>
    changes.some((changed, at) => at % 2 === 0 && changed === site && Number(changes[at + 1]) & bits);
  let because: string | undefined;
  glance(kind, position, (findings) => {
    because ??= findings.find(takes)?.explain().because;
  });
  return because;
}

/** For each empty cell, the set of digits that break no rule at a glance and are not ruled out. */
export function candidatesOf<Clues extends Grid>(kind: Kind<Clues>, position: Position<Clues>): readonly number[] {
  const options = optionsAtAGlance(kind, position);
  return Array.from(position.marks, (mark, cell) => (mark ? 0 : (options[cell] as number) & ~UNWRITTEN));
}

/** The rules that the marks break as they stand, with nothing drawn from them. */
export const conflictsOf = rememberedFor((kind, position: Position): readonly Conflict[] => {
  const plain = kind.conflicts?.(position);
  if (plain?.length) return plain;
  const { clues, marks, ruledOut } = position;
  const model = modelAt(kind, { clues, marks });
  const partial = hasPencil(kind) ? undefined : ruledOut;
  const state = enterPosition(new State(model, model.rules), { marks, ruledOut: partial });
  const broken = model.rules.flatMap((_, rule) => state.findAll(rule)).filter(({ changes }) => changes.length === 0);
  return broken.map(({ explain }) => {
    const { facts, clues = [], lines = [], because } = explain();
    const sites = facts.map((fact) => (typeof fact === 'number' ? fact : fact.site));
    return {
      sites: sites.filter((site) => site >= marks.length || marks[site] || partial?.[site]),
      clues,
      lines,
      words: because,
    };
  });
});

export function firstConflict<Clues extends Grid>(kind: Kind<Clues>, position: Position<Clues>): string | undefined {
  return conflictsOf(kind, position)[0]?.words;
}
