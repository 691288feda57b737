import { grouped } from '../../../core/words.ts';
import type { Cage, Operation } from './cage.ts';

/** A way to make one number of some digits. */
export interface Measure {
  /** That of no digits. */
  none: number;
  join(total: number, more: number): number;
  less(total: number, part: number): number;
  /** The cages whose number gives their measure. */
  operations: readonly Operation[];
  /** "a sum of 21". */
  words(total: number): string;
  /** "11 + 4 + 8 = 23". */
  joining(parts: readonly number[], total: number): string;
  /** "21 − 15", to go before "leaves". */
  working(total: number, part: number): string;
  /** The most cells that may be left over. More than two must be a sum. */
  mostLeft: number;
  /** Only innies count, or only outies. The default is either. */
  side?: 'inside' | 'outside';
}

export function measureOf(measure: Measure, digits: readonly number[]): number {
  let total = measure.none;
  for (const digit of digits) total = measure.join(total, digit);
  return total;
}

/** Whether a cage's number gives its measure. */
export function isPrinted({ operations }: Measure, { operation }: Cage): boolean {
  return operations.includes(operation);
}

export const SUM: Measure = {
  none: 0,
  join: (total, more) => total + more,
  less: (total, part) => total - part,
  operations: ['+'],
  words: (total) => `a sum of ${total}`,
  joining: (parts, total) => `${parts.join(' + ')} = ${total}`,
  working: (total, part) => `${total} − ${part}`,
  mostLeft: 2,
};

export const PRODUCT: Measure = {
  none: 1,
  join: (total, more) => total * more,
  less: (total, part) => total / part,
  operations: ['×'],
  words: (total) => `a product of ${grouped(total)}`,
  joining: (parts, total) => `${parts.map((part) => grouped(part)).join(' × ')} = ${grouped(total)}`,
  working: (total, part) => `${grouped(total)} ÷ ${grouped(part)}`,
  mostLeft: 2,
};

const parityOf = (total: number): string => (total & 1 ? 'odd' : 'even');

/** A difference is odd just when the sum is. */
export const PARITY: Measure = {
  none: 0,
  join: (total, more) => (total + more) & 1,
  less: (total, part) => (total + part) & 1,
  operations: ['+', '−'],
  words: (total) => `an ${parityOf(total)} sum`,
  joining: (parts, total) => `${parts.map(parityOf).join(' + ')} = ${parityOf(total)}`,
  working: (total, part) => `the total is ${parityOf(total)} and the other cells have an ${parityOf(part)} sum, which`,
  mostLeft: 1,
};
