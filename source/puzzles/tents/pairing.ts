// The rule that each tree has a tent of its own, and each tent a tree.
import { counted } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Explain, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { SUPPOSE } from '../../engine/slice.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { Camp, Tie } from './camp.ts';

function whyByTree(camp: Camp, tree: number, place: Tie | undefined, options: Options): Explain {
  return () => {
    const why = (words: string): Why => ({
      facts: [...camp.barsOf(tree, options), ...(place ? [place.cell] : [])],
      clues: [tree],
      because: `${camp.nameOf(tree)} has ${words}`,
      nudge: `Look at the cells beside ${camp.nameOf(tree)}.`,
      area: [tree],
    });
    if (!place) return why('no place left for its tent');
    if (options[place.cell] !== YES) return why('only one place left for its tent');
    return { ...why('no other place left'), so: `${camp.nameOf(place.cell)} belongs to it` };
  };
}

/** A tree with one place left has its tent there. If one stands there already, that is its own. */
function byTree(camp: Camp, technique: string, holding: number): Rule {
  return {
    technique,
    isQuick: true,
    parts: camp.treeParts,
    look(part, options, found) {
      const tree = camp.trees[part] as number;
      const place = camp.placeOf(tree, options);
      if (!place) return found.broken(whyByTree(camp, tree, place, options));
      if (options[place.cell] !== holding || camp.placeOf(tree, options, place)) return;
      found.enter(holding === YES ? place.site : place.cell, YES);
      found.step(whyByTree(camp, tree, place, options));
    },
  };
}

/** `own` is the tie to the cell's last tree, if it has one left. */
function whyByCell(camp: Camp, cell: number, own: Tie | undefined, options: Options): Explain {
  return () => {
    const ties = camp.tiesAt[cell] as Tie[];
    const why = (because: string): Why => ({
      facts: [cell, ...ties.flatMap((tie) => camp.provedAt(tie.tree, options, tie)?.site ?? [])],
      clues: ties.map(({ tree }) => tree),
      because,
      nudge: `Work out which tents belong to the trees near ${cellName(camp.space, cell)}.`,
      area: ties.map(({ tree }) => tree),
    });
    if (own)
      return {
        ...why(`${camp.nameOf(cell)} has no other ${ties.length > 1 ? 'tree left' : 'tree beside it'}`),
        so: `it belongs to ${camp.nameOf(own.tree)}`,
      };
    const allTaken = `${ties.length > 1 ? 'every' : 'the only'} tree beside ${cellName(camp.space, cell)} has its tent elsewhere`;
    return why(options[cell] === YES ? `${allTaken}, which leaves the tent there without one` : allTaken);
  };
}

/** A tent with one tree left belongs to it, and a free cell with none left has no tent. */
function byCell(camp: Camp, parts: Rule['parts'], technique: string, holding: number): Rule {
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const cell = camp.pitches[part] as number;
      if (options[cell] !== holding) return;
      const ties = camp.tiesAt[cell] as Tie[];
      let own: Tie | undefined;
      for (let at = 0; at < ties.length; at++) {
        const tie = ties[at] as Tie;
        if (camp.provedAt(tie.tree, options, tie)) continue;
        if (own || holding !== YES) return;
        own = tie;
      }
      if (own) found.enter(own.site, YES);
      else if (holding === YES) return found.broken(whyByCell(camp, cell, own, options));
      else found.enter(cell, NO);
      found.step(whyByCell(camp, cell, own, options));
    },
  };
}

/** Gives each seeker a partner of its own, by augmenting paths. If that fails, it gives seekers that have too few between them. */
function shortage(
  seekers: readonly number[],
  choicesOf: (seeker: number) => readonly number[],
): { seekers: number[]; partners: number[] } | undefined {
  const holders = new Map<number, number>();
  for (const first of seekers) {
    const tried = new Set<number>();
    const place = (seeker: number): boolean =>
      choicesOf(seeker).some((partner) => {
        if (tried.has(partner)) return false;
        tried.add(partner);
        const holder = holders.get(partner);
        return (holder === undefined || place(holder)) && Boolean(holders.set(partner, seeker));
      });
    if (!place(first))
      return {
        seekers: [first, ...Array.from(tried, (partner) => holders.get(partner) as number)],
        partners: [...tried],
      };
  }
  return undefined;
}

/**
 * Where trees and tents stand in a ring, no tie can be proved, and only a matching tells that they pair off. It concludes
 * nothing, so it ranks with the last technique. A part is a grove: trees that are joined by the cells between them.
 */
function matching(camp: Camp): Rule {
  const { space, clues, tiesAt } = camp;
  const across = (from: number): number[] =>
    (tiesAt[from] as Tie[]).map(({ tree, cell }) => (tree === from ? cell : tree));
  const parts: number[][] = [];
  const isSeen = new Uint8Array(tiesAt.length);
  for (const first of camp.trees) {
    if (isSeen[first]) continue;
    isSeen[first] = 1;
    const grove = [first];
    // This also iterates over what is added along the way.
    for (const member of grove) {
      for (const { tree, cell } of tiesAt[member] as Tie[]) {
        const next = tree === member ? cell : tree;
        if (!isSeen[next]) grove.push(next);
        isSeen[next] = 1;
      }
    }
    parts.push(grove);
  }
  return {
    technique: SUPPOSE,
    onlyChecks: true,
    parts,
    look(part, options, found) {
      const grove = parts[part] as number[];
      const tents = shortage(
        grove.filter((cell) => options[cell] === YES),
        across,
      );
      if (tents)
        return found.broken(() => ({
          facts: tents.seekers,
          clues: tents.partners,
          because: `the tents in ${cellsInWords(space, tents.seekers)} have only ${counted(tents.partners.length, 'tree')} between them`,
        }));
      const trees = shortage(
        grove.filter((cell) => clues.trees.has(cell)),
        (tree) => across(tree).filter((cell) => options[cell] !== NO),
      );
      if (trees && trees.partners.length > 0)
        found.broken(() => ({
          facts: trees.seekers.flatMap(across).filter((cell) => options[cell] === NO),
          clues: trees.seekers,
          because: `the trees in ${cellsInWords(space, trees.seekers)} have only ${counted(trees.partners.length, 'place')} between them`,
        }));
    },
  };
}

export function pairingRules(camp: Camp): Rule[] {
  const ofCells: number[][] = [];
  for (const cell of camp.pitches) {
    const sites = [cell];
    for (const { tree } of camp.tiesAt[cell] as Tie[])
      for (const { site } of camp.tiesAt[tree] as Tie[]) sites.push(site);
    ofCells.push(sites);
  }
  return [
    byTree(camp, 'last place', EITHER),
    byCell(camp, ofCells, 'own tree', YES),
    byTree(camp, 'own tree', YES),
    byCell(camp, ofCells, 'taken tree', EITHER),
    matching(camp),
  ];
}
