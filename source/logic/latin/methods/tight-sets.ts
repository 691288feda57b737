import { bitCount } from '../../bits.ts';
import { optionsAt, type Sheet } from '../sheet.ts';

/** Some of a list of sets, as the bits of their positions, and all that they hold between them. */
export interface TightSet {
  chosen: number;
  union: number;
}

function extend(
  sets: readonly number[],
  size: number,
  from: number,
  { chosen, union }: TightSet,
  found: TightSet[],
): void {
  for (let at = from; at < sets.length; at++) {
    const set = sets[at] as number;
    if ((set & (set - 1)) === 0 || bitCount(union | set) > size) continue;
    const larger = { chosen: chosen | (1 << at), union: union | set };
    if (bitCount(larger.chosen) < size) extend(sets, size, at + 1, larger, found);
    else if (
      bitCount(larger.union) === size &&
      sets.some((other, index) => other & larger.union && !(larger.chosen & (1 << index)))
    ) {
      found.push(larger);
    }
  }
}

/**
 * Each choice of `size` sets that hold only `size` members between them, where another set holds one of those too.
 * Pairs, triples, quads and fish are all this, over different sets. Sets of one are left to the singles.
 */
export function tightSets(sets: readonly number[], size: number): TightSet[] {
  const found: TightSet[] = [];
  extend(sets, size, 0, { chosen: 0, union: 0 }, found);
  return found;
}

/** The positions among some cells where a digit, given as its bit, may go. */
export function positionsOf(sheet: Sheet, cells: readonly number[], bit: number): number {
  let positions = 0;
  for (let at = 0; at < cells.length; at++) if (optionsAt(sheet, cells[at] as number) & bit) positions |= 1 << at;
  return positions;
}

export function chosenOf<Item>(items: readonly Item[], positions: number): Item[] {
  return items.filter((_, at) => positions & (1 << at));
}
