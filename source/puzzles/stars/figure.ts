import { remembered } from '../../core/remembered.ts';
import { counted } from '../../core/words.ts';
import { cellsTouching, everyCell } from '../../engine/grid.ts';
import type { Cell, Figure } from '../../figure/figure.ts';
import { optionsAtAGlance } from '../kit/glance.ts';
import { NO, type Position, YES } from '../kit/puzzle.ts';
import type { Look, Moment } from '../kit/view.ts';
import type { Crossing } from './crossing.ts';
import { kind } from './kind.ts';
import { letterAt, type Regions } from './text.ts';

/** The cells that the stars rule out are only shown as crossed, so they come free again with their star. */
export function figure(position: Position<Regions>, moment: Moment, wanted: Crossing = 'all'): Figure {
  const { clues, marks } = position;
  const { rows, columns, regionOf } = clues;
  // A hint speaks of free cells, so it must show which they are.
  const crossing = { hint: 'all', play: wanted, over: 'off' }[moment];
  const options = optionsAtAGlance(kind, position);
  const isImplied = (cell: number): boolean =>
    crossing === 'around'
      ? cellsTouching(clues, cell).some((other) => marks[other] === YES)
      : crossing === 'all' && options[cell] === NO;
  const regionNames: string[] = [];
  const cells = everyCell(clues).map((cell): Cell => {
    const region = regionOf[cell] as number;
    regionNames[region] = letterAt(clues, cell);
    if (marks[cell]) return { region, emblem: marks[cell] === YES ? 'star' : 'cross' };
    return isImplied(cell) ? { region, emblem: 'cross', standing: 'implied' } : { region };
  });
  return { rows, columns, lattice: 'ruled', holds: 'marks', cells, regionNames, terms: counted(clues.stars, 'star') };
}

export const lookWith = remembered(
  (crossing: Crossing): Look<Regions> => ({ kind, figure: (position, moment) => figure(position, moment, crossing) }),
);
