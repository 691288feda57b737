import { possibleCodes, HIGHEST_NUMBER as TOP } from '../../core/lock-code.ts';
import { grouped } from '../../core/words.ts';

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
  let draws = 0;
  for (let n2 = 1; n2 <= TOP; n2++) {
    if (second !== 'G' && (second === 'E') !== (n2 % 4 === 0)) continue;
    // Letter 2 is G for the n4 below n2, and E or C for the rest.
    const skipped = second === 'G' ? 0 : n2 - 1;
    const last = second === 'G' ? n2 - 1 : TOP;
    // Each n4 below 120 has n2 + n4 - n6 - 1 values of n5 that make letter 5 a B.
    const [rampStart, rampEnd] = [n2 - 1 + Math.min(skipped, 119), n2 - 1 + Math.min(last, 119)];
    for (let n6 = lowest; n6 <= highest; n6++) {
      const n1MakingA = n6 > n2 ? (first === 'C' ? n6 - 1 : n6) >> 1 : 0;
      const pairsMakingB = rampSum(rampEnd - n6) - rampSum(rampStart - n6);
      const pairs = fifth === 'B' ? pairsMakingB : (last - skipped) * TOP - pairsMakingB;
      draws += (fourth === 'A' ? n1MakingA : TOP / 2 - n1MakingA) * pairs;
    }
  }
  return draws * (THIRD_WAYS[third] ?? 0);
}

export function describeRarity(draws: number): [ofCode: string, ofRules: string] {
  return [
    `1 draw in ${grouped(Math.round(ALL_DRAWS / draws))} makes this code.`,
    `The rules make only ${possibleCodes().length} of the ${grouped(ALL_LOCKS)} six-letter codes.`,
  ];
}
