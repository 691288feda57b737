import { cellName, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Explain, eachSite, type Model, NO, type Rule, YES } from '../../engine/model.ts';
import { counting } from '../../engine/rules/count.ts';
import { type Camp, campOf, groundOf } from './camp.ts';
import { pairingRules } from './pairing.ts';
import type { Clues } from './text.ts';

/** A tent stands beside a tree, and touches no other. */
function pitching(camp: Camp): Rule {
  const { space, tiesAt } = camp;
  const { touching } = groundOf(space);
  const whyTreeless =
    (cell: number, isTent: boolean): Explain =>
    () => ({
      facts: isTent ? [cell] : [],
      because: `${isTent ? camp.nameOf(cell) : cellName(space, cell)} has no tree beside it`,
    });
  const whyApart =
    (cell: number, other?: number): Explain =>
    () =>
      other === undefined
        ? { facts: [cell], because: `nothing may touch ${camp.nameOf(cell)}` }
        : {
            facts: [cell, other],
            because: `the tents in ${cellName(space, cell)} and ${cellName(space, other)} touch`,
          };
  return {
    parts: eachSite(space.cells.length),
    wakesOn: NO,
    look(cell, options, found) {
      if (options[cell] === EITHER && tiesAt[cell]?.length === 0) {
        found.enter(cell, NO);
        found.step(whyTreeless(cell, false));
      }
      if (options[cell] !== YES) return;
      if (tiesAt[cell]?.length === 0) return found.broken(whyTreeless(cell, true));
      const around = touching[cell] as number[];
      for (const next of around) if (options[next] === YES) return found.broken(whyApart(cell, next));
      for (const next of around) found.enter(next, NO);
      found.step(whyApart(cell));
    },
  };
}

function byCount({ space, clues }: Camp, technique: string, only: 'full' | 'tight'): Rule {
  const { lines, lineCells } = groundOf(space);
  return counting({
    technique,
    only,
    groups: lineCells,
    needed: (line) => clues.counts[line] as number,
    noun: ['tent', 'tents'],
    subjectOf(at) {
      const line = lines[at] as Line;
      return { name: lineName(line), lines: [line], nudge: `Compare ${lineName(line)} with its number.` };
    },
  });
}

export function modelFor(clues: Clues): Model {
  const camp = campOf(clues);
  const blank = new Int32Array(camp.space.size + camp.ties.length).fill(EITHER);
  for (const tree of camp.trees) blank[tree] = 0;
  return {
    sites: camp.space.cells.length,
    blank,
    givens: [],
    rules: [
      pitching(camp),
      byCount(camp, 'full line', 'full'),
      byCount(camp, 'just enough', 'tight'),
      ...pairingRules(camp),
    ],
  };
}
