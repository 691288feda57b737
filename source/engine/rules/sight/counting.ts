// Picturing a height in a place, and counting what would then be seen.
import { remembered } from '../../../core/remembered.ts';
import { bitCount, digitBit, digitsIn } from '../../bits.ts';
import { UNWRITTEN, valueIn } from '../../model.ts';
import { whyFaulty, whySkipped } from './reasons.ts';
import {
  type Fault,
  hasFault,
  heightsIn,
  isSafeFrom,
  type Look,
  optionsAlong,
  supposing,
  type Tried,
  writtenOnly,
} from './sight.ts';

const MOST_REMEMBERED = 20_000;

/** The heights that would give a line a fault, together for each place where one count covers them. Nothing, if it has the fault already. */
function failingIn(count: number, along: readonly number[], fault: Fault): Tried[] | undefined {
  const line = heightsIn(along);
  if (!line) return [];
  if (hasFault(count, line, fault)) return undefined;
  if (isSafeFrom(count, line, fault)) return [];
  const [failing, scratch]: [Tried[], number[]] = [[], [...line]];
  const fails = (place: number, heights: number): boolean =>
    hasFault(count, supposing(line, { place, heights }, scratch), fault);
  for (let place = 0; place < line.length; place++) {
    if (!((along[place] as number) & UNWRITTEN)) continue;
    let lost = 0;
    for (let rest = line[place] as number; rest !== 0; rest &= rest - 1)
      if (fails(place, rest & -rest)) lost |= rest & -rest;
    if (lost === 0) continue;
    for (const heights of fails(place, lost) ? [lost] : digitsIn(lost).map(digitBit)) failing.push({ place, heights });
  }
  return failing;
}

type Known = Partial<Record<Fault, Tried[]>> & { counts?: number };

const knownByKey = remembered((_key: number): Known => ({}), MOST_REMEMBERED);

/** What has been worked out for a clue and the written heights of its line. They change far less often than pencil marks. */
function knownOf(along: readonly number[], count: number): Known {
  let key = 10 + count;
  for (let place = 0; place < along.length; place++) key = 10 * key + valueIn(along[place] as number);
  return knownByKey(key);
}

function failingByWritten(count: number, along: readonly number[], fault: Fault): Tried[] | undefined {
  const known = knownOf(along, count);
  known[fault] ??= failingIn(count, writtenOnly(along), fault);
  return known[fault];
}

/** Rules out each height that would show the wrong number, going by the written heights alone or by pencil marks too. */
export function counting(fault: Fault, usesMarks: boolean): Look {
  return (sight, options, found) => {
    const { count, cells } = sight;
    const along = optionsAlong(sight, options);
    const failing = (usesMarks ? failingIn : failingByWritten)(count, along, fault);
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
