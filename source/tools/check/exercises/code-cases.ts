import { range } from '../../../core/lists.ts';
import {
  type Comparison,
  codeFor,
  GAPS,
  HIGHEST_NUMBER,
  isTrue,
  type Numbers,
  SIGNS,
  signOf,
} from '../../../core/lock-code.ts';

/** The comparisons of each letter's rule. */
export const COMPARISONS: readonly (readonly Comparison[])[] = [
  ['n1 % 2 == 0'],
  ['n2 > n4', 'n2 % 4 == 0'],
  ['n3 < 34', 'n3 <= 66'],
  ['n6 > n1', 'n6 > n2'],
  ['n5 + n6 >= n2 + n4', 'n4 >= 120'],
  ['n6 < 70', 'n6 <= 140'],
];

/** The numbers that a rule sets against a limit, as [position, index]. Beginners write out the far end of each range too. */
const LIMITED = [
  [2, 2],
  [4, 3],
  [5, 5],
] as const;

/** For `n2 % 4 == 0`, the index of n2, and 4. */
export function remainderIn(comparison: Comparison): { index: number; divisor: number } | undefined {
  const [, name, divisor] = /^n(\d) % (\d)/.exec(comparison) ?? [];
  return name ? { index: Number(name) - 1, divisor: Number(divisor) } : undefined;
}

export const STRICT_OR_NOT = 'is a < meant to be <=, or a > to be >=?';

/** A situation that some case must put the program in. */
export interface Spot {
  position: number;
  /** Only for the two sides of a boundary, where a mistake by one shows. */
  name?: string;
  /** For a rule that goes wrong only here. */
  advice?: string;
  fits(numbers: Numbers): boolean;
}

/** "n3 = 67", or "n2 = n4 + 1". */
function nameOf(comparison: Comparison, gap: number): string {
  const [left, right = ''] = comparison.split(/ [<>]=? /);
  const shifted = gap === 0 ? right : `${right} ${gap < 0 ? '-' : '+'} 1`;
  return `${left} = ${right.startsWith('n') ? shifted : Number(right) + gap}`;
}

/** On a boundary and on each side of it, with the other conditions set so that this one decides the letter. */
function spotsAround(comparison: Comparison, position: number): Spot[] {
  const decides = (numbers: Numbers): boolean =>
    codeFor(numbers, { [comparison]: true })[position] !== codeFor(numbers, { [comparison]: false })[position];
  const holds = SIGNS[signOf(comparison)];
  const divisor = remainderIn(comparison)?.divisor;
  return (divisor ? range(divisor) : [0, -1, 1]).map((gap) => ({
    position,
    name: divisor || (gap !== 0 && holds(gap) === holds(0)) ? undefined : nameOf(comparison, gap),
    fits: (numbers) => GAPS[comparison](numbers) === gap && decides(numbers),
  }));
}

/** The ends of the range, where the limited number decides the letter. */
const ENDS = LIMITED.flatMap(([position, index]) =>
  // An n4 of 1 hardly ever leaves the sum to it.
  (position === 4 ? [HIGHEST_NUMBER] : [1, HIGHEST_NUMBER]).map(
    (end): Spot => ({
      position,
      name: `n${index + 1} = ${end}`,
      advice: `The numbers run from 1 to ${HIGHEST_NUMBER}, both included: ${STRICT_OR_NOT}`,
      fits: (numbers) => numbers[index] === end && (position !== 4 || !isTrue('n5 + n6 >= n2 + n4', numbers)),
    }),
  ),
);

/** Beginners look for the larger of n1 and n2 first. */
const TWINS = (['<', '>'] as const).map(
  (sign): Spot => ({
    position: 3,
    name: `n1 = n2 ${sign} n6`,
    advice: 'If you look for the larger of n1 and n2, allow for their being equal.',
    fits: ([n1, n2, , , , n6]) => n1 === n2 && SIGNS[sign](n1 - n6),
  }),
);

/** No rule has a boundary here, but programs do. */
export const CORNERS: readonly Spot[] = [...ENDS, ...TWINS];

function combinations([one, other]: readonly Comparison[], position: number): Spot[] {
  // A number cannot be below the lower limit and above the upper.
  const possible = one?.slice(0, 4) === other?.slice(0, 4) && one?.includes('<') ? [0, 2, 3] : range(4);
  if (!one || !other) return [];
  return possible.map((bits) => ({
    position,
    fits: (numbers) => isTrue(one, numbers) === (bits % 2 === 1) && isTrue(other, numbers) === bits > 1,
  }));
}

function spotsOfRules(): Spot[] {
  return [
    ...COMPARISONS.flatMap((comparisons, position) => [
      ...comparisons.flatMap((comparison) => spotsAround(comparison, position)),
      ...combinations(comparisons, position),
    ]),
    // Divisors other than 2 and 4.
    ...range(4).map((rest): Spot => ({ position: 0, fits: (n) => n[0] % 4 === rest })),
    ...[0, 4].map((rest): Spot => ({ position: 1, fits: ([, n2, , n4]) => n2 < n4 && n2 % 8 === rest })),
    // A tie leads to either of two branches.
    ...[0, 1].map((rest): Spot => ({ position: 1, fits: ([, n2, , n4]) => n2 === n4 && Math.sign(n2 % 4) === rest })),
    // Letter 6 repeats either first letter.
    ...range(2).map((rest): Spot => ({ position: 5, fits: (n) => n[5] < 69 && n[0] % 2 === rest })),
    // A range that stops short of its top.
    { position: 0, fits: (numbers) => numbers.slice(0, 2).includes(HIGHEST_NUMBER) },
  ];
}

export function allSpots(): Spot[] {
  return [...spotsOfRules(), ...CORNERS];
}

/** Beside the same letter, one run cannot tell which of the two a program has left out. */
function standsOut(position: number, numbers: Numbers): boolean {
  const code = codeFor(numbers);
  return code[position] !== code[position - 1] && code[position] !== code[position + 1];
}

/** The smallest seed for each spot, in order. */
export function seedsForSpots(forecast: (seed: bigint) => Numbers): number[] {
  const seeds: number[] = [];
  for (let seed = 1, spots = allSpots(); spots.length > 0; seed++) {
    const numbers = forecast(BigInt(seed));
    const left = spots.filter(({ position, fits }) => !(fits(numbers) && standsOut(position, numbers)));
    if (left.length < spots.length) seeds.push(seed);
    spots = left;
  }
  return seeds;
}

/** The ends of the range that no number is on. */
export function endsMissed(draws: readonly Numbers[]): number[] {
  return [1, HIGHEST_NUMBER].filter((end) => !draws.some((numbers) => numbers.includes(end)));
}

/** The boundaries, and their neighbors, that none of the draws is on. */
export function boundariesMissed(draws: readonly Numbers[], spots: readonly Spot[] = spotsOfRules()): Spot[] {
  return spots.filter(({ name, fits }) => name && !draws.some(fits));
}
