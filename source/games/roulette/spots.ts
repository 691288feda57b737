import { range } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { colorOf, NUMBERS, WHEELS, type Wheel } from './wheels.ts';

/** A place on the table that takes chips. */
export interface Spot {
  /** How a move writes it: "even", "17" or "17-20". */
  name: string;
  /** How a sentence calls it. */
  label: string;
  /** The spot's own name, or for a bet on numbers "number", "split", "street", "corner" or "sixLine". */
  kind: string;
  pockets: ReadonlySet<string>;
  /** Every payout would be fair on a wheel without zeros. */
  payout: number;
}

type Group = [name: string, label: string, covers: (number: number) => boolean];

const CLASSIC_GROUPS: readonly Group[] = [
  ['even', 'Even', (number) => number % 2 === 0],
  ['odd', 'Odd', (number) => number % 2 === 1],
  ['1st12', '1st 12 (1-12)', (number) => number <= 12],
  ['2nd12', '2nd 12 (13-24)', (number) => number > 12 && number <= 24],
  ['3rd12', '3rd 12 (25-36)', (number) => number > 24],
];
const CASINO_GROUPS: readonly Group[] = [
  ['red', 'Red', (number) => colorOf(String(number)) === 'red'],
  ['black', 'Black', (number) => colorOf(String(number)) === 'black'],
  ['low', 'Low (1-18)', (number) => number <= 18],
  ['high', 'High (19-36)', (number) => number > 18],
  ['col1', 'the 1st column', (number) => number % 3 === 1],
  ['col2', 'the 2nd column', (number) => number % 3 === 2],
  ['col3', 'the 3rd column', (number) => number % 3 === 0],
];

/** The numbers lie in twelve streets of three. These blocks of them meet at a line or a crossing. */
const BLOCKS: readonly [kind: string, label: string, streets: number, depth: number][] = [
  ['split', 'split', 1, 2],
  ['split', 'split', 2, 1],
  ['street', 'street', 1, 3],
  ['corner', 'corner', 2, 2],
  ['sixLine', 'six line', 2, 3],
];

function spotOver(pockets: readonly string[], name: string, label: string, kind: string): Spot {
  return { name, label, kind, pockets: new Set(pockets), payout: NUMBERS.length / pockets.length - 1 };
}

/** The name of the bet on some numbers, given in any order. */
export function nameFor(numbers: readonly number[]): string {
  return numbers.toSorted((a, b) => a - b).join('-');
}

function blockSpots(): Spot[] {
  return BLOCKS.flatMap(([kind, label, streets, depth]) =>
    range(13 - streets).flatMap((street) =>
      range(4 - depth, 1).map((first) => {
        const numbers = range(streets, street).flatMap((each) => range(depth, 3 * each + first));
        const said = depth === 3 ? `${numbers[0]} to ${numbers.at(-1)}` : nameFor(numbers);
        return spotOver(numbers.map(String), nameFor(numbers), `the ${label} ${said}`, kind);
      }),
    ),
  );
}

function layOut(wheel: Wheel): ReadonlyMap<string, Spot> {
  const isClassic = wheel === 'classic';
  const spots = [
    ...[...CLASSIC_GROUPS, ...(isClassic ? [] : CASINO_GROUPS)].map(([name, label, covers]) =>
      spotOver(
        NUMBERS.filter((pocket) => covers(Number(pocket))),
        name,
        label,
        name,
      ),
    ),
    ...WHEELS[wheel].map((pocket) => spotOver([pocket], pocket, `number ${pocket}`, 'number')),
    ...(isClassic ? [] : blockSpots()),
  ];
  return new Map(spots.map((spot) => [spot.name, spot]));
}

export const spotsOn = remembered(layOut);

/** The spots that have a word for a name. */
export function groupsOn(wheel: Wheel): Spot[] {
  return [...spotsOn(wheel).values()].filter(({ name, kind }) => name === kind);
}

/** For a name that has been checked. The American table has every spot there is. */
export function spotNamed(name: string): Spot {
  return spotsOn('american').get(name) as Spot;
}
