import { range } from '../../core/lists.ts';

const EUROPEAN = '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26';
const AMERICAN =
  '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2';
const REDS = new Set('1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36'.split(' '));

/** Each wheel's pockets, clockwise. The classic wheel is the European one without its zero. */
export const WHEELS = {
  classic: EUROPEAN.split(' ').slice(1),
  european: EUROPEAN.split(' '),
  american: AMERICAN.split(' '),
} satisfies Record<string, readonly string[]>;

export type Wheel = keyof typeof WHEELS;

export const NUMBERS = range(36, 1).map(String);

export function colorOf(pocket: string): 'red' | 'black' | 'green' {
  if (Number(pocket) === 0) return 'green';
  return REDS.has(pocket) ? 'red' : 'black';
}

export function zerosOf(wheel: Wheel): string[] {
  return WHEELS[wheel].filter((pocket) => colorOf(pocket) === 'green');
}

/** The share of each stake that the house keeps on average. */
export function houseEdge(wheel: Wheel): number {
  return zerosOf(wheel).length / WHEELS[wheel].length;
}
