// A number that lacks bulbs and a cell that is dark are alike: each needs so many bulbs among some free cells.
import { remembered } from '../../core/remembered.ts';
import { counted } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Telling, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { FloorPlan, Numbered } from './floor-plan.ts';

export interface Need {
  /** The wall, or the dark cell. */
  cell: number;
  numbered: Numbered | undefined;
  bulbs: number;
  places: readonly number[];
}

/** A technique's look at the whole board. */
export type Look = (plan: FloorPlan, options: Options, found: Findings) => void;

/** A dark cell with more ways to be lit than this tells nothing yet. */
const MOST_SOURCES = 4;

export function numberNeed(numbered: Numbered, options: Options): Need | undefined {
  const bulbs = options[numbered.printed] === YES ? numbered.number - countOf(numbered.sides, options, YES) : 0;
  if (bulbs <= 0) return undefined;
  const places = having(numbered.sides, options, EITHER);
  return places.length >= bulbs ? { cell: numbered.wall, numbered, bulbs, places } : undefined;
}

export function darkNeed({ sight }: FloorPlan, cell: number, options: Options): Need {
  return { cell, numbered: undefined, bulbs: 1, places: having(sight[cell] as number[], options, EITHER) };
}

/** By corridor, its free cells. A bulb counts as too many, so that the cells which it lights are passed over too. */
const freeIn = remembered((corridors: number) => new Int32Array(corridors));

/** Those of the numbers, and then those of the dark cells. */
export function everyNeed(plan: FloorPlan, options: Options): Need[] {
  const { numbers, open, across, down } = plan;
  const needs: Need[] = [];
  for (let at = 0; at < numbers.length; at++) {
    const need = numberNeed(numbers[at] as Numbered, options);
    if (need) needs.push(need);
  }
  const free = freeIn(plan.corridors.length).fill(0);
  for (let at = 0; at < open.length; at++) {
    const cell = open[at] as number;
    if (options[cell] === NO) continue;
    const count = options[cell] === YES ? 2 * MOST_SOURCES : 1;
    (free[across[cell] as number] as number) += count;
    (free[down[cell] as number] as number) += count;
  }
  for (let at = 0; at < open.length; at++) {
    const cell = open[at] as number;
    const twice = options[cell] === EITHER ? 1 : 0;
    const sources = (free[across[cell] as number] as number) + (free[down[cell] as number] as number) - twice;
    if (sources > 0 && sources <= MOST_SOURCES) needs.push(darkNeed(plan, cell, options));
  }
  return needs;
}

export function nameOf(plan: FloorPlan, { cell, numbered }: Need): string {
  return numbered ? plan.nameOf(numbered) : cellName(plan.space, cell);
}

/** "the 2 in r3c4 needs 1 more bulb". */
export function needInWords(plan: FloorPlan, need: Need): string {
  const { numbered, bulbs } = need;
  const more = numbered && bulbs < numbered.number ? 'more bulb' : 'bulb';
  return `${nameOf(plan, need)} needs ${numbered ? counted(bulbs, more) : 'light'}`;
}

export function tellingOf(plan: FloorPlan, need: Need): Telling {
  const { cell, numbered, places } = need;
  const where = numbered
    ? `among ${cellsInWords(plan.space, places)}`
    : `from ${cellsInWords(plan.space, places, 'or')}`;
  return { because: `${needInWords(plan, need)} ${where}`, clues: [cell, ...places] };
}

/** The marks that leave some needs as they are, and the cells to light for them. */
export function groundsOf(plan: FloorPlan, needs: readonly Need[]): Omit<Why, 'because'> {
  const facts = needs.flatMap(({ cell, numbered, places }) =>
    (numbered?.sides ?? (plan.sight[cell] as number[])).filter((other) => !places.includes(other)),
  );
  const area = needs.map(({ cell }) => cell);
  const isBesideNumber = (cell: number): boolean => needs.some(({ numbered }) => numbered?.sides.includes(cell));
  return {
    facts,
    unlit: facts.filter((cell) => !isBesideNumber(cell)),
    clues: [...area, ...needs.flatMap(({ places }) => places)],
    area,
  };
}
