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
  // The cell was chosen for seeing one of the first places, so the last are likelier to be left.
  for (let at = places.length - 1; at >= 0 && left < bulbs; at--) {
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

const NO_CELLS: readonly number[] = [];
const NO_NEEDS: readonly Need[] = [];

/**
 * Crosses out each cell that `starves` a need. Its light must rule out one of any `bulbs` places, so besides the places
 * of `ones` only cells that see the first few are tried.
 */
function starve(plan: FloorPlan, options: Options, found: Findings, need: Need, ones = NO_NEEDS): void {
  let crossed: readonly number[] = NO_CELLS;
  for (let list = 0; list < ones.length + need.bulbs; list++) {
    const suspects = list < ones.length ? ones[list]?.places : plan.sight[need.places[list - ones.length] as number];
    for (let at = 0; suspects && at < suspects.length; at++) {
      const cell = suspects[at] as number;
      if (options[cell] !== EITHER || !starves(plan, cell, need, ones) || crossed.includes(cell)) continue;
      crossed = crossed.concat(cell);
      crossOut(plan, found, cell, need, ones);
    }
  }
}

function diagonal(plan: FloorPlan): Rule {
  return {
    technique: 'diagonal',
    isQuick: true,
    isIdleAtFirst: true,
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
    isIdleAtFirst: true,
    parts: plan.bySight,
    look(part, options, found) {
      const cell = plan.open[part] as number;
      if (options[cell] !== NO) return;
      const seen = plan.sight[cell] as number[];
      let sources = 0;
      for (let at = 0; at < seen.length; at++) {
        const left = options[seen[at] as number];
        if (left !== NO && (left === YES || ++sources > 2)) return;
      }
      if (sources === 2) starve(plan, options, found, darkNeed(plan, cell, options));
    },
  };
}

const shutout: Look = (plan, options, found) => {
  const needs = everyNeed(plan, options);
  const onesAt = new Array<readonly Need[] | undefined>(plan.sight.length);
  for (let at = 0; needs[at]?.numbered; at++) {
    const one = needs[at] as Need;
    if (one.bulbs === 1) for (const place of one.places) onesAt[place] = onesAt[place]?.concat(one) ?? [one];
  }
  for (let at = 0; at < needs.length; at++) {
    const need = needs[at] as Need;
    let near: Need[] | undefined;
    for (let place = 0; place < need.places.length; place++) {
      const ones = onesAt[need.places[place] as number] ?? NO_NEEDS;
      for (let each = 0; each < ones.length; each++) {
        const one = ones[each] as Need;
        if (one === need) continue;
        near ??= [];
        if (!near.includes(one)) near.push(one);
      }
    }
    if (near) starve(plan, options, found, need, near);
  }
};

function pairUp(plan: FloorPlan, found: Findings, small: Need, large: Need): void {
  const shared = large.places.filter((cell) => small.places.includes(cell));
  if (shared.length < 2) return;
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

/** Two numbers share two sides. One needs as many bulbs there as the other can allow. */
function diagonalPair(plan: FloorPlan): Rule {
  const { numbers, space } = plan;
  const pairs: (readonly [Numbered, Numbered])[] = [];
  for (let at = 0; at < numbers.length; at++) {
    const one = numbers[at] as Numbered;
    for (let later = at + 1; (numbers[later]?.wall ?? Infinity) <= one.wall + space.columns + 1; later++) {
      const other = numbers[later] as Numbered;
      if (Math.abs(other.wall - one.wall - space.columns) === 1) pairs.push([one, other]);
    }
  }
  return {
    technique: 'diagonal pair',
    isQuick: true,
    isIdleAtFirst: true,
    parts: pairs.map(([one, other]) => one.sides.concat(other.sides, one.printed, other.printed)),
    look(part, options, found) {
      const pair = pairs[part] as [Numbered, Numbered];
      if (options[pair[0].printed] !== YES || options[pair[1].printed] !== YES) return;
      const one = numberNeed(pair[0], options);
      const other = one && numberNeed(pair[1], options);
      if (!one || !other) return;
      if (one.bulbs === 1 && other.places.length === other.bulbs + 1) pairUp(plan, found, one, other);
      if (other.bulbs === 1 && one.places.length === one.bulbs + 1) pairUp(plan, found, other, one);
    },
  };
}

const LOOKS: Readonly<Record<string, Look>> = {
  shutout,
  'either way': eitherWay,
  'shared lines': sharedLines,
};
/** What a look at the whole board costs for each open cell. */
const EFFORT = 20;

/** Light carries far, so the rules that compare two distant needs look at the whole board at once. */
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
  return [diagonal(plan), fourthCorner(plan), diagonalPair(plan), ...comparing];
}
