// A draft cuts the grid into boxes, and puts each number somewhere in its own. A change moves numbers within their
// boxes: those that the ladder finished soonest if it was too easy, and else those where it stuck.
import { range } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { areaOf, type Box, cellsIn, edgesOf, holds } from '../../engine/box.ts';
import type { Draft } from '../../engine/deal.ts';
import { columnOf, type Grid, rowOf } from '../../engine/grid.ts';
import { type Aim, mended, someEarly, timesIn } from '../../engine/mend.ts';
import { EITHER } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import type { Clues } from './text.ts';

interface LevelSpec extends Grid {
  largest: number;
  ownSteps: number;
}

const LEVEL_SPECS: Readonly<Record<string, LevelSpec>> = {
  easy: { rows: 6, columns: 6, largest: 6, ownSteps: 1 },
  normal: { rows: 8, columns: 8, largest: 9, ownSteps: 3 },
  hard: { rows: 10, columns: 10, largest: 10, ownSteps: 2 },
  expert: { rows: 10, columns: 12, largest: 12, ownSteps: 2 },
};

/** After so many changes the boxes themselves are taken to be at fault. */
const MOST_CHANGES = 15;
const AIM: Aim = { changed: 0.25, early: 0.6 };

const STRIP_WEIGHTS = [0, 0, 0.15, 0.4, 0.7, 0.2, 0.4];

/** Numbers that can take several shapes make the puzzle, so strips are fewer, and long ones rare. */
function weightOf(height: number, width: number): number {
  return height > 1 && width > 1 ? 1 : (STRIP_WEIGHTS[height * width] ?? 0.08);
}

/** A box that starts at the first free cell, by lot. Each that fits takes the place of those before it as often as its weight says. */
function boxAt(spec: LevelSpec, taken: Uint8Array, first: number, random: Random): Box | undefined {
  const { rows, columns, largest } = spec;
  const [top, left] = [rowOf(spec, first), columnOf(spec, first)];
  let box: Box | undefined;
  let total = 0;
  for (let width = 1; left + width <= columns && !taken[first + width - 1]; width++) {
    for (let height = 1; top + height <= rows && height * width <= largest; height++) {
      const weight = weightOf(height, width);
      total += weight;
      if (random() * total < weight) box = { top, left, bottom: top + height - 1, right: left + width - 1 };
    }
  }
  return box;
}

/** Fills the first gap with a box, again and again. It starts afresh if that leaves a gap of one cell. */
function cutUp(spec: LevelSpec, random: Random): Box[] {
  const { rows, columns } = spec;
  const taken = new Uint8Array(rows * columns);
  const boxes: Box[] = [];
  // The small boxes come last, and should not always be at the bottom right.
  const [flipsDown, flipsAcross] = [random() < 0.5, random() < 0.5];
  for (let first = 0; first >= 0; first = taken.indexOf(0, first)) {
    const box = boxAt(spec, taken, first, random);
    if (!box) return cutUp(spec, random);
    for (const cell of cellsIn(spec, box)) taken[cell] = 1;
    boxes.push({
      top: flipsDown ? rows - 1 - box.bottom : box.top,
      left: flipsAcross ? columns - 1 - box.right : box.left,
      bottom: flipsDown ? rows - 1 - box.top : box.bottom,
      right: flipsAcross ? columns - 1 - box.left : box.right,
    });
  }
  return boxes;
}

/** Two boxes that make a rectangle, by their places in the list, and the other boxes of their sizes that it could be cut into. */
type Recut = readonly { at: number; box: Box }[];

function recutsOf(boxes: readonly Box[]): Recut[] {
  const recuts: Recut[] = [];
  boxes.forEach((one, at) => {
    boxes.forEach((other, otherAt) => {
      const isStacked = one.left === other.left && one.right === other.right && one.bottom + 1 === other.top;
      const isBeside = one.top === other.top && one.bottom === other.bottom && one.right + 1 === other.left;
      if (!isStacked && !isBeside) return;
      const { top, left } = one;
      const { bottom, right } = other;
      for (const [first, second, area] of [
        [at, otherAt, areaOf(one)],
        [otherAt, at, areaOf(other)],
      ] as const) {
        const [row, column] = [top + area / (right - left + 1), left + area / (bottom - top + 1)];
        const add = (box: Box, rest: Box): number =>
          recuts.push([
            { at: first, box },
            { at: second, box: rest },
          ]);
        if (Number.isInteger(row) && !(isStacked && first === at))
          add({ top, left, bottom: row - 1, right }, { top: row, left, bottom, right });
        if (Number.isInteger(column) && !(isBeside && first === at))
          add({ top, left, bottom, right: column - 1 }, { top, left: column, bottom, right });
      }
    });
  });
  return recuts;
}

export function* draft(level: string, random: Random): Work<Draft<Clues>> {
  const spec = LEVEL_SPECS[level] as LevelSpec;
  const { rows, columns, ownSteps } = spec;
  const cut = cutUp(spec, random);
  const space = spaceOf(spec);
  const boxes = cut.map((box) => ({ cells: cellsIn(spec, box), edges: edgesOf(space, box) }));

  const recuts = recutsOf(cut);

  /** The cell of each box's number, once some have moved. */
  function moved(before: readonly number[], some: readonly number[]): number[] {
    const places = [...before];
    const move = (at: number): void => {
      places[at] = pick(
        random,
        (boxes[at] as (typeof boxes)[number]).cells.filter((cell) => cell !== places[at]),
      );
    };
    some.forEach(move);
    // Most second solutions only cut two boxes another way, which is far quicker to see here than by getting stuck.
    for (let tries = 0; tries < recuts.length; tries++) {
      const loose = recuts.find((recut) => recut.every(({ at, box }) => holds(space, box, places[at] as number)));
      if (!loose) break;
      move(pick(random, loose).at);
    }
    return places;
  }
  return mended(moved([], range(boxes.length)), {
    ownSteps,
    mostChanges: MOST_CHANGES,
    cluesOf(places) {
      const numbers = new Array<number>(rows * columns).fill(0);
      for (let at = 0; at < boxes.length; at++) numbers[places[at] as number] = areaOf(cut[at] as Box);
      return { rows, columns, numbers };
    },
    changed(places, stuck, state) {
      if (stuck) {
        const open = range(boxes.length).filter((at) => boxes[at]?.edges.rim.some((edge) => stuck[edge] === EITHER));
        return moved(places, shuffle(random, open).slice(0, 1));
      }
      const times = timesIn(state);
      const ends: number[] = [];
      for (const { edges } of boxes)
        ends.push(edges.inside.reduce((end, edge) => Math.max(end, times[edge] as number), 0));
      return moved(
        places,
        someEarly(random, range(boxes.length), (at) => ends[at] as number, AIM),
      );
    },
  });
}
