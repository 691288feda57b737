import { remembered } from '../../core/remembered.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import type { Cell, Figure } from '../../figure/figure.ts';
import { type LogicState, NO, YES } from '../kit/puzzle.ts';
import type { Look } from '../kit/view.ts';
import { planOf } from './floor-plan.ts';
import { kind } from './kind.ts';
import { type Clues, OPEN } from './text.ts';

export function newBulbs({ last }: LogicState): number[] {
  return last.flatMap(({ site, value }) => (value === YES ? site : []));
}

/** The light of the bulbs that were placed last has come `reach` cells so far. */
function spreading(state: LogicState<Clues>, reach: number): Figure {
  const { clues, marks } = state;
  const { rows, columns } = clues;
  const { open, sight, numbers } = planOf(clues);
  const fresh = newBulbs(state);
  const distance = (one: number, other: number): number =>
    Math.abs(rowOf(clues, one) - rowOf(clues, other)) + Math.abs(columnOf(clues, one) - columnOf(clues, other));
  const lit = new Set(
    open
      .filter((cell) => marks[cell] === YES)
      .flatMap((bulb) => sight[bulb]?.filter((cell) => !fresh.includes(bulb) || distance(bulb, cell) <= reach)),
  );
  const cells = clues.cells.map((printed, cell): Cell => {
    if (printed !== OPEN) return { ground: 'block' };
    const emblem = marks[cell] === YES ? 'bulb' : marks[cell] === NO ? 'cross' : undefined;
    return { emblem, ground: lit.has(cell) ? 'lit' : undefined };
  });
  for (const { wall, number, sides } of numbers) {
    const bulbs = sides.filter((cell) => marks[cell] === YES).length;
    cells[wall] = { ground: 'block', number, standing: bulbs === number ? 'met' : undefined };
  }
  return { rows, columns, lattice: 'ruled', holds: 'marks', cells };
}

export const lookAt = remembered(
  (reach: number): Look<Clues> => ({ kind, figure: (state) => spreading(state, reach) }),
);

export const { figure } = lookAt(Number.POSITIVE_INFINITY);
