// These finders ask whether some cells have room for their stars.
import { NO, YES } from '../../../engine/model.ts';
import type { Field } from '../field.ts';
import type { FindForced, Forced, Survey } from './forced.ts';

/** Free cells that hold a known number of stars. */
export interface Room {
  free: readonly number[];
  need: number;
}

export interface InUnit extends Forced {
  unit: number;
}

function roomIn({ field, freeIn }: Pick<Survey, 'field' | 'freeIn'>, unit: number): Room {
  return { free: freeIn(unit), need: field.needOf(unit) };
}

/** A star touches at most nine cells, so a larger room is left with enough for the rest. */
export function isSmall({ free, need }: Room): boolean {
  return free.length <= 5 + 4 * need;
}

/** The cells without which the stars do not fit. */
export function vitalIn(field: Field, { free, need }: Room): number[] {
  const others = (cell: number): number[] => free.filter((other) => other !== cell);
  return field.packing(free, need)?.filter((cell) => !field.packing(others(cell), need)) ?? [];
}

/** The free cells where a star would leave too little room: by touch alone, or with the units that it `fills`. */
export function crowding({ field, freeIn }: Survey, { free, need }: Room, fills: boolean): number[] {
  // A star that leaves no way to fit the others must spoil any one way. So only the cells that spoil one such packing
  // are tried.
  const suspects: number[] = [];
  for (const cell of field.packing(free, need) ?? []) {
    suspects.push(...field.around(cell));
    if (fills)
      for (const shared of field.unitsOf(cell)) if (field.needOf(shared) === 1) suspects.push(...freeIn(shared));
  }
  const blocks = (one: number, other: number): boolean =>
    fills ? field.rulesOut(one, other) : field.touches(one, other);
  const found = suspects.filter((cell) => {
    if (!field.isFree(cell)) return false;
    const left = free.includes(cell) ? need - 1 : need;
    if (left === 0) return false;
    if (left === 1) return free.every((other) => blocks(cell, other));
    return !field.packing(
      free.filter((other) => !blocks(cell, other)),
      left,
    );
  });
  return found.length > 1 ? [...new Set(found)] : found;
}

export const tightFit: FindForced<InUnit> = function* (survey) {
  for (const unit of survey.open) {
    if (survey.field.needOf(unit) < 2) continue;
    for (const star of vitalIn(survey.field, roomIn(survey, unit))) yield { value: YES, targets: [star], unit };
  }
};

export const touch: FindForced<InUnit> = function* (survey) {
  for (const unit of survey.open) {
    const room = roomIn(survey, unit);
    if (!isSmall(room)) continue;
    const targets = crowding(survey, room, false);
    if (targets.length > 0) yield { value: NO, targets, unit };
  }
};

/** The cells of a `touch`, in groups that leave the same cells untouched, and so have the same reason. */
export const touchByReason: FindForced<InUnit> = function* (survey) {
  for (const finding of touch(survey)) {
    const groups = new Map<string, number[]>();
    for (const cell of finding.targets) {
      const free = survey.freeIn(finding.unit);
      const key = String([free.includes(cell), free.filter((other) => !survey.field.touches(cell, other))]);
      groups.set(key, [...(groups.get(key) ?? []), cell]);
    }
    for (const targets of groups.values()) yield { ...finding, targets };
  }
};

export const noRoom: FindForced<InUnit> = function* (survey) {
  for (const unit of survey.open)
    for (const cell of crowding(survey, roomIn(survey, unit), true)) yield { value: NO, targets: [cell], unit };
};
