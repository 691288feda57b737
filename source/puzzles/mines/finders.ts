// Finders know no words. The coach takes what one finds at every number, and the dealer only the first, so what
// released seeds deal depends on the order in which they look.
import { sum } from '../../core/lists.ts';
import { bitCount } from '../../engine/bits.ts';
import { NO, UNDECIDED, YES } from '../kit/puzzle.ts';
import { type Field, REACH, shiftFor } from './field.ts';

/** Stands for the count of mines, where a finding names a number's place. */
export const WHOLE_FIELD = -1;

/**
 * Every step has one form. A number needs some mines; its helpers, other numbers, limit how many of those lie in the
 * cells that they share with it; and so all its other cells have one mark.
 */
export interface Inference {
  center: number;
  helpers: readonly number[];
  mark: number;
  places: readonly number[];
}

/**
 * More marks never take a conclusion away, so a field needs the same techniques in whatever order it is worked.
 * It gives the first inference, or else adds every one to `all`.
 */
export type Infer = (field: Field, center: number, all?: Inference[]) => Inference | undefined;

/** The count of mines is brought in when this few cells are hidden, and against at most this many numbers. */
const COUNTING = { hidden: 30, helpers: 4 };

/** The mark that all of some cells must have, if they hold this many mines. */
export function markFor(mines: number, cells: number): number {
  return mines === 0 ? NO : mines === cells ? YES : UNDECIDED;
}

/** The numbers that share cells with the center last gathered: those cells, and the mines that can lie in them. */
const near = {
  places: new Int32Array(24),
  shared: new Int32Array(24),
  least: new Int32Array(24),
  most: new Int32Array(24),
};

function gather(field: Field, center: number): number {
  const { hidden, marks, stride } = field;
  const own = hidden[center] as number;
  let count = 0;
  for (let down = -REACH; down <= REACH; down++) {
    for (let across = -REACH; across <= REACH; across++) {
      const place = center + down * stride + across;
      const bits = hidden[place] as number;
      if (bits === 0 || marks[place] !== NO) continue;
      const shift = shiftFor(down, across);
      const shared = own & (shift < 0 ? bits >>> -shift : bits << shift);
      if (shared === 0 || shared === own) continue;
      const need = field.need(place);
      near.places[count] = place;
      near.shared[count] = shared;
      near.most[count] = need;
      near.least[count++] = need - bitCount(bits) + bitCount(shared);
    }
  }
  return count;
}

/** Weighs the center against one gathered number, or two whose shared cells are apart. */
function weigh(field: Field, center: number, one: number, other = -1): Inference | undefined {
  const { places, shared, least, most } = near;
  const isPair = other >= 0;
  const rest = (field.hidden[center] as number) & ~(shared[one] as number) & ~(isPair ? (shared[other] as number) : 0);
  if (rest === 0) return undefined;
  const need = field.need(center);
  const isSafe = need === (least[one] as number) + (isPair ? (least[other] as number) : 0);
  if (!isSafe && need !== (most[one] as number) + (isPair ? (most[other] as number) : 0) + bitCount(rest)) {
    return undefined;
  }
  const helpers = isPair ? [places[one] as number, places[other] as number] : [places[one] as number];
  return { center, helpers, mark: isSafe ? NO : YES, places: field.placesIn(center, rest) };
}

function withOneHelper(mustLieInside: boolean): Infer {
  return (field, center, all) => {
    for (let one = 0, count = gather(field, center); one < count; one++) {
      const finding = (!mustLieInside || near.least[one] === near.most[one]) && weigh(field, center, one);
      if (finding && !all?.push(finding)) return finding;
    }
    return undefined;
  };
}

export const subset = withOneHelper(true);
export const overlap = withOneHelper(false);

export const threeNumbers: Infer = (field, center, all) => {
  const count = gather(field, center);
  for (let one = 0; one < count; one++) {
    for (let other = one + 1; other < count; other++) {
      if ((near.shared[one] as number) & (near.shared[other] as number)) continue;
      const finding = weigh(field, center, one, other);
      if (finding && !all?.push(finding)) return finding;
    }
  }
  return undefined;
};

function hiddenPlaces(field: Field): number[] {
  const { marks } = field;
  const places: number[] = [];
  for (let at = marks.indexOf(UNDECIDED); at >= 0; at = marks.indexOf(UNDECIDED, at + 1)) places.push(at);
  return places;
}

export const noMinesLeft: Infer = (field) =>
  field.minesLeft === 0 && field.hiddenCount > 0
    ? { center: WHOLE_FIELD, helpers: [], mark: NO, places: hiddenPlaces(field) }
    : undefined;

/** The numbers last counted: their hidden cells as bits, what each needs, and those that a search has chosen. */
const counted = {
  count: 0,
  sets: new Int32Array(8 * COUNTING.hidden),
  needs: new Int32Array(8 * COUNTING.hidden),
  chosen: new Int32Array(COUNTING.helpers),
};

/** Chooses some more numbers that share no cells, until they settle a rest that `accepts` takes. */
function choose(from: number, rest: number, mines: number, more: number, accepts: (rest: number) => boolean): boolean {
  if (more === 0) return rest !== 0 && markFor(mines, bitCount(rest)) !== UNDECIDED && accepts(rest);
  for (let index = from; index < counted.count; index++) {
    const set = counted.sets[index] as number;
    if (set & ~rest) continue;
    counted.chosen[more - 1] = index;
    if (choose(index + 1, rest & ~set, mines - (counted.needs[index] as number), more - 1, accepts)) return true;
  }
  return false;
}

/** The fewest numbers, sharing no cells, that settle the rest of the field by the count of mines. */
export const mineCount: Infer = (field, _, all) => {
  if (field.hiddenCount > COUNTING.hidden) return undefined;
  const hidden = hiddenPlaces(field);
  const live = field.livePlaces();
  counted.count = live.length;
  live.forEach((place, index) => {
    counted.sets[index] = field.placesIn(place).reduce((bits, at) => bits | (1 << hidden.indexOf(at)), 0);
    counted.needs[index] = field.need(place);
  });
  const found = all ?? [];
  for (let size = 1; size <= COUNTING.helpers; size++) {
    const accepts = (rest: number): boolean => {
      const helpers = Array.from(counted.chosen.subarray(0, size), (index) => live[index] as number).reverse();
      const isSafe = sum(helpers.map((place) => field.need(place))) === field.minesLeft;
      const places = hidden.filter((_, index) => rest & (1 << index));
      found.push({ center: WHOLE_FIELD, helpers, mark: isSafe ? NO : YES, places });
      return !all;
    };
    if (choose(0, ~(-1 << hidden.length), field.minesLeft, size, accepts)) return found[0];
  }
  return undefined;
};
