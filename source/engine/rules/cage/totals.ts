// A house's digits have a known sum and product. Take away the cages whose share is known, and the rest is decided:
// one whole cage, a few cells inside (innies), or a few by which the cages stick out (outies).
import { sum } from '../../../core/lists.ts';
import { listed } from '../../../core/words.ts';
import { digitBit, digitsIn } from '../../bits.ts';
import { cellName } from '../../grid.ts';
import { type Findings, type Options, type Rule, UNWRITTEN, valueIn } from '../../model.ts';
import type { Group } from '../distinct.ts';
import { cellsRound, type Piece, piecesOf } from './bands.ts';
import { type Board, type Cage, type Combination, HiddenCage, LARGEST_CAGE, labelOf } from './cage.ts';
import { type Measure, PARITY, PRODUCT } from './measures.ts';
import {
  type Account,
  accountOf,
  accountOfUnused,
  cellNames,
  eitherOf,
  joined,
  lackOf,
  ruleOutUnused,
  saying,
  whyOf,
  writtenNames,
} from './reasons.ts';

/** A hidden cage with more combinations is too much to list. Four different digits never have more. */
const MOST_HIDDEN = 12;
/** The arithmetic of more numbers than these would not fit a link. */
const MOST_JOINED = 16;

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
    // A full cage that lies wholly inside is quicker to count by its number than digit by digit.
    const counts = ({ cage, inside, outside }: Piece): boolean =>
      this.#countOpen(inside) > 0 || (outside.length === 0 && inside.length > 1 && this.#isPrinted(cage));
    const known = pieces.filter((piece) => counts(piece) && this.#shareOf(piece.cage) !== undefined);
    const within = known.filter(({ outside }) => this.#countOpen(outside) === 0);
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

  #of(digits: readonly number[]): number {
    let total = this.measure.none;
    for (const digit of digits) total = this.measure.join(total, digit);
    return total;
  }

  #isPrinted({ operation }: Cage): boolean {
    return this.measure.operations.includes(operation);
  }

  /** A whole cage's measure, if all its combinations agree on it. */
  #shareOf(cage: Cage): number | undefined {
    if (this.#isPrinted(cage)) return this.measure.join(this.measure.none, cage.target);
    const { left } = cage.fitIn(this.options);
    const share = left[0] && this.#of(left[0].digits);
    for (let at = 1; at < left.length; at++) if (this.#of((left[at] as Combination).digits) !== share) return undefined;
    return share;
  }

  /** The measure of the band's open cells beyond some cages, less that of those cages' open cells outside it. */
  #balance(counted: readonly Piece[], whole?: Piece): { due: number; made: number; account(): Account } {
    const { board, measure, band, options } = this;
    const pieces = whole ? [...counted, whole] : counted;
    const loose = this.#inniesOf(pieces, 0);
    const beyond = this.#outiesOf(pieces, 0);
    const digitsAt = (cells: readonly number[]): number[] => cells.map((cell) => valueIn(options[cell] as number));
    let total = measure.none;
    for (let at = 0; at < band.cells.length; at++) total = measure.join(total, (at % board.size) + 1);
    const due = this.#of([total, ...digitsAt(beyond)]);
    const shares = counted.map(({ cage }) => this.#shareOf(cage) as number);
    const made = this.#of([...shares, ...digitsAt(loose)]);
    const account = (): Account => {
      const printed = counted.map(({ cage }) => cage).filter((cage) => this.#isPrinted(cage));
      const labels = `the ${listed(printed.map(labelOf), 'and')} ${printed.length > 1 ? 'cages' : 'cage'}`;
      const plain = [
        ...(printed.length > 0 ? [labels] : []),
        ...(loose.length > 0 ? [writtenNames(board, options, loose)] : []),
      ];
      const parts = [
        ...shares.filter((_, at) => !printed.includes((counted[at] as Piece).cage)),
        ...printed.map(({ target }) => target),
        ...digitsAt(loose),
      ];
      const together = parts.length > MOST_JOINED ? measure.words(made) : measure.joining(parts, made);
      const sources = plain.join(' and ');
      const worked = counted.flatMap(({ cage }, at) => {
        if (this.#isPrinted(cage)) return [];
        const each = accountOf(cage, options, ({ digits }) => this.#of(digits) !== shares[at]);
        return {
          ...each,
          clauses: each.clauses.with(-1, `${each.clauses.at(-1)}, with ${measure.words(shares[at] as number)}`),
        };
      });
      const clauses = [
        ...(printed.some(({ operation }) => operation === '−')
          ? ["a − cage's sum is odd just when its number is"]
          : []),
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
              `with ${band.name}, that makes ${measure.joining([total, ...digitsAt(beyond)], due)}`,
            ]
          : []),
      ];
      return joined(saying(`the digits of ${band.name} have ${measure.words(total)}`), ...worked, {
        clauses,
        facts: [...loose, ...beyond],
        clues: printed.flatMap(({ cells }) => cells),
      });
    };
    return { due, made, account };
  }

  #step(account: () => Account): void {
    const { measure, band } = this;
    const what = measure === PRODUCT ? 'product' : 'sum';
    const nudge =
      measure === PARITY
        ? `Count odd and even sums in ${band.name}.`
        : `Work out the ${what} of ${band.name}, cage by cage.`;
    this.found.step(() => whyOf(account(), nudge, band.cells));
  }

  #cage(counted: readonly Piece[], piece: Piece): void {
    const { measure, options } = this;
    const { due, made, account } = this.#balance(counted, piece);
    const share = measure.less(due, made);
    const keeps = ({ digits }: Combination): boolean => this.#of(digits) === share;
    const unused = ruleOutUnused(piece.cage, options, this.found, keeps);
    const given = `${measure.words(share)} left for it`;
    const rest = (): Account =>
      saying(`then ${measure.working(due, made)} leaves ${measure.words(share)} for the ${labelOf(piece.cage)} cage`);
    this.#step(() => joined(account(), rest(), accountOfUnused(piece.cage, options, unused, { given, keeps })));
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
    const { board, measure, options, found } = this;
    const cells = areOutside ? this.#outiesOf(counted, UNWRITTEN) : this.#inniesOf(counted, UNWRITTEN);
    if (cells.length > 1) cells.sort((one, other) => one - other);
    const { due, made, account } = this.#balance(counted);
    const share = areOutside ? measure.less(made, due) : measure.less(due, made);
    const verdict = (): string => {
      const leaves = `then ${measure.working(...(areOutside ? ([made, due] as const) : ([due, made] as const)))} leaves`;
      const amount =
        cells.length > 1 ? measure.words(share) : measure === PARITY ? `an ${share ? 'odd' : 'even'} digit` : share;
      return `${leaves} ${amount} for ${cellNames(board, cells)}${areOutside ? ', where the cages stick out' : ''}`;
    };
    if (cells.length > 2) {
      if (share >= cells.length) this.#hidden(cells, share, () => joined(account(), saying(verdict())));
      return;
    }
    for (const cell of cells) {
      const other = cells.find((each) => each !== cell);
      const partnerOf = (digit: number): number => {
        const partner = measure.less(share, digit);
        const isDigit = Number.isInteger(partner) && partner >= 1 && partner <= board.size;
        return isDigit && !(partner === digit && board.sees(cell, other as number)) ? digitBit(partner) : 0;
      };
      const fits = (digit: number): boolean =>
        other === undefined ? this.#of([digit]) === share : (partnerOf(digit) & (options[other] as number)) !== 0;
      const digits = digitsIn((options[cell] as number) & ~UNWRITTEN);
      const lost = digits.filter((digit) => !fits(digit));
      if (lost.length === 0 || lost.length === digits.length) continue;
      if (other === undefined && measure !== PARITY) found.enter(cell, share);
      else for (const digit of lost) found.ruleOut(cell, digitBit(digit));
      this.#step(() => {
        if (other === undefined) return joined(account(), saying(verdict()));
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
        return joined(account(), saying(verdict()), { ...lack, clauses });
      });
    }
  }
}

/** Each band is some whole houses that do not overlap. The rules of one puzzle share what this works out. */
export function totalRules(
  board: Board,
  bands: readonly Group[],
  cages: readonly Cage[],
): (technique: string, ...measures: Measure[]) => Rule {
  const pieces = bands.map((band) => piecesOf(band, cages));
  const parts = bands.map((band, at) => cellsRound(band, pieces[at] as Piece[]));
  const needsNoMarks = ({ mostLeft, operations }: Measure): boolean =>
    mostLeft === 1 && cages.every(({ operation }) => operations.includes(operation));
  return (technique, ...measures) => ({
    technique,
    parts,
    wakesOn: measures.every(needsNoMarks) ? UNWRITTEN : undefined,
    look(part, options, found) {
      for (const measure of measures)
        new Tally(board, measure, bands[part] as Group, options, found).look(pieces[part] as Piece[]);
    },
  });
}
