import { gradeWords } from '../../../core/grade.ts';
import { attempt } from '../../../core/refusal.ts';
import { sentences } from '../../../core/words.ts';
import type { Work } from '../../../core/work.ts';
import type { Emphasis } from '../../../figure/emphasis.ts';
import { gradeOf, type Logic } from '../explain.ts';
import { conflictsOf } from '../glance.ts';
import { startState } from '../positions.ts';
import type { Grid } from '../puzzle.ts';
import { clashIn } from '../wording.ts';
import { type Blank, drawingOf, type Sheet } from './sheet.ts';

export interface Verdict {
  standing: 'unfinished' | 'none' | 'one' | 'several';
  detail: string;
  broken?: Emphasis['broken'];
}

/** How many solutions a sheet has so far. */
export function* verdictOn<Clues extends Grid>(logic: Logic<Clues>, blank: Blank<Clues>, sheet: Sheet): Work<Verdict> {
  const { kind, reasoner } = logic;
  const { value: clues, error } = attempt(() => blank.read(drawingOf(blank, sheet), sheet.count));
  if (!clues) return { standing: 'unfinished', detail: error ?? '' };
  const conflicts = conflictsOf(kind, startState(kind, clues, new Uint8Array()));
  if (conflicts.length > 0) {
    const blamed = new Set(conflicts.flatMap(({ sites, clues }) => [...sites, ...clues]));
    return {
      standing: 'none',
      detail: sentences(clashIn(kind, clues)),
      broken: { sites: blamed, clues: blamed, lines: [] },
    };
  }
  const [solution, another] = yield* reasoner.search(clues);
  if (!solution) return { standing: 'none', detail: 'A clue may be wrong, or still to come.' };
  if (another) return { standing: 'several', detail: 'There may be more to type.' };
  return { standing: 'one', detail: gradeWords(yield* gradeOf(logic, startState(kind, clues, solution))) };
}
