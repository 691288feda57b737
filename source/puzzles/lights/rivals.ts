// Two needs that draw on the same corridors.
import { counted, listed } from '../../core/words.ts';
import { cellName, lineName } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Why, YES } from '../../engine/model.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { Corridor, FloorPlan } from './floor-plan.ts';
import { everyNeed, groundsOf, type Look, type Need, nameOf, tellingOf } from './needs.ts';

/** A need with one place to spare. If `place` has no bulb, all its other places have. */
interface Fork {
  need: Need;
  place: number;
  /** The last fork before it whose place is in the same corridor. */
  earlier: Fork | undefined;
}

function nudgeAt(plan: FloorPlan, needs: readonly Need[]): string {
  return `See how ${listed(
    needs.map((need) => nameOf(plan, need)),
    'and',
  )} compete for a row or a column.`;
}

function whyCaught(plan: FloorPlan, forks: readonly Fork[], cell: number): Why {
  const needs = forks.map(({ need }) => need);
  const rivals = forks.map(({ place }) => place);
  const seen = [...new Set(forks.map((fork) => seenIn(plan, fork, cell)))];
  return {
    ...groundsOf(plan, needs),
    lead: [
      ...needs.map((need) => tellingOf(plan, need)),
      { because: `${cellsInWords(plan.space, rivals)} see each other, so at least one has no bulb`, clues: rivals },
    ],
    because: `that forces a bulb in ${cellsInWords(plan.space, seen, 'or')}, and ${cellName(plan.space, cell)} sees ${seen.length > 1 ? 'both' : 'it'}`,
    nudge: nudgeAt(plan, needs),
  };
}

/** The first of a fork's other places that a cell sees, or else -1. */
function seenIn(plan: FloorPlan, { need: { places }, place }: Fork, cell: number): number {
  for (let at = 0; at < places.length; at++)
    if (places[at] !== place && plan.sees(cell, places[at] as number)) return places[at] as number;
  return -1;
}

const explaining = (plan: FloorPlan, forks: readonly Fork[], cell: number) => (): Why => whyCaught(plan, forks, cell);

function meet(plan: FloorPlan, options: Options, found: Findings, one: Fork, other: Fork): void {
  const { places } = one.need;
  for (let at = 0; at < places.length; at++) {
    const bulb = places[at] as number;
    if (bulb === one.place) continue;
    const seen = plan.sight[bulb] as number[];
    for (let each = 0; each < seen.length; each++) {
      const cell = seen[each] as number;
      if (options[cell] !== EITHER || cell === bulb || seenIn(plan, other, cell) < 0) continue;
      found.enter(cell, NO);
      found.step(explaining(plan, [one, other], cell));
    }
  }
}

/** Two forks' places see each other, so one of the two has bulbs in all its rest. A cell that sees into both is lit. */
export const eitherWay: Look = (plan, options, found) => {
  const lastOn = new Array<Fork | undefined>(plan.corridors.length);
  for (const need of everyNeed(plan, options)) {
    if (need.places.length !== need.bulbs + 1) continue;
    for (let at = 0; at < 2 * need.places.length; at++) {
      const place = need.places[at >> 1] as number;
      const { index } = plan.through(place, at & 1);
      const fork = { need, place, earlier: lastOn[index] };
      for (let other = fork.earlier; other; other = other.earlier)
        if (other.need !== need && other.place !== place) meet(plan, options, found, other, fork);
      lastOn[index] = fork;
    }
  }
};

interface Share {
  corridor: Corridor;
  places: readonly number[];
}

/** The first corridor that has the most of some places. */
function fullestFor(plan: FloorPlan, places: readonly number[]): Corridor {
  let fullest: Corridor | undefined;
  let most = 0;
  for (let at = 0; at < places.length; at++) {
    for (let axis = 0; axis < 2; axis++) {
      const corridor = plan.through(places[at] as number, axis);
      let count = 1;
      for (let later = at + 1; later < places.length; later++)
        if (plan.through(places[later] as number, axis) === corridor) count++;
      if (count <= most) continue;
      fullest = corridor;
      most = count;
    }
  }
  return fullest as Corridor;
}

/** Parts some places among at most so many corridors, the fullest first, if that can be done. */
function sharedOut(plan: FloorPlan, places: readonly number[], most: number): Share[] | undefined {
  const shares: Share[] = [];
  for (let left = places; left.length > 0; ) {
    if (shares.length === most) return undefined;
    const corridor = fullestFor(plan, left);
    const inside: number[] = [];
    const rest: number[] = [];
    for (const cell of left)
      (plan.through(cell, 0) === corridor || plan.through(cell, 1) === corridor ? inside : rest).push(cell);
    shares.push({ corridor, places: inside });
    left = rest;
  }
  return shares;
}

function whyShared(plan: FloorPlan, needs: readonly Need[], shares: readonly Share[], share: Share): Why {
  const names = (cells: readonly number[], joint?: 'or'): string => cellsInWords(plan.space, cells, joint);
  const [groups, singles] = [true, false].map((isGroup) =>
    shares.filter(({ places }) => places.length > 1 === isGroup),
  ) as [Share[], Share[]];
  const room = [
    ...groups.map(({ corridor }) => `one along ${lineName(corridor.line)}`),
    ...singles.map(({ places }) => `one in ${names(places)}`),
  ];
  return {
    ...groundsOf(plan, needs),
    lead: [
      ...needs.map((need) => tellingOf(plan, need)),
      {
        because: `that makes ${counted(shares.length, 'bulb')}, and as none may light another, those cells have room for only ${shares.length}: ${listed(room, 'and')}`,
        clues: needs.flatMap(({ places }) => places),
      },
    ],
    because: `all of that room is needed${share.places.length > 1 ? `, and a bulb in ${names(share.places, 'or')} lights the rest of that stretch` : ''}`,
    nudge: nudgeAt(plan, needs),
  };
}

function fill(plan: FloorPlan, options: Options, found: Findings, one: Need, other: Need): void {
  const bulbs = one.bulbs + other.bulbs;
  const shares = sharedOut(plan, one.places.concat(other.places), bulbs);
  if (shares?.length !== bulbs) return;
  for (const share of shares) {
    if (share.places.length === 1) found.enter(share.places[0] as number, YES);
    else
      for (const cell of share.corridor.cells)
        if (options[cell] === EITHER && !share.places.includes(cell)) found.enter(cell, NO);
    found.step(() => whyShared(plan, [one, other], shares, share));
  }
}

function areApart(one: Need, other: Need): boolean {
  for (let at = 0; at < one.places.length; at++)
    for (let each = 0; each < other.places.length; each++) if (one.places[at] === other.places[each]) return false;
  return true;
}

/** Two needs have their places along no more corridors than they need bulbs, so each of those has its bulb there. */
export const sharedLines: Look = (plan, options, found) => {
  const needs = everyNeed(plan, options);
  /** By corridor, the needs so far that have a place in it. */
  const reaching = new Array<number[] | undefined>(plan.corridors.length);
  /** By need, the last one that met it. */
  const metBy = needs.map(() => -1);
  for (let at = 0; at < needs.length; at++) {
    const need = needs[at] as Need;
    for (let place = 0; place < 2 * need.places.length; place++) {
      const { index } = plan.through(need.places[place >> 1] as number, place & 1);
      const earlier = reaching[index];
      if (!earlier) reaching[index] = [at];
      if (!earlier || earlier[earlier.length - 1] === at) continue;
      for (let each = 0; each < earlier.length; each++) {
        const other = earlier[each] as number;
        if (metBy[other] === at && areApart(needs[other] as Need, need))
          fill(plan, options, found, needs[other] as Need, need);
        metBy[other] = at;
      }
      earlier.push(at);
    }
  }
};
