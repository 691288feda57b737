// Finders know no words. The coach takes all that one finds, and the dealer only the first, so what released seeds
// deal depends on the order in which they find things.
import type { Field } from '../field.ts';

/** These cells are stars (YES), or are out (NO). */
export interface Forced {
  value: number;
  targets: readonly number[];
}

/** The free cells of each unit, and the units that still need stars, those with the fewest free cells first. */
export interface Survey {
  field: Field;
  open: readonly number[];
  freeIn(unit: number): readonly number[];
  /** The work that finders have done, roughly in cells read. */
  effort: number;
  /** Larger groups are wanted too. */
  isThorough?: boolean;
}

export type FindForced<Found extends Forced = Forced> = (survey: Survey) => Generator<Found, void>;

export function surveyOf(field: Field): Survey {
  const free: number[][] = [];
  const open: number[] = [];
  for (let unit = field.units.length - 1; unit >= 0; unit--) if (field.needOf(unit) > 0) open.push(unit);
  open.sort((one, other) => (field.room[one] as number) - (field.room[other] as number));
  const freeIn = (unit: number): number[] => {
    free[unit] ??= field.freeIn(unit);
    return free[unit];
  };
  return { field, open, freeIn, effort: 0 };
}
