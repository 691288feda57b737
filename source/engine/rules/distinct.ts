// No digit comes twice in a group: a row, a box, a cage. A digit that is written rules itself out of the rest at a glance.
import { aDigit, countWord } from '../../core/words.ts';
import { cellName, type Grid } from '../grid.ts';
import { eachSite, type Options, type Rule, UNWRITTEN, valueIn } from '../model.ts';

export interface Group {
  /** "row 3", or "the center box". */
  name: string;
  cells: readonly number[];
}

/** The digit that is written in a cell, or else 0. */
export function writtenIn(options: Options, cell: number): number {
  const left = options[cell] as number;
  return left & UNWRITTEN ? 0 : valueIn(left);
}

/** For each of so many cells, the others that share a group with it, less any that `areKnown` to differ from it. */
export function peersIn(
  groups: readonly Pick<Group, 'cells'>[],
  count: number,
  areKnown = (_cell: number, _other: number) => false,
): number[][] {
  const peers: number[][] = [];
  while (peers.length < count) peers.push([]);
  for (const { cells } of groups) {
    for (const cell of cells) {
      const own = peers[cell] as number[];
      for (const other of cells) if (other !== cell && !areKnown(cell, other) && !own.includes(other)) own.push(other);
    }
  }
  return peers;
}

export function distinct(grid: Grid, groups: readonly Group[], peers: readonly (readonly number[])[]): Rule {
  return {
    wakesOn: UNWRITTEN,
    parts: eachSite(peers.length),
    look(cell, options, found) {
      const bit = options[cell] as number;
      if (bit & UNWRITTEN || bit === 0) return;
      const others = peers[cell] as readonly number[];
      let isRepeated = false;
      for (let at = 0; at < others.length; at++) {
        const left = options[others[at] as number] as number;
        if (left === bit) isRepeated = true;
        else if (left & bit) found.ruleOut(others[at] as number, bit);
      }
      found.spend(others.length);
      found.step(() => ({ facts: [cell], because: `there is ${aDigit(valueIn(bit))} in ${cellName(grid, cell)}` }));
      if (!isRepeated) return;
      for (const { name, cells } of groups) {
        const holders = cells.filter((other) => options[other] === bit);
        if (holders.length < 2 || holders[0] !== cell) continue;
        const times = holders.length > 2 ? `${countWord(holders.length)} times` : 'twice';
        found.broken(() => ({ facts: holders, because: `${name} has ${aDigit(valueIn(bit))} ${times}` }));
      }
    },
  };
}
