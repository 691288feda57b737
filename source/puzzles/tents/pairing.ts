// The rule that each tree has a tent of its own, and each tent a tree.
import { counted } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, NO, type Rule, YES } from '../../engine/model.ts';
import { SUPPOSE } from '../../engine/slice.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { Camp, Tie } from './camp.ts';

/** A tree with one place left has its tent there. If one stands there already, that is its own. */
function byTree(camp: Camp, parts: Rule['parts'], technique: string, holding: number): Rule {
  const trees = [...camp.clues.trees];
  return {
    technique,
    isQuick: true,
    parts,
    look(part, options, found) {
      const tree = trees[part] as number;
      const places = camp.placesOf(tree, options);
      const [place] = places;
      if (places.length > 1 || (place && options[place.cell] !== holding)) return;
      const why = (words: string) => ({
        facts: [...camp.barsOf(tree, options), ...(place ? [place.cell] : [])],
        clues: [tree],
        because: `${camp.nameOf(tree)} has ${words}`,
        nudge: `Look at the cells beside ${camp.nameOf(tree)}.`,
        area: [tree],
      });
      if (!place) return found.broken(() => why('no place left for its tent'));
      found.enter(holding === YES ? place.site : place.cell, YES);
      found.step(() =>
        holding === YES
          ? { ...why('no other place left'), so: `${camp.nameOf(place.cell)} belongs to it` }
          : why('only one place left for its tent'),
      );
    },
  };
}

/** A tent with one tree left belongs to it, and a free cell with none left has no tent. */
function byCell(camp: Camp, parts: Rule['parts'], technique: string, holding: number): Rule {
  return {
    technique,
    isQuick: true,
    parts,
    look(part, options, found) {
      const cell = camp.pitches[part] as number;
      if (options[cell] !== holding) return;
      const ties = camp.tiesAt[cell] as Tie[];
      const takenBy = (tie: Tie): Tie | undefined => camp.provedAt(tie.tree, options, tie);
      const left = ties.filter((tie) => !takenBy(tie));
      const [own] = left;
      if (left.length > Number(holding === YES)) return;
      const why = (because: string) => ({
        facts: [cell, ...ties.flatMap((tie) => takenBy(tie)?.site ?? [])],
        clues: ties.map(({ tree }) => tree),
        because,
        nudge: `Work out which tents belong to the trees near ${cellName(camp.space, cell)}.`,
        area: ties.map(({ tree }) => tree),
      });
      const allTaken = (): string =>
        `${ties.length > 1 ? 'every' : 'the only'} tree beside ${cellName(camp.space, cell)} has its tent elsewhere`;
      if (own) {
        found.enter(own.site, YES);
        found.step(() => ({
          ...why(`${camp.nameOf(cell)} has no other ${ties.length > 1 ? 'tree left' : 'tree beside it'}`),
          so: `it belongs to ${camp.nameOf(own.tree)}`,
        }));
      } else if (holding === YES) found.broken(() => why(`${allTaken()}, which leaves the tent there without one`));
      else {
        found.enter(cell, NO);
        found.step(() => why(allTaken()));
      }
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
  const left = new Set(clues.trees);
  const parts = Array.from(left, (first) => {
    const grove = new Set([first]);
    for (const member of grove) {
      left.delete(member);
      for (const next of across(member)) grove.add(next);
    }
    return [...grove];
  });
  return {
    technique: SUPPOSE,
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
  const ofTrees = Array.from(camp.clues.trees, (tree) => camp.sitesRound(tree));
  const ofCells = camp.pitches.map((cell) => {
    const sites = [cell];
    for (const { tree } of camp.tiesAt[cell] as Tie[])
      for (const { site } of camp.tiesAt[tree] as Tie[]) sites.push(site);
    return sites;
  });
  return [
    byTree(camp, ofTrees, 'last place', EITHER),
    byCell(camp, ofCells, 'own tree', YES),
    byTree(camp, ofTrees, 'own tree', YES),
    byCell(camp, ofCells, 'taken tree', EITHER),
    matching(camp),
  ];
}
