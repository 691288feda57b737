import { clauses } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type FloorPlan, planOf } from './floor-plan.ts';
import { darkNeeds, groundsOf, type Look, type Need, nameOf, needInWords, numberNeeds, tellingOf } from './needs.ts';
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

/** Crosses out each cell where a bulb would take too many of a need's places: by its light, or by completing one of `ones`. */
function starve(plan: FloorPlan, options: Options, found: Findings, need: Need, ones: readonly Need[] = []): void {
  const { places, bulbs, numbered } = need;
  const suspects = new Set(ones.flatMap((one) => one.places));
  // A bulb that leaves too few places must rule out one of any `bulbs` of them, so only cells that see the first few
  // are tried.
  for (const place of places.slice(0, bulbs))
    for (const cell of plan.sight[place] as number[]) if (options[cell] === EITHER) suspects.add(cell);
  for (const cell of suspects) {
    if (!numbered && places.includes(cell)) continue;
    const filled = ones.filter((one) => one.places.includes(cell));
    let left = 0;
    for (const place of places)
      if (place === cell || !(plan.sees(cell, place) || filled.some((one) => one.places.includes(place)))) left++;
    if (left >= bulbs) continue;
    found.enter(cell, NO);
    found.step(() => whyStarved(plan, need, cell, filled));
  }
}

const diagonal: Look = (plan, options, found) => {
  for (const need of numberNeeds(plan, options))
    if (need.places.length === need.bulbs + 1) starve(plan, options, found, need);
};

const fourthCorner: Look = (plan, options, found) => {
  for (const need of darkNeeds(plan, options))
    if (need.places.length === 2 && options[need.cell] === NO) starve(plan, options, found, need);
};

const shutout: Look = (plan, options, found) => {
  const numbers = numberNeeds(plan, options);
  const ones = numbers.filter(({ bulbs }) => bulbs === 1);
  for (const need of [...numbers, ...darkNeeds(plan, options)]) {
    const near = ones.filter((one) => one !== need && one.places.some((place) => need.places.includes(place)));
    if (near.length > 0) starve(plan, options, found, need, near);
  }
};

/** Two numbers share two sides. One needs as many bulbs there as the other can allow. */
const diagonalPair: Look = (plan, options, found) => {
  const needs = numberNeeds(plan, options);
  for (const small of needs.filter(({ bulbs }) => bulbs === 1)) {
    for (const large of needs) {
      if (large === small || large.places.length !== large.bulbs + 1) continue;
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
  diagonal,
  'fourth corner': fourthCorner,
  'diagonal pair': diagonalPair,
  shutout,
  'either way': eitherWay,
  'shared lines': sharedLines,
};
/** What a look at the whole board costs for each open cell. */
const EFFORT = 20;

/** Light carries far, so each of these looks at the whole board at once. */
export function furtherRules(clues: Clues): Rule[] {
  const plan = planOf(clues);
  const parts = [[...plan.open, ...plan.numbers.map(({ printed }) => printed)]];
  return Object.entries(LOOKS).map(([technique, look]) => ({
    technique,
    parts,
    isLong: look === eitherWay || look === sharedLines,
    look(_, options, found) {
      found.spend(EFFORT * plan.open.length);
      look(plan, options, found);
    },
  }));
}
