import type { Finding, Method } from './method.ts';
import { settle } from './settle.ts';
import { apply, isFull, type Sheet } from './sheet.ts';

export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;
export type LevelName = (typeof LEVELS)[number];

/** A method's place in one kind of puzzle. A ladder lists them, simplest first. */
export interface Rung {
  method: Method;
  level: LevelName;
  /** `settle` takes its steps too. Such rungs come first. */
  plain?: boolean;
}

export function simplestStep(
  sheet: Sheet,
  ladder: readonly Rung[],
  from = 0,
): { rank: number; finding: Finding } | undefined {
  for (let rank = from; rank < ladder.length; rank++) {
    for (const finding of (ladder[rank] as Rung).method.find(sheet)) return { rank, finding };
  }
  return undefined;
}

/** Follows the hints to the end, using up the sheet. It gives the highest rung that they need, or none if they stick. */
export function hardestRung(sheet: Sheet, ladder: readonly Rung[]): Rung | undefined {
  const lastPlain = ladder.findLastIndex(({ plain }) => plain);
  const bySigns = ladder[lastPlain]?.level !== 'easy';
  let hardest = 0;
  for (;;) {
    // Once no plain step could raise the grade, they can be taken in bulk.
    const inBulk = hardest >= lastPlain;
    if (inBulk) settle(sheet, bySigns);
    if (isFull(sheet)) return ladder[hardest];
    const step = simplestStep(sheet, ladder, inBulk ? lastPlain + 1 : 0);
    if (!step) return undefined;
    hardest = Math.max(hardest, step.rank);
    apply(sheet, step.finding.edits);
  }
}
