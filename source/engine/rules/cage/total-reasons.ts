// The steps of totals.ts in words.
import { sum } from '../../../core/lists.ts';
import { listed } from '../../../core/words.ts';
import { digitBit } from '../../bits.ts';
import { cellName } from '../../grid.ts';
import { type Options, valueIn } from '../../model.ts';
import type { Group } from '../distinct.ts';
import type { Piece } from './bands.ts';
import { type Board, type Cage, type Combination, labelOf } from './cage.ts';
import { isPrinted, type Measure, measureOf, PARITY, PRODUCT } from './measures.ts';
import {
  type Account,
  accountOf,
  accountOfUnused,
  cellNames,
  eitherOf,
  joined,
  lackOf,
  saying,
  writtenNames,
} from './reasons.ts';

/** The arithmetic of more numbers than these would not fit a link. */
const MOST_JOINED = 16;

/** The arithmetic of one band. Its open cells beyond the counted cages are `due` less `made`, or the outies `made` less `due`. */
export interface Balance {
  board: Board;
  measure: Measure;
  band: Group;
  options: Options;
  /** The cages whose measure is known, and those measures. */
  counted: readonly Piece[];
  shares: readonly number[];
  /** The written cells of the band that are in none of the cages, and those of the cages that are outside it. */
  loose: readonly number[];
  beyond: readonly number[];
  /** The measure of the band's digits. */
  total: number;
  /** The total with the digits `beyond`. */
  due: number;
  /** The shares with the `loose` digits. */
  made: number;
}

export function digitsAt(options: Options, cells: readonly number[]): number[] {
  return cells.map((cell) => valueIn(options[cell] as number));
}

export function nudgeFor(measure: Measure, band: Group): string {
  if (measure === PARITY) return `Count odd and even sums in ${band.name}.`;
  return `Work out the ${measure === PRODUCT ? 'product' : 'sum'} of ${band.name}, cage by cage.`;
}

function accountOfBalance(balance: Balance): Account {
  const { board, measure, band, options, counted, shares, loose, beyond, total, due, made } = balance;
  const printed = counted.map(({ cage }) => cage).filter((cage) => isPrinted(measure, cage));
  const labels = `the ${listed(printed.map(labelOf), 'and')} ${printed.length > 1 ? 'cages' : 'cage'}`;
  const plain = [
    ...(printed.length > 0 ? [labels] : []),
    ...(loose.length > 0 ? [writtenNames(board, options, loose)] : []),
  ];
  const parts = [
    ...shares.filter((_, at) => !printed.includes((counted[at] as Piece).cage)),
    ...printed.map(({ target }) => target),
    ...digitsAt(options, loose),
  ];
  const together = parts.length > MOST_JOINED ? measure.words(made) : measure.joining(parts, made);
  const sources = plain.join(' and ');
  const worked = counted.flatMap(({ cage }, at) => {
    if (isPrinted(measure, cage)) return [];
    const each = accountOf(cage, options, ({ digits }) => measureOf(measure, digits) !== shares[at]);
    return {
      ...each,
      clauses: each.clauses.with(-1, `${each.clauses.at(-1)}, with ${measure.words(shares[at] as number)}`),
    };
  });
  const clauses = [
    ...(printed.some(({ operation }) => operation === '−') ? ["a − cage's sum is odd just when its number is"] : []),
    ...(sources
      ? [
          parts.length > 1
            ? `${worked.length > 0 ? 'also ' : ''}count ${sources}`
            : `${measure.words(made)} comes from ${sources}`,
        ]
      : []),
    ...(parts.length > 1 ? [`together these make ${together}`] : []),
    ...(beyond.length > 0
      ? [
          `outside, the cages also take in ${writtenNames(board, options, beyond)}`,
          `with ${band.name}, that makes ${measure.joining([total, ...digitsAt(options, beyond)], due)}`,
        ]
      : []),
  ];
  return joined(saying(`the digits of ${band.name} have ${measure.words(total)}`), ...worked, {
    clauses,
    facts: [...loose, ...beyond],
    clues: printed.flatMap(({ cells }) => cells),
  });
}

/** Why a `share` is left for one cage, which then has none of the `unused` digits. */
export function leftForCage(
  balance: Balance,
  share: number,
  cage: Cage,
  unused: number,
  keeps: (combination: Combination) => boolean,
): Account {
  const { measure, options, due, made } = balance;
  return joined(
    accountOfBalance(balance),
    saying(`then ${measure.working(due, made)} leaves ${measure.words(share)} for the ${labelOf(cage)} cage`),
    accountOfUnused(cage, options, unused, { given: `${measure.words(share)} left for it`, keeps }),
  );
}

/** Why a `share` is left for some innies or outies. */
export function leftForCells(balance: Balance, share: number, cells: readonly number[], areOutside: boolean): Account {
  const { board, measure, due, made } = balance;
  const working = areOutside ? measure.working(made, due) : measure.working(due, made);
  const amount =
    cells.length > 1 ? measure.words(share) : measure === PARITY ? `an ${share ? 'odd' : 'even'} digit` : share;
  const place = `${cellNames(board, cells)}${areOutside ? ', where the cages stick out' : ''}`;
  return joined(accountOfBalance(balance), saying(`then ${working} leaves ${amount} for ${place}`));
}

/** Why one of two cells cannot have the `lost` digits. `partnerOf` gives the bit that each needs in the other, or 0. */
export function lackOfPartners(
  { board, options }: Balance,
  [cell, other]: readonly [number, number],
  lost: readonly number[],
  partnerOf: (digit: number) => number,
): Account {
  const [here, there] = [cellName(board, cell), cellName(board, other)];
  const setOf = (some: readonly number[]): number => sum(some.map(digitBit));
  const [paired, alone] = [setOf(lost.filter(partnerOf)), setOf(lost.filter((digit) => !partnerOf(digit)))];
  const partners = sum(lost.map(partnerOf));
  const lack = lackOf(board, options, [other], partners);
  const clauses = [
    ...(alone ? [`no digit in ${there} can make that with ${eitherOf(alone)} in ${here}`] : []),
    ...(paired
      ? [`${eitherOf(paired)} in ${here} would need ${eitherOf(partners)} in ${there}, but ${lack.clauses[0]}`]
      : []),
  ];
  return { ...lack, clauses };
}
