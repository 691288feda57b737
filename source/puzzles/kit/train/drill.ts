// A drill at one position, and what each move comes to there.
import type { Hint } from '../../../core/game.ts';
import { chunks, itemAt } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Drill, Verdict } from '../../../core/training.ts';
import { listed } from '../../../core/words.ts';
import type { Work } from '../../../core/work.ts';
import { digitBit, digitsIn } from '../../../engine/bits.ts';
import { type Instances, instancesOf } from '../../../engine/instances.ts';
import { UNWRITTEN } from '../../../engine/model.ts';
import { markingsOf } from '../boxes.ts';
import type { Logic } from '../explain.ts';
import { candidatesOf } from '../glance.ts';
import { hintOf } from '../hints.ts';
import { hasPencil, markMadeBy } from '../marks.ts';
import { mistakeHint, mistakeIn } from '../mistakes.ts';
import { fillingMarks } from '../pencil.ts';
import { statusOf, withEdits, wrongSites } from '../positions.ts';
import { type Grid, type Kind, type Lit, type LogicState, type Position, UNDECIDED } from '../puzzle.ts';

export type LogicDrill<Clues extends Grid> = Drill<LogicState<Clues>, Lit>;

/** The options that a position's marks deny a site. */
function deniedAt({ marks, ruledOut }: Position, site: number): number {
  return marks[site] === UNDECIDED ? (ruledOut[site] as number) : ~digitBit(marks[site] as number);
}

/** An entry is proven if the technique leaves the site nothing else. A partial mark is, if it rules out what the technique does. */
function isProven({ known, proven }: Instances, before: Position, after: Position, site: number): boolean {
  const gone = proven[site] as number;
  const struck = (after.ruledOut[site] as number) & ~(before.ruledOut[site] as number);
  const left = (known[site] as number) & ~gone & ~UNWRITTEN;
  return (
    (gone & struck) !== 0 || (gone !== 0 && after.marks[site] !== UNDECIDED && (left & deniedAt(after, site)) === 0)
  );
}

function provenBy<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, { strikes, focus }: Hint<Lit>): string {
  if (hasPencil(kind)) return strikes ? 'a pencil mark false' : 'a digit';
  const nouns = focus?.edits?.flatMap((edit) => (edit.box ? 'a box' : (markMadeBy(kind, clues, edit)?.noun ?? [])));
  return listed([...new Set(nouns)], 'or');
}

function* wrongVerdict<Clues extends Grid>(
  logic: Logic<Clues>,
  after: LogicState<Clues>,
  wrong: readonly number[],
): Work<Verdict<LogicState<Clues>, Lit>> {
  const { kind } = logic;
  const hint = yield* mistakeHint(logic, after, wrong);
  // A hint ends by offering to take the move back, which a drill does not.
  const links = hint.links?.slice(0, -1);
  const isLoss = statusOf(kind, after) === 'lost';
  const fault = (isLoss && kind.uncovering?.describe(after)) || mistakeIn(kind, after, markingsOf(kind, after, wrong));
  const told = isLoss ? undefined : links;
  const reason = told?.map((link) => link.reason).join(' ') ?? fault;
  return { outcome: 'wrong', state: after, fault, proof: { ...hint, reason, links: told } };
}

/** Nothing, unless the technique is the simplest step at the position. */
export function* drillAt<Clues extends Grid>(
  logic: Logic<Clues>,
  position: LogicState<Clues>,
  technique: string,
): Work<LogicDrill<Clues> | undefined> {
  const { kind, reasoner } = logic;
  const { clues } = position;
  const [ladder, engine, teller] = reasoner.startAt(position);
  const instances = yield* instancesOf(ladder, engine, technique);
  if (!instances) return undefined;
  const stepFor = (sites?: readonly number[]): Hint<Lit> =>
    hintOf(kind, clues, itemAt(teller.deductionsOf(instances.simplest(sites)), -1));
  const answer = stepFor();
  if (answer.technique !== technique) return undefined;
  const state = { ...withEdits(kind, position, hasPencil(kind) ? fillingMarks(kind, position) : []), last: [] };
  const sites = [...state.marks.keys()];

  function* judge(after: LogicState<Clues>): Work<Verdict<LogicState<Clues>, Lit>> {
    const changed = sites.filter((site) => deniedAt(after, site) !== deniedAt(state, site));
    const wrong = wrongSites(after);
    const isTakenBack = (site: number): boolean => (deniedAt(state, site) & ~deniedAt(after, site)) !== 0;
    const isRejotted = changed.length === 0 && sites.some((site) => after.notes[site] !== state.notes[site]);
    // This comes first: a wrong box may also erase some of the drill's walls, and must count as wrong, not be refused.
    if (wrong.some((site) => !isTakenBack(site))) return yield* wrongVerdict(logic, after, wrong);
    if (changed.some(isTakenBack)) throw new Refusal('The marks on the board are right, and they stay.', 'not-allowed');
    if (isRejotted) throw new Refusal('The pencil marks are complete. A drill only rules them out.', 'not-allowed');
    if (changed.length === 0) return { outcome: 'jotting', state: after };
    // Opening one cell may uncover many, which the player did not choose.
    const chosen = changed.filter((site) => after.last.some((edit) => edit.site === site));
    const claimed = chosen.length > 0 ? chosen : changed;
    const found = claimed.filter((site) => isProven(instances as Instances, state, after, site));
    if (found.length > 0) return { outcome: 'right', state: after, step: stepFor(found) };
    const isNews = (site: number): boolean => ((instances?.known[site] as number) & deniedAt(after, site)) !== 0;
    return { outcome: claimed.some(isNews) ? 'true' : 'plain' };
  }

  return {
    technique,
    puzzle: kind.write(clues),
    state,
    proves: provenBy(kind, clues, answer),
    cycles: !hasPencil(kind) && !kind.uncovering,
    candidates: hasPencil(kind)
      ? chunks(
          candidatesOf(kind, state).map((digits) => digitsIn(digits).join('')),
          clues.columns,
        )
      : undefined,
    answer,
    judge,
  };
}
