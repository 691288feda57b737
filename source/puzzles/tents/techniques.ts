import { range } from '../../core/lists.ts';
import { cellName, columnOf, rowOf } from '../../engine/grid.ts';
import { EITHER, type Explain, type Findings, NO, type Options, type Rule, YES } from '../../engine/model.ts';
import { having } from '../../engine/rules/degree.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Band, bandName, bandsOf, crowding, neededOn, needInWords, oddRuns } from './bands.ts';
import { type Camp, campOf } from './camp.ts';
import type { Clues } from './text.ts';

/** A tree has two places left, round a corner. The cell in that corner touches both. */
function corner(camp: Camp): Rule {
  const { space } = camp;
  const why =
    (tree: number, places: readonly number[], between: number, options: Options): Explain =>
    () => ({
      facts: camp.barsOf(tree, options),
      clues: [tree, ...places],
      because: `${camp.nameOf(tree)} has its tent in ${cellsInWords(space, places, 'or')}, and ${cellName(space, between)} touches both`,
      nudge: `Look at the places left for ${camp.nameOf(tree)}.`,
      area: [tree],
    });
  return {
    technique: 'corner',
    isQuick: true,
    parts: camp.treeParts,
    look(part, options, found) {
      const tree = camp.trees[part] as number;
      const one = camp.placeOf(tree, options);
      const other = one && camp.placeOf(tree, options, one);
      if (!other) return;
      const between = one.cell + other.cell - tree;
      if (options[between] !== EITHER || camp.placeOf(tree, options, other)) return;
      found.enter(between, NO);
      found.step(why(tree, [one.cell, other.cell], between, options));
    },
  };
}

/** For each line, in the order of the counts, the trees with no tent yet whose places all lie in the band that starts there. */
function confinedTrees(camp: Camp, options: Options, width: number): (number[] | undefined)[] {
  const { space } = camp;
  const confined = new Array<number[] | undefined>(space.rows + space.columns);
  const add = (tree: number, offset: number, first: number, last: number): void => {
    for (let line = offset + Math.max(0, last - width + 1); line <= offset + first; line++) {
      if (confined[line]) confined[line]?.push(tree);
      else confined[line] = [tree];
    }
  };
  for (const tree of camp.trees) {
    let top = space.rows;
    let left = space.columns;
    let bottom = -1;
    let right = -1;
    let place = camp.placeOf(tree, options);
    for (; place && options[place.cell] !== YES; place = camp.placeOf(tree, options, place)) {
      top = Math.min(top, rowOf(space, place.cell));
      bottom = Math.max(bottom, rowOf(space, place.cell));
      left = Math.min(left, columnOf(space, place.cell));
      right = Math.max(right, columnOf(space, place.cell));
    }
    if (place || bottom < 0) continue;
    add(tree, 0, top, bottom);
    add(tree, space.rows, left, right);
  }
  return confined;
}

/** The trees that can have their tents only in a band take all that it needs, so it has none for other trees. */
function confined(camp: Camp, parts: Rule['parts'], technique: string, width: number): Rule {
  const { space } = camp;
  const { bands } = bandsOf(space)(width);
  function takeStep(band: Band, trees: readonly number[], options: Options, found: Findings): void {
    const places: number[] = [];
    for (const tree of trees) for (const { cell } of camp.placesOf(tree, options)) places.push(cell);
    for (const cell of band.cells) if (options[cell] === EITHER && !places.includes(cell)) found.enter(cell, NO);
    found.step(() => {
      const [pitched, needed] = [having(band.cells, options, YES), trees.length];
      return {
        facts: [...pitched, ...trees.flatMap((tree) => camp.barsOf(tree, options))],
        clues: [...trees, ...places],
        lines: band.lines,
        lead: [{ because: needInWords(camp, band, needed), lines: band.lines, clues: pitched }],
        because: `the ${needed > 1 ? 'trees' : 'tree'} in ${cellsInWords(space, trees)} can have ${needed > 1 ? 'their tents' : 'its tent'} only there. That leaves none for other trees`,
        nudge: `Count the trees that must have their tents in ${bandName(band)}.`,
        area: band.cells,
      };
    });
  }
  return {
    technique,
    parts,
    look(_, options, found) {
      const treesAt = confinedTrees(camp, options, width);
      for (const band of bands) {
        const trees = treesAt[band.first];
        if (trees && trees.length === neededOn(camp, band, options)) takeStep(band, trees, options, found);
      }
    },
  };
}

export function furtherRules(clues: Clues): Rule[] {
  const camp = campOf(clues);
  const whole = [camp.pitches.concat(range(camp.ties.length, camp.space.size))];
  return [
    corner(camp),
    oddRuns(camp, 'odd run', 1),
    crowding(camp, 'next line', 1),
    confined(camp, whole, 'trees in line', 1),
    oddRuns(camp, 'line pair', 2),
    crowding(camp, 'line pair', 2),
    confined(camp, whole, 'trees in pair', 2),
  ];
}
