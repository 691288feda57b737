import { cellName, columnOf, type Line, rowOf } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Rule, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Band, bandName, bandsOf, countOn, crowding, needInWords, oddRuns } from './bands.ts';
import { type Camp, campOf } from './camp.ts';
import type { Clues } from './text.ts';

/** A tree has two places left, round a corner. The cell in that corner touches both. */
function corner(camp: Camp): Rule {
  const { space } = camp;
  const trees = [...camp.clues.trees];
  return {
    technique: 'corner',
    isQuick: true,
    parts: trees.map((tree) => camp.sitesRound(tree)),
    look(part, options, found) {
      const tree = trees[part] as number;
      const places = camp.placesOf(tree, options).map(({ cell }) => cell);
      const [one = 0, other = 0] = places;
      const between = one + other - tree;
      if (places.length !== 2 || options[between] !== EITHER) return;
      found.enter(between, NO);
      found.step(() => ({
        facts: camp.barsOf(tree, options),
        clues: [tree, ...places],
        because: `${camp.nameOf(tree)} has its tent in ${cellsInWords(space, places, 'or')}, and ${cellName(space, between)} touches both`,
        nudge: `Look at the places left for ${camp.nameOf(tree)}.`,
        area: [tree],
      }));
    },
  };
}

/** A tree with no tent among its places, and the first and last line that those lie in. */
interface Waiting {
  tree: number;
  places: readonly number[];
  reach: Record<Line['axis'], readonly [first: number, last: number]>;
}

function waitingTrees(camp: Camp, options: Options): Waiting[] {
  const waiting: Waiting[] = [];
  for (const tree of camp.clues.trees) {
    const places = camp.placesOf(tree, options).map(({ cell }) => cell);
    if (places.length === 0 || places.some((cell) => options[cell] === YES)) continue;
    const spanOf = (along: typeof rowOf): [number, number] => {
      const span: [number, number] = [Infinity, 0];
      for (const cell of places) {
        span[0] = Math.min(span[0], along(camp.space, cell));
        span[1] = Math.max(span[1], along(camp.space, cell));
      }
      return span;
    };
    waiting.push({ tree, places, reach: { row: spanOf(rowOf), column: spanOf(columnOf) } });
  }
  return waiting;
}

/** The trees that can have their tents only in a band take all that it needs, so it has none for other trees. */
function confined(camp: Camp, technique: string, width: number): Rule {
  const { space } = camp;
  const { bands } = bandsOf(space)(width);
  function lookAlong(band: Band, waiting: readonly Waiting[], options: Options, found: Findings): void {
    const { axis, index } = band.lines[0] as Line;
    const inside: Waiting[] = [];
    for (const each of waiting) {
      const span = axis === 'row' ? each.reach.row : each.reach.column;
      if (span[0] >= index && span[1] < index + width) inside.push(each);
    }
    const needed = countOn(camp, band) - countOf(band.cells, options, YES);
    if (inside.length === 0 || inside.length !== needed) return;
    const pitched = having(band.cells, options, YES);
    const [trees, places] = [inside.map(({ tree }) => tree), inside.flatMap((each) => each.places)];
    for (const cell of band.cells) if (options[cell] === EITHER && !places.includes(cell)) found.enter(cell, NO);
    found.step(() => ({
      facts: [...pitched, ...trees.flatMap((tree) => camp.barsOf(tree, options))],
      clues: [...trees, ...places],
      lines: band.lines,
      lead: [{ because: needInWords(camp, band, needed), lines: band.lines, clues: pitched }],
      because: `the ${needed > 1 ? 'trees' : 'tree'} in ${cellsInWords(space, trees)} can have ${needed > 1 ? 'their tents' : 'its tent'} only there. That leaves none for other trees`,
      nudge: `Count the trees that must have their tents in ${bandName(band)}.`,
      area: band.cells,
    }));
  }
  return {
    technique,
    parts: [[...camp.pitches, ...camp.ties.map(({ site }) => site)]],
    look(_, options, found) {
      const waiting = waitingTrees(camp, options);
      for (const band of bands) lookAlong(band, waiting, options, found);
    },
  };
}

export function furtherRules(clues: Clues): Rule[] {
  const camp = campOf(clues);
  return [
    corner(camp),
    oddRuns(camp, 'odd run', 1),
    crowding(camp, 'next line', 1),
    confined(camp, 'trees in line', 1),
    oddRuns(camp, 'line pair', 2),
    crowding(camp, 'line pair', 2),
    confined(camp, 'trees in pair', 2),
  ];
}
