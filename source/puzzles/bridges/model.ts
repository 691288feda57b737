import { rememberedWeakly } from '../../core/remembered.ts';
import type { Model } from '../../engine/model.ts';
import { ANY, type Chart, type Clues } from './chart.ts';
import { COUNTS, enoughBridges, noCrossing, roomLeft } from './counting.ts';
import { onlyWayOut } from './exits.ts';
import { isolation } from './isolation.ts';

/** The dealer tries many sets of numbers on one chart. */
export const partsOf = rememberedWeakly((chart: Chart) => ({
  islands: chart.islands.map((island) => chart.linksAt(island)),
  crossers: chart.links.filter((link) => chart.linkAt(link).crossing.length > 0).map((link) => [link]),
  whole: [chart.links],
}));

const blankOf = rememberedWeakly((chart: Chart) => {
  const { cells, edges } = chart.space;
  const blank = new Int32Array(cells.length + edges.length);
  for (const link of chart.links) blank[link] = ANY;
  return blank;
});

export function modelFor(clues: Clues): Model {
  const { islands, crossers, whole } = partsOf(clues.chart);
  const blank = blankOf(clues.chart);
  const rules = [
    noCrossing(clues, crossers),
    roomLeft(clues, islands),
    ...COUNTS.map((_, count) => enoughBridges(clues, islands, count)),
    isolation(clues, whole),
    onlyWayOut(clues, whole),
  ];
  return { sites: blank.length, isOrdered: true, blank, givens: [], rules };
}
