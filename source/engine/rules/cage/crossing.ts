// What a cage and a house that it lies in say of each other.
import { aDigit, countWord, listed } from '../../../core/words.ts';
import { digitBit, digitsIn } from '../../bits.ts';
import { cellName } from '../../grid.ts';
import { type Findings, lacking, type Options, type Rule, UNWRITTEN, type Why } from '../../model.ts';
import type { Group } from '../distinct.ts';
import type { Banding, Piece } from './bands.ts';
import { type Board, type Cage, type Combination, type Fit, restOf, timesLeft } from './cage.ts';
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
  const { needed } = crossing.cage.fitIn(options);
  const wanted = needed && needed & digitsOpenIn(options, crossing.rest);
  if (wanted === 0) return;
  const elsewhere = wanted & digitsOpenIn(options, crossing.outside);
  if (wanted !== elsewhere) ruleOutHeld(crossing, options, found, wanted & ~elsewhere);
  if (elsewhere === 0 || crossing.cage.isDistinct) return;
  for (const digit of digitsIn(elsewhere))
    if (isCrowdedIn(crossing, options, digit)) ruleOutHeld(crossing, options, found, digitBit(digit));
}

/** Whether a cage needs a digit more often than it has room for it outside the house. */
function isCrowdedIn(crossing: Crossing, options: Options, digit: number): boolean {
  const fit = crossing.cage.fitIn(options);
  let fewest = Infinity;
  for (const combination of fit.left) fewest = Math.min(fewest, timesLeft(combination, fit.options, digit));
  return fewest > 1 && fewest > roomOutside(crossing, options, digit);
}

function ruleOutHeld(crossing: Crossing, options: Options, found: Findings, digits: number): void {
  for (const cell of crossing.rest) if ((options[cell] as number) & UNWRITTEN) found.ruleOut(cell, digits);
  found.step(() => whyHeld(crossing, options, digits));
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

function cellRival(board: Board, options: Options, cell: number): Rival {
  const digits = (options[cell] as number) & ~UNWRITTEN;
  const name = (): string => cellName(board, cell);
  const account = (): Account => ({
    clauses: [`${name()} can only be ${eitherOf(digits)}`],
    facts: lacking([cell], ~digits),
    clues: [],
  });
  return { needs: digitsIn(digits).map(digitBit), account, name };
}

function cageRival(cage: Cage, options: Options): Rival {
  const fit = cage.fitIn(options);
  const account = (): Account => accountOf(cage, options, (combination) => !fit.left.includes(combination));
  return { needs: restsOf(fit), account, name: () => cage.name };
}

function restsOf({ left, options }: Fit): number[] {
  const rests: number[] = [];
  for (const combination of left) rests.push(restOf(combination, options));
  return rests;
}

function leavesAny(taken: number, needs: readonly number[]): boolean {
  for (let at = 0; at < needs.length; at++) if (!((needs[at] as number) & taken)) return true;
  return false;
}

function ruleOutClashing({ cage, house }: Crossing, options: Options, found: Findings, rival: Rival): void {
  const fit = cage.fitIn(options);
  const keeps = (combination: Combination): boolean => leavesAny(restOf(combination, fit.options), rival.needs);
  if (ruleOutUnused(cage, options, found, keeps) === 0) return;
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

function starves(rests: readonly number[], needs: readonly number[]): boolean {
  for (const rest of rests) if (!leavesAny(rest, needs)) return true;
  return false;
}

function hasSuperset(sets: readonly number[], digits: number): boolean {
  for (const set of sets) if ((digits & ~set) === 0) return true;
  return false;
}

/** A combination is out if it would leave another cell or cage of the house with nothing. */
function clash(crossing: Crossing, options: Options, found: Findings, crossings: readonly Crossing[]): void {
  const { cage, house, outside, rest } = crossing;
  if (digitsOpenIn(options, outside) !== 0) return;
  const fit = cage.fitIn(options);
  if (fit.left.length < 2) return;
  found.spend(house.cells.length * fit.left.length);
  const rests = restsOf(fit);
  for (const cell of rest) {
    const left = options[cell] as number;
    if (left & UNWRITTEN && hasSuperset(rests, left ^ UNWRITTEN))
      ruleOutClashing(crossing, options, found, cellRival(cage.board, options, cell));
  }
  for (const other of crossings) {
    if (other === crossing || digitsOpenIn(options, other.outside) !== 0) continue;
    const theirs = other.cage.fitIn(options);
    if (theirs.used & fit.used && starves(rests, restsOf(theirs)))
      ruleOutClashing(crossing, options, found, cageRival(other.cage, options));
  }
}

const LOOKS = Object.entries({ 'must hold': mustHold, 'must supply': mustSupply, 'cage clash': clash });

function crossingsIn(house: Group, pieces: readonly Piece[]): Crossing[] {
  const crossings: Crossing[] = [];
  for (const { cage, inside, outside } of pieces) {
    if (inside.length < 2) continue;
    const rest: number[] = [];
    for (const cell of house.cells) if (!inside.includes(cell)) rest.push(cell);
    crossings.push({ cage, house, inside, outside, rest });
  }
  return crossings;
}

/** Each band is one house. */
export function crossingRules({ bands, pieces, parts }: Banding): Rule[] {
  const byHouse: Crossing[][] = [];
  for (let at = 0; at < bands.length; at++) byHouse.push(crossingsIn(bands[at] as Group, pieces[at] as Piece[]));
  return LOOKS.map(([technique, look]) => ({
    technique,
    parts,
    look(part, options, found) {
      const crossings = byHouse[part] as Crossing[];
      for (const crossing of crossings) look(crossing, options, found, crossings);
    },
  }));
}
