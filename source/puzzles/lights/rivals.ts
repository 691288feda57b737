// Two needs that draw on the same corridors.
import { counted, listed } from '../../core/words.ts';
import { cellName, lineName } from '../../engine/grid.ts';
import { EITHER, NO, type Why, YES } from '../../engine/model.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { Corridor, FloorPlan } from './floor-plan.ts';
import { everyNeed, groundsOf, type Look, type Need, nameOf, tellingOf } from './needs.ts';

/** A need with one place to spare. If `place` has no bulb, all the `rest` have. */
interface Fork {
  need: Need;
  place: number;
  rest: readonly number[];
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
  const seen = [...new Set(forks.map(({ rest }) => rest.find((other) => plan.sees(cell, other)) as number))];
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

function seesAny(plan: FloorPlan, cell: number, others: readonly number[]): boolean {
  for (let at = 0; at < others.length; at++) if (plan.sees(cell, others[at] as number)) return true;
  return false;
}

/** Two forks' places see each other, so one of the two has bulbs in all its rest. A cell that sees into both is lit. */
export const eitherWay: Look = (plan, options, found) => {
  const forksOn = new Array<Fork[] | undefined>(plan.corridors.length);
  const meet = (one: Fork, other: Fork): void => {
    for (const bulb of one.rest) {
      for (const cell of plan.sight[bulb] as number[]) {
        if (options[cell] !== EITHER || cell === bulb || !seesAny(plan, cell, other.rest)) continue;
        found.enter(cell, NO);
        found.step(() => whyCaught(plan, [one, other], cell));
      }
    }
  };
  for (const need of everyNeed(plan, options)) {
    if (need.places.length !== need.bulbs + 1) continue;
    for (const place of need.places) {
      const fork = { need, place, rest: need.places.filter((other) => other !== place) };
      for (const corridor of plan.through[place] as Corridor[]) {
        const earlier = forksOn[corridor.index] ?? [];
        for (const other of earlier) if (other.need !== need && other.place !== place) meet(other, fork);
        earlier.push(fork);
        forksOn[corridor.index] = earlier;
      }
    }
  }
};

interface Share {
  corridor: Corridor;
  places: readonly number[];
}

/** The first corridor that has the most of some places. */
function fullestFor(through: FloorPlan['through'], places: readonly number[]): Corridor {
  let fullest: Corridor | undefined;
  let most = 0;
  for (let at = 0; at < places.length; at++) {
    for (let axis = 0; axis < 2; axis++) {
      const corridor = through[places[at] as number]?.[axis];
      let count = 1;
      for (let later = at + 1; later < places.length; later++)
        if (through[places[later] as number]?.[axis] === corridor) count++;
      if (count <= most) continue;
      fullest = corridor;
      most = count;
    }
  }
  return fullest as Corridor;
}

/** Parts some places among at most so many corridors, the fullest first, if that can be done. */
function sharedOut({ through }: FloorPlan, places: readonly number[], most: number): Share[] | undefined {
  const shares: Share[] = [];
  for (let left = places; left.length > 0; ) {
    if (shares.length === most) return undefined;
    const corridor = fullestFor(through, left);
    const inside: number[] = [];
    const rest: number[] = [];
    for (const cell of left)
      (through[cell]?.[0] === corridor || through[cell]?.[1] === corridor ? inside : rest).push(cell);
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

/** Two needs have their places along no more corridors than they need bulbs, so each of those has its bulb there. */
export const sharedLines: Look = (plan, options, found) => {
  const needs = everyNeed(plan, options);
  const reaching = new Array<Need[] | undefined>(plan.corridors.length);
  for (const need of needs) {
    const [met, rivals]: [Need[], Need[]] = [[], []];
    for (const cell of need.places) {
      for (const corridor of plan.through[cell] as Corridor[]) {
        const earlier = reaching[corridor.index];
        if (!earlier) reaching[corridor.index] = [need];
        if (!earlier || earlier[earlier.length - 1] === need) continue;
        for (const other of earlier) (met.includes(other) ? rivals : met).push(other);
        earlier.push(need);
      }
    }
    for (const other of rivals) {
      if (other.places.some((cell) => need.places.includes(cell))) continue;
      const bulbs = other.bulbs + need.bulbs;
      const shares = sharedOut(plan, other.places.concat(need.places), bulbs);
      for (const share of shares?.length === bulbs ? shares : []) {
        if (share.places.length === 1) found.enter(share.places[0] as number, YES);
        else
          for (const cell of share.corridor.cells)
            if (options[cell] === EITHER && !share.places.includes(cell)) found.enter(cell, NO);
        found.step(() => whyShared(plan, [other, need], shares as Share[], share));
      }
    }
  }
};
