// Where the keys take a cursor.
import { clamp } from '../../../core/lists.ts';
import { spaceOf } from '../../../engine/space.ts';
import type { Grid } from '../puzzle.ts';

export type Offset = readonly [across: number, down: number];

export const ARROWS: Readonly<Record<string, Offset>> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** The arrows with a modifier such as "alt", each with the way that it points. */
export function arrowsWith(modifier: string): Record<string, Offset> {
  return Object.fromEntries(Object.entries(ARROWS).map(([arrow, offset]) => [`${modifier}+${arrow}`, offset]));
}

/** `confine` brings a place, in half cells, between the first and the last that a site of its sort can have. */
function movedBy(confine: (place: number, first: number, last: number) => number) {
  return (grid: Grid, site: number, [across, down]: Offset): number => {
    const space = spaceOf(grid);
    const along = (from: number, by: number, cells: number): number =>
      confine(from + 2 * by, from % 2, 2 * cells - (from % 2));
    return space.siteAt(along(space.xOf(site), across, grid.columns), along(space.yOf(site), down, grid.rows));
  };
}

/** The site of the same sort so many cells away, or the last before the frame. */
export const moved = movedBy(clamp);

/** The same, but it passes the frame and comes in on the other side. */
export const wrapped = movedBy((place, first, last) => {
  const span = last - first + 2;
  return first + ((((place - first) % span) + span) % span);
});

/** The next cell in reading order, or with a `step` of -1 the one before, that is wanted. It goes round the board once. */
export function nextCell(
  { rows, columns }: Grid,
  from: number,
  step: number,
  isWanted: (cell: number) => boolean,
): number | undefined {
  const count = rows * columns;
  for (let passed = 1; passed <= count; passed++) {
    const cell = (from + step * passed + count) % count;
    if (isWanted(cell)) return cell;
  }
  return undefined;
}
