// How many towers can be seen along a line that has each height once. A tower is seen if all before it are lower.
//
// Nothing here lists the line's orders. Both bounds come from the least and the most that the tallest tower in front of
// each place can be, so each is an argument that a person can follow. `heights` has each place's options, nearest first.
import { bitCount } from '../../bits.ts';

export const highestIn = (heights: number): number => 32 - Math.clz32(heights);
export const lowestIn = (heights: number): number => highestIn(heights & -heights);

/** For each place and the one past the end, the least that the tallest tower in front of it can be. `floors` may be reused. */
export function floorsOf(heights: readonly number[], floors: number[] = Array(heights.length + 1).fill(0)): number[] {
  // A height with no place from here on stands in front.
  for (let place = heights.length, later = 0; place > 0; later |= heights[--place] as number)
    floors[place] = highestIn(((1 << heights.length) - 1) & ~later);
  for (let place = 0, earlier = 0; place < heights.length; place++) {
    earlier |= heights[place] as number;
    // The towers so far all differ, so they cannot all be among the lowest few.
    let beyond = earlier;
    for (let count = 0; count < place; count++) beyond &= beyond - 1;
    const own = Math.max(lowestIn(heights[place] as number), lowestIn(beyond));
    floors[place + 1] = Math.max(floors[place + 1] as number, floors[place] as number, own);
  }
  return floors;
}

/** All that could be seen: some of the nearer places, and beyond those, some heights. Both are sets of bits. */
export interface AtMost {
  count: number;
  places: number;
  heights: number;
}

function visibleAt(heights: readonly number[], floors: readonly number[], place: number): number {
  return (heights[place] as number) & (-1 << (floors[place] as number));
}

export function atMost(heights: readonly number[], floors: readonly number[]): AtMost {
  let open = 0;
  for (let place = 0; place < heights.length; place++) if (visibleAt(heights, floors, place) !== 0) open |= 1 << place;
  const best = { count: bitCount(open), places: open, heights: 0 };
  for (let place = heights.length - 1, far = 0; place >= 0; place--) {
    far |= visibleAt(heights, floors, place);
    const near = open & ((1 << place) - 1);
    const count = bitCount(near) + bitCount(far);
    if (count >= best.count) continue;
    best.count = count;
    best.places = near;
    best.heights = far;
  }
  return best;
}

/** Some places in a row whose tallest tower is seen for certain, as it is `least` or more and all before them are lower. */
export interface Stretch {
  first: number;
  last: number;
  least: number;
}

/** How many are seen for certain. Each has a stretch of its own, which joins `stretches`. */
export function atLeast(heights: readonly number[], floors: readonly number[], stretches?: Stretch[]): number {
  let count = 0;
  for (let last = 0, first = 0, ceiling = 0, earlier = 0; last < heights.length; last++) {
    const lowest = lowestIn(heights[last] as number);
    const floor = floors[last + 1] as number;
    earlier |= heights[last] as number;
    // A tower that is no lower than those before it is taller, as no height comes twice.
    if (floor <= ceiling && lowest < ceiling) continue;
    stretches?.push({ first, last, least: floor > ceiling ? floor : lowest });
    count++;
    first = last + 1;
    ceiling = highestIn(earlier);
    if (floor === heights.length) break;
  }
  return count;
}
