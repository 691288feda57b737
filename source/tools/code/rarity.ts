import { range } from '../../core/lists.ts';
import { grouped } from '../../core/words.ts';
import { possibleCodes, HIGHEST_NUMBER as TOP } from './lock-code.ts';

/** Every way to draw the six numbers. Like all the counts here, it is a safe integer. */
export const ALL_DRAWS = TOP ** 6;
const ALL_LOCKS = 7 ** 6;
const THIRD_WAYS: Readonly<Record<string, number>> = { C: 33, B: 33, E: TOP - 66 };

/** The sum of clamp(t, 0, TOP) for every t up to `end`. */
function rampSum(end: number): number {
  if (end <= 0) return 0;
  return end <= TOP ? (end * (end + 1)) / 2 : (TOP * (TOP + 1)) / 2 + (end - TOP) * TOP;
}

/** Counts the draws that make a code. With n2 and n6 fixed, n1, n3 and the pair n4, n5 are independent. */
export function drawsMaking(code: string): number {
  const [first, second, third = '', fourth, fifth, sixth] = code;
  const [lowest, highest] = sixth === 'D' ? [70, 140] : sixth === 'G' ? [141, TOP] : [1, 69];
  const evenOffset = first === 'C' ? 1 : 0;
  const isB = fifth === 'B';
  // A table, because this runs once and cold, where a call in the inner loop would cost more than the rest.
  const rampSums = range(3 * TOP, -TOP).map(rampSum);
  let draws = 0;
  for (let n2 = 1; n2 <= TOP; n2++) {
    if (second !== 'G' && (second === 'E') !== (n2 % 4 === 0)) continue;
    // Letter 2 is G for the n4 below n2, and E or C for the rest.
    const skipped = second === 'G' ? 0 : n2 - 1;
    const last = second === 'G' ? n2 - 1 : TOP;
    // Each n4 below 120 has n2 + n4 - n6 - 1 values of n5 that make letter 5 a B.
    const start = TOP + n2 - 1 + Math.min(skipped, 119);
    const end = TOP + n2 - 1 + Math.min(last, 119);
    const allPairs = (last - skipped) * TOP;
    let every = 0;
    let makingA = 0;
    for (let n6 = lowest; n6 <= highest; n6++) {
      const makingB = (rampSums[end - n6] as number) - (rampSums[start - n6] as number);
      const pairs = isB ? makingB : allPairs - makingB;
      every += pairs;
      if (n6 > n2) makingA += ((n6 - evenOffset) >> 1) * pairs;
    }
    draws += fourth === 'A' ? makingA : (TOP / 2) * every - makingA;
  }
  return draws * (THIRD_WAYS[third] ?? 0);
}

export function describeRarity(draws: number): [ofCode: string, ofRules: string] {
  return [
    `1 draw in ${grouped(Math.round(ALL_DRAWS / draws))} makes this code.`,
    `The rules make only ${possibleCodes().length} of the ${grouped(ALL_LOCKS)} six-letter codes.`,
  ];
}
