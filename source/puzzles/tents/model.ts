import { cellName, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, eachSite, type Model, NO, type Rule, YES } from '../../engine/model.ts';
import { counting } from '../../engine/rules/count.ts';
import { type Camp, campOf, groundOf } from './camp.ts';
import { pairingRules } from './pairing.ts';
import type { Clues } from './text.ts';

/** A tent stands beside a tree, and touches no other. */
function pitching(camp: Camp): Rule {
  const { space, tiesAt } = camp;
  const { touching } = groundOf(space);
  return {
    parts: eachSite(space.cells.length),
    look(cell, options, found) {
      if (options[cell] === EITHER && tiesAt[cell]?.length === 0) {
        found.enter(cell, NO);
        found.step(() => ({ facts: [], because: `${cellName(space, cell)} has no tree beside it` }));
      }
      if (options[cell] !== YES) return;
      if (tiesAt[cell]?.length === 0)
        return found.broken(() => ({ facts: [cell], because: `${camp.nameOf(cell)} has no tree beside it` }));
      const around = touching[cell] as number[];
      const other = around.find((next) => options[next] === YES);
      if (other !== undefined)
        return found.broken(() => ({
          facts: [cell, other],
          because: `the tents in ${cellName(space, cell)} and ${cellName(space, other)} touch`,
        }));
      for (const next of around) found.enter(next, NO);
      found.step(() => ({ facts: [cell], because: `nothing may touch ${camp.nameOf(cell)}` }));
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
  for (const tree of clues.trees) blank[tree] = 0;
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
