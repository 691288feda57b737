import { digitBit, digitsIn, lowestBit } from '../../bits.ts';
import { type Findings, type Options, type Rule, UNWRITTEN, valueIn } from '../../model.ts';
import type { Group } from '../distinct.ts';
import type { Banding, Piece } from './bands.ts';
import { type Board, type Cage, type Combination, HiddenCage, LARGEST_CAGE } from './cage.ts';
import { isPrinted, type Measure, measureOf, PARITY } from './measures.ts';
import { type Account, accountOfUnused, joined, ruleOutUnused, whyOf } from './reasons.ts';
import { type Balance, lackOfPartners, leftForCage, leftForCells, nudgeFor } from './total-reasons.ts';

/** A hidden cage with more combinations is too much to list. Four different digits never have more. */
const MOST_HIDDEN = 12;

const ascending = (one: number, other: number): number => one - other;

const IS_COUNTED = new Uint8Array(LARGEST_CAGE ** 2);

/** One look at a band: some whole houses that do not overlap. */
class Tally {
  constructor(
    private readonly board: Board,
    private readonly measure: Measure,
    private readonly band: Group,
    private readonly options: Options,
    private readonly found: Findings,
  ) {}

  look(pieces: readonly Piece[]): void {
    const { mostLeft, side } = this.measure;
    let innies = 0;
    let outies = 0;
    let unsure = 0;
    let last: Piece | undefined;
    for (const piece of pieces) {
      const inside = this.#countOpen(piece.inside);
      if (inside === 0) continue;
      const outside = this.#countOpen(piece.outside);
      const isKnown = this.#shareOf(piece.cage) !== undefined;
      if (isKnown && outside === 0) continue;
      innies += inside;
      outies += isKnown ? outside : mostLeft + 1;
      last = outside === 0 ? piece : undefined;
      if (++unsure > 1 && innies > mostLeft && outies > mostLeft) return;
    }
    const takesInnies = innies <= mostLeft && side !== 'outside';
    const takesOuties = outies <= mostLeft && side !== 'inside';
    const whole = unsure === 1 ? last : undefined;
    if (unsure > 0 && (takesInnies || takesOuties || whole)) this.#conclude(pieces, takesInnies, takesOuties, whole);
  }

  #conclude(pieces: readonly Piece[], takesInnies: boolean, takesOuties: boolean, whole: Piece | undefined): void {
    const [known, within]: [Piece[], Piece[]] = [[], []];
    for (const piece of pieces) {
      const { cage, inside, outside } = piece;
      // A full cage that lies wholly inside is quicker to count by its number than digit by digit.
      const isFull = this.#countOpen(inside) === 0;
      if (isFull && !(outside.length === 0 && inside.length > 1 && isPrinted(this.measure, cage))) continue;
      if (this.#shareOf(cage) === undefined) continue;
      known.push(piece);
      if (this.#countOpen(outside) === 0) within.push(piece);
    }
    if (takesInnies) this.#cells(within, false);
    if (takesOuties) this.#cells(known, true);
    if (whole) this.#cage(within, whole);
  }

  #countOpen(cells: readonly number[]): number {
    let count = 0;
    for (let at = 0; at < cells.length; at++) if ((this.options[cells[at] as number] as number) & UNWRITTEN) count++;
    return count;
  }

  /** The band's cells that some pieces leave: the open ones for a `state` of UNWRITTEN, and the written ones for 0. */
  #inniesOf(pieces: readonly Piece[], state: number): number[] {
    for (const { inside } of pieces) for (const cell of inside) IS_COUNTED[cell] = 1;
    const cells: number[] = [];
    for (const cell of this.band.cells) {
      if (!IS_COUNTED[cell] && ((this.options[cell] as number) & UNWRITTEN) === state) cells.push(cell);
      IS_COUNTED[cell] = 0;
    }
    return cells;
  }

  /** The same for their cells outside it. */
  #outiesOf(pieces: readonly Piece[], state: number): number[] {
    const cells: number[] = [];
    for (const { outside } of pieces)
      for (const cell of outside) if (((this.options[cell] as number) & UNWRITTEN) === state) cells.push(cell);
    return cells;
  }

  /** A whole cage's measure, if all its combinations agree on it. */
  #shareOf(cage: Cage): number | undefined {
    if (isPrinted(this.measure, cage)) return this.measure.join(this.measure.none, cage.target);
    const { left } = cage.fitIn(this.options);
    const share = left[0] && measureOf(this.measure, left[0].digits);
    for (let at = 1; at < left.length; at++)
      if (measureOf(this.measure, (left[at] as Combination).digits) !== share) return undefined;
    return share;
  }

  /** The measure of the band's open cells beyond some cages, less that of those cages' open cells outside it. */
  #balance(counted: readonly Piece[], whole?: Piece): Balance {
    const { board, measure, band, options } = this;
    const pieces = whole ? [...counted, whole] : counted;
    const loose = this.#inniesOf(pieces, 0);
    const beyond = this.#outiesOf(pieces, 0);
    let total = measure.none;
    for (let at = 0; at < band.cells.length; at++) total = measure.join(total, (at % board.size) + 1);
    const shares: number[] = [];
    for (const { cage } of counted) shares.push(this.#shareOf(cage) as number);
    const due = this.#joined(total, beyond);
    const made = this.#joined(measureOf(measure, shares), loose);
    return { board, measure, band, options, counted, shares, loose, beyond, total, due, made };
  }

  /** A measure with the digits of some written cells joined to it. */
  #joined(total: number, cells: readonly number[]): number {
    for (const cell of cells) total = this.measure.join(total, valueIn(this.options[cell] as number));
    return total;
  }

  #step(account: () => Account): void {
    this.found.step(() => whyOf(account(), nudgeFor(this.measure, this.band), this.band.cells));
  }

  #cage(counted: readonly Piece[], piece: Piece): void {
    const { measure, options } = this;
    const balance = this.#balance(counted, piece);
    const share = measure.less(balance.due, balance.made);
    const keeps = ({ digits }: Combination): boolean => measureOf(measure, digits) === share;
    const unused = ruleOutUnused(piece.cage, options, this.found, keeps);
    this.#step(() => leftForCage(balance, share, piece.cage, unused, keeps));
  }

  #hidden(cells: readonly number[], target: number, account: () => Account): void {
    const { board, options, found } = this;
    const cage = new HiddenCage({ cells, operation: '+', target }, board);
    if (cage.combinations.length > MOST_HIDDEN) return;
    const unused = ruleOutUnused(cage, options, found);
    found.spend(cage.effort);
    this.#step(() => joined(account(), accountOfUnused(cage, options, unused)));
  }

  #cells(counted: readonly Piece[], areOutside: boolean): void {
    const { measure, options, found } = this;
    const cells = areOutside ? this.#outiesOf(counted, UNWRITTEN) : this.#inniesOf(counted, UNWRITTEN);
    if (cells.length > 1) cells.sort(ascending);
    const balance = this.#balance(counted);
    const { due, made } = balance;
    const share = areOutside ? measure.less(made, due) : measure.less(due, made);
    const account = (): Account => leftForCells(balance, share, cells, areOutside);
    if (cells.length > 2) {
      if (share >= cells.length) this.#hidden(cells, share, account);
      return;
    }
    for (const cell of cells) {
      const other = cells[1 - cells.indexOf(cell)];
      const digits = (options[cell] as number) & ~UNWRITTEN;
      let lost = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) {
        const digit = lowestBit(rest) + 1;
        const fits =
          other === undefined
            ? measure.join(measure.none, digit) === share
            : this.#partnerOf(digit, share, cell, other) & (options[other] as number);
        if (!fits) lost |= digitBit(digit);
      }
      if (lost === 0 || lost === digits) continue;
      if (other === undefined && measure !== PARITY) found.enter(cell, share);
      else found.ruleOut(cell, lost);
      this.#step(() => {
        if (other === undefined) return account();
        const partnerOf = (digit: number): number => this.#partnerOf(digit, share, cell, other);
        return joined(account(), lackOfPartners(balance, [cell, other], digitsIn(lost), partnerOf));
      });
    }
  }

  /** What the other of two cells must be, as a set, for them to make their share with a digit in the first. */
  #partnerOf(digit: number, share: number, cell: number, other: number): number {
    const { board, measure } = this;
    const partner = measure.less(share, digit);
    const isDigit = Number.isInteger(partner) && partner >= 1 && partner <= board.size;
    return isDigit && !(partner === digit && board.sees(cell, other)) ? digitBit(partner) : 0;
  }
}

export function totalRule(board: Board, banding: Banding, technique: string, ...measures: Measure[]): Rule {
  const { cages, bands, pieces, parts } = banding;
  const needsNoMarks = ({ mostLeft, operations }: Measure): boolean =>
    mostLeft === 1 && cages.every(({ operation }) => operations.includes(operation));
  return {
    technique,
    parts,
    wakesOn: measures.every(needsNoMarks) ? UNWRITTEN : undefined,
    look(part, options, found) {
      for (const measure of measures)
        new Tally(board, measure, bands[part] as Group, options, found).look(pieces[part] as Piece[]);
    },
  };
}
