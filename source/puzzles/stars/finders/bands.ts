// These finders count the stars of a band: some neighboring rows, or columns.
import { range, sum } from '../../../core/lists.ts';
import { NO, YES } from '../../../engine/model.ts';
import { COLUMN, type Field, REGION, ROW } from '../field.ts';
import { type FindForced, type Forced, type Survey, surveyOf } from './forced.ts';
import { crowding, isSmall, type Room, vitalIn } from './room.ts';

interface InBand extends Forced {
  band: readonly number[];
}

/** The narrowest first. Each starts and ends with a line that needs a star. */
function* bands({ field }: Survey, narrowest: number, widest: number): Generator<number[]> {
  for (let width = narrowest; width <= widest; width++)
    for (const family of [ROW, COLUMN])
      for (const first of range(field.size - width + 1, family * field.size))
        if (field.needOf(first) > 0 && field.needOf(first + width - 1) > 0) yield range(width, first);
}

/** The family of the lines that cross a band. */
export function acrossOf(field: Field, band: readonly number[]): number {
  return field.familyOf(band[0] as number) === ROW ? COLUMN : ROW;
}

/** Each block of the `cover` has one star, and `block` is the one that settles the targets. */
export interface Blocks extends InBand {
  cover: readonly (readonly number[])[];
  block: readonly number[];
  direction: number;
}

/** Covers the free cells of two neighboring lines with the fewest squares of 2×2, working from one end. */
function coverOf({ field, freeIn }: Survey, band: readonly number[], direction: number): number[][] {
  const across = acrossOf(field, band);
  const place = (cell: number): number => direction * field.unitOf(cell, across);
  const cover: number[][] = [];
  for (const cell of band.flatMap(freeIn).sort((one, other) => place(one) - place(other))) {
    const last = cover.at(-1);
    if (last && place(cell) - place(last[0] as number) < 2) last.push(cell);
    else cover.push([cell]);
  }
  return cover;
}

export const blocks: FindForced<Blocks> = function* (survey) {
  const { field } = survey;
  for (const band of bands(survey, 2, 2)) {
    for (const direction of [1, -1]) {
      const cover = coverOf(survey, band, direction);
      if (cover.length !== field.needOfAll(band)) break;
      for (const block of cover) {
        const isAlone = block.length === 1;
        const crowds = (cell: number): boolean =>
          field.isFree(cell) && !block.includes(cell) && block.every((other) => field.touches(cell, other));
        const targets = isAlone ? block : field.around(block[0] as number).filter(crowds);
        if (targets.length > 0) yield { value: isAlone ? YES : NO, targets, band, cover, block, direction };
      }
    }
  }
};

/** A region that reaches into a band, its free cells there and elsewhere, and the stars that it can put there. */
export interface Share {
  region: number;
  inside: number[];
  outside: number[];
  fewest: number;
  most: number;
}

type Bound = 'fewest' | 'most';

/** The regions' shares of the band, added up at this bound, settle the targets. */
export interface Sharing extends InBand {
  bound: Bound;
}

export function sharesIn(survey: Survey, band: readonly number[]): Share[] {
  const { field, freeIn } = survey;
  const [first, family] = [band[0] as number, field.familyOf(band[0] as number)];
  const shares: Share[] = [];
  survey.effort += 2 * field.marks.length;
  for (let region = REGION * field.size; region < field.units.length; region++) {
    const [inside, outside]: [number[], number[]] = [[], []];
    for (const cell of freeIn(region)) {
      const place = field.unitOf(cell, family) - first;
      (place >= 0 && place < band.length ? inside : outside).push(cell);
    }
    if (inside.length === 0) continue;
    const need = field.needOf(region);
    const [fewest, most] = [need - field.capacity(outside, need), field.capacity(inside, need)];
    shares.push({ region, inside, outside, fewest, most });
  }
  return shares;
}

/** How far the shares at a bound are from being just what the band needs. Below 0, the band cannot be filled rightly. */
function slackOf(field: Field, band: readonly number[], shares: readonly Share[], bound: Bound): number {
  const excess = sum(shares.map((share) => share[bound])) - field.needOfAll(band);
  return bound === 'most' ? excess : -excess;
}

export const shares: FindForced<Sharing> = function* (survey) {
  const { field } = survey;
  for (const band of bands(survey, 1, field.size >> 1)) {
    const all = sharesIn(survey, band);
    if (slackOf(field, band, all, 'fewest') === 0) {
      const targets = all.filter(({ fewest }) => fewest === 0).flatMap(({ inside }) => inside);
      if (targets.length > 0) yield { value: NO, targets, band, bound: 'fewest' };
    }
    if (slackOf(field, band, all, 'most') !== 0) continue;
    for (const { region, most, outside } of all)
      if (most === field.needOf(region) && outside.length > 0)
        yield { value: NO, targets: outside, band, bound: 'most' };
  }
};

/** What is left `inside` a band besides the regions that lie within it, or `outside` it of the regions that cover it. */
export interface Composite extends InBand {
  side: 'inside' | 'outside';
  regions: readonly number[];
  room: Room;
}

/** A shape with more stars than this is hard to take in. */
const MOST_IN_A_SHAPE = 3;

export const composite: FindForced<Composite> = function* (survey) {
  const { field } = survey;
  for (const band of bands(survey, 1, field.size - 1)) {
    const all = sharesIn(survey, band);
    const crossing = all.filter(({ outside }) => outside.length > 0);
    for (const side of ['inside', 'outside'] as const) {
      const regions = all
        .filter((share) => side === 'outside' || !crossing.includes(share))
        .map(({ region }) => region);
      const need = (side === 'inside' ? 1 : -1) * (field.needOfAll(band) - field.needOfAll(regions));
      const room = { free: crossing.flatMap((share) => share[side]), need };
      if (regions.length === 0 || need < 1 || need > MOST_IN_A_SHAPE || !isSmall(room)) continue;
      const shape = { band, side, regions, room };
      for (const star of vitalIn(field, room)) yield { value: YES, targets: [star], ...shape };
      for (const cell of crowding(survey, room, true)) yield { value: NO, targets: [cell], ...shape };
    }
  }
};

/** A star in the target would spoil a count of shares that is now within one star of exact. */
export const finned: FindForced<Sharing> = function* (survey) {
  const { field } = survey;
  const close = [...bands(survey, 1, field.size >> 1)].flatMap((band) => {
    const all = sharesIn(survey, band);
    const bounds = (['fewest', 'most'] as const).filter((bound) => slackOf(field, band, all, bound) <= 1);
    return bounds.map((bound) => ({ band, bound }));
  });
  const before = field.memory.slice();
  for (let cell = 0; cell < field.marks.length && close.length > 0; cell++) {
    if (!field.isFree(cell)) continue;
    field.place(cell);
    const after = surveyOf(field);
    const spoiled = close.find(({ band, bound }) => slackOf(field, band, sharesIn(after, band), bound) < 0);
    field.memory.set(before);
    survey.effort += after.effort;
    if (spoiled) yield { value: NO, targets: [cell], ...spoiled };
  }
};
