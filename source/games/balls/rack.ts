import { chunks, itemAt, range } from '../../core/lists.ts';
import { remembered, rememberedAlike } from '../../core/remembered.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Ball, type BallSize, drawBall } from './art.ts';

export interface Rack extends BallSize {
  gap: Size;
  perRow: number;
  columns: number;
  rows: number;
}

/** A ball's spot has the index `pile * PLACES + place`. */
export const PLACES = 100;
const LABEL_COLUMNS = 4;

const SIZES = [
  ...range(7, 2)
    .reverse()
    .map((height) => ({ width: 2 * height, height, gap: { columns: height > 3 ? 2 : 1, rows: 1 } })),
  { width: 4, height: 2, gap: { columns: 1, rows: 0 } },
  { width: 1, height: 1, gap: { columns: 2, rows: 1 } },
  { width: 1, height: 1, gap: { columns: 1, rows: 0 } },
];

/** Row lengths for one pile: a wide block first, and full rows before a ragged one. */
const rowLengths = remembered((balls: number): readonly number[] => {
  const ideal = Math.sqrt(2.5 * balls);
  const flaw = (length: number): number => Math.abs(length - ideal) + ((length - (balls % length)) % length) / 2;
  return range(balls, 1).sort((a, b) => flaw(a) - flaw(b));
});

/** The largest balls that fit. Each of several piles has a row of its own, after a label. */
export function rackFor(full: readonly number[], room: Size): Rack {
  const longest = Math.max(...full);
  const [lengths, label] = full.length > 1 ? [[longest], LABEL_COLUMNS] : [rowLengths(longest), 0];
  const rackOf = ({ width, height, gap }: (typeof SIZES)[number], perRow: number): Rack => ({
    width,
    height,
    gap,
    perRow,
    columns: label + perRow * (width + gap.columns) - gap.columns,
    rows: full.length * Math.ceil(longest / perRow) * (height + gap.rows) - gap.rows,
  });
  for (const size of SIZES) {
    // Once balls are large, a tidy block matters more than a size up.
    for (const perRow of size.height > 3 ? lengths.slice(0, 2) : lengths) {
      const rack = rackOf(size, perRow);
      if (rack.columns <= room.columns && rack.rows <= room.rows) return rack;
    }
  }
  return rackOf(itemAt(SIZES, -1), itemAt(lengths, -1));
}

/** Every line is `rack.columns` wide. A label is `LABEL_COLUMNS` wide. */
export function drawRack(theme: Theme, rack: Rack, piles: readonly Ball[][], labels: readonly string[] = []): string[] {
  const blank = range(rack.height).map(() => ' '.repeat(rack.width));
  // Most balls look alike, so each kind is drawn once.
  const pictureOf = rememberedAlike(
    (ball: Ball) => drawBall(theme, ball, rack),
    (one, other) =>
      one.look === other.look && one.hue === other.hue && one.starred === other.starred && one.count === other.count,
  );
  const rowsOfBalls = piles.flatMap((balls, pile) => {
    const drawn = balls.map((ball, place) =>
      ball.look === 'gone' ? pictureOf(ball) : pictureOf(ball).map((line) => spot('ball', line, pile * PLACES + place)),
    );
    const label = labels[pile];
    const labelAt = (row: number): string =>
      label === undefined ? '' : row === (rack.height - 1) >> 1 ? label : ' '.repeat(LABEL_COLUMNS);
    return chunks(drawn, rack.perRow).map((row) =>
      beside(
        range(rack.perRow).map((place) => row[place] ?? blank),
        rack.gap.columns,
      ).map((line, row) => labelAt(row) + line),
    );
  });
  const gap = range(rack.gap.rows).map(() => ' '.repeat(rack.columns));
  return rowsOfBalls.flatMap((lines, index) => (index > 0 ? [...gap, ...lines] : lines));
}
