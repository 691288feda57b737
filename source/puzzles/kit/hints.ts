import type { Advice, Hint } from '../../core/game.ts';
import { itemAt, minBy } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { PLAN_EFFORT } from '../../engine/plan.ts';
import { spaceOf } from '../../engine/space.ts';
import { boxAt, boxEdits, markingsOf } from './boxes.ts';
import { type Logic, nextSteps } from './explain.ts';
import { evidenceOf, litBy, printedSteps, shownLinks } from './links.ts';
import { hasPencil } from './marks.ts';
import { mistakeHint } from './mistakes.ts';
import { placeOf, readSite, requireMarkable, writeEdits } from './moves.ts';
import { isWrong, seenIn, wrongSites } from './positions.ts';
import { type Deduction, type Grid, type Kind, type Lit, type LogicState, UNDECIDED } from './puzzle.ts';
import { toldAs } from './telling.ts';

export function hintOf<Clues extends Grid>(kind: Kind<Clues>, grid: Grid, step: Deduction): Hint<Lit> {
  const { technique, nudge, reason, legend, edits, links } = step;
  return {
    move: writeEdits(kind, grid, edits),
    nudge,
    reason,
    legend,
    technique,
    strikes: hasPencil(kind) && edits.every(({ verb }) => verb === 'not'),
    cells: evidenceOf(kind, grid, step),
    focus: litBy(step),
    links: links && shownLinks(kind, grid, links),
  };
}

/**
 * The step that a hint gives, and what it lights. Where cells are uncovered, a player need never mark an aid, so the steps
 * that do only lead up to the entry. The whole is named for the last step of the hardest level.
 */
export function* hintedStep<Clues extends Grid>(
  logic: Logic<Clues>,
  state: LogicState<Clues>,
): Work<{ step: Deduction; lit: Lit } | undefined> {
  const { kind, reasoner } = logic;
  const steps = yield* nextSteps(logic, state);
  const [first] = steps;
  if (!first || !kind.uncovering) return first && { step: first, lit: litBy(first) };
  const levelOf = ({ technique }: Deduction): number => {
    const { level } = reasoner.techniques.find(({ name }) => name === technique) ?? {};
    return kind.levels.findIndex(({ name }) => name === level);
  };
  const step: Deduction = {
    ...minBy(steps.toReversed(), (each) => -levelOf(each)),
    ...toldAs(steps.flatMap((each) => each.links ?? { ...each, depth: 0 })),
    edits: itemAt(steps, -1).edits,
    cells: [...new Set(steps.flatMap(({ cells }) => cells))],
    facts: steps.flatMap(({ facts = [] }) => facts).filter(({ site }) => state.marks[site] !== UNDECIDED),
  };
  return { step, lit: { ...litBy(step), edits: steps.flatMap(({ edits }) => edits) } };
}

export function* hintFor<Clues extends Grid>(logic: Logic<Clues>, state: LogicState<Clues>): Work<Hint<Lit>> {
  const wrong = wrongSites(state);
  if (wrong.length > 0) return yield* mistakeHint(logic, state, wrong);
  const hinted = yield* hintedStep(logic, state);
  if (hinted) return { ...hintOf(logic.kind, state.clues, hinted.step), focus: hinted.lit };
  throw new Refusal('All is right so far, but the next step is beyond the techniques that I know.', 'unavailable');
}

function* check<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): Work<Advice<Lit>> {
  const wrong = markingsOf(kind, state, wrongSites(state)).length;
  const message = wrong > 0 ? `${counted(wrong, 'entry is', 'entries are')} wrong.` : 'Nothing is wrong so far.';
  return { message, keys: { wrong } };
}

/** Steps that leave out a wrong mark would not fit the board, so a mistake is dealt with first. */
function* why<Clues extends Grid>(logic: Logic<Clues>, state: LogicState<Clues>, site: number): Work<Advice<Lit>> {
  const { kind, reasoner } = logic;
  const { clues } = state;
  const place = placeOf(kind, clues, site);
  requireMarkable(kind, clues, site);
  // A cell is settled with its box. The solution only says which steps to look for.
  const isBoxed = kind.notation?.hasBoxes && spaceOf(clues).isCell(site);
  const box = isBoxed && boxAt(kind, { clues, marks: state.solution }, site);
  const asked = box ? boxEdits(clues, box).map((edit) => edit.site) : [site];
  const open = asked.filter((each) => !state.marks[each] || (box && isWrong(state, each)));
  if (open.length === 0) throw new Refusal(`${place} is decided already. Ask about one that is not.`, 'not-allowed');
  const wrong = wrongSites(state);
  if (wrong.length > 0) {
    const hint = yield* mistakeHint(logic, state, wrong);
    return {
      message: `A mistake comes first. ${hint.links?.[0]?.reason ?? hint.reason} A hint shows why.`,
      keys: { steps: [], hint: hint.move },
      hint,
    };
  }
  const steps = yield* reasoner.stepsDeciding(seenIn(state), open, PLAN_EFFORT);
  const last = steps?.at(-1);
  if (!steps || !last) {
    const cause = kind.uncovering ? 'Nothing on view settles' : 'The techniques that I know do not settle';
    throw new Refusal(`${cause} ${place} yet.`, 'unavailable');
  }
  const printed = printedSteps(kind, clues, steps);
  const links = steps.flatMap((step) =>
    (step.links ?? [{ ...step, depth: 0 }]).map((link) => ({ technique: step.technique, ...link })),
  );
  const whole = { ...last, edits: steps.flatMap(({ edits }) => edits), links: links.length > 1 ? links : undefined };
  return {
    message: [`${place} takes ${counted(steps.length, 'step')}.`, ...printed.lines].join('\n'),
    keys: { steps: printed.objects },
    hint: { ...hintOf(kind, clues, whole), nudge: undefined },
  };
}

/** Answers `check` and `why r3c4`. */
export function advise<Clues extends Grid>(
  logic: Logic<Clues>,
  text: string,
  state: LogicState<Clues>,
): Work<Advice<Lit>> | undefined {
  if (text === 'check') return check(logic.kind, state);
  const [, place] = /^why\b(.*?)\??$/.exec(text) ?? [];
  return place === undefined ? undefined : why(logic, state, readSite(logic.kind, state.clues, place));
}
