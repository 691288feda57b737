import { counted, listed, sentences } from '../../../core/words.ts';
import { digitsIn } from '../../../engine/bits.ts';
import { countOf } from '../../../engine/grid.ts';
import { firstConflict } from '../glance.ts';
import { narrowedCells } from '../pencil.ts';
import { type Grid, type Kind, type LogicState, UNDECIDED } from '../puzzle.ts';
import { asSentence, describe, markingsInBrief } from '../wording.ts';

/** A mark that has gone is easy to miss, and hints build on it. */
function rulingOf({ clues, last }: LogicState): string | undefined {
  const [first] = last;
  if (!first || last.some(({ verb }) => verb !== 'not')) return undefined;
  const digits = last.every(({ value }) => value === first.value)
    ? listed(digitsIn(first.value).map(String), 'and')
    : 'digits';
  const cells = last.map(({ site }) => site);
  return `Ruled ${digits} out of ${markingsInBrief(
    {},
    clues,
    cells.map((site) => ({ site })),
  )}.`;
}

/** Marks that outlast an erasing would otherwise look like a fault. */
function keptBy(state: LogicState): string | undefined {
  const kept = narrowedCells(state);
  const isErasing = state.last.every(({ verb, value }) => verb === 'note' && value === 0);
  return isErasing && kept.length > 0
    ? `Marks stay in ${markingsInBrief(
        {},
        state.clues,
        kept.map((site) => ({ site })),
      )}, where you ruled digits out.`
    : undefined;
}

/** The board shows an entry, so the words keep to what is left and what is wrong. */
export function captionOf<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string {
  const empty = countOf(state.marks, UNDECIDED);
  const conflict = firstConflict(kind, state);
  if (state.last.length === 0 || empty === 0) return describe(kind, state);
  return sentences(
    conflict && asSentence(conflict),
    rulingOf(state),
    keptBy(state),
    `${counted(empty, 'cell')} to go.`,
  );
}
