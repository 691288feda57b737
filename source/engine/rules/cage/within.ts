// What a cage says of its own cells. Together these rules leave just the digits that are in some arrangement of it.
import { aDigit } from '../../../core/words.ts';
import { bitCount, digitBit, digitsIn, lowestBit } from '../../bits.ts';
import { cellName } from '../../grid.ts';
import { type Explain, type Findings, type Options, type Rule, UNWRITTEN, type Why } from '../../model.ts';
import type { Cage, Fit } from './cage.ts';
import {
  accountOf,
  accountOfUnused,
  eitherOf,
  joined,
  lackOf,
  ruleOutUnused,
  saying,
  whyOf,
  writtenNames,
} from './reasons.ts';

/** A cell's options with only the cage's written digits known. */
function bareOf({ options }: Fit): number[] {
  const bare: number[] = [];
  for (const left of options) bare.push(left & UNWRITTEN ? -1 : left);
  return bare;
}

/** The digits that a cell could be beside the written ones, whatever has been ruled out. */
function digitsFor(cage: Cage, bare: readonly number[], cell: number): number {
  return cage.usableIn(cage.combinations, bare)[cage.cells.indexOf(cell)] as number;
}

function broken(cage: Cage, options: Options): Explain {
  return () => {
    const account = accountOf(cage, options, () => true);
    return whyOf(account.clauses.length > 1 ? joined(account, saying(`${cage.name} cannot be made`)) : account);
  };
}

function unmakeable(cage: Cage, fit: Fit, options: Options, found: Findings): void {
  if (fit.left.length === 0) found.broken(broken(cage, options));
}

function lastCell(cage: Cage, fit: Fit, options: Options, found: Findings): void {
  if (fit.left.length === 0 || fit.open.length !== 1) return;
  const [cell] = fit.open as [number];
  const digits = digitsFor(cage, bareOf(fit), cell);
  if (bitCount(digits) > 1) return;
  found.enter(cell, lowestBit(digits) + 1);
  found.step(() => {
    const isAlone = cage.cells.length === 1;
    const account = isAlone
      ? { clauses: [`${cage.name} has just one cell`], facts: [], clues: cage.cells }
      : accountOf(cage, options, () => false);
    return whyOf(
      account,
      isAlone ? 'Look for a cage of one cell.' : `Look at what ${cage.name} still needs.`,
      cage.cells,
    );
  });
}

function listing(cage: Cage): string {
  return `List the ways to make ${cage.name}.`;
}

function singleCombination(cage: Cage, { left }: Fit, options: Options, found: Findings): void {
  if (left.length !== 1 || ruleOutUnused(cage, options, found) === 0) return;
  found.step(() =>
    whyOf(
      accountOf(cage, options, (combination) => combination !== left[0]),
      listing(cage),
      cage.cells,
    ),
  );
}

function combinations(cage: Cage, { left }: Fit, options: Options, found: Findings): void {
  const unused = left.length > 1 ? ruleOutUnused(cage, options, found) : 0;
  if (unused !== 0) found.step(() => whyOf(accountOfUnused(cage, options, unused), listing(cage), cage.cells));
}

function ordering(cage: Cage): string {
  return `Work out which digits can go where in ${cage.name}.`;
}

/** With two cells open, what the other would have to be for a digit in this one. */
function partnersOf(cage: Cage, fit: Fit, cell: number, digit: number): number {
  const bare = bareOf(fit);
  bare[cage.cells.indexOf(cell)] = digitBit(digit);
  return digitsFor(cage, bare, fit.open[1 - fit.open.indexOf(cell)] as number);
}

function whyNoPartner(cage: Cage, options: Options, cell: number, digits: number): Why {
  const { board, cells, name } = cage;
  const fit = cage.fitIn(options);
  const other = fit.open.find((each) => each !== cell) as number;
  const partners = digitsIn(digits).reduce((all, digit) => all | partnersOf(cage, fit, cell, digit), 0);
  const written = cells.filter((each) => !fit.open.includes(each));
  const lack = lackOf(board, options, [other], partners);
  const where = `in ${name}${written.length > 0 ? `, with ${writtenNames(board, options, written)}` : ''}`;
  const clauses = [
    `${where}, ${eitherOf(digits)} in ${cellName(board, cell)} would need ${eitherOf(partners)} in ${cellName(board, other)}`,
    `but ${lack.clauses[0]}`,
  ];
  return whyOf({ clauses, facts: [...written, ...lack.facts], clues: cells }, ordering(cage), cells);
}

function whyMisplaced(cage: Cage, options: Options, site: number, value: number): Why {
  const given = `${aDigit(value)} in ${cellName(cage.board, site)}`;
  const account = accountOf(cage, options, () => true, { given, tried: { site, value } });
  return whyOf(account, ordering(cage), cage.cells);
}

function ruleOutMisplaced(cage: Cage, options: Options, found: Findings, cell: number, lost: number): void {
  const fit = cage.fitIn(options);
  // A digit with no partner at all is one that the cage's shape keeps out, and has a reason of its own.
  let paired = 0;
  if (fit.open.length === 2)
    for (const digit of digitsIn(lost)) if (partnersOf(cage, fit, cell, digit) !== 0) paired |= digitBit(digit);
  found.ruleOut(cell, paired);
  found.step(() => whyNoPartner(cage, options, cell, paired));
  for (const digit of digitsIn(lost & ~paired)) {
    found.ruleOut(cell, digitBit(digit));
    found.step(() => whyMisplaced(cage, options, cell, digit));
  }
}

function arrangement(cage: Cage, fit: Fit, options: Options, found: Findings): void {
  if (fit.left.length === 0 || fit.open.length === 0) return;
  const usable = cage.usableIn(fit.left, fit.options);
  for (const cell of fit.open) {
    const lost = (options[cell] as number) & ~UNWRITTEN & ~(usable[cage.cells.indexOf(cell)] as number);
    if (lost !== 0) ruleOutMisplaced(cage, options, found, cell, lost);
  }
}

const LOOKS: readonly (Pick<Rule, 'technique' | 'wakesOn' | 'onlyChecks'> & { look: typeof lastCell })[] = [
  { technique: 'last in cage', look: unmakeable, onlyChecks: true },
  { technique: 'last in cage', look: lastCell, wakesOn: UNWRITTEN },
  { technique: 'single combination', look: singleCombination },
  { technique: 'combinations', look: combinations },
  { technique: 'arrangement', look: arrangement },
];

/** A model's rules for its cages. The first must come before the others among the techniques, as it finds a broken cage. */
export function cageRules(cages: readonly Cage[]): Rule[] {
  const parts: (readonly number[])[] = [];
  for (const { cells } of cages) parts.push(cells);
  return LOOKS.map(({ technique, look, wakesOn, onlyChecks }) => ({
    technique,
    parts,
    wakesOn,
    onlyChecks,
    isQuick: true,
    look(part, options, found) {
      const cage = cages[part] as Cage;
      cage.effort = 0;
      look(cage, cage.fitIn(options), options, found);
      found.spend(cage.effort);
    },
  }));
}
