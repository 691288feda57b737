import { sum } from '../../../core/lists.ts';
import { bitsIn, lowestBit } from '../../../engine/bits.ts';
import { NO } from '../../../engine/model.ts';
import { COLUMN, REGION, ROW } from '../field.ts';
import type { FindForced, Forced, Survey } from './forced.ts';

/** The free cells of the `inner` units lie in the `outer` ones, which need just as many stars. */
export interface Confinement extends Forced {
  inner: readonly number[];
  outer: readonly number[];
}

/** The family that is confined, and the family that it is confined to. */
const PAIRINGS = [
  [REGION, ROW],
  [REGION, COLUMN],
  [ROW, REGION],
  [COLUMN, REGION],
  [ROW, COLUMN],
  [COLUMN, ROW],
] as const;
const EFFORT_A_GROUP = 4;

function confinement(
  { field, freeIn }: Survey,
  inner: readonly number[],
  outer: readonly number[],
): Confinement | undefined {
  const family = field.familyOf(inner[0] as number);
  const roomIn = (units: readonly number[]): number => sum(units.map((unit) => field.room[unit] as number));
  if (roomIn(outer) === roomIn(inner)) return undefined;
  const targets = outer.flatMap(freeIn).filter((cell) => !inner.includes(field.unitOf(cell, family)));
  return { value: NO, targets, inner: [...inner], outer };
}

/** Groups of so many units of one family, confined to units of another. */
function confined(survey: Survey, count: number, inside: number, outside: number): Confinement[] {
  const { field, open, freeIn } = survey;
  const first = outside * field.size;
  const members = open.filter((unit) => field.familyOf(unit) === inside);
  const found: Confinement[] = [];
  // A set of more than half has a smaller one as its mirror image.
  if (2 * count > members.length + 1) return found;
  const reaches = members.map((unit) =>
    freeIn(unit).reduce((bits, cell) => bits | (1 << (field.unitOf(cell, outside) - first)), 0),
  );
  const chosen: number[] = [];
  const extend = (from: number, reach: number, spare: number): void => {
    survey.effort += EFFORT_A_GROUP;
    if (spare > (count - chosen.length) * field.clues.stars) return;
    if (chosen.length === count) {
      const outer = spare === 0 && bitsIn(reach).map((index) => first + index);
      const finding = outer && confinement(survey, chosen, outer);
      if (finding) found.push(finding);
      return;
    }
    for (let index = from; index <= members.length - count + chosen.length && found.length < field.size; index++) {
      const [unit, bits] = [members[index] as number, reaches[index] as number];
      let added = -field.needOf(unit);
      for (let rest = bits & ~reach; rest !== 0; rest &= rest - 1) added += field.needOf(first + lowestBit(rest));
      chosen.push(unit);
      extend(index + 1, reach | bits, spare + added);
      chosen.pop();
    }
  };
  extend(0, 0, 0);
  return found;
}

/** It stops at the smallest size of group that has any, unless the survey is thorough. */
export function confinedAmong(fewest: number, most: number): FindForced<Confinement> {
  return function* (survey) {
    for (let count = fewest, isFound = false; count <= most && !isFound; count++) {
      for (const [inside, outside] of PAIRINGS) {
        for (const finding of confined(survey, count, inside, outside)) {
          isFound = !survey.isThorough;
          yield finding;
        }
      }
    }
  };
}
