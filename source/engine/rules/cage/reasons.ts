// A cage's combinations in words: those that are left, and why the others are out.
import { aDigit, listed } from '../../../core/words.ts';
import { digitBit, digitsIn } from '../../bits.ts';
import { cellName, type Grid } from '../../grid.ts';
import { type Findings, type Options, UNWRITTEN, valueIn, type Why } from '../../model.ts';
import { type Board, type Cage, type Combination, restOf, timesLeft } from './cage.ts';

/** Some sentences, the facts that they rest on, and the cells of the cages that they use. */
export interface Account {
  clauses: string[];
  facts: Why['facts'];
  clues: readonly number[];
}

/** Which of a cage's combinations an account speaks of. */
export interface Scope {
  /** Words for the condition, such as "with a 3". */
  given?: string;
  keeps?(combination: Combination): boolean;
  /** A digit that is taken to be in a cell. */
  tried?: { site: number; value: number };
}

/** With more combinations than these, only their number is told: before any are out, and in the end. */
const MOST_LISTED = { atFirst: 6, atLast: 14 };

export function cellNames(board: Grid, cells: readonly number[]): string {
  return listed(
    cells.map((cell) => cellName(board, cell)),
    'and',
  );
}

export function eitherOf(digits: number): string {
  return listed(digitsIn(digits).map(String), 'or');
}

/** "the 3 in r1c2", or "the 3 and 4 in r1c2 and r1c3". */
export function writtenNames(board: Board, options: Options, cells: readonly number[]): string {
  const digits = cells.map((cell) => String(valueIn(options[cell] as number)));
  return cells.length > 3
    ? `the written ${listed(digits, 'and')}`
    : `the ${listed(digits, 'and')} in ${cellNames(board, cells)}`;
}

/** That some open cells are without some digits. A written digit that shows it is cited in place of the pencil marks. */
export function lackOf(board: Board, options: Options, cells: readonly number[], digits: number): Account {
  const holderIn = (among: readonly number[], digit: number): number | undefined =>
    among.find((other) => options[other] === digitBit(digit));
  const each = digitsIn(digits);
  for (const house of board.houses) {
    const holders = each.flatMap((digit) => holderIn(house.cells, digit) ?? []);
    if (holders.length < each.length || !cells.every((cell) => house.cells.includes(cell))) continue;
    return { clauses: [`${house.name} already has ${listed(each.map(aDigit), 'and')}`], facts: holders, clues: [] };
  }
  const facts = cells.flatMap((site) =>
    each.map((digit) => holderIn(board.peers[site] ?? [], digit) ?? { site, bits: digitBit(digit) }),
  );
  return { clauses: [`${cellNames(board, cells)} cannot be ${eitherOf(digits)}`], facts, clues: [] };
}

export function joined(...accounts: readonly Account[]): Account {
  return {
    clauses: accounts.flatMap(({ clauses }) => clauses),
    facts: accounts.flatMap(({ facts }) => facts),
    clues: accounts.flatMap(({ clues }) => clues),
  };
}

export function saying(...clauses: string[]): Account {
  return { clauses, facts: [], clues: [] };
}

export function whyOf({ clauses, facts, clues }: Account, nudge?: string, area?: readonly number[]): Why {
  const lead = clauses.slice(0, -1).map((because) => ({ because, clues }));
  return { lead, because: clauses.at(-1) as string, facts, clues, nudge, area };
}

export function spelled(cage: Cage, combinations: readonly Combination[], conjunction: 'and' | 'or'): string {
  if (combinations.length > MOST_LISTED.atLast) return `one of ${combinations.length} combinations`;
  return listed(
    combinations.map((combination) => cage.spell(combination)),
    conjunction,
  );
}

/** For each cell, the fewest missing digits that keep a combination from being laid. */
function obstaclesTo(cage: Cage, combination: Combination, now: readonly number[], bare: readonly number[]): number[] {
  const options = [...now];
  options.forEach((_, place) => {
    for (const digit of digitsIn((bare[place] as number) & ~(now[place] as number))) {
      (options[place] as number) |= digitBit(digit);
      if (cage.fits(combination, options)) (options[place] as number) &= ~digitBit(digit);
    }
  });
  return options.map((left, place) => (bare[place] as number) & ~left);
}

/** Why each of some combinations does not fit. `bare` is what the cells could be with only the cage's own digits known. */
function causesOf(
  cage: Cage,
  options: Options,
  outs: readonly Combination[],
  { now, bare, isAll }: { now: readonly number[]; bare: readonly number[]; isAll: boolean },
): Account[] {
  const { board, cells } = cage;
  const open = cells.filter((_, place) => (bare[place] as number) & UNWRITTEN);
  const causes: Account[] = [];
  let rest = outs;
  const dismiss = (some: readonly Combination[], lacks: readonly Account[], verdict?: string): void => {
    const { clauses, facts } = joined(...lacks);
    const subject = some.length > MOST_LISTED.atFirst ? `${some.length} of them` : spelled(cage, some, 'and');
    const opening = `${subject} ${verdict ?? (some.length > 1 ? 'are out' : 'is out')}, as`;
    const isOnly = isAll && outs.length === 1 && !verdict;
    causes.push({ clauses: [`${isOnly ? 'but' : opening} ${clauses.join(' and ')}`], facts, clues: [] });
    rest = rest.filter((combination) => !some.includes(combination));
  };

  const offered = open.reduce((all, cell) => all | (options[cell] as number), 0);
  let missing = 0;
  for (const combination of rest) {
    const needs = restOf(combination, bare) & ~offered;
    if (!(needs & missing)) missing |= needs & -needs;
  }
  const needing = rest.filter((combination) => restOf(combination, bare) & missing);
  if (needing.length > 0) dismiss(needing, [lackOf(board, options, open, missing)]);

  for (const cell of open) {
    const alien = rest.filter((combination) => !(restOf(combination, bare) & (options[cell] as number)));
    const digits = alien.reduce((all, combination) => all | restOf(combination, bare), 0);
    if (alien.length > 0) dismiss(alien, [lackOf(board, options, [cell], digits)]);
  }

  for (const combination of rest) {
    const obstacles = obstaclesTo(cage, combination, now, bare);
    const lacks = [...new Set(obstacles)].filter(Boolean).map((digits) => {
      const alike = cells.filter((_, place) => obstacles[place] === digits);
      return lackOf(board, options, alike, digits);
    });
    dismiss([combination], lacks, 'cannot be arranged');
  }
  return causes;
}

/** What a cage can be, and why not those that `isOut` picks, none of which fits. If that is all, the caller ends it. */
export function accountOf(
  cage: Cage,
  options: Options,
  isOut: (combination: Combination) => boolean,
  { given, keeps = () => true, tried }: Scope = {},
): Account {
  const { board, cells } = cage;
  const now = cells.map((cell) => (cell === tried?.site ? digitBit(tried.value) : (options[cell] as number)));
  const bare = now.map((left) => (left & UNWRITTEN ? UNWRITTEN | ((1 << board.size) - 1) : left));
  const written = cells.filter((cell) => !((options[cell] as number) & UNWRITTEN));
  const possible = cage.combinations.filter((combination) => keeps(combination) && cage.fits(combination, bare));
  const [outs, left] = [possible.filter(isOut), possible.filter((combination) => !isOut(combination))];
  const hasWritten = (combination: Combination): boolean =>
    bare.every((digit) => digit & UNWRITTEN || timesLeft(combination, bare, valueIn(digit)) >= 0);
  const isShaped = cage.every.filter((each) => keeps(each) && hasWritten(each)).length > possible.length;
  const conditions = [
    ...(given ? [given] : []),
    ...(written.length > 0 ? [writtenNames(board, options, written)] : []),
    ...(isShaped ? [`no repeat in a line${board.houses.length > 2 * board.size ? ' or box' : ''}`] : []),
  ];
  const subject = `${conditions.length > 0 ? `with ${listed(conditions, 'and')}, ` : ''}${cage.name}`;
  const opening =
    possible.length === 0
      ? `${subject} cannot be made`
      : outs.length > 0 && possible.length > MOST_LISTED.atFirst
        ? `${subject} has ${possible.length} combinations`
        : `${subject} can only be ${spelled(cage, possible, 'or')}`;
  return joined(
    { clauses: [opening], facts: written, clues: cells },
    ...causesOf(cage, options, outs, { now, bare, isAll: left.length === 0 }),
    saying(...(outs.length > 0 && left.length > 0 ? [`that leaves ${spelled(cage, left, 'or')}`] : [])),
  );
}

/** Rules out of a cage the digits that no combination within a scope has left to place, and gives their set. */
export function ruleOutUnused(cage: Cage, options: Options, found: Findings, keeps?: Scope['keeps']): number {
  const fit = cage.fitIn(options);
  let used = keeps ? 0 : fit.used;
  if (keeps) for (const combination of fit.left) if (keeps(combination)) used |= restOf(combination, fit.options);
  let offered = 0;
  for (const cell of fit.open) offered |= options[cell] as number;
  const unused = used === 0 ? 0 : offered & ~used & ~UNWRITTEN;
  if (unused !== 0) for (const cell of fit.open) found.ruleOut(cell, unused);
  return unused;
}

/** Why a cage has none of these digits left to place. */
export function accountOfUnused(cage: Cage, options: Options, unused: number, scope?: Scope): Account {
  const fit = cage.fitIn(options);
  return accountOf(cage, options, (combination) => (restOf(combination, fit.options) & unused) !== 0, scope);
}
