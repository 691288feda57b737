// What a key or the pointer means on a chart.
import { cycle, minBy } from '../../core/lists.ts';
import { spaceOf, TOWARD } from '../../engine/space.ts';
import type { Offset } from '../kit/controls/movement.ts';
import { editFor, markOn } from '../kit/marks.ts';
import { type Edit, type Position, UNDECIDED } from '../kit/puzzle.ts';
import type { Clues, Way } from './chart.ts';
import { bridgesOn, kind, MARKS } from './kind.ts';

export const cleared = (site: number): Edit => ({ site, verb: 'mark', value: UNDECIDED });

/** One more bridge, or none after the last that may be built. A player's limit stays. */
export function built(position: Position<Clues>, link: number): Edit[] {
  const mark = markOn(kind, position, link);
  if (mark === MARKS.single) return [cleared(link), editFor(link, MARKS.limit)];
  if (mark === MARKS.double) return [cleared(link)];
  return [editFor(link, mark === MARKS.line ? MARKS.double : MARKS.line)];
}

/** An empty link goes round from a cross to a limit. A single bridge only gains or loses its limit. */
export function noted(position: Position<Clues>, link: number): Edit[] {
  const mark = markOn(kind, position, link);
  if (mark === MARKS.double) return [];
  if (mark === MARKS.single) return [cleared(link), editFor(link, MARKS.line)];
  const next = mark === MARKS.line ? MARKS.limit : cycle([undefined, MARKS.cross, MARKS.limit], mark as undefined, 1);
  return [next ? editFor(link, next) : cleared(link)];
}

export function wayToward({ chart }: Clues, island: number, [across, down]: Offset): Way | undefined {
  return chart.wayFrom(
    island,
    TOWARD.findIndex(([x, y]) => x === across && y === down),
  );
}

export function nearestIsland(clues: Clues, site: number): number {
  const space = spaceOf(clues);
  return minBy(clues.chart.islands, (island) =>
    Math.hypot(space.xOf(island) - space.xOf(site), space.yOf(island) - space.yOf(site)),
  );
}

/** The neighbor that way, so that every island can be reached, or else the nearest island on that side. */
export function islandToward(clues: Clues, island: number, offset: Offset): number {
  const [space, [across, down]] = [spaceOf(clues), offset];
  const along = (other: number, x: number, y: number): number =>
    (space.xOf(other) - space.xOf(island)) * x + (space.yOf(other) - space.yOf(island)) * y;
  const ahead = clues.chart.islands.filter((other) => along(other, across, down) > 0);
  const nearest = minBy(ahead, (other) => along(other, across, down) + 2 * Math.abs(along(other, down, across)));
  return wayToward(clues, island, offset)?.far ?? nearest ?? island;
}

/** Where two links cross, the one that has a bridge is meant, or else the cursor's, or else the shorter. */
export function linkUnder(position: Position<Clues>, site: number, cursor: number): number | undefined {
  const { chart } = position.clues;
  const space = spaceOf(position.clues);
  const passing = chart.links.filter((link) => {
    const [first, last] = chart.linkAt(link).ends;
    const [x, y] = [space.xOf(site), space.yOf(site)];
    return x >= space.xOf(first) && x <= space.xOf(last) && y >= space.yOf(first) && y <= space.yOf(last);
  });
  return minBy(passing, (link) => {
    const { ends, water } = chart.linkAt(link);
    return bridgesOn(position, link) > 0 ? -2 : ends.includes(cursor) ? -1 : water.length;
  });
}
