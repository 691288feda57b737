// An icon on a grid. The sums are plain arithmetic, with no sine, so that every machine gets the same cells.
import { itemAt, minBy, range } from '../../source/core/lists.ts';
import { type Drawing, has, insideOf, type Rows, toggled } from '../../source/puzzles/nonogram/pictures/drawing.ts';
import { HUES, type Hue, PALETTES } from '../../source/ui/palettes.ts';
import { CLEAR, PIXELS, pixelsOf } from './icons.ts';

/** `solid` leaves empty the details in other colors than the icon's main one, and `line` fills only those and the rim. */
export const STYLES = ['solid', 'line'] as const;

export interface Pose {
  style: (typeof STYLES)[number];
  /** Clockwise, in steps of about 7 degrees. */
  tilt: number;
  /** The cells that the icon is scaled to, in the middle of the grid. */
  width: number;
  height: number;
  /** The loose cells that go the other way. */
  toggles: readonly number[];
}

/** Each cell is sampled at this many points across, and as many down. */
const SAMPLES = 4;
/** Of those points: how many put a cell in the shape, and between how many it is loose. */
const COVERED = { shape: 8, fewest: 4, most: 11 };
/** An eye is smaller than a cell, so a detail's color counts for more than the main one. */
const DETAIL_WEIGHT = 1.7;

/** The backdrops in order of preference, each with the hues that are hard to see on it. */
const BACKDROPS: readonly (readonly [Hue, ...Hue[]])[] = [
  ['coal', 'felt', 'wood'],
  ['blue', 'teal', 'gray', 'violet'],
  ['snow', 'gold'],
  ['teal', 'blue', 'green', 'gray'],
  ['gold', 'orange', 'snow'],
  ['pink', 'violet', 'red', 'gray'],
  ['green', 'teal'],
];

function turning(tilt: number): [cosine: number, sine: number] {
  const half = tilt / 16;
  return [(1 - half * half) / (1 + half * half), (2 * half) / (1 + half * half)];
}

/** The box round an icon once it is tilted. */
export function boundsOf(icon: string, tilt: number): { left: number; top: number; across: number; down: number } {
  const [pixels, [cosine, sine]] = [pixelsOf(icon), turning(tilt)];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === CLEAR) continue;
    const x = (at % PIXELS) + 0.5;
    const y = Math.floor(at / PIXELS) + 0.5;
    left = Math.min(left, x * cosine - y * sine);
    right = Math.max(right, x * cosine - y * sine);
    top = Math.min(top, x * sine + y * cosine);
    bottom = Math.max(bottom, x * sine + y * cosine);
  }
  return { left: left - 0.5, top: top - 0.5, across: right - left + 1, down: bottom - top + 1 };
}

/** For each cell and each of `HUES`, how many of the cell's points have that hue. */
function sampled(icon: string, side: number, { tilt, width, height }: Pose): Uint8Array {
  const [pixels, [cosine, sine], { left, top, across, down }] = [pixelsOf(icon), turning(tilt), boundsOf(icon, tilt)];
  const counts = new Uint8Array(side * side * HUES.length);
  const corner = ((side - height + 1) >> 1) * side + ((side - width) >> 1);
  for (let row = 0; row < height * SAMPLES; row++) {
    const y = top + ((row + 0.5) * down) / (height * SAMPLES);
    for (let column = 0; column < width * SAMPLES; column++) {
      const x = left + ((column + 0.5) * across) / (width * SAMPLES);
      const fromLeft = Math.floor(x * cosine + y * sine);
      const fromTop = Math.floor(y * cosine - x * sine);
      const hue = fromLeft >= 0 && fromLeft < PIXELS ? (pixels[fromTop * PIXELS + fromLeft] ?? CLEAR) : CLEAR;
      if (hue === CLEAR) continue;
      const at = (corner + Math.floor(row / SAMPLES) * side + Math.floor(column / SAMPLES)) * HUES.length + hue;
      counts[at] = (counts[at] as number) + 1;
    }
  }
  return counts;
}

/** It differs from every hue on the rim in each theme, even among 16 colors. Some icons have none. */
function backdropFor(rim: readonly Hue[]): Hue | undefined {
  const [palettes, hues] = [Object.values(PALETTES), [...new Set(rim)]];
  const apart = BACKDROPS.filter(([backdrop]) =>
    hues.every((hue) => palettes.every((palette) => palette[hue].basic !== palette[backdrop].basic)),
  );
  const faintShare = (faint: readonly Hue[]): number => rim.filter((hue) => faint.includes(hue)).length / rim.length;
  return apart.length > 0 ? minBy(apart, (faint) => Math.max(0.1, faintShare(faint)))[0] : undefined;
}

export function draw(name: string, icon: string, side: number, pose: Pose): Drawing | undefined {
  const [counts, cells] = [sampled(icon, side, pose), range(side * side)];
  const totals = HUES.map(() => 0);
  for (let at = 0; at < counts.length; at++)
    totals[at % HUES.length] = (totals[at % HUES.length] as number) + (counts[at] as number);
  const main = totals.indexOf(Math.max(...totals));
  const covered: number[] = [];
  const hues = cells.map((cell) => {
    let [total, best, heaviest] = [0, main, 0];
    for (let hue = 0; hue < HUES.length; hue++) {
      const count = counts[cell * HUES.length + hue] as number;
      const weight = hue === main ? count : count * DETAIL_WEIGHT;
      total += count;
      if (weight > heaviest) [best, heaviest] = [hue, weight];
    }
    covered.push(total);
    return total >= COVERED.fewest ? HUES[best] : undefined;
  });
  const rowsWhere = (holds: (cell: number) => boolean): Rows =>
    range(side).map((row) => range(side).reduce((bits, x) => bits | (Number(holds(row * side + x)) << x), 0));
  const inside = insideOf(rowsWhere((cell) => itemAt(covered, cell) > COVERED.most));
  const backdrop = backdropFor(cells.flatMap((cell) => (has(inside, cell) ? [] : (hues[cell] ?? []))));
  return (
    backdrop &&
    pose.toggles.reduce(toggled, {
      name,
      backdrop,
      shape: rowsWhere((cell) => itemAt(covered, cell) >= COVERED.shape),
      hollow: rowsWhere((cell) => (hues[cell] === HUES[main]) === (pose.style === 'line')),
      loose: cells.filter((cell) => hues[cell] && itemAt(covered, cell) <= COVERED.most),
      hues,
    })
  );
}
