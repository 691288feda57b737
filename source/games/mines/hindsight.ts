import { type Deduction, NO, UNDECIDED, YES } from '../../logic/puzzle.ts';
import { type Clues, type View, viewOf } from './clues.ts';
import { Field } from './field.ts';
import { findingIn, flagUntilSafe } from './steps.ts';
import { explain } from './wording.ts';

/** How many cells the search for another layout may try. */
const BUDGET = 200_000;

/** What the numbers said just before a mine was opened. Flags are left out, as they may be wrong. */
export interface Hindsight {
  /** Whether every layout that fits the view has a mine there. Absent if the search could not tell. */
  couldBeKnown?: boolean;
  /** The step that shows the mine, if plain steps do without opening anything. */
  proof?: Deduction;
  safeMove?: Deduction;
}

/** Whether some layout fits the view with a place safe. It tries the true layout first, which fits nearly everywhere. */
function canBeSafe(view: View, layout: Uint8Array, cell: number): boolean | undefined {
  const field = Field.of(view);
  const shown = field.marks.slice();
  const numbersAround = (place: number): number[] =>
    Array.from(field.steps, (step) => place + step).filter((other) => shown[other] === NO);
  // Cells that share a number come together, so that a dead end shows early.
  const order = new Set<number>();
  for (const seed of [field.placeOf(cell), ...field.placesWhere((place) => shown[place] === UNDECIDED)]) {
    if (order.has(seed) || (order.size > 0 && numbersAround(seed).length === 0)) continue;
    const group = new Set([seed]);
    for (const place of group) {
      order.add(place);
      for (const number of numbersAround(place)) for (const other of field.placesIn(number)) group.add(other);
    }
  }
  const cells = Array.from(order, (place) => ({ place, numbers: numbersAround(place) }));
  let tries = 0;
  function fitsFrom(index: number): boolean {
    if (field.minesLeft < 0 || field.minesLeft > field.hiddenCount || ++tries > BUDGET) return false;
    const next = cells[index];
    if (!next) return true;
    const marks = index === 0 ? [NO] : layout[field.cellAt(next.place)] === YES ? [YES, NO] : [NO, YES];
    return marks.some((mark) => {
      field.mark(next.place, mark);
      const fits =
        next.numbers.every((number) => field.need(number) >= 0 && field.need(number) <= field.room(number)) &&
        fitsFrom(index + 1);
      field.unmark(next.place);
      return fits;
    });
  }
  return fitsFrom(0) || (tries > BUDGET ? undefined : false);
}

function proofOf(view: View, cell: number): Deduction | undefined {
  const field = Field.of(view);
  const place = field.placeOf(cell);
  for (let finding = findingIn(field); finding; finding = findingIn(field)) {
    if (finding.places.includes(place)) return explain(field, finding);
    for (const other of finding.places) field.mark(other, finding.mark === YES ? YES : KNOWN_SAFE);
  }
  return undefined;
}

/** A mark for a cell that is safe but not open, so that its number is not read. */
const KNOWN_SAFE = 4;

/** `marks` are those before the mine at `cell` was opened. */
export function hindsight(clues: Clues, marks: Uint8Array, cell: number): Hindsight {
  const view = viewOf({ clues, marks: marks.map((mark) => (mark === NO ? NO : UNDECIDED)) });
  const field = Field.of(view);
  const last = flagUntilSafe(field).at(-1);
  const safeMove = last?.mark === NO ? explain(field, last) : undefined;
  const proof = proofOf(view, cell);
  const isOpen = proof ? false : canBeSafe(view, clues.layout, cell);
  return { couldBeKnown: isOpen === undefined ? undefined : !isOpen, proof, safeMove };
}
