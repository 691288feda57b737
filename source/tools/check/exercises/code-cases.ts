import { range } from '../../../core/lists.ts';
import { type Comparison, codeFor, GAPS, HIGHEST_NUMBER, isTrue, type Numbers } from '../../../core/lock-code.ts';

/** The comparisons of each letter's rule. */
export const COMPARISONS: readonly (readonly Comparison[])[] = [
  ['n1 % 2 == 0'],
  ['n2 > n4', 'n2 % 4 == 0'],
  ['n3 < 34', 'n3 <= 66'],
  ['n6 > n1', 'n6 > n2'],
  ['n5 + n6 >= n2 + n4', 'n4 >= 120'],
  ['n6 < 70', 'n6 <= 140'],
];

/** A situation that some case must put the program in. */
export interface Spot {
  position: number;
  /** Only for a boundary itself. */
  name?: string;
  fits(numbers: Numbers): boolean;
}

/** On a boundary and on each side of it, with the other conditions set so that this one decides the letter. */
function spotsAround(comparison: Comparison, position: number): Spot[] {
  const decides = (numbers: Numbers): boolean =>
    codeFor(numbers, { [comparison]: true })[position] !== codeFor(numbers, { [comparison]: false })[position];
  const divisor = /% (\d)/.exec(comparison)?.[1];
  return (divisor ? range(Number(divisor)) : [0, -1, 1]).map((gap) => ({
    position,
    name: gap === 0 && !divisor ? comparison.replace(/[<>]=?/, '=') : undefined,
    fits: (numbers) => GAPS[comparison](numbers) === gap && decides(numbers),
  }));
}

function combinations([one, other]: readonly Comparison[], position: number): Spot[] {
  // A number cannot be below the lower limit and above the upper.
  const possible = one?.slice(0, 4) === other?.slice(0, 4) && one?.includes('<') ? [0, 2, 3] : range(4);
  if (!one || !other) return [];
  return possible.map((bits) => ({
    position,
    fits: (numbers) => isTrue(one, numbers) === (bits % 2 === 1) && isTrue(other, numbers) === bits > 1,
  }));
}

export function allSpots(): Spot[] {
  return [
    ...COMPARISONS.flatMap((comparisons, position) => [
      ...comparisons.flatMap((comparison) => spotsAround(comparison, position)),
      ...combinations(comparisons, position),
    ]),
    // Divisors other than 2 and 4.
    ...range(4).map((rest): Spot => ({ position: 0, fits: ([n1]) => n1 % 4 === rest })),
    ...[0, 4].map((rest): Spot => ({ position: 1, fits: ([, n2, , n4]) => n2 < n4 && n2 % 8 === rest })),
    // Letter 6 repeats either first letter.
    ...range(2).map((rest): Spot => ({ position: 5, fits: (n) => n[5] < 69 && n[0] % 2 === rest })),
    // A range that stops short of its top.
    { position: 0, fits: (numbers) => numbers.slice(0, 2).includes(HIGHEST_NUMBER) },
  ];
}

/** Takes out of `spots` those that the numbers fit, and gives them. */
export function takeSpots(spots: Set<Spot>, numbers: Numbers): Spot[] {
  return [...spots].filter((spot) => spot.fits(numbers) && spots.delete(spot));
}
