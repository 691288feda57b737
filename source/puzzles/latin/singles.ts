// The steps that write a digit in: the last of a house, a digit's last place, and a cell's last digit.
import { minBy, range } from '../../core/lists.ts';
import { aDigit, clauses } from '../../core/words.ts';
import { bitCount, bitsIn, digitBit, lowestBit } from '../../engine/bits.ts';
import { cellName, type Line } from '../../engine/grid.ts';
import { eachSite, lacking, type Options, type Rule, UNWRITTEN, type Why } from '../../engine/model.ts';
import { writtenIn } from '../../engine/rules/distinct.ts';
import { type House, type Square, without } from './houses.ts';
import { cellList, digitList } from './naming.ts';

/** One of a puzzle's own clues keeps some digits from a cell, at a glance. */
export interface Bar extends Pick<Why, 'facts' | 'clues' | 'lines'> {
  digits: number;
  /** To follow "r1c2 must": "be greater than the 3 in r1c3". */
  must: string;
  /** The same for several cells that have this in common, to follow "must each": "be greater than a neighbor". */
  mustEach?: string;
}

export type Bars = (cell: number, options: Options) => readonly Bar[];

type Cause = Pick<Why, 'because' | 'facts' | 'clues' | 'lines'>;

/** A verdict whose causes bring it to more words than this has them told one at a time. */
const LONGEST_CLAUSE = 35;

/** Every single that could be the next hint is explained, so this is kept lean. */
function together(causes: readonly Omit<Cause, 'because'>[], because: string): Why {
  const [facts, clues, lines]: [Why['facts'][number][], number[], Line[]] = [[], [], []];
  for (const cause of causes) {
    facts.push(...cause.facts);
    if (cause.clues) clues.push(...cause.clues);
    if (cause.lines) lines.push(...cause.lines);
  }
  return { facts, clues, lines, because };
}

/** A verdict and its causes in one clause, or as links if they are too many. The first link has an `opening`. */
function reasonFrom(causes: readonly Cause[], verdict: string, opening = ''): Why {
  const because = `${verdict}: ${clauses(causes.map((cause) => cause.because))}`;
  if (causes.length === 1 || because.split(' ').length <= LONGEST_CLAUSE) return together(causes, because);
  const lead = causes.map((cause, at) => (at > 0 ? cause : { ...cause, because: opening + cause.because }));
  return { ...together(causes, verdict), lead };
}

export function fullHouse(square: Square): Rule {
  return {
    technique: 'full house',
    isQuick: true,
    wakesOn: UNWRITTEN,
    parts: square.parts,
    look(part, options, found) {
      const { name, cells } = square.houses[part] as House;
      let missing = square.allDigits;
      let empty = -1;
      for (let at = 0; at < cells.length; at++) {
        const left = options[cells[at] as number] as number;
        if (!(left & UNWRITTEN)) missing &= ~left;
        else if (empty >= 0) return;
        else empty = cells[at] as number;
      }
      if (empty < 0 || bitCount(missing) !== 1) return;
      const digit = lowestBit(missing) + 1;
      found.enter(empty, digit);
      found.step(() => ({
        facts: without(cells, [empty]),
        because: `${name} has every digit but ${digit}`,
        so: `that goes in its last empty cell, ${cellName(square, empty)}`,
        nudge: `Look at what ${name} is missing.`,
        area: cells,
      }));
    },
  };
}

/** The fewest cells with a digit written in them that see all of these cells that any does. */
function blockersOf(square: Square, options: Options, cells: readonly number[], digit: number): number[] {
  const reachOf = (holder: number): number =>
    cells.reduce((reach, cell, at) => reach | (Number(square.sees(holder, cell)) << at), 0);
  const holders = square.cells.filter((cell) => options[cell] === digitBit(digit) && reachOf(cell) !== 0);
  // Each choice of holders is a number's bits, and has the sum of their reaches at that index.
  const reaches = [0];
  for (const reach of holders.map(reachOf)) reaches.push(...reaches.map((others) => others | reach));
  const enough = range(reaches.length).filter((choice) => reaches[choice] === reaches.at(-1));
  return bitsIn(minBy(enough, bitCount)).map((at) => holders[at] as number);
}

/** Why a digit fits none of these empty cells: by written digits where that will do, then by clues, then by marks. `all` names them. */
function keptFrom(
  square: Square,
  bars: Bars,
  options: Options,
  cells: readonly number[],
  digit: number,
  all: string,
): Cause[] {
  const bit = digitBit(digit);
  const blockers = blockersOf(square, options, cells, digit);
  const rest = cells.filter((cell) => !blockers.some((blocker) => square.sees(blocker, cell)));
  const barred = rest.flatMap((cell) => {
    const bar = bars(cell, options).find(({ digits }) => digits & bit);
    return bar ? [{ ...bar, cell }] : [];
  });
  const marked = rest.filter((cell) => !barred.some((bar) => bar.cell === cell));
  const causes: Cause[] = [];
  if (blockers.length > 0) {
    const [noun, verb] = blockers.length > 1 ? [`${digit}s`, 'block'] : [digit, 'blocks'];
    const blocked = rest.length > 0 || cells.length < 3 ? cellList(square, without(cells, rest)) : all;
    causes.push({ facts: blockers, because: `the ${noun} in ${cellList(square, blockers)} ${verb} ${blocked}` });
  }
  for (const bar of barred) {
    const alike = barred.filter((other) => other === bar || (bar.mustEach && other.mustEach === bar.mustEach));
    const names = cellList(
      square,
      alike.map(({ cell }) => cell),
    );
    const because = `${names} must ${alike.length > 1 ? `each ${bar.mustEach}` : bar.must}`;
    if (alike[0] === bar) causes.push(together(alike, because));
  }
  if (marked.length > 0)
    causes.push({ facts: lacking(marked, bit), because: `${digit} has been ruled out of ${cellList(square, marked)}` });
  return causes;
}

export function hiddenSingle(square: Square, bars: Bars): Rule {
  /** With no `place`, it says why the digit has none. */
  function explain({ name, cells }: House, options: Options, digit: number, place?: number, inBrief?: boolean): Why {
    if (inBrief) {
      const facts = lacking(without(cells, [place ?? -1]), digitBit(digit));
      return { facts, because: `${name} has ${place === undefined ? 'no' : 'one'} place for ${aDigit(digit)}` };
    }
    const filled = cells.filter((cell) => writtenIn(options, cell));
    const others = cells.filter((cell) => cell !== place && !filled.includes(cell));
    const causes = keptFrom(
      square,
      bars,
      options,
      others,
      digit,
      `its ${place === undefined ? '' : 'other '}empty cells`,
    );
    const verdict = `${name} has ${place === undefined ? 'no place' : 'one place left'} for ${aDigit(digit)}`;
    const why = reasonFrom(causes, verdict);
    const nudge = `Look for a digit with only one place left in ${name}.`;
    return Object.assign(why, { facts: [...why.facts, ...filled], unlit: filled, nudge, area: cells });
  }
  return {
    technique: 'hidden single',
    isQuick: true,
    parts: square.parts,
    look(part, options, found) {
      const house = square.houses[part] as House;
      const { cells } = house;
      let somewhere = 0;
      let settled = 0;
      let empty = 0;
      for (let at = 0; at < cells.length; at++) {
        const left = options[cells[at] as number] as number;
        settled |= left & UNWRITTEN ? somewhere & left : left;
        somewhere |= left;
        if (left & UNWRITTEN) empty++;
      }
      const nowhere = square.allDigits & ~somewhere;
      if (empty > 0 && nowhere !== 0)
        return found.broken((inBrief) => explain(house, options, lowestBit(nowhere) + 1, undefined, inBrief));
      // With one empty cell it is a full house.
      for (let once = empty > 1 ? square.allDigits & ~settled : 0; once !== 0; once &= once - 1) {
        const digit = lowestBit(once) + 1;
        const place = cells.find((cell) => (options[cell] as number) & digitBit(digit)) as number;
        found.enter(place, digit);
        found.step((inBrief) => explain(house, options, digit, place, inBrief));
      }
    },
  };
}

/** Why a cell is none of these digits. */
function lostBy(square: Square, bars: Bars, options: Options, cell: number, digits: number): Cause[] {
  const causes: Cause[] = [];
  const writtenAmong = (cells: readonly number[]): number[] =>
    cells.filter((other) => writtenIn(options, other) && (options[other] as number) & digits);
  const houses = square.houses.filter(({ cells }) => cells.includes(cell));
  houses.sort((one, other) => writtenAmong(other.cells).length - writtenAmong(one.cells).length);
  for (const { cells, line } of houses) {
    const facts = writtenAmong(cells);
    const held = facts.reduce((all, other) => all | (options[other] as number), 0);
    if (held !== 0) causes.push({ facts, because: `its ${line?.axis ?? 'box'} has ${digitList(held, 'and')}` });
    digits &= ~held;
  }
  for (const bar of bars(cell, options).toSorted((one, other) => bitCount(other.digits) - bitCount(one.digits))) {
    const lost = digits & bar.digits;
    if (lost !== 0) causes.push({ ...bar, because: `it cannot be ${digitList(lost, 'or')} since it must ${bar.must}` });
    digits &= ~lost;
  }
  const because = `${digitList(digits, 'and')} ${bitCount(digits) > 1 ? 'have' : 'has'} been ruled out`;
  return digits === 0 ? causes : [...causes, { facts: lacking([cell], digits), because }];
}

/** A `verdict` on a cell, such as "r1c2 is at least 3", with why it is none of the digits that this denies it. */
export function verdictOn(
  square: Square,
  bars: Bars,
  options: Options,
  cell: number,
  digits: number,
  verdict: string,
): Why {
  const causes = lostBy(square, bars, options, cell, digits);
  return reasonFrom(causes, verdict, `for ${cellName(square, cell)}, `);
}

export function nakedSingle(square: Square, bars: Bars): Rule {
  function explain(cell: number, options: Options, digit: number, inBrief?: boolean): Why {
    const name = cellName(square, cell);
    if (inBrief) return { facts: [cell], because: `${name} has one digit left`, so: `it is ${digit}` };
    return {
      ...verdictOn(square, bars, options, cell, square.allDigits & ~digitBit(digit), `${name} has one digit left`),
      so: `${name} is ${digit}`,
      nudge: `Look at which digits could go in ${name}.`,
      area: [cell],
    };
  }
  return {
    technique: 'naked single',
    isQuick: true,
    parts: eachSite(square.cells.length),
    look(cell, options, found) {
      const left = (options[cell] as number) ^ UNWRITTEN;
      if (left & UNWRITTEN || left === 0 || left & (left - 1)) return;
      found.enter(cell, lowestBit(left) + 1);
      found.step((inBrief) => explain(cell, options, lowestBit(left) + 1, inBrief));
    },
  };
}
