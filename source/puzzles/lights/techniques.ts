import { clauses } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type FloorPlan, type Numbered, planOf } from './floor-plan.ts';
import {
  darkNeed,
  everyNeed,
  groundsOf,
  type Look,
  type Need,
  nameOf,
  needInWords,
  numberNeed,
  numberNeeds,
  tellingOf,
} from './needs.ts';
import { eitherWay, sharedLines } from './rivals.ts';
import type { Clues } from './text.ts';

function whyStarved(plan: FloorPlan, need: Need, cell: number, ones: readonly Need[]): Why {
  const names = (cells: readonly number[]): string => cellsInWords(plan.space, cells);
  const lit = need.places.filter((place) => plan.sees(cell, place));
  const takenBy = (one: Need): number[] =>
    need.places.filter((place) => place !== cell && !lit.includes(place) && one.places.includes(place));
  const filled = ones.filter((one) => takenBy(one).length > 0);
  const effects = [
    ...(lit.length > 0 ? [`light ${names(lit)}`] : []),
    ...filled.map((one) => `complete ${nameOf(plan, one)}, ruling out ${names(takenBy(one))}`),
  ];
  const outcome = need.numbered ? `the ${need.numbered.number} short` : `${nameOf(plan, need)} dark`;
  const grounds = groundsOf(plan, [need, ...filled]);
  return {
    ...grounds,
    lead: [tellingOf(plan, need)],
    because: `a bulb in ${cellName(plan.space, cell)} would ${clauses(effects)}. That leaves ${outcome}`,
    clues: [need.cell, ...need.places, ...filled.map((one) => one.cell)],
    nudge: `Look for a cell where a bulb would leave ${nameOf(plan, need)} ${need.numbered ? 'short' : 'dark'}.`,
  };
}

function isAmong(cells: readonly number[], cell: number): boolean {
  for (let at = 0; at < cells.length; at++) if (cells[at] === cell) return true;
  return false;
}

/** Whether a bulb in a cell would take too many of a need's places: by its light, or by completing one of `ones`. */
function starves(plan: FloorPlan, cell: number, { places, bulbs, numbered }: Need, ones: readonly Need[]): boolean {
  let left = 0;
  for (let at = 0; at < places.length && left < bulbs; at++) {
    const place = places[at] as number;
    if (place === cell && !numbered) return false;
    let isTaken = plan.sees(cell, place);
    for (let each = 0; each < ones.length && !isTaken && place !== cell; each++)
      isTaken = isAmong((ones[each] as Need).places, cell) && isAmong((ones[each] as Need).places, place);
    if (!isTaken) left++;
  }
  return left < bulbs;
}

function crossOut(plan: FloorPlan, found: Findings, cell: number, need: Need, ones: readonly Need[]): void {
  found.enter(cell, NO);
  found.step(() =>
    whyStarved(
      plan,
      need,
      cell,
      ones.filter((one) => one.places.includes(cell)),
    ),
  );
}

const NO_NEEDS: readonly Need[] = [];

/**
 * Crosses out each cell that `starves` a need. Its light must rule out one of any `bulbs` places, so besides the places
 * of `ones` only cells that see the first few are tried.
 */
function starve(plan: FloorPlan, options: Options, found: Findings, need: Need, ones = NO_NEEDS): void {
  const crossed: number[] = [];
  for (let list = 0; list < ones.length + need.bulbs; list++) {
    const suspects = list < ones.length ? ones[list]?.places : plan.sight[need.places[list - ones.length] as number];
    for (const cell of suspects as readonly number[]) {
      if (options[cell] !== EITHER || !starves(plan, cell, need, ones) || crossed.includes(cell)) continue;
      crossed.push(cell);
      crossOut(plan, found, cell, need, ones);
    }
  }
}

function diagonal(plan: FloorPlan): Rule {
  return {
    technique: 'diagonal',
    isQuick: true,
    parts: plan.byNumber,
    look(part, options, found) {
      const need = numberNeed(plan.numbers[part] as Numbered, options);
      if (need && need.places.length === need.bulbs + 1) starve(plan, options, found, need);
    },
  };
}

function fourthCorner(plan: FloorPlan): Rule {
  return {
    technique: 'fourth corner',
    isQuick: true,
    wakesOn: YES,
    parts: plan.bySight,
    look(part, options, found) {
      const cell = plan.open[part] as number;
      const need = options[cell] === NO ? darkNeed(plan, cell, options, 2) : undefined;
      if (need?.places.length === 2) starve(plan, options, found, need);
    },
  };
}

const shutout: Look = (plan, options, found) => {
  const needs = everyNeed(plan, options);
  const onesAt = new Array<Need[] | undefined>(plan.sight.length);
  for (const one of needs) {
    if (!one.numbered || one.bulbs > 1) continue;
    for (const place of one.places) {
      onesAt[place] ??= [];
      onesAt[place].push(one);
    }
  }
  for (const need of needs) {
    const near: Need[] = [];
    for (const place of need.places)
      for (const one of onesAt[place] ?? NO_NEEDS) if (one !== need && !near.includes(one)) near.push(one);
    if (near.length > 0) starve(plan, options, found, need, near);
  }
};

/** Two numbers share two sides. One needs as many bulbs there as the other can allow. */
const diagonalPair: Look = (plan, options, found) => {
  const needs = numberNeeds(plan, options);
  for (const small of needs.filter(({ bulbs }) => bulbs === 1)) {
    for (const large of needs) {
      if (large === small || large.places.length !== large.bulbs + 1) continue;
      if (Math.abs(Math.abs(large.cell - small.cell) - plan.space.columns) !== 1) continue;
      const shared = large.places.filter((cell) => small.places.includes(cell));
      if (shared.length < 2) continue;
      for (const cell of large.places) if (!shared.includes(cell)) found.enter(cell, YES);
      for (const cell of small.places) if (!shared.includes(cell)) found.enter(cell, NO);
      found.step(() => ({
        ...groundsOf(plan, [small, large]),
        lead: [
          {
            because: `${needInWords(plan, large)} in ${large.places.length} places, so it needs at least one of ${cellsInWords(plan.space, shared)}`,
          },
        ],
        because: `${nameOf(plan, small)} allows just one more, so exactly one of the two is a bulb. That completes it`,
        nudge: `Look at the sides that ${nameOf(plan, small)} shares with another number.`,
      }));
    }
  }
};

const LOOKS: Readonly<Record<string, Look>> = {
  'diagonal pair': diagonalPair,
  shutout,
  'either way': eitherWay,
  'shared lines': sharedLines,
};
/** What a look at the whole board costs for each open cell. */
const EFFORT = 20;

/** Light carries far, so the rules that compare two needs look at the whole board at once. */
export function furtherRules(clues: Clues): Rule[] {
  const plan = planOf(clues);
  const parts = [[...plan.open, ...plan.numbers.map(({ printed }) => printed)]];
  const comparing = Object.entries(LOOKS).map(
    ([technique, look]): Rule => ({
      technique,
      parts,
      isLong: look === eitherWay || look === sharedLines,
      look(_, options, found) {
        found.spend(EFFORT * plan.open.length);
        look(plan, options, found);
      },
    }),
  );
  return [diagonal(plan), fourthCorner(plan), ...comparing];
}
