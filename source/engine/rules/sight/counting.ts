// Picturing a height in a place, and counting what would then be seen.
import { range } from '../../../core/lists.ts';
import { remembered } from '../../../core/remembered.ts';
import { bitCount, digitBit } from '../../bits.ts';
import { type Findings, isDecided, UNWRITTEN, valueIn } from '../../model.ts';
import { lowestIn } from './bounds.ts';
import { whyFaulty, whySkipped } from './reasons.ts';
import {
  type Fault,
  hasFault,
  heightsIn,
  isSafeFrom,
  type Look,
  optionsAlong,
  type Sight,
  supposing,
  type Tried,
  writtenOnly,
} from './sight.ts';

const MOST_REMEMBERED = 20_000;

const NONE: readonly Tried[] = [];
/** Counting is most of the work of a deal, so it makes no new lists. Each size of line has these. */
const scratchFor = remembered((size: number) => ({ along: range(size), line: range(size), supposed: range(size) }));

/**
 * The heights that would give a line a fault, together for each place where one count covers them. Nothing, if it has the
 * fault already. Any that the dealer has `found` right are not pictured.
 */
function failingIn(
  { count, cells }: Sight,
  along: readonly number[],
  fault: Fault,
  found?: Findings,
): readonly Tried[] | undefined {
  const { line, supposed } = scratchFor(along.length);
  if (!heightsIn(along, line)) return NONE;
  if (hasFault(count, line, fault)) return undefined;
  if (isSafeFrom(count, line, fault)) return NONE;
  const failing: Tried[] = [];
  for (let place = 0; place < line.length; place++) {
    if (!((along[place] as number) & UNWRITTEN)) continue;
    let lost = 0;
    for (let rest = line[place] as number; rest !== 0; rest &= rest - 1) {
      if (found?.isRight(cells[place] as number, lowestIn(rest))) continue;
      if (hasFault(count, supposing(line, { place, heights: rest & -rest }, supposed), fault)) lost |= rest & -rest;
    }
    if (lost === 0) continue;
    const all = { place, heights: lost };
    if (isDecided(lost) || hasFault(count, supposing(line, all, supposed), fault)) failing.push(all);
    else for (let rest = lost; rest !== 0; rest &= rest - 1) failing.push({ place, heights: rest & -rest });
  }
  return failing;
}

type Known = Partial<Record<Fault, readonly Tried[]>> & { counts?: number };

const knownByKey = remembered((_key: number): Known => ({}), MOST_REMEMBERED);

/** What has been worked out for a clue and the written heights of its line. They change far less often than pencil marks. */
function knownOf(along: readonly number[], count: number): Known {
  let key = 10 + count;
  for (let place = 0; place < along.length; place++) key = 10 * key + valueIn(along[place] as number);
  return knownByKey(key);
}

function failingByWritten(sight: Sight, along: readonly number[], fault: Fault): readonly Tried[] | undefined {
  const known = knownOf(along, sight.count);
  known[fault] ??= failingIn(sight, writtenOnly(along), fault);
  return known[fault];
}

/** Rules out each height that would show the wrong number, going by the written heights alone or by pencil marks too. */
export function counting(fault: Fault, usesMarks: boolean): Look {
  return (sight, options, found) => {
    const { cells } = sight;
    const along = optionsAlong(sight, options, scratchFor(cells.length).along);
    const failing = usesMarks ? failingIn(sight, along, fault, found) : failingByWritten(sight, along, fault);
    if (usesMarks) found.spend((cells.length ** 3) >> 1);
    if (!failing) return found.broken(() => whyFaulty(sight, options, fault));
    for (const { place, heights } of failing) {
      const left = heights & (along[place] as number);
      if (left === 0) continue;
      found.ruleOut(cells[place] as number, left);
      found.step(() => whyFaulty(sight, options, fault, { place, heights: left }));
    }
  };
}

/** The set of numbers that a line can show, however its empty places are filled. Only the heights that are used up matter to the rest. */
export function countsShown(along: readonly number[]): number {
  const known = knownOf(along, 0);
  if (known.counts !== undefined) return known.counts;
  const heights = heightsIn(writtenOnly(along)) ?? [];
  const after = remembered((used: number): number => {
    if (bitCount(used) === along.length) return 1;
    let counts = 0;
    for (let rest = (heights[bitCount(used)] ?? 0) & ~used; rest !== 0; rest &= rest - 1)
      counts |= after(used | (rest & -rest)) << Number((rest & -rest) > used);
    return counts;
  });
  known.counts = after(0) >> 1;
  return known.counts;
}

/** A line may be able to show fewer towers than its clue, and more, and still not that many. */
export const overOrUnder: Look = (sight, options, found) => {
  const counts = countsShown(optionsAlong(sight, options));
  if (counts !== 0 && !(counts & digitBit(sight.count))) found.broken(() => whySkipped(sight, options, counts));
};
