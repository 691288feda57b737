import { range } from '../../core/lists.ts';
import { remembered, rememberedLately } from '../../core/remembered.ts';
import { cellsOf } from '../../engine/grid.ts';
import { EITHER, type Model, YES } from '../../engine/model.ts';
import { sightRules } from '../../engine/rules/sight/rules.ts';
import type { Sight } from '../../engine/rules/sight/sight.ts';
import { squareOf } from '../latin/houses.ts';
import { latinModel } from '../latin/model.ts';
import { type Clues, SIDES } from './text.ts';

/** Every place for a clue, in the order of `seen`. Their sites come after the cells. */
export const viewpointsOf = remembered((size: number): Omit<Sight, 'count'>[] =>
  SIDES.flatMap((side, at) =>
    range(size).map((index) => {
      const [grid, line] = [squareOf(size), { axis: at < 2 ? 'column' : 'row', index, side } as const];
      const cells = cellsOf(grid, line);
      return { grid, line, cells: at % 2 === 0 ? cells : cells.reverse(), site: size * (size + at) + index };
    }),
  ),
);

export const sightsOf = rememberedLately(({ columns, seen }: Clues): Sight[] =>
  viewpointsOf(columns).flatMap((viewpoint, at) => (seen[at] ? { ...viewpoint, count: seen[at] } : [])),
);

export function modelFor(clues: Clues): Model {
  const sights = sightsOf(clues);
  const latin = latinModel(squareOf(clues.columns), { givens: clues.givens, rules: sightRules(sights) });
  const blank = new Int32Array(latin.sites + clues.seen.length).fill(EITHER);
  blank.set(latin.blank);
  return { ...latin, blank, givens: [...latin.givens, ...sights.map(({ site }) => ({ site, value: YES }))] };
}
