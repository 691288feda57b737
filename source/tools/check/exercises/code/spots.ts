// The situations that a lock program must be put in: on and beside every boundary of every rule.
import { range } from '../../../../core/lists.ts';
import * as lock from '../../../code/lock-code.ts';

const { codeFor, GAPS, HIGHEST_NUMBER, isTrue } = lock;

/** The comparisons of each letter's rule. */
export const COMPARISONS: readonly (readonly lock.Comparison[])[] = [
  ['n1 % 2 == 0'],
  ['n2 > n4', 'n2 % 4 == 0'],
  ['n3 < 34', 'n3 <= 66'],
  ['n6 > n1', 'n6 > n2'],
  ['n5 + n6 >= n2 + n4', 'n4 >= 120'],
  ['n6 < 70', 'n6 <= 140'],
];

export interface Spot {
  /** The letter that it tests, from 0. Without one it tests the numbers. */
  position?: number;
  name: string;
  fits(numbers: lock.Numbers): boolean;
}

/** On a boundary and on each side of it, with the other conditions set so that this one decides the letter. */
function spotsAround(comparison: lock.Comparison, position: number): Spot[] {
  const [left = '', right = ''] = comparison.split(/ [<>=]=? /);
  const decides = (numbers: lock.Numbers): boolean =>
    codeFor(numbers, { [comparison]: true })[position] !== codeFor(numbers, { [comparison]: false })[position];
  return (left.includes('%') ? range(Number(left.at(-1))) : [0, -1, 1]).map((gap) => ({
    position,
    name: `${left} = ${right.startsWith('n') ? right + [' - 1', '', ' + 1'][gap + 1] : Number(right) + gap}`,
    fits: (numbers) => GAPS[comparison](numbers) === gap && decides(numbers),
  }));
}

function spotsFor(position: number, fitsByName: Record<string, Spot['fits']>): Spot[] {
  return Object.entries(fitsByName).map(([name, fits]) => ({ position, name, fits }));
}

/** No rule has a boundary here, but programs do: they write out both ends of a range, or find the larger of n1 and n2. */
export const CORNERS: readonly Spot[] = [
  ...spotsFor(2, { 'n3 = 1': (n) => n[2] === 1, 'n3 = 200': (n) => n[2] === 200 }),
  ...spotsFor(3, {
    'n1 = n2 < n6': (n) => n[0] === n[1] && n[0] < n[5],
    'n1 = n2 > n6': (n) => n[0] === n[1] && n[0] > n[5],
  }),
  ...spotsFor(4, { 'n4 = 200': (n) => n[3] === 200 && !isTrue('n5 + n6 >= n2 + n4', n) }),
  ...spotsFor(5, { 'n6 = 1': (n) => n[5] === 1, 'n6 = 200': (n) => n[5] === 200 }),
];

const SPOTS: readonly Spot[] = [
  ...COMPARISONS.flatMap((comparisons, position) => comparisons.flatMap((each) => spotsAround(each, position))),
  ...CORNERS,
  // The mixes of conditions that the boundaries may leave out.
  ...spotsFor(0, { 'n1 % 4 = 0': (n) => n[0] % 4 === 0, 'n1 % 4 = 2': (n) => n[0] % 4 === 2 }),
  ...spotsFor(1, {
    'n2 = n4, a multiple of 4': (n) => n[1] === n[3] && n[1] % 4 === 0,
    'n2 = n4, no multiple of 4': (n) => n[1] === n[3] && n[1] % 4 > 0,
    'n2 > n4, a multiple of 4': (n) => n[1] > n[3] && n[1] % 4 === 0,
    'n2 < n4, with n2 % 8 = 4': (n) => n[1] < n[3] && n[1] % 8 === 4,
  }),
  ...spotsFor(4, { 'both conditions of letter 5': (n) => n[3] >= 120 && isTrue('n5 + n6 >= n2 + n4', n) }),
  ...spotsFor(5, {
    'n6 < 70 after C': (n) => n[5] < 69 && n[0] % 2 === 0,
    'n6 < 70 after E': (n) => n[5] < 69 && n[0] % 2 === 1,
  }),
  ...range(6).flatMap((at) =>
    [1, HIGHEST_NUMBER].map((end): Spot => ({ name: `n${at + 1} = ${end}`, fits: (numbers) => numbers[at] === end })),
  ),
];

export function spotsMissed(draws: readonly lock.Numbers[], spots: readonly Spot[] = SPOTS): Spot[] {
  return spots.filter(({ fits }) => !draws.some(fits));
}

/**
 * Whether a letter differs from its neighbors. If it does not, one run cannot tell which of the two a program left out.
 */
function standsOut(code: string, position = -2): boolean {
  return position < 0 || (code[position] !== code[position - 1] && code[position] !== code[position + 1]);
}

/** The smallest seed for each spot that a generator can reach. */
export function seedsForSpots(forecast: (seed: number) => lock.Numbers): number[] {
  const seeds: number[] = [];
  for (let seed = 1, spots = SPOTS; spots.length > 0 && seed < 500_000; seed++) {
    const numbers = forecast(seed);
    const left = spots.filter(({ position, fits }) => !(fits(numbers) && standsOut(codeFor(numbers), position)));
    if (left.length < spots.length) seeds.push(seed);
    spots = left;
  }
  return seeds;
}
