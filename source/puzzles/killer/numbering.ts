// Naming a grid's digits so that its cages are about as telling as a level needs.
//
// Exchanging all the 2s with all the 7s keeps the grid and its cages sound, but changes the sums, and a sum tells more
// the further it is from the middling one. Whether the ladder gets started can be foretold quite well from just that: the
// sums of the cages, and of the innies and outies of the empty grid. So names are exchanged while that nears an aim.
import { range } from '../../core/lists.ts';
import { between, type Random } from '../../core/random.ts';
import { swapLeftBy } from '../latin/swaps.ts';
import { SIZE } from '../sudoku/text.ts';
import { caged, type Layout } from './layout.ts';

/**
 * What a group adds to the log odds that the techniques of `expert` get started, by its size: for being there, and for
 * the square of its sum's distance from the middling one. They were fitted to 6,000 drafts by logistic regression.
 */
const ODDS = {
  start: -14,
  cage: { each: [0, 0, 0.3, 0.3, 0.3, 0.3], squared: [0, 0, 0.014, 0.007, 0.007, 0.007] },
  leftover: { each: [0, 0.23, 0.23, 0, 0], squared: [0, 0, 0.009, 0.007, 0.004] },
};
const EXCHANGES = 30;
/** How much more a hidden cage's odds count than a miss of the aim. */
const HIDING = 2;

function oddsFrom(groups: Layout['leftovers'], odds: typeof ODDS.cage, solution: Uint8Array, names: number[]): number {
  let total = 0;
  for (let group = 0; group < groups.length; group++) {
    const cells = groups[group] as readonly number[];
    let distance = 0;
    for (let at = 0; at < cells.length; at++)
      distance += (names[solution[cells[at] as number] as number] as number) - 5;
    total += (odds.each[cells.length] as number) + (odds.squared[cells.length] as number) * distance * distance;
  }
  return total;
}

/** `aim` is in log odds. If it `hides`, as much of that as can be comes from the hidden cages. */
export function renumbered(layout: Layout, aim: number, hides: boolean, random: Random): Layout {
  const { solution, swaps, leftovers } = layout;
  const groups = layout.cages.map(({ cells }) => cells);
  const hidden = hides ? leftovers.filter(({ length }) => length > 2) : [];
  const missOf = (names: number[]): number => {
    const odds = oddsFrom(groups, ODDS.cage, solution, names) + oddsFrom(leftovers, ODDS.leftover, solution, names);
    return Math.abs(ODDS.start + odds - aim) - HIDING * oddsFrom(hidden, ODDS.leftover, solution, names);
  };
  let best = { layout, names: range(SIZE + 1), miss: Infinity };
  for (let tries = 0; tries < EXCHANGES; tries++) {
    const [one, other] = [between(random, 1, SIZE), between(random, 1, SIZE)];
    const names = best.names.map((name) => (name === one ? other : name === other ? one : name));
    const miss = missOf(names);
    if (miss >= best.miss) continue;
    const renamed = solution.map((digit) => names[digit] as number);
    const cages = groups.map((cells) => caged(cells, renamed));
    if (!swapLeftBy(cages, swaps, renamed))
      best = { layout: { solution: renamed, swaps, cages, leftovers }, names, miss };
  }
  return best.layout;
}
