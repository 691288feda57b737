// What a cage and a house that it lies in say of each other.

import { rememberedWeakly } from '../../../core/remembered.ts';
import { aDigit, countWord, listed } from '../../../core/words.ts';
import { digitBit, digitsIn } from '../../bits.ts';
import { cellName } from '../../grid.ts';
import { type Findings, lacking, type Options, type Rule, UNWRITTEN, type Why } from '../../model.ts';
import type { Group } from '../distinct.ts';
import { cellsRound } from './bands.ts';
import { type Board, type Cage, type Combination, restOf, timesLeft } from './cage.ts';
import {
  type Account,
  accountOf,
  accountOfUnused,
  eitherOf,
  joined,
  lackOf,
  ruleOutUnused,
  saying,
  spelled,
  whyOf,
} from './reasons.ts';

/** A cage with two or more cells in a house. */
interface Crossing {
  cage: Cage;
  house: Group;
  /** The cage's cells that are in the house and those that are not, and the house's other cells. */
  inside: readonly number[];
  outside: readonly number[];
  rest: readonly number[];
}

function digitsOpenIn(options: Options, cells: readonly number[]): number {
  let digits = 0;
  for (const cell of cells) if ((options[cell] as number) & UNWRITTEN) digits |= options[cell] as number;
  return digits & ~UNWRITTEN;
}

function openAmong(options: Options, cells: readonly number[]): number[] {
  return cells.filter((cell) => (options[cell] as number) & UNWRITTEN);
}

/** The most times that a digit can go in a cage's cells outside the house. */
function roomOutside({ cage, outside }: Crossing, options: Options, digit: number): number {
  const places = openAmong(options, outside).filter((cell) => (options[cell] as number) & digitBit(digit));
  const areInLine = places.every((cell) => places.every((other) => other === cell || cage.board.sees(cell, other)));
  return areInLine ? Math.min(1, places.length) : places.length;
}

function whyHeld(crossing: Crossing, options: Options, digits: number): Why {
  const { cage, house, outside } = crossing;
  const fit = cage.fitIn(options);
  const each = digitsIn(digits);
  const [first = 0] = each;
  const room = roomOutside(crossing, options, first);
  const isShort = (combination: Combination): boolean =>
    each.some((digit) => timesLeft(combination, fit.options, digit) <= room);
  const closed = openAmong(options, outside).filter((cell) => !((options[cell] as number) & digits));
  const lack = closed.length > 0 ? lackOf(cage.board, options, closed, digits) : saying();
  const verdict =
    room > 0
      ? `the cage needs ${countWord(room + 1)} ${first}s, with room for only ${countWord(room)} outside ${house.name}`
      : `the cage takes ${house.name}'s ${listed(each.map(String), 'and')}`;
  return whyOf(
    joined(accountOf(cage, options, isShort), lack, saying(verdict)),
    `Look for a digit that ${cage.name} cannot do without.`,
    cage.cells,
  );
}

function mustHold(crossing: Crossing, options: Options, found: Findings): void {
  const { cage, outside, rest } = crossing;
  const fit = cage.fitIn(options);
  let needed = fit.left.length > 0 ? digitsOpenIn(options, rest) : 0;
  for (const combination of fit.left) needed &= combination.set;
  if (needed === 0) return;
  for (const combination of fit.left) needed &= restOf(combination, fit.options);
  if (needed === 0) return;
  const elsewhere = needed & digitsOpenIn(options, outside);
  const twins = digitsIn(elsewhere).filter((digit) => {
    const room = roomOutside(crossing, options, digit);
    return fit.left.every((combination) => timesLeft(combination, fit.options, digit) > room);
  });
  for (const digits of [needed & ~elsewhere, ...twins.map(digitBit)]) {
    for (const cell of openAmong(options, rest)) found.ruleOut(cell, digits);
    found.step(() => whyHeld(crossing, options, digits));
  }
}

/** The house has no other place for a digit, so the cage's combinations without it are out. */
function mustSupply({ cage, house, inside, rest }: Crossing, options: Options, found: Findings): void {
  let elsewhere = 0;
  for (const cell of rest) elsewhere |= options[cell] as number;
  let only = digitsOpenIn(options, inside) & ~elsewhere;
  if (only === 0) return;
  let inAll = only;
  for (const { set } of cage.fitIn(options).left) inAll &= set;
  only &= ~inAll;
  for (const digit of digitsIn(only)) {
    const keeps = ({ set }: Combination): boolean => (set & digitBit(digit)) !== 0;
    const unused = ruleOutUnused(cage, options, found, keeps);
    found.step(() => {
      const clauses = [`${house.name} can only have its ${digit} in ${cage.name}`];
      const account = joined(
        { clauses, facts: lacking(rest, digitBit(digit)), clues: [] },
        accountOfUnused(cage, options, unused, { given: aDigit(digit), keeps }),
      );
      return whyOf(account, `Look at where ${digit} can go in ${house.name}.`, house.cells);
    });
  }
}

/** Something else in a house that needs one of some sets of digits: a cell, or a cage whose open cells are all there. */
interface Rival {
  needs: readonly number[];
  account(): Account;
  name(): string;
}

function rivalsOf({ cage, rest }: Crossing, crossings: readonly Crossing[], options: Options): Rival[] {
  const cells = openAmong(options, rest).map((cell): Rival => {
    const digits = (options[cell] as number) & ~UNWRITTEN;
    const name = (): string => cellName(cage.board, cell);
    const account = (): Account => ({
      clauses: [`${name()} can only be ${eitherOf(digits)}`],
      facts: lacking([cell], ~digits),
      clues: [],
    });
    return { needs: digitsIn(digits).map(digitBit), account, name };
  });
  const cages = crossings
    .filter((other) => other.cage !== cage && digitsOpenIn(options, other.outside) === 0)
    .map(({ cage: other }): Rival => {
      const { left, options: own } = other.fitIn(options);
      const account = (): Account => accountOf(other, options, (combination) => !left.includes(combination));
      return { needs: left.map((combination) => restOf(combination, own)), account, name: () => other.name };
    });
  return [...cells, ...cages];
}

function leavesAny(taken: number, needs: readonly number[]): boolean {
  for (let at = 0; at < needs.length; at++) if (!((needs[at] as number) & taken)) return true;
  return false;
}

/** A combination is out if it would leave another cell or cage of the house with nothing. */
function clash(crossing: Crossing, options: Options, found: Findings, crossings: readonly Crossing[]): void {
  const { cage, house, outside } = crossing;
  const fit = cage.fitIn(options);
  if (fit.left.length < 2 || digitsOpenIn(options, outside) !== 0) return;
  found.spend(house.cells.length * fit.left.length);
  const rests = fit.left.map((combination) => restOf(combination, fit.options));
  for (const rival of rivalsOf(crossing, crossings, options)) {
    if (rests.every((rest) => leavesAny(rest, rival.needs))) continue;
    const keeps = (combination: Combination): boolean => leavesAny(restOf(combination, fit.options), rival.needs);
    if (ruleOutUnused(cage, options, found, keeps) === 0) continue;
    found.step(() => {
      const spell = (some: readonly Combination[]): string => spelled(cage, some, 'or');
      const account = joined(
        accountOf(cage, options, (combination) => !fit.left.includes(combination)),
        rival.account(),
        saying(
          `in ${house.name}, ${spell(fit.left.filter((combination) => !keeps(combination)))} would leave nothing for ${rival.name()}`,
          `${cage.name} is left with ${spell(fit.left.filter(keeps))}`,
        ),
      );
      return whyOf(account, `Compare ${cage.name} with the rest of ${house.name}.`, house.cells);
    });
  }
}

const LOOKS = { 'must hold': mustHold, 'must supply': mustSupply, 'cage clash': clash };

const crossingsOf = rememberedWeakly((cage: Cage): Crossing[] =>
  cage.board.houses.flatMap((house) => {
    const inside = cage.cells.filter((cell) => house.cells.includes(cell));
    if (inside.length < 2) return [];
    const isBeyond = (cell: number): boolean => !inside.includes(cell);
    return { cage, house, inside, outside: cage.cells.filter(isBeyond), rest: house.cells.filter(isBeyond) };
  }),
);

export function crossingRules(board: Board, cages: readonly Cage[]): Rule[] {
  const byHouse = board.houses.map((): Crossing[] => []);
  for (const cage of cages)
    for (const crossing of crossingsOf(cage)) byHouse[board.houses.indexOf(crossing.house)]?.push(crossing);
  const parts = board.houses.map((house, at) => cellsRound(house, byHouse[at] as Crossing[]));
  return Object.entries(LOOKS).map(([technique, look]) => ({
    technique,
    parts,
    look(part, options, found) {
      const crossings = byHouse[part] as Crossing[];
      for (const crossing of crossings) look(crossing, options, found, crossings);
    },
  }));
}
